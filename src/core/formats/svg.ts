import { checkChoice, checkNumber } from '../checks.js';
import { refuse } from '../error.js';
import { isPainted } from '../geometry/ink.js';
import {
  COLOR_OPTIONS,
  FILE_LOOK,
  pictureOf,
  type Picture,
  type PictureOptions,
} from '../geometry/picture.js';
import { letteringOf, type Stroke } from '../geometry/stroke.js';
import type { MazeGrid } from '../types.js';

/** How `mazeToSvg` and `mazeToPng` draw. */
export interface SvgOptions extends PictureOptions {
  /** The width of a cell, from 1 to 1,000 pixels, or from 0.01 to 1,000 of another unit. Default: 24 pixels, which is 6.35 mm or 0.25 in. */
  cellSize?: number;
  /** The unit of `cellSize` and of the file's size. A PNG has only pixels. Default: `'px'`. */
  unit?: 'px' | 'mm' | 'in';
}

const DEFAULT_CELL_SIZES = { px: 24, mm: 6.35, in: 0.25 };

/** A `url()` of anything but a fragment, or an escape, which could spell one. */
const POINTS_OUTSIDE = /\\|(url|src)\((?! *['"]?#)/i;

/** Keeps text text. XML has no way to write most control characters, so those become spaces. */
const escapeXml = (value: string | number | undefined): string =>
  String(value)
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The picture for a file, and its size in the unit of the options. */
export function filePictureOf(
  grid: MazeGrid,
  options: SvgOptions,
): Picture & { width: number; height: number } {
  const picture = pictureOf(grid, options, FILE_LOOK);
  const unit = checkChoice('unit', options.unit ?? 'px', ['px', 'mm', 'in'] as const);
  const [least, steps] = unit === 'px' ? [1, 1] : [0.01, 10_000];
  const cellSize = checkNumber(
    'cellSize',
    options.cellSize ?? DEFAULT_CELL_SIZES[unit],
    least,
    1000,
  );
  const [width, height] = picture.viewBox
    .slice(2)
    .map((side) => Math.round(side * cellSize * steps) / steps);
  return { ...picture, width, height };
}

/** Refuses, by its name, any colour of the options or of a rule's art that a kind of file cannot take. */
export function checkColors(
  options: PictureOptions,
  parts: readonly Stroke[],
  allowed: string,
  isAllowed: (color: string) => boolean,
): void {
  const passed = new Set<string>();
  function check(name: string, color: Stroke[string]): void {
    if (!isPainted(color) || passed.has(color)) return;
    if (!isAllowed(color)) refuse(name, allowed, color);
    passed.add(color);
  }
  for (const name of COLOR_OPTIONS) check(name, options[name]);
  for (const part of parts) {
    const name = `Each colour in the art of "${part['data-kind'] ?? part['data-part']}"`;
    check(name, part.fill);
    check(name, part.stroke);
  }
}

/** Adds one element to the file. Its path data may be megabytes long, so only the last join copies it. */
function writePart(file: string[], part: Stroke): void {
  const isText = part.text !== undefined;
  // ImageMagick outlines in black whatever names no stroke, and version 7 draws no stroke without its opacity.
  const attributes = {
    stroke: 'none',
    ...(isText ? letteringOf(part) : part),
    ...(isPainted(part.stroke) && { strokeOpacity: 1 }),
  };
  file.push(isText ? '<text' : '<path');
  for (const [name, value] of Object.entries(attributes))
    file.push(` ${name.replace(/[A-Z]/, '-$&').toLowerCase()}="`, escapeXml(value), '"');
  file.push(isText ? `>${escapeXml(part.text)}</text>\n` : '/>\n');
}

/** A stand-alone SVG file of a maze. It needs no DOM. */
export function mazeToSvg(grid: MazeGrid, options: SvgOptions = {}): string {
  const picture = filePictureOf(grid, options);
  const checkInside = (parts: readonly Stroke[]): void =>
    checkColors(
      options,
      parts,
      'a colour that points to nothing outside the file',
      (color) => !POINTS_OUTSIDE.test(color),
    );
  checkInside([]);
  const layers = picture.layers();
  checkInside([...layers.floor, ...layers.pieces]);
  // A cutter would cut round a frame that nobody sees.
  layers.background = layers.background.filter(({ fill }) => isPainted(fill));

  const unit = options.unit === 'px' ? '' : (options.unit ?? '');
  const file = [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${picture.width}${unit}" height="${picture.height}${unit}" viewBox="${picture.viewBox.join(' ')}" fill="none" stroke-linecap="round" stroke-linejoin="round">\n`,
    `<title>${escapeXml(picture.title)}</title>\n`,
  ];
  for (const [name, parts] of Object.entries(layers)) {
    if (!parts.length) continue;
    file.push(`<g id="${name}">\n`);
    for (const part of parts) writePart(file, part);
    file.push('</g>\n');
  }
  file.push('</svg>\n');
  return file.join('');
}
