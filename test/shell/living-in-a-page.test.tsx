import { act, fireEvent, render, screen } from '@testing-library/react';
import { createRef, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import * as kit from 'react-maze-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { key, part, pieces, play, press, status, steer, wait, withGrid } from '../support/dom';
import { GAMES, KEYS } from '../support/games';

beforeEach(() => void vi.useFakeTimers());

/** Keeps the set of listeners on the window and the document. One function may listen to several events. */
function watchListeners() {
  const listeners = new Set();
  for (const target of [window, document]) {
    const entryOf = (type, listener, options) => ({
      target,
      type,
      listener,
      capture: !!(options?.capture ?? options === true),
    });
    vi.spyOn(target, 'addEventListener').mockImplementation(
      (...args) => args[0] !== 'selectionchange' && listeners.add(entryOf(...args)),
    );
    vi.spyOn(target, 'removeEventListener').mockImplementation((...args) => {
      const removed = Object.entries(entryOf(...args));
      for (const entry of listeners)
        if (removed.every(([field, value]) => entry[field] === value)) listeners.delete(entry);
    });
  }
  return listeners;
}

test('unmounting a running lab and an editor leaves no timer, frame request or listener', () => {
  const listeners = watchListeners();
  const { unmount } = render(
    <>
      <kit.MazeLab />
      <kit.MazeEditor />
    </>,
  );
  press('Play');
  wait(100);
  expect(Math.min(vi.getTimerCount(), listeners.size)).toBeGreaterThan(0);
  unmount();
  wait(0);
  expect([vi.getTimerCount(), listeners.size]).toEqual([0, 0]);
});

describe.each(GAMES)(
  '$name in a page',
  ({ name, props, there, back, ending, realTime, resumes }) => {
    const Game = kit[name];
    const moved = () => realTime && wait(200);
    // Only under a time limit does a game's clock keep a timer of its own.
    const limit = name === 'Maze' && { timeLimitMs: 60_000 };

    test('two games share no state and no ids, and one outlives the other', () => {
      const first = render(<Game {...props} fog />);
      const second = render(<Game {...props} fog />);
      const ids = [...document.querySelectorAll('[id]')].map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
      const before = pieces(second.container);
      key(KEYS[there], {}, part('board', first.container));
      moved();
      const after = pieces(first.container);
      expect(after).not.toBe(before);
      expect(pieces(second.container)).toBe(before);
      first.unmount();
      steer(there);
      moved();
      expect(pieces()).toBe(after);
    });

    test('StrictMode doubles no move, callback or clock', () => {
      const [plain, strict] = [false, true].map((reactStrictMode) => {
        const calls = [];
        const log = (event) => calls.push(event);
        const game = play(
          name,
          { ...props, onStart: log, onMove: log, onScore: log },
          { reactStrictMode },
        );
        steer(there);
        wait(1000);
        const seen = { calls, pieces: pieces(), elapsedMs: game.current.getElapsedMs() };
        game.unmount();
        wait(8);
        return seen;
      });
      expect(strict).toEqual(plain);
      expect(strict.elapsedMs).toBe(1000);
      expect(strict.calls[0]).toEqual({ seed: props.seed });
    });

    test('a parent that renders on every event, with inline objects, resets nothing', () => {
      let renders = 0;
      function Parent() {
        const [count, setCount] = useState(0);
        renders++;
        const bump = () => setCount(count + 1);
        return (
          <Game
            {...structuredClone(props)}
            controls={{ pad: true }}
            labels={{ help: `Help ${count}` }}
            onStart={bump}
            onMove={bump}
            onScore={bump}
          />
        );
      }
      render(<Parent />);
      const before = pieces();
      steer(there, back, there);
      moved();
      expect(status()).toBe('playing');
      expect(pieces()).not.toBe(before);
      expect(renders).toBeLessThan(8);
    });

    test('a callback that throws is reported, and the game goes on to its end', () => {
      const onEnd = vi.fn();
      const fail = () => {
        throw new Error('from the host');
      };
      play(name, {
        ...ending.props,
        onStart: fail,
        onMove: fail,
        onScore: fail,
        [ending.callback]: onEnd,
      });
      steer(ending.last);
      wait(2000);
      expect(onEnd).toHaveBeenCalledOnce();
      expect(console.error.mock.calls[0][0].message).toBe('from the host');
      console.error.mockClear();
    });

    test('a callback may call an action', () => {
      const onEnd = vi.fn(() => game.current.restart());
      const game = play(name, { ...ending.props, [ending.callback]: onEnd });
      const before = pieces();
      steer(ending.last);
      wait(2000);
      expect([status(), pieces(), game.current.result, onEnd.mock.calls.length]).toEqual([
        'ready',
        before,
        null,
        1,
      ]);
    });

    test.each(['a seed', 'no seed', 'stored progress'])(
      'hydrates with %s, without a warning',
      (variant) => {
        const element = (
          <Game {...props} seed={variant === 'no seed' ? undefined : props.seed} storageKey="k" />
        );
        const html = renderToString(element);
        expect(renderToString(element)).toBe(html);
        expect(html).not.toMatch(/ style=|<style/);
        let stored;
        if (variant === 'stored progress') {
          const { unmount } = render(element);
          steer(there);
          stored = pieces();
          unmount();
        }
        const container = document.body.appendChild(document.createElement('div'));
        container.innerHTML = html;
        const onRecoverableError = vi.fn();
        let root;
        act(() => void (root = hydrateRoot(container, element, { onRecoverableError })));
        expect(onRecoverableError).not.toHaveBeenCalled();
        if (stored && resumes) expect(pieces()).toBe(stored);
        act(() => root.unmount());
        container.remove();
      },
    );

    test('no button submits a form', () => {
      const onSubmit = vi.fn((event) => event.preventDefault());
      const { unmount } = render(
        <form onSubmit={onSubmit}>
          <Game {...withGrid(ending.props)} onExit={() => {}} />
        </form>,
      );
      steer(ending.last);
      wait(2000);
      expect(screen.getAllByRole('button').filter((button) => button.type !== 'button')).toEqual(
        [],
      );
      screen.getAllByRole('button').forEach((button) => fireEvent.click(button));
      unmount();
      expect(onSubmit).not.toHaveBeenCalled();
    });

    test('unmounting in mid-play leaves no timer, frame request or listener', () => {
      const listeners = watchListeners();
      const { unmount } = render(
        <Game {...props} {...limit} storageKey="k" controls={{ keyboard: 'global' }} />,
      );
      key(KEYS[there], { repeat: true });
      fireEvent.pointerDown(screen.getByRole('button', { name: `Move ${back}` }));
      expect(status()).toBe('playing');
      expect(listeners.size).toBeGreaterThan(0);
      unmount();
      // jsdom itself sends storage and selection events on a timer of no length.
      wait(0);
      expect([vi.getTimerCount(), listeners.size]).toEqual([0, 0]);
    });

    // A game of turns ticks only while it plays itself.
    if (!realTime)
      test('unmounting during Solve leaves no timer, frame request or listener', async () => {
        const listeners = watchListeners();
        const { unmount } = render(<Game {...props} />);
        const before = pieces();
        press('Solve');
        // The puzzle loads its solver first, which takes real time.
        await act(() => vi.dynamicImportSettled());
        for (let waits = 0; waits < 1000 && pieces() === before; waits++)
          await act(() => vi.advanceTimersByTimeAsync(20));
        expect(pieces()).not.toBe(before);
        expect(status()).toBe('solving');
        unmount();
        wait(0);
        expect([vi.getTimerCount(), listeners.size]).toEqual([0, 0]);
      });

    test.each(['getItem', 'setItem', 'rubbish'])(
      'storage trouble (%s) never stops play',
      (trouble) => {
        if (trouble === 'rubbish') localStorage.setItem('k', '{"version":1,"games":[');
        else
          vi.spyOn(Storage.prototype, trouble).mockImplementation(() => {
            throw new DOMException('no', 'QuotaExceededError');
          });
        const onEnd = vi.fn();
        const game = play(name, { ...ending.props, storageKey: 'k', [ending.callback]: onEnd });
        steer(ending.last);
        wait(2000);
        expect(onEnd).toHaveBeenCalledOnce();
        expect(game.current.best).not.toBeNull();
      },
    );

    test('root props go to the root, and the name to the board', () => {
      const ref = createRef();
      render(
        <Game
          {...props}
          ref={ref}
          id="mine"
          className="wide"
          style={{ margin: 1 }}
          data-test="t"
          aria-busy
          aria-label="Mine"
          autoFocus
        />,
      );
      expect(ref.current).toBe(
        document.querySelector('#mine.wide[data-game][data-test=t][aria-busy][style]'),
      );
      expect(ref.current).not.toHaveAttribute('aria-label');
      expect(screen.getByRole('application', { name: /^Mine\. ./ })).toHaveFocus();
    });

    test.each([
      [{ size: 0 }, /size.*whole number from \d+ to \d+; got 0/],
      [{ size: -1 }, /got -1/],
      [{ size: 2.5 }, /got 2.5/],
      [{ size: NaN }, /got NaN/],
      [{ size: 1e9 }, /got 1000000000/],
      [{ size: '8' }, /got "8"/],
      [{ size: { cols: 8 } }, /size.rows/],
      [{ seed: {} }, /seed must be/],
      [{ onWin: 'yes' }, /onWin must be a function/],
      [
        { controls: { pad: 'never' } },
        /controls.pad must be one of true, false, "touch"; got "never"/,
      ],
      [{ controls: { toolbar: ['quit'] } }, /got "quit"/],
      [{ controls: { keybord: false } }, /got "keybord"/],
      [{ labels: { moves: 'Moves' } }, /labels.moves must be a function/],
    ])('%j is shown in place, reported once, and recovers', (bad, message) => {
      const onError = vi.fn();
      const page = (more) => (
        <main>
          Host
          <Game {...props} {...more} onError={(event) => onError(event)} />
        </main>
      );
      expect(renderToString(page(bad))).toContain('data-part="error"');
      const { rerender } = render(page(bad), { reactStrictMode: true });
      rerender(page(bad));
      expect(part('error')).toHaveTextContent(message);
      expect(onError).toHaveBeenCalledExactlyOnceWith({ error: expect.any(kit.MazeError) });
      rerender(page({}));
      steer(there);
      expect([part('error'), status()]).toEqual([null, 'playing']);
    });

    test('the hook throws a MazeError on bad options', () => {
      expect(() => play(name, { size: 0 })).toThrow(kit.MazeError);
    });
  },
);
