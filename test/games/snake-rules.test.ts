import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begin, bodyOf, scoreOf, step, tickMs } from '../../src/games/snake/rules';

const send = (state, action) => step(state, action, () => {});
const move = (state, ...directions) =>
  directions.reduce((now, direction) => send(now, { type: 'move', direction }), state);
const tick = (state) => send(state, { type: 'tick' });
const alive = ({ status }) => status !== 'won' && status !== 'lost';

function expectSound(state) {
  const { cols, rows, cellAt, indexOf } = state.lattice;
  const body = bodyOf(state);
  const food = state.food.map(({ x, y }) => indexOf(x, y));
  const gap = (a, b, side) =>
    Math.min(Math.abs(a - b), state.setup.wrap ? side - Math.abs(a - b) : side);
  expect(new Set([...body, ...food]).size).toBe(state.length + food.length);
  expect(food.length).toBe(Math.min(state.setup.foodCount ?? 1, cols * rows - state.length));
  expect(
    body
      .map(cellAt)
      .every(
        (cell, at, all) =>
          !at || gap(cell.x, all[at - 1].x, cols) + gap(cell.y, all[at - 1].y, rows) === 1,
      ),
  ).toBe(true);
}

test('it starts 5 long near the middle of 40 x 28, facing right', () => {
  const state = begin({}, 'a');
  expect(bodyOf(state).map(state.lattice.cellAt)).toEqual(
    [21, 20, 19, 18, 17].map((x) => ({ x, y: 14 })),
  );
});

test('under any input the body is connected, never overlaps, and has no food on it', () => {
  const turns = fc.array(
    fc.array(fc.constantFrom('up', 'right', 'down', 'left'), { maxLength: 4 }),
    { minLength: 40, maxLength: 120 },
  );
  fc.assert(
    fc.property(
      fc.nat(),
      fc.boolean(),
      fc.integer({ min: 1, max: 50 }),
      turns,
      (seed, wrap, foodCount, inputs) => {
        const ends = [0, 1].map(() => {
          let state = begin({ size: { cols: 9, rows: 8 }, wrap, foodCount }, `${seed}`);
          for (const directions of inputs) {
            if (!alive(state)) break;
            const { length, food } = state;
            expectSound((state = tick(move(state, ...directions))));
            expect(state.length - length).toBe(
              +food.some(({ x, y }) => x === state.head.x && y === state.head.y),
            );
          }
          return [bodyOf(state), state.food];
        });
        expect(ends[1]).toEqual(ends[0]);
      },
    ),
    { seed: 5, numRuns: 60 },
  );
});

test.each([
  [0, 0, 150],
  [5, 25, 150],
  [6, 48, 130],
  [10, 80, 130],
  [11, 121, 110],
  [26, 520, 50],
  [101, 6565, 50],
])('after %i foods the score is %i, and a step takes %i ms', (eaten, score, ms) =>
  expect([scoreOf(5 + eaten), tickMs({ length: 5 + eaten })]).toEqual([score, ms]),
);

test('a first key that points backwards does not kill it', () => {
  expect(tick(move(begin({}, 'a'), 'left'))).toMatchObject({
    status: 'playing',
    head: { x: 22, y: 14 },
  });
});

test('two quick turns are both taken, in order', () => {
  const first = tick(move(begin({}, 'a'), 'up', 'left'));
  expect([first.head, tick(first).head]).toEqual([
    { x: 21, y: 13 },
    { x: 20, y: 13 },
  ]);
});

test('the border and its own body end the game, and `wrap` opens the border', () => {
  const thrice = (state) => tick(tick(tick(state)));
  expect(thrice(move(begin({ size: 8 }, 'a'), 'right')).cause).toBe('wall');
  expect(thrice(move(begin({ size: 8, wrap: true }, 'a'), 'right')).head).toEqual({ x: 0, y: 4 });
  expect(thrice(move(begin({}, 'a'), 'up', 'left', 'down')).cause).toBe('self');
});

test('the cell that the tail is leaving is safe', () => {
  let state = begin({ size: 8, wrap: true, foodCount: 1 }, 'a');
  // Eight long, on a wrapping row of eight, the head enters the tail's cell on every step.
  state = send(state, { type: 'autoplay' });
  while (state.length < 8) state = tick(state);
  state = move(state, state.heading & 1 ? ['up', 'right', 'down', 'left'][state.heading] : 'right');
  for (let steps = 0; steps < 30; steps++) state = tick(state);
  expect([
    state.status,
    state.length,
    new Set(bodyOf(state).map((cell) => cell >> 3)).size,
  ]).toEqual(['playing', 8, 1]);
});

test('autoplay fills a 10 x 10 board on 60 seeds, and other even boards too', () => {
  const setups = [
    ...Array(60).fill({ size: 10 }),
    { size: 8, foodCount: 50 },
    { size: { cols: 8, rows: 22 }, wrap: true },
    { size: { cols: 14, rows: 8 }, foodCount: 3 },
    {},
  ];
  setups.forEach((setup, seed) => {
    let state = send(begin({ ...setup, autoplay: true }, `${seed}`), { type: 'autoplay' });
    for (let left = state.lattice.count ** 2; left && alive(state); left--) state = tick(state);
    expect([state.status, state.length, state.food]).toEqual(['won', state.lattice.count, []]);
  });
});

test.each([
  [{ size: 7 }, 'size must be a whole number from 8 to 200; got 7.'],
  [{ foodCount: 0 }, 'foodCount must be a whole number from 1 to 50; got 0.'],
  [
    { size: 9, autoplay: true },
    'size must be even on both sides for autoplay; got { cols: 9, rows: 9 }.',
  ],
])('%j is refused clearly', (setup, message) => {
  expect(() => begin(setup, 'a')).toThrow(message);
});
