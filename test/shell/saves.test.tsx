import { act } from '@testing-library/react';
import fc from 'fast-check';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import * as kit from 'react-maze-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { createBitWriter, writeList, writeNumber } from '../../src/core/bits';
import { checksum } from '../../src/core/checksum';
import { writeProgress } from '../../src/shell/storage/progress';
import { heard, pieces, play, status, steer, wait } from '../support/dom';
import { GAMES, routeThrough } from '../support/games';
import { refusalOf } from '../support/invariants';

beforeEach(() => void vi.useFakeTimers());

const CALLBACKS = ['onStart', 'onMove', 'onWin', 'onNewGame', 'onSave', 'onSaveError'];
const allCallbacks = (callback) => Object.fromEntries(CALLBACKS.map((name) => [name, callback]));
const stateOf = ({ current: game }) =>
  JSON.stringify([game, game.getElapsedMs(), game.getRoute?.()]);

function saveAfter(name, props, ...directions) {
  const game = play(name, props);
  steer(...directions);
  wait(1500);
  const saved = { save: game.current.getSave(), pieces: pieces() };
  game.unmount();
  return saved;
}

describe.each(GAMES.filter(({ resumes }) => resumes))(
  'saves of $name',
  ({ name, props, there, back, ending }) => {
    test('any game comes back whole from its save, whatever the seed is now', () => {
      const call = fc.oneof(
        {
          weight: 8,
          arbitrary: fc.constantFrom('up', 'right', 'down', 'left').map((way) => ['move', way]),
        },
        fc.constantFrom(['undo'], ['restart'], ['start']),
        fc.string({ unit: 'binary' }).map((seed) => ['newGame', { seed, size: 3 }]),
      );
      fc.assert(
        fc.property(fc.array(call, { minLength: 5, maxLength: 25 }), (calls) => {
          const [before, after] = ['a', 'b'].map((seed) =>
            play(name, { size: 4, seed, controls: false }),
          );
          for (const [action, ...args] of calls) {
            if (action in before.current) before.call(action, ...args);
            wait(70);
          }
          const save = before.current.getSave();
          after.call('load', save);
          expect(save).toMatch(/^s1[\w-]+$/);
          expect(after.current.getSave()).toBe(save);
          expect(stateOf(after).replace(/"best":(null|{.*?})/, '')).toBe(
            stateOf(before).replace(/"best":(null|{.*?})/, ''),
          );
          [before, after].forEach((game) => game.unmount());
        }),
        { seed: 8, numRuns: 15 },
      );
    });

    test('loading a won game calls nothing, says nothing, stores nothing and sets no best', () => {
      const { save } = saveAfter(name, ending.props, ending.last);
      const callback = vi.fn();
      const game = play(name, { ...ending.props, ...allCallbacks(callback), storageKey: 'k' });
      game.call('load', save);
      wait(1000);
      expect([status(), game.current.best, heard()]).toEqual(['won', null, '']);
      game.unmount();
      expect([callback.mock.calls, localStorage.length]).toEqual([[], 0]);
    });

    test('the clock waits for the next move, and help taken stays taken', () => {
      const first = play(name, { ...ending.props, controls: false });
      first.call('hint');
      const second = play(name, { ...ending.props, initialSave: first.current.getSave() });
      second.call('move', ending.last);
      expect(second.current.result.assisted).toBe(true);

      [first, second].forEach((game) => game.unmount());
      const third = play(name, { ...props, initialSave: saveAfter(name, props, there).save });
      wait(5000);
      third.call('move', back);
      wait(100);
      expect([third.current.moves, third.current.getElapsedMs()]).toEqual([2, 1600]);
    });

    test('`initialSave` renders on a server, hydrates, beats `storageKey`, and is read once', () => {
      saveAfter(
        name,
        { ...props, seed: undefined, storageKey: 'k' },
        'up',
        'right',
        'down',
        'left',
      );
      const saved = saveAfter(name, props, there);
      const Game = kit[name];
      const page = (more) => (
        <Game {...props} seed={undefined} storageKey="k" initialSave={saved.save} {...more} />
      );
      const container = document.body.appendChild(document.createElement('div'));
      container.innerHTML = renderToString(page());
      expect(pieces()).toBe(saved.pieces);
      let root;
      act(() => void (root = hydrateRoot(container, page())));
      act(() => root.render(page({ initialSave: 'rubbish' })));
      expect(pieces()).toBe(saved.pieces);
      act(() => root.render(page({ seed: 'other' })));
      expect(status()).toBe('ready');
      act(() => root.unmount());
      container.remove();
    });

    test.each(['rubbish', '', 42])(
      'the `initialSave` %j gives a fresh game, and one error',
      (initialSave) => {
        const onSaveError = vi.fn();
        const game = play(name, { ...props, initialSave, onSaveError }, { reactStrictMode: true });
        game.change({ size: 5 });
        expect(status()).toBe('ready');
        expect(onSaveError).toHaveBeenCalledExactlyOnceWith({
          cause: 'invalid',
          error: expect.objectContaining({ code: 'invalid-code' }),
        });
      },
    );

    test('a bad `initialSave` does not cost the stored game', () => {
      const saved = saveAfter(name, { ...props, storageKey: 'k' }, there);
      play(name, { ...props, storageKey: 'k', initialSave: saved.save.slice(0, -3) });
      expect(pieces()).toBe(saved.pieces);
    });

    test('a save that is cut, altered, too long or of other options is refused, and changes nothing', () => {
      const { save } = saveAfter(name, props, there);
      const other = saveAfter(name, { ...props, size: 6 }).save;
      const game = play(name, props);
      steer(there, back);
      const before = stateOf(game);
      const messageOf = (bad) => {
        const { code, message } = refusalOf(() => game.current.load(bad));
        return `${code}: ${message}`;
      };
      for (let at = 2; at < save.length; at++) {
        const altered = save.slice(0, at) + (save[at] === 'A' ? 'B' : 'A') + save.slice(at + 1);
        for (const bad of [save.slice(0, at), altered])
          expect(messageOf(bad)).toBe('invalid-code: This save is cut off or altered.');
      }
      expect(messageOf(other)).toMatch(/^invalid-code: .* other board options/);
      expect(messageOf(`s2${save.slice(2)}`)).toMatch(/newer version/);
      expect(messageOf(save.padEnd(400_001, 'A'))).toMatch(/the limit is 400000/);
      expect(messageOf(null)).toMatch(/^invalid-code: .* must be a string/);
      expect(stateOf(game)).toBe(before);
      game.call('load', ` ${save}\n`);
      expect(game.current.moves).toBe(1);
    });

    test('`onSave` follows the moves at most every 400 ms, and comes on leaving', () => {
      const calls = [];
      const game = play(name, {
        ...props,
        onMove: () => calls.push('move'),
        onSave: ({ save }) => calls.push(save),
      });
      wait(1000);
      steer(there, back, there);
      expect(calls).toEqual(['move', expect.stringMatching(/^s1/), 'move', 'move']);
      wait(400);
      expect(calls.slice(4)).toEqual([game.current.getSave()]);
      wait(2000);
      const last = game.current.getSave();
      game.unmount();
      expect(calls.slice(5)).toEqual([last]);
    });
  },
);

describe('a forged save with a sound checksum', () => {
  function forge(fit, choices, progress) {
    const writer = createBitWriter();
    writer.write(checksum(fit), 32);
    for (const text of ['39', choices])
      writeList(
        writer,
        [...text].map((each) => each.charCodeAt(0)),
      );
    writeNumber(writer, 5);
    writeProgress(writer, { status: 'playing', moves: [], explored: [], ...progress });
    return `s1${writer.toText()}`;
  }
  const ROW = ['Maze', { size: { cols: 3, rows: 1 } }, 'maze size=(3,1) size=(3,1)', '{}'];
  const PUZZLE = ['SlidingPuzzle', { size: 2 }, 'puzzle size=2 size=2', '{}'];

  test.each([
    [...ROW, { moves: [2, 2], status: 'won' }],
    [...PUZZLE, { moves: [3], status: 'won' }],
  ])('loads in a %s if it is honest', (name, props, ...parts) => {
    play(name, props).call('load', forge(...parts));
    expect(status()).toBe('won');
  });

  test.each([
    ['goes through a wall', ...ROW, { moves: [4] }, /does not allow/],
    ['wins short of the goal', ...ROW, { moves: [2], status: 'won' }, /does not allow/],
    ['has seen a cell off the board', ...ROW, { explored: [3] }, /does not allow/],
    [
      'skips levels',
      ROW[0],
      ROW[1],
      'maze size=(3,1) level=9,size=(3,1)',
      '{"level":9}',
      {},
      /level must be/,
    ],
    [
      'asks for a huge board',
      ROW[0],
      ROW[1],
      'maze size=(3,1) size=9999',
      '{"size":9999}',
      {},
      /size must be/,
    ],
    ['holds no JSON', ...ROW.slice(0, 3), '{', {}, /altered/],
    ['slides a far tile', ...PUZZLE, { moves: [2] }, /does not allow/],
    ['slides a tile that is not there', ...PUZZLE, { moves: [9] }, /does not allow/],
    ['wins out of order', ...PUZZLE, { status: 'won' }, /does not allow/],
    ['plays on after the win', ...PUZZLE, { moves: [3, 3] }, /does not allow/],
  ])('is refused if it %s', (_, name, props, fit, choices, progress, message) => {
    const { code, message: said } = refusalOf(() =>
      play(name, props).current.load(forge(fit, choices, progress)),
    );
    expect([code, said]).toEqual(['invalid-code', expect.stringMatching(message)]);
  });
});

test('a save holds the level and the chosen difficulty, and a won 20 x 20 maze fits 120 characters', () => {
  const first = play('Maze', { levels: true, controls: false });
  first.call('newGame', { seed: 'monday' });
  act(() => routeThrough(first.current.options).forEach(first.current.move));
  expect(first.current.getSave().length).toBeLessThan(120);
  first.call('newGame', { difficulty: 'easy' });
  act(() => routeThrough(first.current.options).forEach(first.current.move));
  first.call('nextLevel');
  const second = play('Maze', { levels: true, loops: 0, initialSave: first.current.getSave() });
  expect([second.current.level, second.current.options]).toEqual([
    2,
    { ...first.current.options, loops: 0 },
  ]);
});
