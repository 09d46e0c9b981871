import { MISSING } from '../board.js';
import type { Maze } from '../grid.js';
import { allowedBy, alphabetOf, type MazeLegend } from './legend.js';
import { mark, noMarks } from './marks.js';
import { emptyBoard, fail, indentOf, nameOf, type Place } from './reading.js';
import { joinOpenCells } from './tiles.js';

/** G and S are ground and swamp, which are open, and not marks. */
const TERRAIN = { wall: '@OTWotw', open: '.GSgs' };

/** The line on which a Moving AI header begins, or -1. */
export const findMapHeader = (lines: readonly string[]): number =>
  lines.findIndex(
    (line, at) =>
      /^type\s+\w+$/i.test(line.trim()) &&
      (/octile/i.test(line) || /^(height|width)\s/i.test(lines[at + 1]?.trim())),
  );

export function readMap(lines: readonly string[], header: number, legend: MazeLegend): Maze {
  const size = { width: 0, height: 0 };
  let top = header + 1;
  for (; !/^map$/i.test(lines[top]?.trim()); top++) {
    const [, name, value] = /^(width|height)\s+(\d+)$/i.exec(lines[top]?.trim()) ?? [];
    if (name) size[name.toLowerCase() as keyof typeof size] = Number(value);
    else if (lines[top] !== '')
      fail([top, 0], 'expected "height N", "width N" or "map" in this header');
  }
  const { width, height } = size;
  if (!width || !height) fail([top, 0], 'the header must give a height and a width of at least 1');
  const board = emptyBoard(width, height, [header, 0]);
  const alphabet = alphabetOf(TERRAIN, { legend, letters: {} });
  const marks = noMarks();
  top++;
  for (let y = 0; y <= height; y++) {
    const line = lines[top + y] ?? '';
    const row = [...line.trim()];
    const odd = row.findIndex((character) => !alphabet.has(character));
    const place = (x: number): Place => [top + y, indentOf(line) + x];
    if (y === height) {
      if (odd < 0 && row.length === width)
        fail(place(0), `the header says ${height} rows, but there are more`);
      break;
    }
    if (!line) fail(place(0), `the header says ${height} rows, but the map ends after ${y}`);
    if (odd >= 0) fail(place(odd), `${nameOf(row[odd])} is no terrain; ${allowedBy(alphabet)}`);
    if (row.length !== width) {
      fail(
        place(Math.min(width, row.length)),
        `this row has ${row.length} cells, but the header says ${width}`,
      );
    }
    row.forEach((character, x) => {
      const role = alphabet.get(character)!;
      if (role === 'wall') board.cells[y * width + x] = MISSING;
      else if (role !== 'open') mark(marks, role, y * width + x, () => place(x));
    });
  }
  return joinOpenCells(board, marks, [top, 0]);
}
