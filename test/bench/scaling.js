import { generateMaze, solveMaze } from 'react-maze-kit/core';
// The lab's solvers have no public function, so they come from their built module.
import { mazeOf } from '../../dist/core/grid.js';
import { SOLVERS } from '../../dist/core/solvers/index.js';
import { figure, race } from './measure.js';

const ANY_SHAPE = [
  'backtracker',
  'prim',
  'kruskal',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'growing-tree',
];
const ISLANDS = ['X.X.XXX', 'X.X.X.X', 'X.X....', 'X.X.X.X', 'X.X.X.X', 'X.X....', 'XXX.XXX'];

/** A circle of this many rings has about as many cells as a square of that side. */
const sized = (options, side) => ({
  ...options,
  size: options.shape === 'circle' ? Math.round(side * 0.58) : side,
});

function row(work, timeAt) {
  const perCell = [100, 316, 1000].map(
    (side) =>
      (timeAt(side, { rounds: side < 1000 ? 5 : 1, warmups: side === 100 ? 50 : 0 }) * 1e6) /
      side ** 2,
  );
  console.log(`| ${work} | ${perCell.map(figure).join(' | ')} |`);
}

const generating = (options) => (side, rounds) =>
  race({ run: (seed) => generateMaze({ ...sized(options, side), seed }) }, rounds).run;
const solving = (solve, options) => (side, rounds) =>
  race({ solve }, { ...rounds, prepare: (seed) => generateMaze({ ...sized(options, side), seed }) })
    .solve;

export function scaling() {
  console.log('\n| Nanoseconds a cell | 100² | 316² | 1000² |\n|---|---|---|---|');
  for (const algorithm of [...ANY_SHAPE, 'eller', 'sidewinder', 'binary-tree', 'division'])
    row(algorithm, generating({ algorithm }));
  for (const shape of ['hex', 'triangle', 'circle']) {
    for (const algorithm of ANY_SHAPE)
      row(`${algorithm}, ${shape}`, generating({ shape, algorithm }));
  }
  row('`loops: 1`', generating({ loops: 1 }));
  row('`weave: 1`', generating({ weave: 1 }));
  row('`mask`', generating({ mask: ISLANDS }));
  row('`mask`, hunt-and-kill', generating({ mask: ISLANDS, algorithm: 'hunt-and-kill' }));
  for (const shape of ['square', 'hex', 'triangle', 'circle'])
    row(`\`solveMaze\`, ${shape}`, solving(solveMaze, { shape }));
  row('`solveMaze`, with loops', solving(solveMaze, { loops: 1 }));
  for (const [name, solver] of Object.entries(SOLVERS))
    row(
      `lab solver ${name}`,
      solving((grid) => solver(mazeOf(grid)), {}),
    );
}
