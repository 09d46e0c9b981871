import { act, fireEvent, render } from '@testing-library/react';
import fc from 'fast-check';
import {
  Chase,
  decodeMaze,
  directionsOf,
  encodeMaze,
  exitsOf,
  formatMaze,
  generateMaze,
  parseMaze,
  solveMaze,
  verifyRoute,
  zhCN,
} from 'react-maze-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { optionsFor } from '../../src/games/maze/rules/levels';
import { cellOf, heard, key, part, parts, play, press, status, steer, wait } from '../support/dom';
import { KEYS, routeThrough } from '../support/games';
import { SHAPES } from '../support/invariants';

beforeEach(() => void vi.useFakeTimers());

const withCoins = (text) => parseMaze(text, { legend: { coin: 'C' } });
const BACK = { up: 'down', down: 'up', left: 'right', right: 'left' };

describe('coins', () => {
  test('shut the goal, stop a run, and go back on Undo and Restart', () => {
    const onCollect = vi.fn();
    const game = play('Maze', { grid: withCoins('S.G.C..'), onCollect });
    game.call('run', 'right');
    expect([status(), heard()]).toEqual([
      'playing',
      expect.stringContaining('The goal opens after 1 more coin.'),
    ]);
    expect(part('status')).toHaveTextContent('0/1 coin');
    expect(part('message')).toHaveTextContent('The goal opens after 1 more coin');
    game.call('run', 'right');
    const item = { kind: 'coin', cell: { x: 4, y: 0 } };
    expect([
      game.current.position,
      game.current.collected,
      part('coin'),
      onCollect.mock.calls,
    ]).toEqual([item.cell, [item], null, [[{ item }]]]);
    expect(heard()).toMatch(/^1\/1 coin\./);
    for (const action of ['undo', 'restart']) {
      game.call(action);
      expect([game.current.collected, cellOf(part('coin'))]).toEqual([[], item.cell]);
    }
    steer(...Array(4).fill('right'), 'left', 'left');
    expect(game.current.result).toMatchObject({ moves: 6, optimalMoves: 6 });
  });

  test('tell two grids apart, take the artwork of the host, and are never put on a goal by default', () => {
    const game = play('Maze', { grid: withCoins('S.C.G'), coinMarker: '☕' });
    steer('right');
    expect(part('coin')).toHaveTextContent('☕');
    game.change({ grid: withCoins('S..CG') });
    expect(game.current.moves).toBe(0);
    expect(decodeMaze(encodeMaze(withCoins('S..C'))).goals).toEqual([{ x: 2, y: 0 }]);
  });
});

test('a locked door stops a run, says why on screen and aloud, and opens to its key', () => {
  const options = { size: 8, doors: 1, seed: 'a' };
  const onBump = vi.fn();
  const game = play('Maze', { ...options, onBump });
  for (const way of routeThrough({ ...options, doors: 0 }))
    if (!onBump.mock.calls.length) steer(way);
  const [[{ cell, direction, cause }]] = onBump.mock.calls;
  const why = `Locked door ${direction}. Purple round key needed.`;
  expect([
    cause,
    exitsOf(game.current.grid, cell).find((exit) => exit.direction === direction).door,
  ]).toEqual(['door', 0]);
  expect([heard(), part('message').textContent]).toEqual([
    expect.stringContaining(why),
    expect.stringContaining(why),
  ]);
  game.call('run', direction);
  key('l');
  const { x, y } = cellOf(part('key'));
  expect([game.current.position, heard()]).toEqual([
    cell,
    expect.stringMatching(`key: \\S+ Row ${y + 1}, column ${x + 1}`),
  ]);
  steer(...directionsOf(game.current.grid, game.current.getSolution()));
  expect([status(), part('door')]).toEqual(['won', null]);
});

test('hints, the solver and saves follow the rules on every shape', () => {
  const options = fc.record({
    shape: fc.constantFrom(...SHAPES),
    seed: fc.nat(),
    coins: fc.nat(4),
    doors: fc.nat(3),
    loops: fc.constantFrom(0, 0.5),
  });
  fc.assert(
    fc.property(options, fc.nat(40), (chosen, hints) => {
      const props = {
        ...chosen,
        size: 6,
        weave: chosen.shape === 'square' ? 1 : 0,
        controls: false,
      };
      const first = play('Maze', {
        ...props,
        onHint: ({ direction }) => first.current.move(direction),
      });
      act(() => Array.from({ length: hints }, first.current.hint));
      const second = play('Maze', {
        ...props,
        initialSave: first.current.getSave(),
        showSolution: true,
      });
      expect(second.current.collected).toEqual(first.current.collected);
      second.call('autoSolve');
      wait(13_000);
      const { grid, route, moves, optimalMoves } = second.current.result;
      expect([verifyRoute(grid, route), moves, optimalMoves]).toEqual([
        true,
        optimalMoves,
        solveMaze(grid).length - 1,
      ]);
      [first, second].forEach((game) => game.unmount());
    }),
    { seed: 9, numRuns: 16 },
  );
});

test('the solution that is drawn while the player follows it, or strays, is that of a fresh look', () => {
  const options = { size: 6, coins: 3, doors: 1, seed: 'a', showSolution: true, controls: false };
  const game = play('Maze', options);
  const route = routeThrough(options);
  for (const ways of [route.slice(0, 5), [route[5]], [BACK[route[5]]]]) {
    act(() => ways.forEach(game.current.move));
    const fresh = play('Maze', { ...options, initialSave: game.current.getSave() });
    const [kept, drawn] = parts('solution').map(({ innerHTML }) => innerHTML);
    expect([kept, kept.length > 200]).toEqual([drawn, true]);
    fresh.unmount();
  }
});

test('a player who only hears the announcements wins a maze with a door, two coins and bridges', () => {
  play('Maze', { size: 7, doors: 1, coins: 2, weave: 1, seed: 'listen' });
  const said = [];
  function explore(seen) {
    const [, place, ways] = heard().match(/(Row \d+, column \d+)\. Open: (.*?)\./);
    if (seen.has(place)) return;
    seen.add(place);
    for (const way of ways.split(', ')) {
      for (const go of [way, BACK[way]]) {
        if (heard().includes('You won')) return;
        key(KEYS[go]);
        said.push(heard());
        if (go === way && !heard().includes('You won')) explore(seen);
      }
    }
  }
  key('l');
  for (let round = 0; round < 3 && !heard().includes('You won'); round++) explore(new Set());
  for (const news of [
    'Locked door',
    'Purple round key.',
    '2/2 coins.',
    'On a bridge.',
    'Under a bridge:',
    'Passed under a bridge.',
    'You won',
  ])
    expect(said.join('\n')).toContain(news);
});

test('with zhCN the rules say nothing in English', () => {
  const options = { size: 7, doors: 2, coins: 2, weave: 1, seed: 'listen' };
  play('Maze', { ...options, labels: zhCN, timeLimitMs: 60_000, fog: true });
  const texts = routeThrough(options).map(
    (way) => (key('l'), steer(way), document.body.textContent),
  );
  expect(
    texts
      .join()
      .replaceAll('Shift', '')
      .match(/[a-z]{2,}/g),
  ).toBeNull();
});

describe("the host's gate", () => {
  const props = { gridText: 'S...G', canMove: ({ to }) => to.x !== 2 };

  test('is a bump, for a run and for the solver too', () => {
    const onBump = vi.fn();
    const game = play('Maze', { ...props, onBump });
    game.call('run', 'right');
    expect(heard()).toContain('the way right is closed');
    game.call('restart');
    game.call('autoSolve');
    wait(2000);
    expect([status(), game.current.moves]).toEqual(['playing', 1]);
    expect(onBump.mock.calls).toEqual(
      Array(2).fill([{ cell: { x: 1, y: 0 }, direction: 'right', cause: 'host' }]),
    );
  });

  test.each(['canMove', 'canWin'])('%s keeps the panel from claiming the fewest moves', (gate) => {
    play('Maze', { gridText: 'S.G', [gate]: () => true }).call('run', 'right');
    expect([part('dialog').textContent, part('dialog').querySelector('[role=img]')]).toEqual([
      expect.stringMatching(/^You won!2 moves Best: 2 moves Time/),
      null,
    ]);
  });
});

describe('a time limit', () => {
  const props = { gridText: 'S...G', timeLimitMs: 30_000, storageKey: 'k' };

  test('counts down from the first move, stops while paused, warns, and loses once', () => {
    const onLose = vi.fn();
    const game = play('Maze', { ...props, onLose }, { reactStrictMode: true });
    wait(5000);
    expect(part('status')).toHaveTextContent('0:30');
    steer('right');
    wait(1000);
    expect(part('status')).toHaveTextContent('0:29');
    game.call('pause');
    wait(60_000);
    game.call('resume');
    wait(19_000);
    expect([heard(), part('status').querySelector('[data-tone=warning]').textContent]).toEqual([
      '10 seconds left.',
      '0:10 ',
    ]);
    wait(9999);
    expect(status()).toBe('playing');
    wait(5000);
    expect([status(), heard(), game.current.getElapsedMs(), game.current.best]).toEqual([
      'lost',
      expect.stringMatching(/^Time is up/),
      30_000,
      null,
    ]);
    expect(onLose).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ cause: 'time', elapsedMs: 30_000, moves: 1 }),
    );
    game.unmount();
    expect(play('Maze', props).current.result.cause).toBe('time');
  });

  test('refuses a move that comes after the limit but before a late timer', () => {
    play('Maze', props);
    steer('right', 'right', 'right');
    vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 31_000);
    steer('right');
    expect(status()).toBe('lost');
  });

  test('wins no time back by a reload, and keeps its bests apart', () => {
    const first = play('Maze', props);
    steer('right');
    wait(25_000);
    first.unmount();
    const second = play('Maze', props);
    expect(part('status')).toHaveTextContent('0:05');
    second.call('run', 'right');
    const bests = [30_000, 20_000, undefined].map(
      (timeLimitMs) => (second.change({ timeLimitMs }), second.current.best),
    );
    expect(bests).toEqual([{ moves: 4, elapsedMs: 25_000 }, null, null]);
  });

  test('that runs out in an idle tab does not wipe the game of another', () => {
    const [idle, played] = [play('Maze', props), play('Maze', props)];
    idle.call('move', 'right');
    played.call('run', 'right');
    wait(40_000);
    expect([idle.current.status, play('Maze', props).current.status]).toEqual(['lost', 'won']);
  });
});

test('levels stop growing where items and a challenge have their limits', () => {
  expect(
    [{ coins: 1 }, { challenge: 0 }, {}].map(
      (more) => optionsFor({ size: 10, level: 500, ...more }, 'a').size,
    ),
  ).toEqual([256, 128, 1008]);
});

test('the chase plays the walls of a grid with items, and it and maze text refuse bridges', () => {
  const woven = generateMaze({ seed: 1, weave: 1 });
  const { container } = render(<Chase grid={generateMaze({ seed: 1, coins: 2, doors: 2 })} />);
  render(<Chase grid={woven} />);
  expect(part('status', container)).toHaveTextContent('399 pellets left');
  expect(part('error')).toHaveTextContent('grid has bridges');
  expect(() => formatMaze(woven)).toThrow('has bridges');
});

describe('the result', () => {
  const stars = () => part('dialog').querySelector('[role=img]')?.ariaLabel;

  test.each([
    [0, '3 of 3 stars'],
    [1, '2 of 3 stars'],
    [2, '1 of 3 stars'],
  ])('of a maze with %i detours has %s', (detours, label) => {
    play('Maze', { gridText: 'S...G' });
    steer(...Array(detours).fill(['right', 'left']).flat(), 'right', 'right', 'right', 'right');
    expect(stars()).toBe(label);
  });

  test('tells the route in words, and shows it though the trail is off', () => {
    play('Maze', { gridText: 'S..\n##G', showTrail: false }).call('run', 'right');
    expect(part('trail')).toBeNull();
    press('Route');
    expect(part('dialog')).toHaveTextContent('2 right, 1 down');
    expect(part('trail').innerHTML.match(/M/g)).toHaveLength(3);
    fireEvent.click(part('dialog').querySelector('[aria-expanded]'));
    expect(stars()).toBe('3 of 3 stars');
  });
});
