import { act, fireEvent } from '@testing-library/react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { checksum } from '../../src/core/checksum';
import { heard, key, part, pieces, play, status, steer, wait } from '../support/dom';
import { GAMES, routeThrough } from '../support/games';

beforeEach(() => void vi.useFakeTimers());

const stored = (name = 'k') => JSON.parse(localStorage.getItem(name)).games;
const store = (games, name = 'k') =>
  localStorage.setItem(
    name,
    JSON.stringify({ version: 1, check: checksum(JSON.stringify(games)), games }),
  );
const open = (name, props) => play(name, { storageKey: 'k', ...props });
const walk = (game, count) =>
  act(() => routeThrough(game.current.options).slice(0, count).forEach(game.current.move));
function peek(name, props) {
  const game = open(name, props);
  game.unmount();
  return game.current;
}

describe('two tabs', () => {
  const props = { size: 3, levels: true, controls: false };
  function leaveOneBehind() {
    const behind = open('Maze', props);
    walk(behind, 1);
    wait(1000);
    const ahead = open('Maze', props);
    ahead.call('restart');
    while (ahead.current.level < 6) {
      walk(ahead);
      ahead.call('nextLevel');
    }
    ahead.unmount();
    wait(1000);
    return behind;
  }

  test.each([
    ['unmounts', (tab) => tab.unmount()],
    ['unloads', () => fireEvent(window, new Event('pagehide'))],
  ])('one that only stood open writes nothing as it %s', (_, leave) => {
    leave(leaveOneBehind());
    expect(peek('Maze', props).level).toBe(6);
  });

  test('one that has fallen behind catches up when the player returns to it', () => {
    const behind = leaveOneBehind();
    fireEvent.focus(window);
    expect(behind.current.level).toBe(1);
    fireEvent(window, new StorageEvent('storage', { key: 'k' }));
    fireEvent.focus(window);
    expect(behind.current.level).toBe(6);
  });
});

describe('spellings', () => {
  const mask = ['XXXX', 'XX..'];
  const isShared = (a, b) => {
    const first = open('Maze', { ...a, seed: 1, controls: false });
    walk(first);
    first.unmount();
    const second = peek('Maze', { ...b, seed: 1 });
    return [second.status === 'won', second.best !== null];
  };

  test.each([
    [
      { size: 4 },
      {
        size: { cols: 4, rows: 4 },
        loops: 0,
        shape: 'square',
        algorithm: 'backtracker',
        levels: false,
      },
    ],
    [
      { size: 4, start: { x: 0, y: 0 }, goal: { x: 3, y: 3 } },
      { size: 4, difficulty: 'hard' },
    ],
    [{}, { size: 20 }],
    [{ difficulty: 'medium' }, {}],
    [{ difficulty: 'easy' }, { size: 10 }],
    [
      { shape: 'circle', size: 3, goal: { x: 0, y: 0 }, start: { x: 0, y: 2 } },
      { shape: 'circle', size: 3 },
    ],
    [{ mask, loops: 0 }, { mask }],
  ])('%j and %j share their save and their best', (a, b) =>
    expect(isShared(a, b)).toEqual([true, true]),
  );

  test.each([
    [
      { mask, size: 4 },
      { mask, size: { cols: 4, rows: 4 } },
    ],
    [{ mask }, { mask, size: 20 }],
    [{ size: 4 }, { size: 4, loops: 0.1 }],
    [{ size: 4 }, { size: { cols: 4, rows: 5 } }],
    [
      { size: 4, start: { x: 1, y: 0 } },
      { size: 4, start: { x: 0, y: 1 } },
    ],
  ])('%j and %j share nothing', (a, b) => expect(isShared(a, b)).toEqual([false, false]));

  test('a goal that is the default on the first level alone keeps its own save', () => {
    const props = { size: 4, levels: true };
    expect(isShared(props, { ...props, goal: { x: 3, y: 3 } })[0]).toBe(false);
  });

  test('a game of a chosen difficulty is not played on a board of a given size', () => {
    const first = open('Maze', {});
    first.call('newGame', { difficulty: 'easy' });
    walk(first, 1);
    first.unmount();
    expect([peek('Maze', { size: 20 }).moves, peek('Maze', { loops: 0 }).moves]).toEqual([0, 1]);
  });

  test('the bests of all released spellings are found, field by field', () => {
    store({
      maze: {
        saves: [],
        bests: {
          'size=4': { moves: 9, elapsedMs: 700 },
          'loops=0,shape="square",size=(4,4)': { moves: 12, elapsedMs: 300 },
        },
      },
      chase: {
        saves: [],
        bests: {
          'speed=1': { score: 8 },
          'mode="classic",size=(19,15),speed=1': { score: 40 },
          'speed=2': { score: 90 },
        },
      },
    });
    expect([
      peek('Maze', { size: 4 }).best,
      peek('Chase', { monsters: 4, layout: 'open' }).best,
    ]).toEqual([{ moves: 9, elapsedMs: 300 }, { score: 40 }]);
  });

  test("a best of a later version's, whose key cannot be read, hides no other and is kept", () => {
    const [later, best] = ['future="a,b",size=4', { moves: 9, elapsedMs: 900 }];
    store({ maze: { saves: [], bests: { [later]: best, 'size=4': best } } });
    const game = open('Maze', { size: 4 });
    walk(game, 1);
    expect([game.current.best, stored().maze.saves.length, stored().maze.bests[later]]).toEqual([
      best,
      1,
      best,
    ]);
  });

  test("the puzzle's save is found under its defaults", () => {
    const first = open('SlidingPuzzle', {});
    first.call('start');
    first.unmount();
    expect(peek('SlidingPuzzle', { size: { cols: 3, rows: 3 }, autoStart: false }).tiles).toEqual(
      first.current.tiles,
    );
  });
});

describe.each([
  ['Snake', { size: 8, wrap: true, foodCount: 50, seed: 'a' }, { wrap: false }, 'up'],
  [
    'Chase',
    { size: 9, wallDensity: 0, monsters: 0, seed: 'a' },
    { size: undefined, wallDensity: undefined, gridText: 'S....' },
    'right',
  ],
])('the score of %s', (name, props, ending, way) => {
  function score(more) {
    const game = open(name, { ...props, ...more });
    steer(way);
    wait(520);
    expect([status(), game.current.score > 0]).toEqual(['playing', true]);
    return [game, { score: game.current.score }];
  }

  test.each([
    ['Restart', (game) => game.call('restart')],
    ['New game', (game) => game.call('newGame')],
    ['another seed', (game) => game.change({ seed: 'b' })],
    ['an unloading page', () => fireEvent(window, new Event('pagehide'))],
  ])('stays the best after %s', (_, leave) => {
    const [game, best] = score();
    leave(game);
    expect([game.current.best, peek(name, props).best]).toEqual([best, best]);
  });

  test('is no best while it is nothing', () => {
    const game = open(name, props);
    steer(way);
    game.unmount();
    expect(localStorage.length).toBe(0);
  });

  test('counts at the lowest speed that it was played at', () => {
    const [game] = score({ ...ending, speed: 0.5 });
    game.change({ speed: 1 });
    wait(3000);
    const { score: final } = game.current.result;
    expect([game.current.best, part('dialog').textContent]).toEqual([
      null,
      expect.stringContaining(`Best ${final}`),
    ]);
    expect([1, 0.5].map((speed) => peek(name, { ...props, ...ending, speed }).best)).toEqual([
      null,
      { score: final },
    ]);
  });
});

describe('the panel shows only a best that its board allows', () => {
  test.each([
    [-2, false],
    [0, true],
    [2, true],
  ])('in a maze, %i from the fewest moves: %s', (more, shown) => {
    const options = { size: 6, seed: 'a' };
    const route = routeThrough(options);
    store({
      maze: { saves: [], bests: { 'size=6': { moves: route.length + more, elapsedMs: 0 } } },
    });
    const game = open('Maze', options);
    steer(...route);
    const best = more > 0 ? 'New best!' : 'Best:';
    expect([part('dialog').textContent.includes(best), heard().includes(best)]).toEqual([
      shown,
      shown,
    ]);
    expect(game.current.best.moves).toBe(route.length + Math.min(0, more));
  });

  test.each([
    [27, false],
    [28, true],
  ])('in a puzzle that takes 28 moves, %i: %s', async (moves, shown) => {
    store({ puzzle: { saves: [], bests: { '3x3': { moves, elapsedMs: 0 } } } });
    const game = open('SlidingPuzzle', { seed: 'golden', autoStart: true });
    ['up', 'down', 'down', 'up'].forEach((way) => game.call('move', way));
    game.call('autoSolve');
    await act(() => vi.advanceTimersByTimeAsync(100));
    wait(13_000);
    expect([game.current.moves > 28, part('dialog').textContent.includes('Best:')]).toEqual([
      true,
      shown,
    ]);
  });
});

test('a board that nobody played is not stored, but a solution seen in a played one is', () => {
  const game = open('Maze', { size: 4, seed: 0, showSolution: true });
  for (const seed of [1, 2]) game.change({ seed });
  steer('up');
  key('r');
  game.unmount();
  expect(localStorage.length).toBe(0);

  const played = open('Maze', { size: 4, seed: 0 });
  walk(played, 1);
  played.unmount();
  peek('Maze', { size: 4, seed: 0, showSolution: true });
  const resumed = open('Maze', { size: 4, seed: 0 });
  steer(...routeThrough({ size: 4, seed: 0 }).slice(1));
  expect(resumed.current.result.assisted).toBe(true);
});

describe.each(GAMES)('the record of $name', ({ name, ending }) => {
  function finish(more) {
    const game = open(name, { ...ending.props, ...more });
    steer(ending.last);
    wait(2000);
    game.unmount();
    return game.current.best;
  }

  test('is still found under a spare key once its own comes free', () => {
    localStorage.setItem('k', 'dark');
    const best = finish();
    localStorage.removeItem('k');
    expect([best === null, peek(name, ending.props).best]).toEqual([false, best]);
  });

  test('that cannot be written is reported once', () => {
    const error = new DOMException('full', 'QuotaExceededError');
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw error;
    });
    const onSaveError = vi.fn();
    finish({ onSaveError });
    expect(onSaveError).toHaveBeenCalledExactlyOnceWith({ cause: 'storage', error });
  });
});

test('records under a key and its spare are merged', () => {
  store({ chase: { saves: [], bests: { 'speed=1': { score: 8 } } } });
  store(
    { chase: { saves: [], bests: { 'speed=1': { score: 30 }, 'speed=2': { score: 2 } } } },
    'k~2',
  );
  walk(open('Maze', {}), 1);
  expect([stored().chase.bests, localStorage.length]).toEqual([
    { 'speed=1': { score: 30 }, 'speed=2': { score: 2 } },
    1,
  ]);
});

describe('the size of a record', () => {
  const size = () => localStorage.getItem('k').length;

  test('a move takes a third of a character, and Restart gives all of it back', () => {
    const game = open('Maze', { size: 300, seed: 'a', controls: false });
    game.call('autoSolve');
    wait(13_000);
    expect(size()).toBeLessThan(game.current.moves / 3 + 300);
    game.call('restart');
    wait(400);
    expect(size()).toBeLessThan(300);
  });

  test('a huge game from 1.0 is packed, not dropped', () => {
    const explored = Array.from({ length: 160_000 }, (_, cell) => cell).slice(1);
    const progress = { route: '', explored, status: 'ready', shown: true, undone: false };
    store({
      maze: {
        saves: [
          { board: 'size=400', origin: null, seed: 'old', choices: {}, elapsedMs: 0, progress },
        ],
        bests: {},
      },
    });
    expect(size()).toBeGreaterThan(1e6);
    open('SlidingPuzzle', {}).call('start');
    expect([size() < 30_000, peek('Maze', { size: 400 }).seed]).toEqual([true, 'old']);
  });

  test('past 500,000 characters the oldest games go, and one that cannot fit is reported', () => {
    const onSaveError = vi.fn();
    const playOn = (length) => {
      const game = open('Maze', { size: 3, seed: 'x'.repeat(length), onSaveError });
      walk(game, 1);
      game.unmount();
    };
    [90_000, 90_001, 90_002].forEach(playOn);
    expect([size() <= 500_000, stored().maze.saves.map(({ seed }) => seed.length)]).toEqual([
      true,
      [90_002, 90_001],
    ]);
    playOn(300_000);
    expect([stored().maze.saves.length, onSaveError.mock.calls]).toEqual([
      2,
      [[{ cause: 'storage', error: expect.any(RangeError) }]],
    ]);
  });
});

test('with fog, Restart covers the board again, after a reload too', () => {
  const props = { gridText: 'S.........G', fog: true };
  const game = open('Maze', props);
  const fresh = pieces();
  steer(...Array(9).fill('right'));
  expect(part('goal')).not.toBeNull();
  game.call('restart');
  expect(pieces()).toBe(fresh);
  game.unmount();
  open('Maze', props);
  expect(pieces()).toBe(fresh);
});
