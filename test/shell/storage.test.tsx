import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { heard, part, pieces, play, status, steer, wait } from '../support/dom';
import { GAMES, routeThrough } from '../support/games';

beforeEach(() => void vi.useFakeTimers());

describe.each(GAMES)('$name and storage', ({ name, props, there, ending, resumes }) => {
  function finish(more) {
    const game = play(name, { ...ending.props, ...more });
    steer(ending.last);
    wait(2000);
    game.unmount();
    return game.current;
  }

  test('nothing is stored without a key', () => {
    finish();
    expect(localStorage.length).toBe(0);
  });

  test('the best result lasts, and a reload repeats no callback', () => {
    const { best } = finish({ storageKey: 'k' });
    const callback = vi.fn();
    const game = play(name, {
      ...ending.props,
      storageKey: 'k',
      onStart: callback,
      [ending.callback]: callback,
    });
    wait(2000);
    expect(best).not.toBeNull();
    expect([game.current.best, callback.mock.calls, heard()]).toEqual([best, [], '']);
  });

  test.each(
    Object.entries({
      'is damaged': (record) => record.replace('"bests"', '"beasts"'),
      'is cut off': (record) => record.slice(0, -9),
      'is from a newer version': (record) => record.replace('"version":1', '"version":2'),
      "is the host's own": () => '"dark"',
    }),
  )('a record that %s is neither applied nor overwritten, and storing goes on', (_, spoil) => {
    finish({ storageKey: 'k' });
    const spoiled = spoil(localStorage.getItem('k'));
    localStorage.setItem('k', spoiled);
    const fresh = play(name, { ...ending.props, storageKey: 'k' });
    expect([fresh.current.best, status()]).toEqual([null, 'ready']);
    fresh.unmount();
    const { best } = finish({ storageKey: 'k' });
    expect(localStorage.getItem('k')).toBe(spoiled);
    expect(play(name, { ...ending.props, storageKey: 'k' }).current.best).toEqual(best);
  });

  if (!resumes) return;

  test('a reload resumes at the same place and time, unless the board options differ', () => {
    const first = play(name, { ...props, storageKey: 'k' });
    steer(there);
    wait(3000);
    const left = pieces();
    first.unmount();
    for (const other of [{ size: 5 }, { seed: 'other' }]) {
      const game = play(name, { ...props, ...other, storageKey: 'k' });
      expect([status(), game.current.moves]).toEqual(['ready', 0]);
      steer('up', 'down', 'left', 'right');
      game.unmount();
    }
    const second = play(name, { ...props, storageKey: 'k' }, { reactStrictMode: true });
    wait(3000);
    expect([pieces(), second.current.moves, second.current.getElapsedMs()]).toEqual([
      left,
      1,
      3000,
    ]);
    expect(part('status')).toHaveTextContent('1 move 0:03');
  });
});

test('games that share a key keep each other’s records', () => {
  const games = GAMES.map(
    ({ name, ending }) =>
      () =>
        play(name, { ...ending.props, storageKey: 'k' }),
  );
  games.forEach((open, at) => {
    const game = open();
    steer(GAMES[at].ending.last);
    wait(2000);
    game.unmount();
  });
  expect(games.map((open) => open().current.best)).not.toContain(null);
});

test('a maze saved and loaded is the same game, fog included', () => {
  const actions = fc.array(
    fc.constantFrom(
      ...['up', 'right', 'down', 'left'].flatMap((way) => [
        ['move', way],
        ['run', way],
      ]),
      ['undo'],
      ['hint'],
      ['restart'],
      ['newGame', { seed: 'next' }],
    ),
    { minLength: 10, maxLength: 30 },
  );
  const stateOf = ({ current: game }) => ({
    ...game,
    ...Object.fromEntries(
      Object.entries(game)
        .filter(([, value]) => typeof value === 'function')
        .map(([name]) => [name, 0]),
    ),
    route: game.getRoute(),
    light: document.querySelector('clipPath path').getAttribute('d').split('M').sort(),
  });
  fc.assert(
    fc.property(actions, fc.constantFrom('square', 'hex', 'circle'), (calls, shape) => {
      localStorage.clear();
      const props = { size: 4, shape, seed: 's', fog: true, storageKey: 'k' };
      const before = play('Maze', props);
      for (const call of calls) before.call(...call);
      const saved = JSON.stringify(stateOf(before));
      before.unmount();
      const after = play('Maze', props);
      expect(JSON.stringify(stateOf(after))).toBe(saved);
      after.unmount();
    }),
    { seed: 1, numRuns: 10 },
  );
});

test('a reload keeps the level, the chosen difficulty, and that help was taken', () => {
  const props = { levels: true, storageKey: 'k' };
  const first = play('Maze', props);
  first.call('newGame', { difficulty: 'easy' });
  steer(...routeThrough(first.current.options));
  first.call('nextLevel');
  first.call('hint');
  first.unmount();
  const second = play('Maze', props);
  expect([second.current.level, second.current.options]).toEqual([2, first.current.options]);
  steer(...routeThrough(second.current.options));
  expect(second.current.result.assisted).toBe(true);
});
