import { checkObject, checkTypes } from '../core/checks.js';
import { describe, MazeError, refuse } from '../core/error.js';
import { bookOf, type Book, type MazeBookOptions } from '../print/book.js';
import { turnsOf } from '../print/notes.js';
import type { Paper } from './paper.js';

/** What `mazeBookToPdf` takes. Colours are hex colours or plain names. */
export interface MazeBookPdfOptions extends MazeBookOptions {
  /** On the title page of a bound book, and otherwise beside the title at the foot. Default: none. */
  author?: string;
  /** Default: `'a4'`. */
  paper?: Paper;
  /** For a print shop: black and white, with a title page, mirrored margins with a gutter, numbers on the outside and an even count of pages. Default: `false`. */
  bound?: boolean;
  /** A TrueType, OpenType or WOFF file, in which all text is set. Default: Noto Sans, with Latin, Greek and Cyrillic letters. */
  font?: Uint8Array;
}

const LONGEST = { title: 200, author: 200, caption: 2000, imprint: 2000 };

function checkLengths(texts: Partial<Record<keyof typeof LONGEST, string>>): void {
  for (const [name, most] of Object.entries(LONGEST)) {
    const { length } = texts[name as keyof typeof LONGEST] ?? '';
    if (length > most) refuse(name, `at most ${most} characters long`, length);
  }
}

/** Nobody would notice one empty answer among hundreds before the book is printed. */
function checkWinnable({ puzzles, answers }: Book): void {
  const lost = answers.find(({ grid }) => !turnsOf(grid));
  if (!lost) return;
  throw new MazeError(
    'unsolvable',
    `${describe(puzzles[lost.index].title)}, number ${lost.index + 1}, cannot be won, so it has no answer. Mend the maze, or leave out the answers.`,
  );
}

export function checkedBook(options: MazeBookPdfOptions): Book {
  checkObject('options', options);
  const { bound, font, monochrome, mazes } = options;
  checkTypes('boolean', options, 'bound');
  checkTypes('string', options, 'author');
  if (font != null && !(font instanceof Uint8Array)) refuse('font', 'a Uint8Array', font);
  if (bound && monochrome === false)
    refuse('monochrome', 'true or left out in a bound book', false);
  const book = bookOf({ ...options, monochrome: bound || monochrome });
  if (!mazes.length) refuse('mazes', 'an array of at least one { grid, title, caption }', mazes);
  [options, ...mazes].forEach(checkLengths);
  checkWinnable(book);
  return book;
}
