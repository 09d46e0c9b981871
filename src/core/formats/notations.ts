import { MAX_SIDE } from '../checks.js';
import { alphabetOf, classOf, type Alphabet, type Meanings, type Roles } from './legend.js';
import { commonIndentOf, fail, tooWide } from './reading.js';
import type { Tiles } from './tiles.js';

export const SYMBOLS: Roles = { wall: '#█', open: '. ' };
export const DIGITS: Roles = { wall: '1', open: '0' };

const SEPARATORS = ' \t,;"\'[]{}';
/** What NumPy and spreadsheets put after a whole number. */
const ZERO_FRACTION = /\b(\d(?:\.0*)?e\+0+|0(?:\.0*)?e-\d+|\d\.0*)(?![\w.])/i;

function withoutFractions(line: string, at: number): string {
  // By itself, "1." numbers a maze.
  if (!/[-+.]/.test(line) || /^\s*[\d.]+$/.test(line)) return line;
  const parts = line.split(ZERO_FRACTION, 2 * MAX_SIDE + 2);
  if (parts.length > 2 * MAX_SIDE + 1) tooWide([at, 0]);
  return parts.map((part, index) => (index % 2 ? part[0].padEnd(part.length) : part)).join('');
}

/** One way to write a row of cells on a line. */
export interface Notation {
  readonly alphabet: Alphabet;
  readonly isTable: boolean;
  /** Matches a character that no row holds. */
  readonly foreign: RegExp;
  /** Blanks out what means nothing, and moves no column. */
  clean(line: string, at: number): string;
  /** The rest take lines that are clean. */
  isRow(line: string): boolean;
  cellsOf(line: string): string;
  /** `numbers` tells where each line stands in the text. */
  tilesOf(lines: readonly string[], numbers: readonly number[]): Tiles;
  /** Slow checks, for rows that are known to fit the limits. */
  checkRow?(line: string, at: number): void;
}

/** Each character is a cell, spaces included. */
function drawing(alphabet: Alphabet): Notation {
  const foreign = new RegExp(`[^${classOf(alphabet.keys())}]`, 'u');
  return {
    alphabet,
    isTable: false,
    foreign,
    clean: (line) => line,
    isRow: (line) => !!line && !foreign.test(line.trim()),
    cellsOf: (line) => line.trim(),
    tilesOf(lines, numbers) {
      const indent = commonIndentOf(lines);
      const rows = lines.map((line) => line.slice(indent));
      const wide = rows.findIndex((row) => row.length > 3 * MAX_SIDE);
      if (wide >= 0) tooWide([numbers[wide], indent]);
      // From three cells on, "# . #" cannot be a border with doors, so its spaces only part the cells.
      const parted = rows[0].length >= 5 && rows.every((row) => /^(?:. )*.$/u.test(row));
      return {
        alphabet,
        rows: parted ? rows.map((row) => [...row].filter((_, x) => x % 2 === 0).join('')) : rows,
        placeOf: (x, y) => [numbers[y], indent + (parted ? 2 * x : x)],
      };
    },
  };
}

/** Cells stand side by side, or are all parted, as in a CSV file or an array. */
function table(alphabet: Alphabet): Notation {
  const cells = classOf(alphabet.keys());
  const gaps =
    classOf([...SEPARATORS].filter((character) => !alphabet.has(character))) +
    (alphabet.has(' ') ? '' : '\\s');
  const [cell, foreign, touching, parted] = [
    `[${cells}]`,
    `[^${cells}${gaps}]`,
    `[${cells}]{2}`,
    `[${cells}][${gaps}]+[${cells}]`,
  ].map((source) => new RegExp(source, 'u'));
  const separators = new RegExp(`[${gaps}]+`, 'u');
  const cellsOf = (line: string): string => line.trim().split(separators).join('');
  const columnOf = (line: string, x: number): number =>
    Math.min(line.length, line.split(cell, x + 1).join(' ').length);
  return {
    alphabet,
    isTable: true,
    foreign,
    clean: alphabet.has('.') ? (line) => line : withoutFractions,
    // So "10 10" is a title.
    isRow: (line) =>
      !foreign.test(line) && cell.test(line) && !(touching.test(line) && parted.test(line)),
    cellsOf,
    tilesOf(lines, numbers) {
      const indent = commonIndentOf(lines);
      return {
        alphabet,
        rows: lines.map((line, y) => {
          const row = line.slice(indent).split(separators).join('');
          // An emoji takes two units.
          if (row.length > 2 * MAX_SIDE) tooWide([numbers[y], 0]);
          return row;
        }),
        placeOf: (x, y) => [numbers[y], columnOf(lines[y], x)],
      };
    },
    // A change of separator is a missing value, or the start of another row on the same line.
    checkRow(line, at) {
      const between = line.split(cell).slice(1, -1);
      const bare = (separator: string): string => separator.replace(/[\s"']/g, '');
      const odd = between.findIndex(
        (separator, x) =>
          separator !== between[x - 1] &&
          (bare(separator) !== bare(between[0]) || /[\]}]/.test(separator)),
      );
      if (odd < 0) return;
      fail(
        [at, columnOf(line, odd) + 1],
        'the cells are not parted evenly; give each cell a value, and each row a line of its own',
      );
    },
  };
}

/** Symbols and digits never mix, since a digit among symbols is more often a label than a wall. */
export const notationsOf = (meanings: Meanings): Notation[] => [
  drawing(alphabetOf(SYMBOLS, meanings)),
  table(alphabetOf(DIGITS, meanings)),
  table(alphabetOf({ ...SYMBOLS, open: '.' }, meanings)),
];
