import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { report } from './measure.js';

const JOBS = fileURLToPath(new URL('memory-jobs.js', import.meta.url));
const HEAP_MB = 512;

/** The figure that a job of `memory-jobs.js` gives in a process of its own; Infinity if it runs out of heap. */
function alone(job, ...inputs) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--expose-gc', `--max-old-space-size=${HEAP_MB}`, JOBS, job, JSON.stringify(inputs)],
    { encoding: 'utf8' },
  );
  if (stderr.includes('heap out of memory')) return Infinity;
  if (status !== 0) throw new Error(stderr);
  return Number(stdout);
}

const largest = (shape) => ({ shape, size: shape === 'circle' ? 1024 : 2048 });

function largestBoards() {
  const peaks = ['square', 'hex', 'triangle', 'circle'].flatMap((shape) =>
    ['backtracker', 'kruskal', 'growing-tree'].map((algorithm) => [
      alone('peakToSolve', { ...largest(shape), algorithm }),
      `${shape}, ${algorithm}`,
    ]),
  );
  const [peak, worst] = peaks.sort((a, b) => b[0] - a[0])[0];
  report(
    'Peak MB to generate and solve the largest board, worst shape',
    peak,
    ['at most', 512],
    worst,
  );
}

function largestFiles() {
  // A title outside Latin-1 makes each character of the file take two bytes.
  const costliest = { showSolution: true, solutionStyle: 'dashed', title: '迷宫' };
  const files = {
    '1700² with bridges': [{ size: 1700, weave: 1 }, {}],
    '2048² with bridges, solved': [{ size: 2048, weave: 1 }, costliest],
    'the largest hexagons, solved': [largest('hex'), costliest],
    'the largest hexagons in a mask full of holes, solved': [
      { ...largest('hex'), mask: 'holes' },
      costliest,
    ],
    'the largest triangles, solved': [largest('triangle'), costliest],
    'the largest circle, solved': [largest('circle'), costliest],
  };
  for (const [name, inputs] of Object.entries(files)) {
    report(
      `MB of SVG written within a heap of ${HEAP_MB} MB: ${name}`,
      alone('svgFile', ...inputs),
      ['at most', 250],
    );
  }
}

export function memory() {
  report('Bytes a cell that a square grid keeps', alone('bytesPerCell'), ['at most', 1.1]);
  report('MB kept by 20 solved grids of 128², with 8 coins and 4 doors', alone('solvedGrids'), [
    'at most',
    40,
  ]);
  report('MB kept by an editor after 200 changes to such a grid', alone('editorHistory'), [
    'at most',
    150,
  ]);
  report('MB kept by a book of 15 such mazes of 256², with answers', alone('book'), [
    'at most',
    150,
  ]);
  for (const kind of ['numbers', 'objects', 'long text', 'fifteen rules']) {
    report(
      `Peak MB of a search that passes its budget, with ${kind}`,
      Math.max(...[false, true].map((hasCoin) => alone('peakToGiveUp', kind, hasCoin))),
      ['at most', 256],
    );
  }
  largestBoards();
  largestFiles();
}
