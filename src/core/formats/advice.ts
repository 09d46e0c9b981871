import { MazeError, orRefusal } from '../error.js';
import type { Maze } from '../grid.js';
import { notationOf } from './cells.js';
import {
  alphabetOf,
  hasWholeValues,
  isCharacter,
  isNameable,
  MORE_LETTERS,
  roleName,
  stray,
  type Legend,
  type Role,
} from './legend.js';
import { commonest, fail, TextError } from './reading.js';
import { usualFor, type Tiles } from './tiles.js';

/** More values with no meaning than this, or than this share of the cells, are prose or data. */
const MAX_STRAYS = 24;
const MAX_STRAY_SHARE = 0.25;
const UPRIGHT_STROKE = /[|│┃║]/;
const STROKE = /[-+|_.,oO\u2500-\u257F]/;

/** A Micromouse .num file would pass for a table six cells wide, if a legend named its numbers. */
export function refuseWallList(lines: readonly string[]): void {
  const cells = lines.flatMap(
    (line) => /^\s*(\d+[\s,]+\d+)(?:[\s,]+[01]){4}$/.exec(line)?.[1] ?? [],
  );
  const isMost = 2 * cells.length > lines.filter(Boolean).length;
  if (cells.length < 9 || !isMost || new Set(cells).size < cells.length) return;
  fail(
    [0, 0],
    'this is a Micromouse .num file, which lists the walls of each cell and cannot be read; save the maze as a drawing of posts and walls',
  );
}

/** What looks most like the rows of a maze, whatever its cells mean. */
export function guessTiles(lines: readonly string[], legend: Legend): Tiles | undefined {
  const paragraphs: number[][] = [[]];
  lines.forEach((line, at) => (line ? paragraphs.at(-1)!.push(at) : paragraphs.push([])));
  const numbers = paragraphs.reduce((best, next) => (next.length > best.length ? next : best));
  const texts = numbers.map((at) => lines[at]);
  if (texts.length < 2) return;
  const isParted =
    /[,;\t"'[(]/.test(texts[texts.length >> 1].trim()) ||
    [texts[0], texts.at(-1)!].every((text) => /\S +\S+ +\S|^\s*\S \S$/.test(text.slice(0, 200)));
  const layout = isParted ? 'code' : 'drawing';
  const { rows, placeOf } = notationOf(layout, legend.named).tilesOf(texts, numbers);
  // Titles and notes seldom have the width of a row.
  const widths = rows.map((row) => row.length);
  const width = commonest(widths);
  const [top, bottom] = [widths.indexOf(width), widths.lastIndexOf(width)];
  if (top === bottom || width < 2) return;
  const kept = rows.slice(top, bottom + 1);
  const alphabet = alphabetOf({ ...usualFor(kept, legend), ...MORE_LETTERS }, legend);
  return { rows: kept, alphabet, placeOf: (x, y) => placeOf(x, top + y) };
}

/** A legend as its author would type it. */
function sourceOf({ given, named }: Legend): string {
  const quoted = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;
  const fieldOf = (role: Role): string => {
    const values = [...named.keys()].filter((value) => named.get(value) === role);
    const list = values.map((value) => (String(Number(value)) === value ? value : quoted(value)));
    const name = roleName(role).replace(/^.*\W.*$/, quoted);
    return `${name}: ${values.every(isCharacter) ? quoted(values.join('')) : `[${list.join(', ')}]`}`;
  };
  const roles = [...given];
  const fields = roles.filter((role) => typeof role === 'string').map(fieldOf);
  const pieces = roles.filter((role) => typeof role === 'object').map(fieldOf);
  return `{ ${[...fields, ...(pieces.length ? [`pieces: { ${pieces.join(', ')} }`] : [])].join(', ')} }`;
}

/** Makes the strays open. If nothing is a wall yet, the one that most lines the border becomes it. */
function widen(legend: Legend, tiles: Tiles, strays: string[], hasThinWalls: boolean): Legend {
  const { rows, alphabet } = tiles;
  const values = [...new Set(rows.flat())];
  const having = (role: Role): string[] => values.filter((value) => alphabet.get(value) === role);
  const visible = strays.filter((value) => value !== ' ');
  const border = [...rows[0], ...rows.at(-1)!].filter((value) => visible.includes(value));
  const needsWall = !hasThinWalls && !having('wall').length && !legend.given.has('wall');
  const walls = needsWall ? [commonest([...border, visible[0] ?? rows[0][0]])] : [];
  const open = [...having('open'), ...strays].filter((value) => !walls.includes(value));
  const named = new Map(legend.named);
  for (const value of walls) named.set(value, 'wall');
  for (const value of open) named.set(value, 'open');
  return { named, given: new Set([...legend.given, ...named.values()]) };
}

/**
 * Throws a refusal on, improved where `tiles` hold cells with no meaning: it then names the first,
 * and advises a legend if `read` has shown that one to work.
 */
export function explain(
  refusal: MazeError,
  tiles: Tiles,
  legend: Legend,
  read: (legend: Legend) => Maze,
): never {
  if (!(refusal instanceof TextError)) throw refusal;
  const { rows, alphabet, placeOf, note = '' } = tiles;
  const cells = rows.flat();
  const values = [...new Set(cells)];
  const hasThinWalls = !legend.given.has('wall') && values.some((one) => UPRIGHT_STROKE.test(one));
  const strays = values.filter((one) => !alphabet.has(one) && !(hasThinWalls && STROKE.test(one)));
  const most = Math.min(MAX_STRAYS, Math.max(2, cells.length * MAX_STRAY_SHARE));
  if (!strays.length || strays.length > most) throw refusal;

  const wider = widen(legend, tiles, strays, hasThinWalls);
  const maze = strays.every(isNameable) ? orRefusal(() => read(wider)) : refusal;
  // A legend that reads only some of the rows does not work.
  const works = !(maze instanceof MazeError) && (hasThinWalls || maze.lattice.rows === rows.length);
  if (!works && refusal.fault !== 'no-maze') throw refusal;

  const advice = works ? `. For other cells, give a legend such as ${sourceOf(wider)}` : '';
  const y = rows.findIndex((row) => row.includes(strays[0]));
  const place = placeOf(rows[y].indexOf(strays[0]), y);
  // A reader that has found the same stray knows more of its kind of text, but names one character.
  const isSame = typeof place === 'string' || place[0] === refusal.place[0];
  if (refusal.fault === 'stray' && isSame && !hasWholeValues(alphabet)) {
    fail(refusal.place, refusal.reason + advice);
  }
  return stray(place, strays[0], alphabet, note + advice);
}
