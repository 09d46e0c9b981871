import fc from 'fast-check';
import { exitsOf, generateMaze, ice, editMaze, MazeError, parseMaze } from 'react-maze-kit';
import { expect, test } from 'vitest';
import { begin, bodyOf, step } from '../../src/games/snake/rules';

const DIRECTIONS = ['up', 'right', 'down', 'left'];
const send = (state, action) => step(state, action, () => {});
const move = (state, direction) => send(state, { type: 'move', direction });
const tick = (state) => send(state, { type: 'tick' });
const gridOf = (...rows) => parseMaze(rows.join('\n'));
const foodOf = ({ food }) => food.map(({ x, y }) => `${x},${y}`).sort();

const RING = gridOf('S.....', '.####.', '......');

/** The states that one more step can lead to, short of a crash. */
const onward = (state) =>
  DIRECTIONS.filter((_, slot) => slot !== (state.heading ^ 2))
    .map((direction) => tick(move({ ...state, status: 'playing' }, direction)))
    .filter(({ status }) => status !== 'lost');

/** The same game with no food, so that the snake keeps its length. */
function unfed(state) {
  const places = state.ground.places.map((chunk) => chunk.map((use) => (use === -2 ? -3 : use)));
  return { ...state, food: [], ground: { ...state.ground, places } };
}

/** The cells on which the head can be, with a way to go on for ever from there. */
function cellsLivedThrough(first) {
  const keyOf = (state) => bodyOf(state).join();
  const states = new Map([[keyOf(first), unfed(first)]]);
  const links = new Map();
  for (const [key, state] of states) {
    const next = onward(state);
    links.set(key, next.map(keyOf));
    for (const each of next) if (!states.has(keyOf(each))) states.set(keyOf(each), each);
  }
  for (let size = -1; size !== links.size;) {
    size = links.size;
    for (const [key, next] of links) if (!next.some((to) => links.has(to))) links.delete(key);
  }
  return new Set(
    [...links.keys()].map((key) => states.get(key).head).map(({ x, y }) => `${x},${y}`),
  );
}

const blockGrids = fc
  .array(fc.constantFrom(...'....###'), { minLength: 35, maxLength: 35 })
  .map((cells) => parseMaze(`S${cells.join('')}`.replace(/.{6}/g, '$&\n')));
const wallGrids = fc
  .record({ seed: fc.nat(), size: fc.integer({ min: 2, max: 6 }), loops: fc.constantFrom(0.3, 1) })
  .map((options) => generateMaze(options));

test('on any grid that it takes, the snake starts safely, and can reach every food and live on', () => {
  let played = 0;
  fc.assert(
    fc.property(fc.oneof(blockGrids, wallGrids), fc.boolean(), fc.nat(), (grid, wrap, seed) => {
      let state;
      try {
        state = begin({ grid, wrap, foodCount: 50 }, `${seed}`);
      } catch (error) {
        expect(error).toBeInstanceOf(MazeError);
        expect(error.message).toContain('too little room');
        return;
      }
      played++;
      expect(new Set(bodyOf(state)).size).toBe(5);
      const lived = cellsLivedThrough(state);
      expect(state.food.length).toBeGreaterThan(0);
      expect(foodOf(state).filter((cell) => !lived.has(cell))).toEqual([]);
      for (const key of DIRECTIONS) expect(tick(move(state, key)).status).not.toBe('lost');
    }),
    { seed: 21, numRuns: 120 },
  );
  expect(played).toBeGreaterThan(50);
});

test('under any input the body lies along passages, and only a wall is the cause "wall"', () => {
  const inputs = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(fc.nat(), inputs, (seed, directions) => {
      const grid = generateMaze({ seed, size: 8, loops: 1 });
      let state = begin({ grid, foodCount: 5 }, `${seed}`);
      for (const direction of directions) {
        state = tick(move(state, direction));
        const body = bodyOf(state).map(state.lattice.cellAt);
        body.slice(1).forEach((cell, at) => {
          expect(exitsOf(grid, cell).map(({ to }) => to)).toContainEqual(body[at]);
        });
        if (state.status !== 'lost') continue;
        const isOpen = exitsOf(grid, state.head).some(
          (exit) => exit.direction === DIRECTIONS[state.heading],
        );
        expect(state.cause).toBe(isOpen ? 'self' : 'wall');
        return;
      }
    }),
    { seed: 22, numRuns: 60 },
  );
});

test('the head lies on the start where it can, and faces the longest free run', () => {
  const state = begin({ grid: gridOf('.........', '.......S.', '.........') }, 'a');
  expect([state.head, DIRECTIONS[state.heading]]).toEqual([{ x: 7, y: 1 }, 'left']);
});

test('a start in a corner moves to the nearest cell with three free ones ahead', () => {
  const state = begin({ grid: RING }, 'a');
  expect([state.head, DIRECTIONS[state.heading]]).toEqual([{ x: 1, y: 0 }, 'right']);
});

test('with `wrap`, the snake still starts in one piece', () => {
  const state = begin({ grid: RING, wrap: true }, 'a');
  expect(bodyOf(state)).toEqual(bodyOf(begin({ grid: RING }, 'a')));
});

test('no food lies in a dead end, a pocket of four cells or a sealed room', () => {
  const grid = gridOf('S...#..#..', '.##....#..', '....####..', '#.########');
  const state = begin({ grid, foodCount: 50 }, 'a');
  expect(state.food).toHaveLength(10 - 5);
  expect(state.food.filter(({ x, y }) => x > 3 || y > 2)).toEqual([]);
});

test('a block ends the game', () => {
  const state = tick(move(tick(move(begin({ grid: RING }, 'a'), 'right')), 'down'));
  expect(state).toMatchObject({ status: 'lost', cause: 'wall', head: { x: 2, y: 0 } });
});

test('with `wrap`, a row goes round only if both of its ends are floor', () => {
  const grid = gridOf('########', '....S...', '.......#', '########');
  const run = (state, steps) => (steps ? run(tick(state), steps - 1) : state);
  const first = move(begin({ grid, wrap: true }, 'a'), 'right');
  expect(run(first, 4)).toMatchObject({ status: 'playing', head: { x: 0, y: 1 } });
  const below = move(move(first, 'down'), 'left');
  expect(run(below, 6)).toMatchObject({ cause: 'wall', head: { x: 0, y: 2 } });
});

test('growing into half of the free room wins', () => {
  let state = begin({ grid: RING }, 'a');
  while (state.status !== 'won') [state] = onward(state);
  expect([state.length, state.winningLength, state.cause]).toEqual([10, 10, null]);
});

test.each([
  [{ grid: generateMaze({ seed: 1 }) }, 'grid has too little room for a snake'],
  [{ grid: gridOf('S.', '..') }, 'grid has too little room for a snake'],
  [{ grid: gridOf('S#...', '##...') }, 'Its start must lead to a loop'],
  [{ grid: generateMaze({ seed: 1, weave: 1 }) }, 'grid has bridges, which Snake cannot play'],
  [{ grid: editMaze(RING, { rules: [ice()] }) }, 'grid has rules, which Snake cannot play'],
  [{ grid: generateMaze({ seed: 1, shape: 'hex' }) }, 'grid.shape must be one of "square"'],
  [{ grid: generateMaze({ seed: 1, size: { cols: 201, rows: 2 } }) }, 'at most 200 cells a side'],
  [{ grid: RING, size: 9 }, 'size must be left out when grid is given'],
  [{ grid: RING, autoplay: true }, 'autoplay must be off when grid is given'],
  [{ grid: 'S...' }, 'grid must be a MazeGrid'],
])('bad input %# is refused clearly', (setup, message) => {
  expect(() => begin(setup, 'a')).toThrow(message);
});
