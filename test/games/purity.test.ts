import fc from 'fast-check';
import { generateMaze } from 'react-maze-kit';
import { expect, test } from 'vitest';
import * as chase from '../../src/games/chase/rules';
import { begin } from '../../src/games/maze/rules/state';
import { step } from '../../src/games/maze/rules/step';
import * as puzzle from '../../src/games/puzzle/rules';
import * as snake from '../../src/games/snake/rules';

const moves = ['up', 'right', 'down', 'left'].map((direction) => ({ type: 'move', direction }));
const only = (...types) => types.map((type) => ({ type }));
const TICKS = only('tick', 'tick', 'tick', 'tick');

test.each([
  [
    'maze',
    step,
    (seed) => begin(generateMaze({ seed, size: 5 })),
    only('undo', 'hint', 'solve', 'tick'),
  ],
  [
    'chase',
    chase.step,
    (seed) => chase.begin({ size: 6, mode: 'arcade', monsters: 2 }, seed),
    TICKS,
  ],
  ['snake', snake.step, (seed) => snake.begin({ size: 8, wrap: true, foodCount: 20 }, seed), TICKS],
  ['puzzle', puzzle.step, (seed) => puzzle.begin({ autoStart: true }, seed), only('undo', 'hint')],
])(
  'a step of the %s leaves its state as it was, and gives the same twice',
  (_, rules, start, others) => {
    const actions = fc.array(fc.constantFrom(...moves, ...others), {
      minLength: 30,
      maxLength: 40,
    });
    fc.assert(
      fc.property(fc.string(), actions, (seed, played) => {
        let state = start(seed);
        for (const action of [moves[1], ...played]) {
          if (state.status === 'won' || state.status === 'lost') break;
          const before = JSON.stringify(state);
          const [first, second] = [[], []].map((events) => [
            rules(state, action, (event) => events.push(event)),
            events,
          ]);
          expect([JSON.stringify(state), JSON.stringify(second)]).toEqual([
            before,
            JSON.stringify(first),
          ]);
          [state] = first;
        }
      }),
      { seed: 6, numRuns: 20 },
    );
  },
);
