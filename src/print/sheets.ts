import { hasBridges } from '../core/board.js';
import type { Book, Figure } from './book.js';
import { answerKeyOf } from './notes.js';

// Lengths are in points, unless they are said to be in cells.

/** A finer line may break up or vanish in print. */
export const THINNEST_LINE = 0.75;
/** In sizes of the type: the height of a line, and the space that parts some text from its neighbour. */
export const LINE_HEIGHT = 1.3;
export const TEXT_GAP = 0.4;
/** The width of a note's sample, and of the column that holds it, in sizes of the note's type. */
export const SAMPLE = { size: 1.6, column: 2.1 };

/** For each number of puzzles on a sheet, the most answers on one. */
export const ANSWERS_PER_PAGE = { 1: 4, 2: 6, 4: 9, 6: 12 };
const PLACES = [12, 9, 6, 4, 2, 1];
/** The stylesheet has a rule for each. */
const COLUMNS = [1, 2, 3, 4, 6];

/** The smallest cells in which each thing can still be made out, when drawn with the thinnest line. */
const LEAST_CELL = { walls: 4, bridges: 7, items: 9, pieces: 11 };
/** A piece's letters may grow by this much and still keep to their place. */
const MOST_ENLARGED = 1.4;
/** Their size in cells, unless the art gives one. */
const LETTER_SIZE = 0.4;

/** The room for mazes on a sheet, and how its text is set. */
export interface Room {
  readonly width: number;
  readonly height: number;
  readonly smallestType: number;
  /** How many lines some text takes. */
  linesOf(text: string, size: number, width: number, isBold: boolean): number;
}

/** A figure in its place. */
export interface Placed {
  readonly figure: Figure;
  /** The width of one of its cells. */
  readonly cell: number;
  /** The heights that its words take over and under the picture. */
  readonly above: number;
  readonly below: number;
}

export interface Sheet {
  readonly placed: readonly Placed[];
  /** The last sheet of puzzles keeps its empty places, so that its mazes are no larger than the rest. */
  readonly places: number;
  readonly columns: number;
  /** The size of one place, and the gap between two. */
  readonly width: number;
  readonly height: number;
  readonly gap: number;
  readonly type: { readonly title: number; readonly caption: number; readonly note: number };
  /** How to read the answers. It stands under them. */
  readonly key: string;
}

/** The smallest cell in which a figure can be printed. */
export function leastCellOf({ maze, pieces }: Figure, { smallestType }: Room): number {
  const letters = pieces
    .flatMap(({ art }) => art.filter(({ text }) => text))
    .reduce((least, { size }) => Math.min(least, size || LETTER_SIZE), Infinity);
  return Math.max(
    hasBridges(maze) ? LEAST_CELL.bridges : LEAST_CELL.walls,
    maze.items?.length ? LEAST_CELL.items : 0,
    pieces.length ? LEAST_CELL.pieces : 0,
    smallestType / MOST_ENLARGED / letters,
  );
}

export const isLegible = ({ figure, cell }: Placed, room: Room): boolean =>
  cell >= leastCellOf(figure, room);

/** Type goes by the sheet, up to a size that is easy to read. */
function typeOf(room: Room, places: number, isAnswers: boolean): Sheet['type'] {
  const short = Math.min(room.width, room.height);
  const base =
    places > 1 || isAnswers ? Math.min(0.024 * short, 10.5) : Math.min(0.033 * short, 14);
  const [title, caption, note] = (isAnswers ? [1.05, 0.8, 0.8] : [1.3, 1, 0.85]).map((share) =>
    Math.max(room.smallestType, share * base),
  );
  return { title, caption, note };
}

/** A single row or column of many suits only a sheet of nothing but tall or wide mazes. */
function columnsFor(figures: readonly Figure[], places: number): number[] {
  const ratios = figures.map(({ size: [width, height] }) => width / height);
  return COLUMNS.filter((columns) => {
    if (places > 2 && columns === 1) return ratios.every((ratio) => ratio >= 2);
    if (places > 2 && columns === places) return ratios.every((ratio) => ratio <= 1 / 2);
    return places % columns === 0;
  });
}

/** Some figures on one sheet, in the columns that make them largest. */
export function arrange(book: Book, figures: readonly Figure[], places: number, room: Room): Sheet {
  const { isAnswer } = figures[0];
  const type = typeOf(room, places, isAnswer);
  const gap = 0.035 * Math.min(room.width, room.height);
  const heightOf = (
    text: string | undefined,
    size: number,
    width: number,
    isBold = false,
  ): number =>
    text ? size * (LINE_HEIGHT * room.linesOf(text, size, width, isBold) + TEXT_GAP) : 0;
  const key = isAnswer
    ? answerKeyOf(
        figures.map(({ maze }) => maze),
        book.labels,
      )
    : '';
  const high = room.height - heightOf(key, type.note, room.width);

  function inColumns(columns: number): Sheet {
    const width = (room.width + gap) / columns - gap;
    const height = (high + gap) / (places / columns) - gap;
    const placed = figures.map((figure) => {
      const above = heightOf(figure.title, type.title, width, true);
      const below = figure.notes.reduce(
        (sum, { text }) => sum + heightOf(text, type.note, width - SAMPLE.column * type.note),
        heightOf(figure.caption, type.caption, width),
      );
      const cell = Math.min(width / figure.size[0], (height - above - below) / figure.size[1]);
      return { figure, cell: Math.max(0, cell), above, below };
    });
    return { placed, places, columns, width, height, gap, type, key };
  }
  const merit = ({ placed }: Sheet): number =>
    placed.reduce((product, each) => product * each.cell * (isLegible(each, room) ? 1 : 1e-6), 1);
  return columnsFor(figures, places)
    .map(inColumns)
    .reduce((best, each) => (merit(each) > merit(best) ? each : best));
}

/** The sheet that begins with an answer: as many as can be read, and no more places than the rest need. */
function answerSheet(book: Book, first: number, room: Room): Sheet {
  const left = book.answers.length - first;
  const enough = PLACES.filter((places) => places >= left).at(-1);
  const most = Math.min(ANSWERS_PER_PAGE[book.perPage], enough ?? Infinity);
  let sheet;
  for (const places of PLACES.filter((each) => each <= most)) {
    sheet = arrange(book, book.answers.slice(first, first + places), places, room);
    if (sheet.placed.every((placed) => isLegible(placed, room))) break;
  }
  return sheet!;
}

/** The layout of `MazeBook` and of the PDF: the puzzles, and then any answers. */
export function sheetsOf(book: Book, room: Room): Sheet[] {
  const { puzzles, answers, perPage } = book;
  const sheets = [];
  for (let first = 0; first < puzzles.length; first += perPage)
    sheets.push(arrange(book, puzzles.slice(first, first + perPage), perPage, room));
  for (let first = 0; first < answers.length; first += sheets.at(-1)!.places)
    sheets.push(answerSheet(book, first, room));
  return sheets;
}
