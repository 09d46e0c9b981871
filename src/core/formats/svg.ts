import { checkNumber } from '../checks.js';
import { LOOK } from '../geometry/look.js';
import { pictureOf, type PictureOptions } from '../geometry/picture.js';
import type { MazeGrid } from '../types.js';

/** How `mazeToSvg` draws. */
export interface SvgOptions extends PictureOptions {
  /** The width of a cell in pixels, from 1 to 1,000. Default: 24. */
  cellSize?: number;
}

/** Keeps text text. XML has no way to write most control characters, so those become spaces. */
const escapeXml = (value: string | number | undefined): string =>
  String(value)
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** A stand-alone SVG file of a maze. It needs no DOM. */
export function mazeToSvg(grid: MazeGrid, options: SvgOptions = {}): string {
  const { viewBox, title, paths } = pictureOf(grid, options, {
    wallColor: '#000',
    background: '#fff',
    startColor: LOOK.player,
    goalColor: LOOK.goal,
    solutionColor: LOOK.solution,
    wallWidth: LOOK.wallWidth,
  });
  const cellSize = checkNumber('cellSize', options.cellSize ?? 24, 1, 1000);
  const [width, height] = viewBox.slice(2).map((side) => Math.round(side * cellSize));
  const elements = paths.map((path) => {
    const attributes = Object.entries(path).map(
      ([name, value]) => `${name.replace('Width', '-width')}="${escapeXml(value)}"`,
    );
    return `<path ${attributes.join(' ')}/>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="${viewBox.join(' ')}" fill="none" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeXml(title)}</title>`,
    ...elements,
    '</svg>\n',
  ].join('\n');
}
