import { isDeepStrictEqual } from 'node:util';
import { checkNumber, checkWhole } from '../core/checks.js';
import { generateMaze, latticeFor } from '../core/generate.js';
import { MAX_CELLS, MAX_MAZES } from '../print/book.js';
import { bookLabels } from '../print/labels.js';
import { fail, type Command, type Flags, type ValuesOf } from './command.js';
import { checkOutput, writeWhole } from './files.js';
import { drawSeed, labelsOf, MAZE_FLAGS, PDF_FLAGS, PICTURE_FLAGS, tellSeed } from './flags.js';
import { optionsAt, risingMazes, type Rise } from './rising.js';
import { number, onOrOff, range, readNumber, readSize, words } from './values.js';

const DEFAULT_COUNT = 24;
/** The rise cannot go by the count, or a larger count would change the earlier mazes. */
const DEFAULT_HARDEST_AT = 100;
/** Back to the start of a terminal's line, and clears it. */
const CLEAR_LINE = '\r\x1B[K';

const flags = {
  out: words('FILE', 'The .pdf file to write.'),
  count: number(
    `Mazes, up to ${MAX_MAZES}. A larger count keeps the earlier ones. Default: ${DEFAULT_COUNT}.`,
  ),
  perPage: {
    value: 'N',
    help: '1 (the default), 2, 4 or 6.',
    read: (flag, text) => readNumber(flag, text) as 1,
  },
  answers: onOrOff('The answers follow the puzzles, unless you give --no-answers.'),
  bound: onOrOff('For a print shop: black and white, a title page, and a gutter. From 24 pages.'),
  ...PDF_FLAGS,
  author: words('TEXT', 'For the title page.'),
  imprint: words('TEXT', 'Small print, such as a copyright line.'),
  caption: words('TEXT', 'Stands under every puzzle.'),
  ...MAZE_FLAGS,
  size: {
    value: 'N..N',
    help: 'From the first maze to the hardest, as in 8..20 or 8x10..20x26, or one size for all.',
    read: range(readSize),
  },
  challenge: {
    value: 'N..N',
    help: 'From the first maze to the hardest, each from 0 to 1. Default: 0.3..0.8, or 0.1..1 with rules.',
    read: range(readNumber),
  },
  hardestAt: number(
    `The number of the maze that reaches the last size and challenge. Default: ${DEFAULT_HARDEST_AT}.`,
  ),
  ...PICTURE_FLAGS,
  ends: {
    ...PICTURE_FLAGS.ends,
    help: 'arrows, marks or none. Default: arrows, or marks with rules.',
  },
} satisfies Flags;

/** The rise that the flags ask for, if a book can hold `count` of its mazes. */
export function riseOf(values: ValuesOf<typeof flags>, seed: string, count: number): Rise {
  const hardestAt = checkWhole(
    '--hardest-at',
    values.hardestAt ?? DEFAULT_HARDEST_AT,
    2,
    MAX_MAZES,
  );
  for (const end of values.challenge ?? []) checkNumber('--challenge', end, 0, 1);
  const rise = { ...values, seed, hardestAt };
  let cells = 0;
  for (let at = 0; at < count; at++) cells += latticeFor(optionsAt(rise, at)).count;
  if (cells > MAX_CELLS)
    fail(
      `This book would have ${cells} cells, and the limit is ${MAX_CELLS}. Lower --count or --size.`,
    );
  return rise;
}

/** Whether a range that was asked for is not reached, for a reason that the user may not know. */
const stopsShort = (
  { size, challenge, hardestAt }: ValuesOf<typeof flags>,
  count: number,
): boolean =>
  hardestAt === undefined &&
  count > 1 &&
  count < DEFAULT_HARDEST_AT &&
  [size, challenge].some((ends) => ends && !isDeepStrictEqual(...ends));

export const book: Command<typeof flags> = {
  summary:
    'Makes a PDF of mazes that rise in difficulty, with their answers. It needs the package pdfkit.',
  examples: [
    '--count 60 --seed spring --paper 6x9 --bound --title "Spring mazes" --out book.pdf',
    '--count 12 --per-page 4 --size 6..12 --hardest-at 12 --out class.pdf',
  ],
  flags,
  async run(values, streams) {
    const { seed = drawSeed(), caption } = values;
    const out = values.out ?? fail('book needs a file to write, as in --out book.pdf.');
    checkOutput(out, ['pdf']);
    const count = checkWhole('--count', values.count ?? DEFAULT_COUNT, 1, MAX_MAZES);
    const rise = riseOf(values, seed, count);
    const labels = await labelsOf(values);
    const ends = values.rules ? 'marks' : 'arrows';
    const options = { ends, answers: true, ...values, labels } as const;

    // A trial with the last maze finds most faults before the long work starts.
    const { checkSample } = await import('../pdf/layout.js');
    const { mazeBookToPdf } = await import('../pdf/index.js');
    const grid = generateMaze(optionsAt(rise, count - 1));
    await checkSample(
      { ...options, mazes: [{ grid, title: labels.mazeNumber(count), caption }] },
      count,
    );

    const show = (progress: string): unknown =>
      streams.stderr.isTTY && streams.stderr.write(CLEAR_LINE + progress);
    try {
      const grids = risingMazes(rise);
      const mazes = Array.from({ length: count }, (_, at) => {
        show(`Making maze ${at + 1} of ${count}`);
        return { grid: grids.next().value, caption };
      });
      show('Drawing the pages');
      writeWhole(out, await mazeBookToPdf({ ...options, mazes }));
    } finally {
      show('');
    }
    if (stopsShort(values, count))
      streams.stderr.write(
        `Your range ends at maze ${DEFAULT_HARDEST_AT}, so this book stops short of it. To end on the hardest, add --hardest-at ${count}.\n`,
      );
    if (values.seed === undefined) tellSeed(seed, streams);
    streams.stdout.write(`Wrote ${bookLabels.mazeCount(count)} to ${out}\n`);
  },
};
