import { execFileSync } from 'node:child_process';
import { need } from '../support/engines.ts';

/** Runs one of poppler's programs. */
export const poppler = (program: string, ...args: (string | number)[]): Buffer =>
  execFileSync(need('poppler-utils', program), args.map(String), { maxBuffer: Infinity });

export const pageCountOf = (file: string): number =>
  Number(/^Pages: +(\d+)/m.exec(`${poppler('pdfinfo', file)}`)![1]);

/** The text of each page. */
export const textsOf = (file: string): string[] =>
  `${poppler('pdftotext', '-raw', file, '-')}`.split('\f').slice(0, -1);

export interface Raster {
  width: number;
  height: number;
  at: (x: number, y: number) => number[];
}

export function rasterOf(file: string, page: number, dpi: number): Raster {
  const ppm = poppler('pdftoppm', '-r', dpi, '-f', page, '-l', page, file);
  const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(ppm.toString('latin1', 0, 30))!;
  return {
    width: +width,
    height: +height,
    at(x, y) {
      const first = header.length + 3 * (Math.floor(y) * +width + Math.floor(x));
      return [ppm[first], ppm[first + 1], ppm[first + 2]];
    },
  };
}

/** The box round the pixels of a region that pass a test; by default, round all ink. */
export function boxOf(
  { width, height, at }: Raster,
  test = (color: number[]) => Math.min(...color) < 250,
  [left, top, right, bottom] = [0, 0, width, height],
) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (!test(at(x, y))) continue;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = y + 1;
    }
  }
  return box;
}
