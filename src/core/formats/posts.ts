import { allowedBy, classOf, type Alphabet } from './legend.js';
import { commonest, fail, indentOf, nameOf } from './reading.js';
import { isDamagedRow } from './titles.js';
import type { Plan } from './walls.js';

const POST = /[+o.]/i;

/** The numbers of the lines that are rows of posts and level walls. */
export function findPostRows(lines: readonly string[], alphabet: Alphabet): number[] {
  const marks = classOf([...alphabet.keys()].filter((mark) => !/[-+o. ]/i.test(mark)));
  const begins = new RegExp(`^[+oO.][- ${marks}]`, 'u');
  const spoiled = new RegExp(`[^-+oO. ${marks}]|[${marks}]{2}`, 'u');
  return lines.flatMap((line, at) => {
    const text = line.trim();
    const isRow = begins.test(text) && POST.test(text.at(-1)!) && !spoiled.test(text);
    return isRow && /[- ]/.test(text) ? at : [];
  });
}

/** Redraws a maze that has box-drawing strokes between posts of "+". Gives nothing for any other. */
export function withPlainStrokes(lines: readonly string[]): string[] | undefined {
  const isMixed = lines.some(
    (line, at) => /^\s*\+[-─━═ ]/.test(line) && /[─━═│┃║]/.test(line + (lines[at + 1] ?? '')),
  );
  if (isMixed) return lines.map((line) => line.replace(/[─━═]/g, '-').replace(/[│┃║]/g, '|'));
}

/** Refuses rows of the maze that lie outside its first and last sound row of posts. */
function checkSurroundings(
  lines: readonly string[],
  top: number,
  bottom: number,
  alphabet: Alphabet,
): void {
  const foreign = new RegExp(`[^-+oO.| ${classOf(alphabet.keys())}]`, 'u');
  const isRow = (at: number): boolean =>
    /[|+o.]/i.test(lines[at] ?? '') &&
    /[-|]/.test(lines[at]) &&
    isDamagedRow(lines[at], lines[top], foreign);
  // A stray row of cells is most often sound, and the row of posts beyond it at fault.
  const stray = [top - 2, top - 1, bottom + 2, bottom + 1].find(
    (at) => isRow(at) && lines[at < top ? top - 1 : bottom + 1],
  );
  if (stray === undefined && top < bottom) return;
  const at = stray ?? top;
  const odd = foreign.exec(lines[at].trim());
  fail(
    [at, indentOf(lines[at]) + (odd?.index ?? 0)],
    odd
      ? `${nameOf(odd[0])} has no meaning here; walls are + - and |, and ${allowedBy(alphabet)}`
      : 'a maze must begin and end with a whole row of posts, with rows of cells between',
    odd ? 'stray' : undefined,
  );
}

/** Plans a maze of posts and walls, which runs from its first row of posts to its last. */
export function planPosts(
  lines: readonly string[],
  postRows: readonly number[],
  alphabet: Alphabet,
): Plan {
  const [top, bottom] = [postRows[0], postRows.at(-1)!];
  checkSurroundings(lines, top, bottom, alphabet);

  const length = commonest(postRows.map((at) => lines[at].length));
  const model = lines[postRows.find((at) => lines[at].length === length)!];
  const indent = indentOf(model);
  const pitch = model.slice(indent + 1).search(POST) + 1;
  const cols = Math.ceil((length - indent - 1) / pitch);

  const closed = new Set(postRows.filter((at) => !lines[at].trim().includes(' ')));
  const parting = [...closed].find((at) => cols > 1 && !lines[at + 1] && closed.has(at + 2));
  if (parting !== undefined) {
    fail([parting + 1, indent], 'a blank line parts two mazes; give one at a time');
  }
  return {
    lines,
    alphabet,
    cols,
    rows: Math.ceil((bottom - top) / 2),
    indent,
    pitch,
    strokes: ['-', '|'],
    rowAt: (index) => [lines[top + index] ?? '', top + index],
  };
}
