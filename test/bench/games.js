import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solvePuzzle } from 'react-maze-kit';
// A step of the rules has no public function, so they come from their built modules.
import * as chase from '../../dist/games/chase/rules/index.js';
import { shuffled } from '../../dist/games/puzzle/rules/tiles.js';
import * as snake from '../../dist/games/snake/rules/index.js';
import { figure, median, race, report, timesText } from './measure.js';

const ignore = () => {};
const TICK = { type: 'tick' };

export function rules() {
  // Both snakes follow the autopilot's cycle, which is safe at any length.
  const grown = (length) => {
    let state = snake.step(
      snake.begin({ size: 200, foodCount: length > 5 ? 50 : 1 }, 'bench'),
      { type: 'autoplay' },
      ignore,
    );
    while (state.length < length) state = snake.step(state, TICK, ignore);
    const { lattice, cycle } = state;
    const turns = [...cycle].map((place, cell) => [
      [0, 1, 2, 3].find(
        (slot) => cycle[lattice.neighbor(cell, slot)] === (place + 1) % cycle.length,
      ),
    ]);
    return () => {
      for (let steps = 0; steps < 1000; steps++)
        state = snake.step(
          { ...state, status: 'playing', turns: turns[snake.segment(state, 0)] },
          TICK,
          ignore,
        );
      if (state.status !== 'playing') throw new Error('The snake has crashed.');
    };
  };
  const steps = race({ short: grown(5), long: grown(10_000) }, { rounds: 21, warmups: 10 });
  report(
    'Snake: a step at 10,000 segments / at 5',
    steps.long / steps.short,
    ['at most', 2],
    `1,000 steps: ${timesText(steps)}`,
  );

  const ticking = (key) => (states) => {
    let state = states[key];
    for (let tick = 0; tick < 1000; tick++) {
      if (tick % 5 === 0)
        state = chase.step(
          state,
          {
            type: 'move',
            direction: ['up', 'right', 'down', 'left'][(tick / 5 + (tick >> 5)) % 4],
          },
          ignore,
        );
      state = chase.step({ ...state, lives: 1, caughtTicks: 0 }, TICK, ignore);
    }
  };
  const ticks = race(
    { default: ticking(0), large: ticking(1) },
    {
      rounds: 21,
      warmups: 10,
      prepare: (seed) => [{}, { size: 100 }].map((setup) => chase.begin(setup, `${seed}`)),
    },
  );
  report(
    'Chase: a tick of the rules at 100² / at the default size',
    ticks.large / ticks.default,
    ['at most', 2],
    `1,000 ticks: ${timesText(ticks)}`,
  );
}

async function timed(options) {
  const start = performance.now();
  return { ...(await solvePuzzle(options)), ms: performance.now() - start };
}

export async function puzzles() {
  for (const [cols, limit] of [
    [3, 5],
    [10, 1000],
  ]) {
    const runs = [];
    for (let seed = 0; seed < 51; seed++)
      runs.push(await timed({ tiles: shuffled(cols, cols, `${seed}`), cols }));
    const times = runs.map(({ ms }) => ms);
    report(
      `Puzzle: median ms to solve ${cols} x ${cols}`,
      median(times),
      ['at most', limit],
      `slowest ${figure(Math.max(...times))} ms, median ${median(runs.map(({ moves }) => moves.length))} moves`,
    );
  }

  const folder = process.env.MAZE_DATA_DIR;
  if (!folder)
    return console.log(
      "| Puzzle: Korf's 100 boards | at least 85 | not measured | set MAZE_DATA_DIR |",
    );
  const lines = readFileSync(join(folder, 'korf100/korf100.tsv'), 'utf8')
    .trim()
    .split('\n')
    .slice(1);
  const times = [];
  for (const [id, board, published] of lines.map((line) => line.split('\t'))) {
    // The published goal has the blank first. Half a turn of the board, and of the numbers, puts it last.
    const tiles = board
      .split(' ')
      .reverse()
      .map((tile) => (16 - tile) % 16);
    const { moves, optimal, ms } = await timed({ tiles, cols: 4 });
    if (optimal && moves.length !== +published)
      throw new Error(`Board ${id} took ${moves.length} moves, not ${published}.`);
    if (optimal && ms <= 1000) times.push(ms);
  }
  report(
    "Puzzle: Korf's 100 boards solved optimally within 1 s each",
    times.length,
    ['at least', 85],
    `median ${figure(median(times) ?? NaN)} ms`,
  );
}
