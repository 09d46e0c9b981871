import { checkNumber } from '../core/checks.js';
import { MazeError, refuse } from '../core/error.js';
import { ANSWERS_PER_PAGE } from '../print/sheets.js';

/** The size of a page. Its sides are from 3 to 48 inches. */
export type Paper = 'a4' | 'letter' | { widthIn: number; heightIn: number };

/** In points, as are all lengths here. */
export type PageSize = readonly [width: number, height: number];

const INCH = 72;
export const SIDES_IN = { least: 3, most: 48 };
const PAPERS: Record<string, PageSize> = { a4: [595.28, 841.89], letter: [8.5 * INCH, 11 * INCH] };

/** Twice what a print shop asks for, which leaves room for a thumb. */
export const MARGIN = 0.5 * INCH;

// Amazon KDP's rules for the inside of a paperback.
export const FEWEST_PAGES = 24;
const LEAST_MARGIN = 0.25 * INCH;
const GUTTERS = [
  { pages: 150, inches: 0.375 },
  { pages: 300, inches: 0.5 },
  { pages: 500, inches: 0.625 },
  { pages: 700, inches: 0.75 },
  { pages: 828, inches: 0.875 },
];
const WIDE_PAPER = { width: 8.5 * INCH, pages: 590 };

/** The margin at the spine, for books of up to so many pages. It has as much to spare as the others. */
export const INNER_MARGINS = GUTTERS.map(({ pages, inches }) => ({
  pages,
  margin: inches * INCH + MARGIN - LEAST_MARGIN,
}));

export function pageSizeOf(paper: Paper): PageSize {
  if (typeof paper === 'object') {
    const side = (name: 'widthIn' | 'heightIn'): number =>
      checkNumber(`paper.${name}`, paper[name], SIDES_IN.least, SIDES_IN.most) * INCH;
    return [side('widthIn'), side('heightIn')];
  }
  if (!Object.hasOwn(PAPERS, paper))
    refuse('paper', '"a4", "letter" or { widthIn, heightIn }', paper);
  return PAPERS[paper];
}

/** The title page and its back. */
const FRONT_PAGES = 2;

export const boundPages = (sheets: number): number => FRONT_PAGES + sheets + (sheets % 2);

interface Plan {
  readonly mazes: number;
  readonly perPage: keyof typeof ANSWERS_PER_PAGE;
  readonly answers: boolean;
}

/** A bound book has more than these if some of its answers need more room. */
export const fewestPagesOf = ({ mazes, perPage, answers }: Plan): number =>
  boundPages(
    Math.ceil(mazes / perPage) + (answers ? Math.ceil(mazes / ANSWERS_PER_PAGE[perPage]) : 0),
  );

export function checkPageCount(pages: number, [width]: PageSize, plan: Plan): void {
  const most = width >= WIDE_PAPER.width ? WIDE_PAPER.pages : GUTTERS.at(-1)!.pages;
  if (pages >= FEWEST_PAGES && pages <= most) return;
  let enough = plan.mazes;
  while (fewestPagesOf({ ...plan, mazes: enough }) < FEWEST_PAGES) enough++;
  const advice =
    pages > most
      ? `Use at most about ${Math.floor((plan.mazes * (most - 4)) / pages)} of these mazes, or a larger perPage`
      : `Use ${enough} mazes or more, or leave out the bound option`;
  throw new MazeError(
    'invalid-option',
    `A bound book on this paper has from ${FEWEST_PAGES} to ${most} pages, and this one would have ${pages}. ${advice}.`,
  );
}
