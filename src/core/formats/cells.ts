// The one way of splitting a row into cells. A line is cut into fields. Each field is a cell, unless
// it is the only one: then each of its characters is. Kinds of text differ only in what a field is.
import { MAX_SIDE } from '../checks.js';
import { classOf, hasWholeValues, isCharacter, type Alphabet } from './legend.js';
import { commonIndentOf, fail, tooWide } from './reading.js';
import type { Tiles } from './tiles.js';

/** A drawing has one field a line, a table parts them as CSV does, and code may also quote them. */
export type Layout = 'drawing' | 'table' | 'code';

const SEPARATORS: Record<Layout, string> = {
  drawing: '',
  table: ' \t,;"\'[]{}',
  code: ' \t,;"\'[]{}()',
};
const QUOTED = /"[^",;]+"|'[^',;]+'/;
/** As NumPy and spreadsheets write whole numbers. */
const DECIMAL = /^-?\d+(?:\.\d*|(?:\.\d*)?e[-+]\d+)$/i;
/** Stands in an outline for a cell that is not one visible character. */
const ANY_CELL = '\uFFFC';

/** One way to write a row of cells on a line. */
export interface Notation {
  readonly layout: Layout;
  readonly alphabet: Alphabet;
  cellsOf(line: string): string[];
  /** The cells of some rows. `numbers` tells where each line stands in the text. */
  tilesOf(lines: readonly string[], numbers: readonly number[]): Tiles;
  /** Refuses a change of separator: a missing value, or another row on the same line. */
  checkEven(line: string, at: number): void;
  /** A line with one character for each cell, in its own column. The rest take such lines. */
  outlineOf(line: string, at: number): string;
  /** Matches a character that no row holds. */
  readonly foreign: RegExp;
  isRow(outline: string): boolean;
  withoutGaps(outline: string): string;
}

export function notationOf(layout: Layout, alphabet: Alphabet): Notation {
  // In code, a space is a cell only between quotes.
  const spaceIsGap = layout === 'code' || (layout === 'table' && !alphabet.has(' '));
  const gaps =
    classOf([...SEPARATORS[layout]].filter((one) => !alphabet.has(one))) +
    (spaceIsGap ? '\\s' : '');
  const field = new RegExp(`${layout === 'code' ? `${QUOTED.source}|` : ''}[^${gaps}]+`, 'gu');
  const takesWholeValues = layout !== 'drawing' && hasWholeValues(alphabet);
  const hasDecimals = layout !== 'drawing' && !alphabet.has('.');
  const isQuoted = (text: string): boolean =>
    layout === 'code' && text.length > 2 && /^["']/.test(text);

  function valueOf(text: string, line: string): string {
    const value = isQuoted(text) ? text.slice(1, -1) : text;
    if (value.length === 1 || alphabet.has(value)) return value;
    // By itself, "1." numbers a maze.
    const isNumber = hasDecimals && DECIMAL.test(value) && !/^\s*[\d.]+$/.test(line);
    return isNumber ? String(Number(value)) : value;
  }

  function cellsOf(line: string): string[] {
    const values = (line.match(field) ?? []).map((text) => valueOf(text, line));
    return values.length === 1 && !alphabet.has(values[0]) ? [...values[0]] : values;
  }

  function columnOf(line: string, x: number): number {
    const fields = [...line.matchAll(field)];
    if (fields.length !== 1) return fields[x]?.index ?? line.length;
    return fields[0].index + Number(isQuoted(fields[0][0])) + x;
  }

  function tilesOf(lines: readonly string[], numbers: readonly number[]): Tiles {
    const indent = commonIndentOf(lines);
    const texts = lines.map((line) => line.slice(indent));
    // From three cells on, "# . #" cannot be a border with doors, so its spaces only part the cells.
    const isParted =
      layout === 'drawing' && texts[0].length >= 5 && texts.every((row) => /^(?:. )*.$/u.test(row));
    const rows = texts.map((text, y) => {
      const cells = cellsOf(text);
      if (cells.length > 2 * MAX_SIDE) tooWide([numbers[y], indent]);
      return isParted ? cells.filter((_, x) => x % 2 === 0) : cells;
    });
    return {
      alphabet,
      rows,
      isQuoted: layout === 'code',
      placeOf: (x, y) => [numbers[y], indent + columnOf(texts[y], isParted ? 2 * x : x)],
    };
  }

  function checkEven(line: string, at: number): void {
    const between = line.split(field).slice(1, -1);
    const bare = (separator: string): string => separator.replace(/[\s"']/g, '');
    const odd = between.findIndex(
      (separator, x) =>
        separator !== between[x - 1] &&
        (bare(separator) !== bare(between[0]) || /[\]})]/.test(separator)),
    );
    if (odd < 0) return;
    fail(
      [at, columnOf(line, odd) + 1],
      'the cells are not parted evenly; give each cell a value, and each row a line of its own',
    );
  }

  function outlineOf(line: string, at: number): string {
    const hasQuotes = layout === 'code' && /["']/.test(line);
    if (!takesWholeValues && !hasQuotes && !(hasDecimals && /[-+.]/.test(line))) return line;
    let shortened = 0;
    return line.replace(field, (text) => {
      const value = valueOf(text, line);
      const isWhole = alphabet.has(value) && !isCharacter(value);
      if (!isWhole && !isQuoted(text) && (value === text || value.length > 1)) return text;
      if (++shortened > MAX_SIDE) tooWide([at, 0]);
      const cells = alphabet.has(' ') ? value.replaceAll(' ', ANY_CELL) : value;
      // A tab is a gap in every table, even where a space is a cell.
      return ((isQuoted(text) ? '\t' : '') + (isWhole ? ANY_CELL : cells)).padEnd(
        text.length,
        '\t',
      );
    });
  }

  const cells =
    classOf([...alphabet.keys()].filter((value) => value !== ' ' || !spaceIsGap)) +
    (takesWholeValues || layout === 'code' ? ANY_CELL : '');
  const [cell, foreign, touching, parted, separators] = [
    `[${cells}]`,
    `[^${cells}${gaps}]`,
    `[${cells}]{2}`,
    `[${cells}][${gaps}]+[${cells}]`,
    `[${gaps}]+`,
  ].map((source) => new RegExp(source, 'u'));
  return {
    layout,
    alphabet,
    cellsOf,
    tilesOf,
    checkEven,
    outlineOf,
    foreign,
    // Cells stand side by side or are all parted, so "10 10" is a title.
    isRow: (line) =>
      !foreign.test(line.trim()) && cell.test(line) && !(parted.test(line) && touching.test(line)),
    withoutGaps: (line) => line.trim().split(separators).join(''),
  };
}
