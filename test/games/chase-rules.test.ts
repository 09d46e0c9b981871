import fc from 'fast-check';
import { analyzeMaze, cellsOf, generateMaze, parseMaze, solveMaze } from 'react-maze-kit';
import { describe, expect, test } from 'vitest';
import { standing } from '../../src/games/chase/rules/monsters';
import { begin, step, tickMs } from '../../src/games/chase/rules';
import { botClears, choose } from '../support/chase-bots';

const move = (state, direction) => step(state, { type: 'move', direction }, () => {});
const tick = (state, emit = () => {}) => step(state, { type: 'tick' }, emit);
const side = fc.integer({ min: 5, max: 12 });
const inputs = fc.array(fc.constantFrom('up', 'right', 'down', 'left'), {
  minLength: 30,
  maxLength: 80,
});

/** A corridor with the player at its left end, and one monster that faces it. */
function corridor(gap, setup = {}) {
  const state = begin({ grid: parseMaze(`S${'.'.repeat(30)}`), monsters: 1, ...setup }, 'a');
  return {
    ...state,
    monsters: [{ ...state.monsters[0], ...standing(state.maze, gap, 'left', 0) }],
  };
}

test('every cell but the start holds a pellet that can be reached, at every density', () => {
  fc.assert(
    fc.property(
      side,
      side,
      fc.oneof(fc.constantFrom(0, 1), fc.double({ min: 0, max: 1, noNaN: true })),
      fc.nat(),
      (cols, rows, wallDensity, seed) => {
        const { grid, pelletsLeft } = begin({ size: { cols, rows }, wallDensity }, `${seed}`);
        expect(pelletsLeft).toBe(cols * rows - 1);
        expect([...cellsOf(grid)].every((to) => solveMaze(grid, { to }))).toBe(true);
        if (wallDensity === 1) expect(analyzeMaze(grid).cycles).toBe(0);
      },
    ),
    { seed: 3, numRuns: 60 },
  );
});

test('about three in ten inner walls stand by default, and corridors have no dead ends', () => {
  const { cycles, cells } = analyzeMaze(begin({ size: 100 }, 'a').grid);
  expect(1 - (cycles + cells - 1) / (2 * 100 * 99)).toBeCloseTo(0.295, 1.7);
  expect(analyzeMaze(begin({ layout: 'maze' }, 'a').grid).deadEnds).toBe(0);
});

test('a given grid uses only the cells that its start can reach', () => {
  expect(begin({ grid: parseMaze('S...#..G'), monsters: 1 }, 'a')).toMatchObject({
    pelletsLeft: 3,
    monsters: [{ cell: 3 }],
  });
});

test('monsters start well away, each on its own cell', () => {
  for (let seed = 0; seed < 50; seed++) {
    const { monsters, player } = begin({}, `${seed}`);
    expect(new Set(monsters.map(({ cell }) => cell)).size).toBe(4);
    for (const {
      position: { x, y },
    } of monsters)
      expect(Math.abs(x - player.position.x) + Math.abs(y - player.position.y)).toBeGreaterThan(8);
  }
});

test.each([1, 2, 3, 4, 5, 6, 7])(
  'a head-on meeting from %i cells away is fatal, and nobody slips past',
  (gap) => {
    let state = move(corridor(gap), 'right');
    while (state.status === 'playing') {
      state = tick({ ...state, monsters: [{ ...state.monsters[0], heading: 'left' }] });
      expect(state.player.cell).toBeLessThanOrEqual(state.monsters[0].cell);
    }
    expect(state.status).toBe('lost');
  },
);

test('a monster that walks into a standing player ends the game', () => {
  expect(tick(tick(move(corridor(1), 'left'))).status).toBe('lost');
});

test('the score is twice the pellets eaten, and the same inputs give the same game', () => {
  fc.assert(
    fc.property(fc.nat(), inputs, (seed, directions) => {
      const [a, b] = [0, 1].map(() =>
        directions.reduce(
          (state, direction) => (state.status === 'lost' ? state : tick(move(state, direction))),
          begin({}, `${seed}`),
        ),
      );
      expect(a.score).toBe(2 * (19 * 15 - 1 - a.pellets.filter(Boolean).length));
      expect([b.player, b.monsters, b.score]).toEqual([a.player, a.monsters, a.score]);
    }),
    { seed: 4, numRuns: 50 },
  );
});

test('monsters step every other tick, and turn by themselves about as often as the rules say', () => {
  let state = move(begin({ size: 100, wallDensity: 0, monsters: 2 }, 'a'), 'up');
  const turns = [];
  for (let steps = 0; steps < 1000; steps++) {
    const before = state.monsters;
    state = tick(state);
    expect(state.monsters.map(({ cell }) => cell)).toEqual(before.map(({ cell }) => cell));
    state = tick(state);
    turns.push(state.monsters.map(({ heading }, at) => heading !== before[at].heading));
  }
  const share = (test) => turns.filter(test).length / turns.length;
  // A new heading is the old one a quarter of the time: 0.3 x 0.75, and a little more for the border.
  expect(share(([a]) => a)).toBeCloseTo(0.24, 1);
  expect(share(([a, b]) => a && b)).toBeCloseTo(0.24 ** 2, 1);
});

test('the player keeps going until a wall, and takes an early turn at the next opening', () => {
  let state = move(
    tick(
      move(begin({ grid: parseMaze('S.....\n###.##\n###.#.\n###...'), monsters: 0 }, 'a'), 'right'),
    ),
    'down',
  );
  for (let ticks = 0; ticks < 10; ticks++) state = tick(state);
  expect(state.player.position).toEqual({ x: 3, y: 3 });
});

describe('arcade', () => {
  test('a life is lost at a time, and pellets stay eaten', () => {
    let state = corridor(3, { mode: 'arcade' });
    const lives = new Set();
    for (let ticks = 0; state.status !== 'lost'; ticks++)
      lives.add((state = tick(move(state, ticks < 2 ? 'right' : 'left'))).lives);
    expect([[...lives], state.pellets[2]]).toEqual([[3, 2, 1, 0], 0]);
  });

  test('after a power pellet, monsters are eaten for rising points', () => {
    let state = begin({ grid: parseMaze(`S${'.'.repeat(30)}`), monsters: 3, mode: 'arcade' }, 'a');
    state = move(
      {
        ...state,
        monsters: state.monsters.map((monster, at) => ({
          ...monster,
          ...standing(state.maze, 3 + 2 * at, 'left', 0),
        })),
      },
      'right',
    );
    const gains = [];
    for (let ticks = 0; ticks < 20; ticks++) {
      const { score } = state;
      gains.push((state = tick(state)).score - score);
    }
    expect(gains.filter((gain) => gain > 2)).toEqual([10, 22, 42, 82]);
  });

  test('five levels, each faster, lead to the win', () => {
    let state = begin({ size: 5, monsters: 0, mode: 'arcade' }, 'a');
    const paces = new Set();
    while (state.status !== 'won') {
      state = move(state, choose(state, []));
      paces.add(tickMs(state));
      state = tick(state);
    }
    expect([[...paces], state.level]).toEqual([[150, 138, 126, 114, 102], 5]);
  });

  test('a late but careful bot clears level one in most games, and a careless one rarely', () => {
    const wins = (careful) =>
      Array.from({ length: 100 }, (_, seed) =>
        botClears({ mode: 'arcade' }, `${seed}`, careful),
      ).filter(Boolean).length;
    expect(wins(true)).toBeGreaterThan(60);
    expect(wins(false)).toBeLessThan(10);
  });
});

test.each([
  [{ size: 5, monsters: 9 }, 'monsters, on this map, must be a whole number from 0 to 8; got 9.'],
  [{ wallDensity: 1.5 }, 'wallDensity must be a number from 0 to 1; got 1.5.'],
  [
    { grid: generateMaze({ seed: 1, shape: 'hex' }) },
    'grid.shape must be one of "square"; got "hex".',
  ],
  [{ grid: generateMaze({ seed: 1, size: 101 }) }, 'at most 100 cells a side'],
  [{ grid: generateMaze({ seed: 1 }), size: 9 }, 'size must be left out'],
  [{ mode: 'turbo' }, 'mode must be one of'],
  [{ layout: 'rooms' }, 'layout must be one of'],
])('bad input %# is refused clearly', (setup, message) => {
  expect(() => begin(setup, 'a')).toThrow(message);
});
