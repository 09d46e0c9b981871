import { checkNumber } from '../checks.js';
import { FILE_LOOK, pictureOf, type Picture, type PictureOptions } from '../geometry/picture.js';
import { letteringOf } from '../geometry/stroke.js';
import type { MazeGrid } from '../types.js';

/** How `mazeToSvg` and `mazeToPng` draw. */
export interface SvgOptions extends PictureOptions {
  /** The width of a cell in pixels, from 1 to 1,000. Default: 24. */
  cellSize?: number;
}

/** Keeps text text. XML has no way to write most control characters, so those become spaces. */
const escapeXml = (value: string | number | undefined): string =>
  String(value)
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The picture for a file, and its size in pixels. */
export function filePictureOf(
  grid: MazeGrid,
  options: SvgOptions,
): Picture & { width: number; height: number } {
  const picture = pictureOf(grid, options, FILE_LOOK);
  const cellSize = checkNumber('cellSize', options.cellSize ?? 24, 1, 1000);
  const [width, height] = picture.viewBox.slice(2).map((side) => Math.round(side * cellSize));
  return { ...picture, width, height };
}

/** A stand-alone SVG file of a maze. It needs no DOM. */
export function mazeToSvg(grid: MazeGrid, options: SvgOptions = {}): string {
  const { viewBox, title, paths, width, height } = filePictureOf(grid, options);
  // The path data may be hundreds of megabytes, so it is copied only once, by the last join.
  const parts = [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="${viewBox.join(' ')}" fill="none" stroke-linecap="round" stroke-linejoin="round">\n`,
    `<title>${escapeXml(title)}</title>\n`,
  ];
  for (const path of paths()) {
    const isText = path.text !== undefined;
    parts.push(isText ? '<text' : '<path');
    // ImageMagick outlines in black whatever names no stroke.
    for (const [name, value] of Object.entries({
      stroke: 'none',
      ...(isText ? letteringOf(path) : path),
    })) {
      parts.push(` ${name.replace(/[A-Z]/, '-$&').toLowerCase()}="`, escapeXml(value), '"');
    }
    parts.push(isText ? `>${escapeXml(path.text)}</text>\n` : '/>\n');
  }
  parts.push('</svg>\n');
  return parts.join('');
}
