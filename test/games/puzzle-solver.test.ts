import { solvePuzzle } from 'react-maze-kit';
import { expect, test } from 'vitest';
import { isSolvable, shuffled } from '../../src/games/puzzle/rules/tiles';

const goal = (count) => Array.from({ length: count }, (_, cell) => (cell + 1) % count);
const touches = (a, b, cols) =>
  Math.abs(a - b) === cols ||
  (Math.abs(a - b) === 1 && Math.floor(a / cols) === Math.floor(b / cols));

function replay(tiles, cols, moves) {
  const board = [...tiles];
  for (const tile of moves) {
    const [from, to] = [board.indexOf(tile), board.indexOf(0)];
    if (!touches(from, to, cols)) throw new Error(`${tile} is not beside the blank`);
    [board[from], board[to]] = [0, tile];
  }
  return board;
}

/** Every board that sliding can reach, with its distance from the goal. */
function everyBoard(cols, rows) {
  const distances = new Map([[goal(cols * rows).join(''), 0]]);
  for (const [board, distance] of distances) {
    const blank = board.indexOf('0');
    for (const from of [blank - cols, blank - 1, blank + 1, blank + cols]) {
      if (!board[from] || !touches(from, blank, cols)) continue;
      const next = board.replace(board[from], 'x').replace('0', board[from]).replace('x', '0');
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

test('3 x 3 solutions are as short as a full search finds, even with no budget', async () => {
  const all = [...everyBoard(3, 3)];
  const deepest = all.filter(([, distance]) => distance === 31);
  expect([all.length, deepest.length]).toEqual([181_440, 2]);
  for (const [board, distance] of [
    ...deepest,
    ...all.filter((_, at) => at % 59 === 0 || at < 50),
  ]) {
    const tiles = [...board].map(Number);
    const { moves, optimal } = await solvePuzzle({ tiles, cols: 3, budgetMs: 0 });
    expect([moves.length, optimal, replay(tiles, 3, moves)]).toEqual([distance, true, goal(9)]);
  }
});

test.each([
  [2, 2],
  [2, 3],
  [3, 2],
  [4, 2],
])('so are those of %i x %i', async (cols, rows) => {
  const all = [...everyBoard(cols, rows)];
  for (const [board, distance] of all.filter((_, at) => all.length < 400 || at % 50 === 0)) {
    expect((await solvePuzzle({ tiles: [...board].map(Number), cols })).moves.length).toBe(
      distance,
    );
  }
});

test('shuffles cover the 359 unsolved 2 x 3 boards evenly', () => {
  const counts = new Map([...everyBoard(2, 3).keys()].slice(1).map((board) => [board, 0]));
  for (let seed = 0; seed < 35_900; seed++) {
    const board = shuffled(2, 3, `${seed}`).join('');
    counts.set(board, counts.get(board) + 1);
  }
  expect(counts.size).toBe(359);
  // The 99.9th percentile of chi-square with 358 degrees of freedom is 446.
  expect(
    [...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0),
  ).toBeLessThan(446);
});

test('boards of every size are solved, with or without time to search', async () => {
  for (let cols = 2; cols <= 10; cols++) {
    for (let rows = 2; rows <= 10; rows++) {
      for (const seed of ['a', 'b', 'c']) {
        const tiles = shuffled(cols, rows, seed);
        const { moves, optimal } = await solvePuzzle({ tiles, cols, budgetMs: 0 });
        expect(replay(tiles, cols, moves)).toEqual(goal(cols * rows));
        if (cols * rows > 15) expect(optimal).toBe(false);
      }
    }
  }
});

test.each([4, 5, 7])(
  'a board of %i a side that is ten moves from solved takes ten',
  async (cols) => {
    const last = cols * cols;
    const scramble = [
      1,
      2,
      2 + cols,
      1 + cols,
      cols,
      2 * cols,
      2 * cols + 1,
      2 * cols + 2,
      2 * cols + 3,
      cols + 3,
    ].map((back) => last - back);
    const tiles = replay(goal(last), cols, scramble);
    const { moves, optimal } = await solvePuzzle({ tiles, cols, budgetMs: Infinity });
    expect([moves.length, optimal, replay(tiles, cols, moves)]).toEqual([10, true, goal(last)]);
  },
);

test('a long search lets timers run, and can be aborted', async () => {
  const search = new AbortController();
  const solving = solvePuzzle({
    tiles: shuffled(5, 5, 'a'),
    cols: 5,
    budgetMs: Infinity,
    signal: search.signal,
  });
  setTimeout(() => search.abort(), 50);
  await expect(solving).rejects.toMatchObject({ name: 'AbortError' });
  await expect(
    solvePuzzle({ tiles: [1, 2, 0, 3], cols: 2, signal: search.signal }),
  ).rejects.toMatchObject({ name: 'AbortError' });
});

test('solvability agrees with a full search', () => {
  for (const board of everyBoard(3, 2).keys()) {
    const tiles = [...board].map(Number);
    expect([
      isSolvable(tiles, 3),
      isSolvable(
        tiles.map((tile) => [0, 2, 1][tile] ?? tile),
        3,
      ),
    ]).toEqual([true, false]);
  }
});

test.each([
  [{ tiles: [2, 1, 3, 0], cols: 2 }, 'unsolvable'],
  [{ tiles: [1, 1, 3, 0], cols: 2 }, '1 is repeated and 2 is missing'],
  [{ tiles: [1, 2, 4, 0], cols: 2 }, 'tiles[2] must be a whole number from 0 to 3; got 4.'],
  [{ tiles: [1, 2, 0], cols: 2 }, 'whole rows of 2'],
  [{ tiles: goal(121), cols: 11 }, 'cols must be'],
  [{ tiles: goal(4), cols: 2, budgetMs: -1 }, 'budgetMs must be'],
  [undefined, 'options must be an object'],
])('bad input %# is refused clearly', async (options, message) => {
  await expect(solvePuzzle(options)).rejects.toMatchObject({
    name: 'MazeError',
    message: expect.stringContaining(message),
  });
});
