import { generateMaze } from '../core/generate.js';
import { FILE_LOOK, pictureOf, type Picture } from '../core/geometry/picture.js';
import type { Book } from '../print/book.js';
import type { Note } from '../print/notes.js';
import { LINE_HEIGHT, SAMPLE, TEXT_GAP, type Placed, type Sheet } from '../print/sheets.js';
import { paint, type Printer } from './paint.js';

/** The part of a page that lies within its margins. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The words at the foot of every sheet. */
export interface Foot {
  readonly name: string;
  readonly imprint?: string;
  /** The room kept for the page's number. */
  readonly numberWidth: number;
}

export const FOOT_TYPE = { size: 8.5 };
const IMPRINT_TYPE = { size: 7.5 };
/** Between the mazes and the foot. */
const FOOT_GAP = 14;

function paintPicture(
  printer: Printer,
  picture: Picture,
  x: number,
  y: number,
  cell: number,
): void {
  const { background, ...layers } = picture.layers();
  // The paper is white already.
  const parts = [
    ...background.filter(({ fill }) => fill !== '#fff'),
    ...Object.values(layers).flat(),
  ];
  paint(printer, parts, [x - cell * picture.viewBox[0], y - cell * picture.viewBox[1]], cell);
}

/** The notes stand flush left, as one block in the middle. */
function writeNotes(
  printer: Printer,
  notes: readonly Note[],
  size: number,
  { x, y, width }: Omit<Frame, 'height'>,
): void {
  const { setter } = printer;
  const column = notes.some(({ sample }) => sample) ? SAMPLE.column * size : 0;
  const box = { width: width - SAMPLE.column * size, align: 0 };
  const lines = notes.flatMap(({ text }) => setter.wrap(text, { size }, box.width));
  const widest = Math.max(...lines.map((line) => setter.widthOf(line, { size })));
  const left = x + (width - column - widest) / 2;
  for (const { text, sample } of notes) {
    y += TEXT_GAP * size;
    if (sample) {
      const cell = SAMPLE.size * size;
      const [across, down] = sample.center;
      paint(
        printer,
        sample.parts,
        [left + cell * (0.5 - across), y + (LINE_HEIGHT * size) / 2 - cell * down],
        cell,
      );
    }
    y += setter.write(text, { size }, { ...box, x: left + column, y });
  }
}

const heightOf = ({ figure, cell, above, below }: Placed): number =>
  above + cell * figure.size[1] + below;

/** `drop` is further space under the title. */
function drawFigure(
  printer: Printer,
  book: Book,
  { type, width }: Sheet,
  placed: Placed,
  x: number,
  y: number,
  drop: number,
): void {
  const { setter } = printer;
  const { figure, cell, above } = placed;
  const [wide, high] = figure.size.map((side) => side * cell);
  setter.write(figure.title, { size: type.title, isBold: true }, { x, y, width, align: 0.5 });
  y += drop;
  const picture = pictureOf(
    figure.grid,
    { ...book.looks, showSolution: figure.isAnswer },
    FILE_LOOK,
    { writesTurnsOut: true },
  );
  paintPicture(printer, picture, x + (width - wide) / 2, y + above, cell);
  y += above + high;
  if (figure.caption) {
    y += TEXT_GAP * type.caption;
    y += setter.write(figure.caption, { size: type.caption }, { x, y, width, align: 0.5 });
  }
  if (figure.notes.length) writeNotes(printer, figure.notes, type.note, { x, y, width });
}

/** The titles of a row stand level, and a title that is alone stands at the top of its page. */
export function drawSheet(printer: Printer, book: Book, sheet: Sheet, frame: Frame): void {
  const { placed, places, columns, width, height, gap } = sheet;
  placed.forEach((each, at) => {
    const row = Math.floor(at / columns);
    const tallest = Math.max(...placed.slice(row * columns, (row + 1) * columns).map(heightOf));
    const x = frame.x + (at % columns) * (width + gap);
    const [top, spare] = [frame.y + row * (height + gap), (height - tallest) / 2];
    if (places === 1) drawFigure(printer, book, sheet, each, x, top, spare);
    else drawFigure(printer, book, sheet, each, x, top + spare, 0);
  });
  const size = sheet.type.note;
  const y = frame.y + (places / columns) * (height + gap) - gap + TEXT_GAP * size;
  printer.setter.write(sheet.key, { size }, { ...frame, y, align: 0.5 });
}

export function footHeightOf(
  { setter }: Printer,
  { name, imprint, numberWidth }: Foot,
  width: number,
): number {
  const nameLines = setter.wrap(name, FOOT_TYPE, width - numberWidth).length;
  const imprintLines = imprint ? setter.wrap(imprint, IMPRINT_TYPE, width).length : 0;
  return FOOT_GAP + LINE_HEIGHT * (nameLines * FOOT_TYPE.size + imprintLines * IMPRINT_TYPE.size);
}

/** `side` is where the number stands: 0 for the left and 1 for the right. The book's name has the other. */
export function drawFoot(
  printer: Printer,
  foot: Foot,
  frame: Frame,
  number: string,
  side: number,
): void {
  const { setter } = printer;
  let y = frame.y + frame.height - footHeightOf(printer, foot, frame.width) + FOOT_GAP;
  setter.write(number, FOOT_TYPE, { ...frame, y, align: side });
  const x = frame.x + (1 - side) * foot.numberWidth;
  y += setter.write(foot.name, FOOT_TYPE, {
    x,
    y,
    width: frame.width - foot.numberWidth,
    align: 1 - side,
  });
  setter.write(foot.imprint ?? '', IMPRINT_TYPE, { ...frame, y, align: 0 });
}

/** The largest type, up to `size`, in which some text keeps within a height and breaks no word. */
function fitted(
  { setter, smallestType }: Printer,
  text: string,
  size: number,
  width: number,
  height: number,
  isBold = false,
): { size: number; isBold: boolean } {
  const words = text.split(/\s+/).filter((word) => word.length < 30);
  const fits = (type: { size: number; isBold: boolean }): boolean =>
    setter.wrap(text, type, width).length * LINE_HEIGHT * type.size <= height &&
    words.every((word) => setter.wrap(word, type, width).length === 1);
  while (size > smallestType && !fits({ size, isBold })) size *= 0.93;
  return { size: Math.max(size, smallestType), isBold };
}

/** The title, the number of mazes, a round maze as an ornament, and the author. */
export function drawTitlePage(
  printer: Printer,
  book: Book,
  frame: Frame,
  title: string,
  author = '',
): void {
  const { x, y, width, height } = frame;
  const { setter } = printer;
  const short = Math.min(width, 0.7 * height);
  const box = { x, width, align: 0.5 };
  const titleType = fitted(printer, title, 0.105 * short, width, 0.26 * height, true);
  const titleHeight = setter.wrap(title, titleType, width).length * LINE_HEIGHT * titleType.size;
  setter.write(title, titleType, { ...box, y: y + 0.27 * height - titleHeight });
  const count = book.labels.mazeCount(book.puzzles.length);
  setter.write(count, fitted(printer, count, 0.045 * short, width, 0.08 * height), {
    ...box,
    y: y + 0.28 * height,
  });

  const grid = generateMaze({ seed: title, shape: 'circle', size: 6 });
  const ornament = pictureOf(
    grid,
    { monochrome: true, openings: true, ends: 'none', wallWidth: 0.16 },
    FILE_LOOK,
  );
  const side = 0.6 * short;
  paintPicture(
    printer,
    ornament,
    x + (width - side) / 2,
    y + 0.38 * height,
    side / ornament.viewBox[2],
  );
  setter.write(author, fitted(printer, author, 0.05 * short, width, 0.14 * height), {
    ...box,
    y: y + 0.85 * height,
  });
}

/** The back of the title page. */
export function drawImprint(printer: Printer, frame: Frame, imprint: string): void {
  const type = fitted(printer, imprint, FOOT_TYPE.size, frame.width, frame.height);
  const height = printer.setter.wrap(imprint, type, frame.width).length * LINE_HEIGHT * type.size;
  printer.setter.write(imprint, type, { ...frame, y: frame.y + frame.height - height, align: 0 });
}
