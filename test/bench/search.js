import {
  cellsOf,
  editMaze,
  exitsOf,
  generateMaze,
  ice,
  neighborsOf,
  solveTurns,
} from 'react-maze-kit/core';
import { race, report, timesText } from './measure.js';

const SIDE = 64;
const COINS = 8;
const ALL_COINS = 2 ** COINS - 1;
const WAYS = ['up', 'right', 'down', 'left'];
const STEPS = [-SIDE, 1, SIDE, -1];
const numberOf = ({ x, y }) => y * SIDE + x;

/** The largest board that rules take, with enough walls gone for a slide to get almost anywhere. */
function rink() {
  const maze = generateMaze({ seed: 'rink', size: SIDE, coins: COINS });
  const open = [...cellsOf(maze)]
    .filter(({ x, y }) => (x * x * 7 + y * y * 3 + x * y) % 11 < 3)
    .flatMap((from) => neighborsOf(maze, from).map((to) => ({ from, to })));
  return editMaze(maze, { open, rules: [ice()] });
}

/** What one would write for ice alone. Its tables are made beforehand. Returns the fewest turns. */
function searchByHand(grid) {
  const exits = new Uint8Array(SIDE * SIDE);
  const coins = new Uint8Array(SIDE * SIDE);
  for (const cell of cellsOf(grid))
    for (const { direction } of exitsOf(grid, cell))
      exits[numberOf(cell)] |= 1 << WAYS.indexOf(direction);
  grid.items.forEach(({ cell }, at) => (coins[numberOf(cell)] = 1 << at));
  const [start, goal] = [grid.start, grid.goals[0]].map(numberOf);

  return () => {
    const depths = new Int32Array((SIDE * SIDE) << COINS);
    const queue = [start << COINS];
    depths[queue[0]] = 1;
    for (const state of queue) {
      for (let way = 0; way < 4; way++) {
        let cell = state >> COINS;
        let held = state & ALL_COINS;
        while (exits[cell] & (1 << way)) {
          cell += STEPS[way];
          held |= coins[cell];
          if (cell === goal && held === ALL_COINS)
            return { turns: depths[state], states: queue.length };
        }
        const next = (cell << COINS) | held;
        if (depths[next]) continue;
        depths[next] = depths[state] + 1;
        queue.push(next);
      }
    }
    return { turns: undefined, states: queue.length };
  };
}

export function search() {
  const grid = rink();
  const byHand = searchByHand(grid);
  const { turns, states } = byHand();
  if (solveTurns(grid)?.length !== turns) throw new Error('The two searches disagree.');
  // A copy, since the answer for a grid is kept. Both go through the same states.
  const times = race(
    { ours: solveTurns, 'by hand': byHand },
    { rounds: 9, prepare: () => editMaze(grid, {}) },
  );
  report(
    `States a second of the search / of one written for ice alone, ${states} states`,
    times['by hand'] / times.ours,
    ['at least', 0.33],
    timesText(times),
  );
}
