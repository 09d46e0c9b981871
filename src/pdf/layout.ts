import { pickGiven } from '../core/checks.js';
import { describe, MazeError } from '../core/error.js';
import type { Book } from '../print/book.js';
import {
  arrange,
  isLegible,
  leastCellOf,
  sheetsOf,
  type Room,
  type Sheet,
} from '../print/sheets.js';
import { openDocument } from './document.js';
import { checkedBook, type MazeBookPdfOptions } from './options.js';
import { FOOT_TYPE, footHeightOf, type Foot } from './pages.js';
import { checkPdfColors, type Printer } from './paint.js';
import {
  boundPages,
  checkPageCount,
  FEWEST_PAGES,
  fewestPagesOf,
  INNER_MARGINS,
  MARGIN,
  pageSizeOf,
  type PageSize,
} from './paper.js';
import { createTypesetter, oneLine } from './typesetter.js';

/** In points. A print shop refuses smaller type; an office printer manages less. */
const SMALLEST_TYPE = { bound: 7, loose: 5 };

/** Refuses the first maze whose lines would run together, and says what would fit. */
function checkLegible(book: Book, sheets: readonly Sheet[], room: Room): void {
  const tooFine = sheets.flatMap(({ placed }) => placed).find((placed) => !isLegible(placed, room));
  if (!tooFine) return;
  const { figure, cell } = tooFine;
  const least = leastCellOf(figure, room);
  const fewer = [4, 2, 1].find(
    (places) =>
      places < book.perPage &&
      !figure.isAnswer &&
      book.puzzles.every((each) => isLegible(arrange(book, [each], places, room).placed[0], room)),
  );
  const { shape, cols, rows } = figure.grid;
  const [across, down] = [cols, rows].map((side, at) =>
    Math.floor(side - (figure.size[at] * (1 - cell / least) * side) / (figure.size[at] - 1)),
  );
  const smaller = shape === 'circle' ? `${down} rings` : `${across} x ${down} cells`;
  const choices = [
    fewer && `perPage ${fewer}`,
    Math.min(across, down) > 1 ? `a maze of at most about ${smaller}` : 'less text beside it',
    'larger paper',
  ].filter(Boolean);
  const name =
    figure.title.includes(book.labels.mazeNumber(figure.index + 1)) || book.puzzles.length === 1
      ? ''
      : `, number ${figure.index + 1},`;
  throw new MazeError(
    'invalid-option',
    `${describe(figure.title)}${name} is too fine to print: its cells would be ${(Math.floor(cell * 10) / 10).toFixed(1)} pt wide, and need ${least.toFixed(1)}. Use ${choices.join(', or ')}.`,
  );
}

/** The sheets, and the margin at the spine. That goes by the count of pages, which in turn depends on the margin. */
function layOut(
  printer: Printer,
  book: Book,
  foot: Foot,
  page: PageSize,
  bound: boolean,
  leastPages: number,
): { sheets: Sheet[]; inner: number } {
  let layout;
  for (const { pages, margin } of bound ? INNER_MARGINS : [{ pages: Infinity, margin: MARGIN }]) {
    if (pages < leastPages) continue;
    const width = page[0] - MARGIN - margin;
    const room: Room = {
      width,
      height: page[1] - 2 * MARGIN - footHeightOf(printer, foot, width),
      smallestType: printer.smallestType,
      linesOf: (text, size, wide, isBold) =>
        printer.setter.wrap(text, { size, isBold }, wide).length,
    };
    layout = { sheets: sheetsOf(book, room), inner: margin };
    checkLegible(book, layout.sheets, room);
    if (boundPages(layout.sheets.length) <= pages) break;
  }
  return layout!;
}

/** A book that is laid out, with no page drawn yet. */
interface Prepared extends ReturnType<typeof layOut> {
  readonly book: Book;
  readonly printer: Printer;
  readonly page: PageSize;
  readonly foot: Foot;
  numberOf(number: number, pages: number): string;
  finish(): Promise<Uint8Array<ArrayBuffer>>;
}

/** Refuses all that is wrong with a book but its count of pages. Its gutter is for at least `leastPages`. */
export async function prepareBook(options: MazeBookPdfOptions, leastPages = 0): Promise<Prepared> {
  const book = checkedBook(options);
  const { title, author, imprint, font } = options;
  const bound = !!options.bound;
  const page = pageSizeOf(options.paper ?? 'a4');
  const { doc, finish } = await openDocument(
    pickGiven({ Title: title, Author: author }, ['Title', 'Author']),
    font,
  );
  if (!book.looks.monochrome) checkPdfColors(doc, book.looks);
  const setter = createTypesetter(doc, font);
  const printer: Printer = { doc, setter, smallestType: SMALLEST_TYPE[bound ? 'bound' : 'loose'] };

  const numberOf = (number: number, pages: number): string =>
    bound ? String(number) : oneLine(book.labels.sheet(number, pages));
  const foot: Foot = {
    name: [title, !bound && author].filter(Boolean).join(', '),
    imprint: bound ? undefined : imprint,
    numberWidth: setter.widthOf(`${numberOf(1000, 1000)}  `, FOOT_TYPE),
  };
  return {
    book,
    printer,
    page,
    foot,
    numberOf,
    finish,
    ...layOut(printer, book, foot, page, bound, leastPages),
  };
}

/** Refuses what it can of a book of `count` mazes, of which the options hold only some. */
export async function checkSample(options: MazeBookPdfOptions, count: number): Promise<void> {
  const plan = { mazes: count, perPage: options.perPage ?? 1, answers: !!options.answers };
  const leastPages = fewestPagesOf(plan);
  const { page } = await prepareBook(options, leastPages);
  // A book that seems too short may yet be long enough, if its answers need more room.
  if (options.bound && leastPages > FEWEST_PAGES) checkPageCount(leastPages, page, plan);
}
