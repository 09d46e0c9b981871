import { checkNumber, checkWhole } from '../core/checks.js';
import { generateMaze, latticeFor } from '../core/generate.js';
import { checkPageCount, FEWEST_PAGES, fewestPagesOf, pageSizeOf } from '../pdf/paper.js';
import { MAX_CELLS, MAX_MAZES } from '../print/book.js';
import { bookLabels } from '../print/labels.js';
import { fail, type Command, type Flags } from './command.js';
import { checkOutput, writeWhole } from './files.js';
import { drawSeed, labelsOf, MAZE_FLAGS, PDF_FLAGS, PICTURE_FLAGS, tellSeed } from './flags.js';
import { optionsAt, risingMazes } from './rising.js';
import { number, onOrOff, range, readNumber, readSize, words } from './values.js';

const DEFAULT_COUNT = 24;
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
    const hardestAt = checkWhole(
      '--hardest-at',
      values.hardestAt ?? DEFAULT_HARDEST_AT,
      2,
      MAX_MAZES,
    );
    for (const end of values.challenge ?? []) checkNumber('--challenge', end, 0, 1);
    const rise = { ...values, seed, hardestAt };
    const labels = await labelsOf(values);
    const options = {
      ends: values.rules ? 'marks' : 'arrows',
      answers: true,
      ...values,
      labels,
    } as const;

    const cells = Array.from(
      { length: count },
      (_, at) => latticeFor(optionsAt(rise, at)).count,
    ).reduce((sum, each) => sum + each);
    if (cells > MAX_CELLS)
      fail(
        `This book would have ${cells} cells, and the limit is ${MAX_CELLS}. Lower --count or --size.`,
      );
    const plan = { mazes: count, perPage: values.perPage ?? 1, answers: options.answers };
    const leastPages = fewestPagesOf(plan);
    // A book that seems too short may yet be long enough, if its answers need more room.
    if (values.bound && leastPages > FEWEST_PAGES)
      checkPageCount(leastPages, pageSizeOf(values.paper ?? 'a4'), plan);

    // A trial with the last maze finds most other faults before the long work starts.
    const { prepareBook } = await import('../pdf/layout.js');
    const { mazeBookToPdf } = await import('../pdf/index.js');
    const last = {
      grid: generateMaze(optionsAt(rise, count - 1)),
      title: labels.mazeNumber(count),
      caption,
    };
    await prepareBook({ ...options, mazes: [last] }, leastPages);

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
    if (values.seed === undefined) tellSeed(seed, streams);
    streams.stdout.write(`Wrote ${bookLabels.mazeCount(count)} to ${out}\n`);
  },
};
