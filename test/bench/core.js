import createGraph from 'ngraph.graph';
import ngraphPath from 'ngraph.path';
import PF from 'pathfinding';
import { cellsOf, exitsOf, generateMaze, solveMaze } from 'react-maze-kit/core';
import * as ROT from 'rot-js';
import { simulatedMoves, wrongOrderShare } from '../core/simulated-player.js';
import { race, report, timesText } from './measure.js';

const rot = (Kind, size) => () => new Kind(2 * size + 1, 2 * size + 1).create(() => {});

export function generators() {
  const size = 1000;
  const { ours, eller, peer } = race(
    {
      ours: (seed) => generateMaze({ seed, size }),
      eller: (seed) => generateMaze({ seed, size, algorithm: 'eller' }),
      // The fastest peer: rot-js's IceyMaze and generate-maze take seconds for a maze of this size.
      peer: rot(ROT.Map.EllerMaze, size),
    },
    { rounds: 15, warmups: 3 },
  );
  report(
    'Fastest peer generator / `generateMaze`, 1000²',
    peer / ours,
    ['at least', 10],
    timesText({ ours, 'rot-js Eller': peer }),
  );
  report(
    'rot-js Eller / our Eller, 1000²',
    peer / eller,
    ['at least', 10],
    timesText({ ours: eller }),
  );
  otherShapes();
  const { picking } = race(
    { picking: (seed) => generateMaze({ seed, size: 30, challenge: 0.5 }) },
    { rounds: 11 },
  );
  report('Milliseconds to generate with `challenge`, 30²', picking, ['at most', 50]);
  challengeOrder();
}

/** The cost of a cell at 500², in cells of the square default. A circle of 290 rings is as large. */
function otherShapes() {
  for (const algorithm of ['backtracker', 'prim', 'hunt-and-kill', 'growing-tree']) {
    for (const shape of ['square', 'hex', 'triangle', 'circle']) {
      if (algorithm === 'backtracker' && shape === 'square') continue;
      const options = { algorithm, shape, size: shape === 'circle' ? 290 : 500 };
      const { length } = [...cellsOf(generateMaze({ ...options, seed: 0 }))];
      const times = race(
        {
          default: (seed) => generateMaze({ seed, size: 500 }),
          this: (seed) => generateMaze({ ...options, seed }),
        },
        { rounds: 9, warmups: 3 },
      );
      const target = algorithm === 'backtracker' && shape !== 'circle' ? 4 : 6;
      report(
        `${algorithm}, ${shape} / the square default, 500²`,
        times.this / length / (times.default / 500 ** 2),
        ['at most', target],
        timesText(times),
      );
    }
  }
}

/** How well `challenge` orders mazes for a player that the generator does not use. */
function challengeOrder() {
  const moves = [0, 0.5, 1].map((challenge) =>
    Array.from({ length: 300 }, (_, seed) =>
      simulatedMoves(generateMaze({ seed: `fresh${seed}`, challenge })),
    ),
  );
  const means = moves.map((all) => Math.round(all.reduce((sum, one) => sum + one) / all.length));
  for (const [easier, names] of ['0 and 0.5', '0.5 and 1'].entries()) {
    report(
      `% of pairs in the wrong order, \`challenge\` ${names}, 20²`,
      100 * wrongOrderShare(moves[easier], moves[easier + 1]),
      ['at most', 7],
      `${means[easier]} and ${means[easier + 1]} moves on average`,
    );
  }
}

function peerGraphs(grid) {
  const { cols } = grid;
  const graph = createGraph();
  const tiles = Array.from({ length: 2 * cols - 1 }, () => Array(2 * cols - 1).fill(1));
  for (const cell of cellsOf(grid)) graph.addNode(cell.y * cols + cell.x, cell);
  for (const cell of cellsOf(grid)) {
    tiles[2 * cell.y][2 * cell.x] = 0;
    for (const { to } of exitsOf(grid, cell)) {
      tiles[cell.y + to.y][cell.x + to.x] = 0;
      if (to.x > cell.x || to.y > cell.y) graph.addLink(cell.y * cols + cell.x, to.y * cols + to.x);
    }
  }
  const heuristic = (a, b) => Math.abs(a.data.x - b.data.x) + Math.abs(a.data.y - b.data.y);
  // A `pathfinding` search marks its grid, so each needs its own.
  return {
    grid,
    aStar: ngraphPath.aStar(graph, { heuristic }),
    nba: ngraphPath.nba(graph, { heuristic }),
    tiles: [new PF.Grid(tiles), new PF.Grid(tiles)],
  };
}

export function solvers() {
  const size = 1000;
  const [last, corner] = [size * size - 1, 2 * size - 2];
  const { ours, ...peers } = race(
    {
      ours: ({ grid }) => solveMaze(grid),
      'ngraph A*': ({ aStar }) => aStar.find(0, last),
      'ngraph NBA*': ({ nba }) => nba.find(0, last),
      'pathfinding A*': ({ tiles }) =>
        new PF.AStarFinder().findPath(0, 0, corner, corner, tiles[0]),
      'pathfinding BFS': ({ tiles }) =>
        new PF.BreadthFirstFinder().findPath(0, 0, corner, corner, tiles[1]),
    },
    {
      rounds: 5,
      warmups: 1,
      prepare: (seed) => peerGraphs(generateMaze({ seed, size })),
    },
  );
  report(
    `Fastest peer query / \`solveMaze\`, ${size}²`,
    Math.min(...Object.values(peers)) / ours,
    ['at least', 30],
    timesText({ ours, ...peers }),
  );
  for (const shape of ['square', 'hex', 'triangle', 'circle']) {
    const options = { shape, size: shape === 'circle' ? 145 : 256, loops: 0.5, coins: 8, doors: 4 };
    const { solving } = race(
      { solving: (grid) => solveMaze(grid) },
      { rounds: 5, warmups: 0, prepare: (seed) => generateMaze({ ...options, seed }) },
    );
    report(`Milliseconds to solve 8 coins and 4 doors, ${shape}, 256², with loops`, solving, [
      'at most',
      1000,
    ]);
  }
}
