import { leadsOffBoard, withTunnels } from '../../../core/arena.js';
import { forEachInnerSide, MISSING, toggleWall } from '../../../core/board.js';
import { MazeError, refuse } from '../../../core/error.js';
import { createGrid } from '../../../core/grid.js';
import { square } from '../../../core/shapes/square.js';
import { searchFrom } from '../../../core/solvers/search.js';
import { MAX_MONSTERS, MAX_SIDE, PELLET, POWER, type ChaseMap } from './map.js';

/** Ten times the largest map, which leaves room for any indentation. */
const MAX_CHARACTERS = 100_000;

/** A row of a map, and where it begins in the text, counted from 0. */
interface Row {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

const widthOf = (text: string): number => text.trimEnd().length;

const leastIndentOf = (lines: readonly string[]): number =>
  lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);

function refuseAt({ line, column }: Row, x: number, cause: string): never {
  throw new MazeError('invalid-text', `Line ${line + 1}, column ${column + x + 1}: ${cause}.`);
}

function refuseMap(cause: string): never {
  throw new MazeError('invalid-text', `map ${cause}.`);
}

/** The lines of a text, less the blank ones round the map and the indentation that all share. */
function rowsIn(text: string): Row[] {
  const lines = text
    .replace(/^\uFEFF/, '')
    .replace(/\u00A0/g, ' ')
    .split(/\r*\n|\r/);
  const filled = lines.flatMap((line, at) => (line.trim() ? at : []));
  if (!filled.length) refuseMap('is empty');
  const [first, ...others] = filled.map((at) => lines[at]);
  // `trim()` on an indented template literal takes the indentation of the first row alone.
  const othersIndent = leastIndentOf(others);
  const wasTrimmed =
    /^[%#]/.test(first) &&
    first === first.trimEnd() &&
    others.some((line) => widthOf(line) === othersIndent + widthOf(first)) &&
    others.every((line) => widthOf(line) <= othersIndent + widthOf(first));
  const indent = wasTrimmed ? othersIndent : leastIndentOf([first, ...others]);
  return lines.slice(filled[0], filled.at(-1)! + 1).map((line, y) => {
    const column = wasTrimmed && !y ? 0 : indent;
    return { text: line.slice(column), line: filled[0] + y, column };
  });
}

function checkCharacters(row: Row): void {
  const stray = /[^%#.oOpPgG1-4 ]/u.exec(row.text.trimEnd());
  if (stray)
    refuseAt(
      row,
      stray.index,
      `${JSON.stringify(stray[0])} has no meaning in a map; use % or # for a wall, . for a pellet, o for a power pellet, P for the player, G for a monster, or a space`,
    );
}

/** Editors trim the spaces at the end of a tunnel. Any other short row is more likely a slip. */
function checkWidths(rows: readonly Row[], cols: number): void {
  const short = rows.find(({ text }) => text.length < cols && /^([%#]|\s*$)/.test(text));
  if (!short) return;
  if (!short.text.trim())
    refuseAt(short, 0, 'the map is broken by an empty line; remove it, or fill it with spaces');
  const alike = (width: number): Row[] => rows.filter(({ text }) => widthOf(text) === width);
  const [narrow, wide] = [alike(widthOf(short.text)), alike(cols)];
  // The odd one out is blamed.
  const [odd, usual] = narrow.length > wide.length ? [wide[0], short] : [short, wide[0]];
  const [width, expected] = [widthOf(odd.text), widthOf(usual.text)];
  refuseAt(
    odd,
    Math.min(width, expected),
    `this row has ${width} cells, but the map is ${expected} wide`,
  );
}

/** The rows of a map in the one spelling that all its ways of being typed come to. */
export function plainRowsOf(text: string): Row[] {
  if (typeof text !== 'string') refuse('map', 'a string', text);
  if (text.length > MAX_CHARACTERS)
    refuseMap(`has ${text.length} characters, and the limit is ${MAX_CHARACTERS}`);
  const rows = rowsIn(text);
  rows.forEach(checkCharacters);
  const cols = rows.reduce((widest, { text }) => Math.max(widest, widthOf(text)), 0);
  if (cols > MAX_SIDE || rows.length > MAX_SIDE)
    refuseMap(`is ${cols} x ${rows.length} cells, and the limit is ${MAX_SIDE} a side`);
  checkWidths(rows, cols);
  return rows.map((row) => ({
    ...row,
    text: row.text.trimEnd().padEnd(cols).toUpperCase().replace(/#/g, '%').replace(/G/g, '1'),
  }));
}

/** Reads the `map` option. As in the Berkeley Pac-Man layouts, 1 to 4 are monsters in order, and G counts as 1. */
export function readMap(text: string): ChaseMap {
  const rows = plainRowsOf(text);
  const cols = rows[0].text.length;
  const marks = [...rows.map(({ text }) => text).join('')];
  const cellsWith = (wanted: string): number[] =>
    marks.flatMap((mark, cell) => (wanted.includes(mark) ? cell : []));
  const failAt = (cell: number, cause: string): never =>
    refuseAt(rows[Math.floor(cell / cols)], cell % cols, cause);

  const players = cellsWith('P');
  const food = cellsWith('.O');
  const homes = [...'1234'].flatMap(cellsWith);
  if (!players.length) refuseMap('has no P, which marks where the player starts');
  if (players.length > 1) failAt(players[1], 'a second P; a map has one player');
  if (!food.length) refuseMap('has no pellet to eat; mark one with "."');
  if (homes.length > MAX_MONSTERS)
    refuseMap(`has ${homes.length} monsters, and the limit is ${MAX_MONSTERS}`);

  const board = {
    lattice: square(cols, rows.length),
    cells: Uint8Array.from(marks, (mark) => (mark === '%' ? MISSING : 0)),
    solid: marks.includes('%'),
  };
  forEachInnerSide(board, (cell, slot) => toggleWall(board, cell, slot));
  const walled = { ...board, start: players[0], goals: food.slice(-1) };
  const maze = withTunnels(walled);
  const { depths, order } = searchFrom(maze, players);
  const sealed = food.find((cell) => !depths[cell]);
  if (sealed !== undefined) failAt(sealed, 'this pellet cannot be reached from P');
  return {
    grid: createGrid(walled),
    maze,
    hasTunnels: order.some((cell) => leadsOffBoard(maze, cell)),
    pellets: Uint8Array.from(marks, (mark) => (mark === '.' ? PELLET : mark === 'O' ? POWER : 0)),
    pelletsLeft: food.length,
    powers: cellsWith('O'),
    homes,
  };
}
