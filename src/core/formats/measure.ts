import { classOf, stray, type Alphabet } from './legend.js';
import { brokenMaze, commonest, commonIndentOf, indentOf } from './reading.js';
import { isDamagedRow } from './titles.js';
import type { Plan } from './walls.js';

/** Widest first. */
const PITCHES = [8, 7, 6, 5, 4, 3, 2];
const SAMPLED_LINES = 64;
/** Misfits within both of these are typing errors, and no sign of narrower cells. */
const MAX_TYPOS = 2;
const MAX_TYPO_SHARE = 0.1;

/** The characters that a kind of text draws with. */
export interface Pen {
  /** Level walls. */
  readonly level: string;
  /** All the rest, which stand only on the edge between two columns. */
  readonly edge: string;
}

export const foreignTo = ({ level, edge }: Pen, alphabet: Alphabet): RegExp =>
  new RegExp(`[^ ${classOf([...level, ...edge, ...alphabet.keys()])}]`, 'u');

/** The share of cells that would hold an upright stroke, or part of a level wall, at this pitch. */
function misfitShare(rows: readonly string[], width: number, pitch: number, pen: Pen): number {
  const [edge, level] = [pen.edge, pen.level].map((set) => new RegExp(`[${classOf(set)}]`, 'u'));
  let misfits = 0;
  for (const row of rows) {
    for (let post = 0; post < width; post += pitch) {
      const inside = row.slice(post + 1, post + pitch).padEnd(pitch - 1);
      if (edge.test(inside) || (level.test(inside) && inside.includes(' '))) misfits++;
    }
  }
  const share = (misfits * pitch) / (width * rows.length);
  return misfits <= MAX_TYPOS && share < MAX_TYPO_SHARE ? 0 : share;
}

/**
 * Measures a drawing from line `top` to line `bottom` that has no posts to count. Its cells are
 * the widest that fit its strokes.
 */
export function measure(
  lines: readonly string[],
  [top, bottom]: readonly [number, number],
  pen: Pen,
  alphabet: Alphabet,
): Pick<Plan, 'lines' | 'alphabet' | 'cols' | 'indent' | 'pitch'> {
  const foreign = foreignTo(pen, alphabet);
  const stroke = new RegExp(`[${classOf(pen.level + pen.edge.replace(/[.,]/g, ''))}]`, 'u');
  for (let at = top - 1; at <= bottom + 1; at++) {
    const line = lines[at] ?? '';
    const outside = at < top || at > bottom;
    if (outside && !(stroke.test(line) && isDamagedRow(line, lines[bottom], foreign))) continue;
    const odd = foreign.exec(line.trim());
    if (odd) stray([at, indentOf(line) + odd.index], odd[0], alphabet);
    if (outside || !line) brokenMaze([Math.max(0, at), indentOf(line)]);
  }

  const source = lines.slice(top, bottom + 1);
  const indent = commonIndentOf(source);
  // An exit on the right shortens a row, so the longer wins a tie.
  const width = commonest(source.map((line) => line.length).sort((a, b) => b - a)) - indent - 1;
  const sample = source.slice(0, SAMPLED_LINES).map((line) => line.slice(indent));
  const [pitch] = PITCHES.filter((wanted) => wanted === 2 || (width && width % wanted === 0))
    .map((wanted) => [wanted, misfitShare(sample, width, wanted, pen)])
    .reduce((best, next) => (next[1] < best[1] ? next : best));
  return { lines, alphabet, cols: Math.ceil(width / pitch) || 1, indent, pitch };
}
