import { MazeError, orRefusal } from '../core/error.js';
import { encodeMaze } from '../core/formats/share-code.js';
import { formatMaze } from '../core/formats/write.js';
import { generateMaze } from '../core/generate.js';
import type { MazeGrid } from '../core/types.js';
import type { Command } from './command.js';
import { checkOutput, writeWhole } from './files.js';
import { drawSeed, MAZE_FLAGS, tellSeed } from './flags.js';
import { checkFlagsSuit, FILE_FLAGS, pictureFile } from './picture.js';
import { onOrOff, words } from './values.js';

const flags = {
  out: words('FILE', 'An .svg, .pdf or .txt file. Default: text on standard output.'),
  ...MAZE_FLAGS,
  showSolution: onOrOff('Draws a shortest win. In a PDF it has a second page.'),
  ...FILE_FLAGS,
};

function textOf(grid: MazeGrid): string {
  const text = orRefusal(() => formatMaze(grid));
  return text instanceof MazeError ? `${encodeMaze(grid)}\n` : text;
}

export const maze: Command<typeof flags> = {
  summary: 'Makes one maze. As text, a maze that is more than walls on squares is a share code.',
  examples: [
    '--size 20 --seed 7 --rules ice --out maze.svg',
    '--shape hex --unit mm --cell-size 8 --background none --out cut.svg',
  ],
  flags,
  async run(values, streams) {
    const { out, seed = drawSeed() } = values;
    const kind = out === undefined ? 'txt' : checkOutput(out, ['svg', 'pdf', 'txt']);
    checkFlagsSuit(values, kind);
    const grid = generateMaze({ ...values, seed });
    if (out === undefined) streams.stdout.write(textOf(grid));
    else writeWhole(out, kind === 'txt' ? textOf(grid) : await pictureFile(grid, values, kind));
    if (values.seed === undefined) tellSeed(seed, streams);
  },
};
