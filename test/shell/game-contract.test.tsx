import { act, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import * as kit from 'react-maze-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { heard, key, part, pieces, play, status, steer, wait } from '../support/dom';
import { GAMES, KEYS } from '../support/games';

beforeEach(() => void vi.useFakeTimers());

const button = (name) => screen.getByRole('button', { name });

describe.each(GAMES)('$name', ({ name, props, there, ending, realTime }) => {
  const Game = kit[name];

  test('nothing moves, and no clock runs, before the first input', () => {
    const game = play(name, props);
    const before = pieces();
    wait(5000);
    expect([status(), pieces(), game.current.getElapsedMs(), vi.getTimerCount()]).toEqual([
      'ready',
      before,
      0,
      0,
    ]);
  });

  test('`paused` stops the clock and all input until the host lifts it', () => {
    const game = play(name, props);
    steer(there);
    wait(400);
    game.change({ paused: true });
    const before = pieces();
    steer(there);
    ['r', 'n'].forEach((shortcut) => key(shortcut));
    game.call('resume');
    game.call('move', there);
    wait(1000);
    expect([status(), pieces(), game.current.getElapsedMs()]).toEqual(['paused', before, 400]);
    game.change({ paused: false });
    wait(100);
    expect([status(), game.current.getElapsedMs()]).toEqual(['playing', 500]);
  });

  test('the end is reported once, to the latest callback, and stops play', () => {
    const [stale, latest] = [vi.fn(), vi.fn()];
    const game = play(name, { ...ending.props, [ending.callback]: stale, autoFocus: true });
    game.change({ [ending.callback]: latest });
    steer(ending.last);
    wait(2000);
    const final = pieces();
    steer('left', 'right', 'up');
    wait(1000);
    expect(pieces()).toBe(final);
    expect(stale).not.toHaveBeenCalled();
    expect(latest).toHaveBeenCalledExactlyOnceWith(game.current.result);
    expect(heard()).toMatch(/You won!|Game over/);
    expect(button('Play again')).toHaveFocus();
    fireEvent.click(button('Play again'));
    expect([status(), part('dialog')]).toEqual(['ready', null]);
    expect(part('board')).toHaveFocus();
  });

  test('a panel does not pull focus from elsewhere on the page', () => {
    render(<input aria-label="Search" />);
    const game = play(name, ending.props);
    screen.getByRole('textbox').focus();
    game.call('move', ending.last);
    wait(2000);
    expect(part('dialog')).toBeInTheDocument();
    expect(screen.getByRole('textbox')).toHaveFocus();
  });

  test('Restart keeps the seed, and New game reports a fresh one that may be passed back', () => {
    const seeds = [];
    function Parent() {
      const [seed, setSeed] = useState(props.seed);
      return (
        <>
          <Game {...props} seed={seed} onNewGame={(event) => seeds.push(event.seed)} />
          <button onClick={() => setSeed(seeds[0])}>Echo</button>
        </>
      );
    }
    render(<Parent />);
    const first = pieces();
    steer(there);
    wait(200);
    fireEvent.click(button('Restart'));
    expect([status(), pieces(), seeds]).toEqual(['ready', first, []]);
    fireEvent.click(button('New game'));
    expect(seeds).toEqual([expect.not.stringMatching(`^${props.seed}$`)]);
    steer('up', 'down', 'left', 'right');
    fireEvent.click(button('Echo'));
    expect(status()).toBe('playing');
  });

  test('a changed board option starts a new game, and actions keep their identity', () => {
    const game = play(name, { ...props, seed: 42 });
    const actionsOf = () =>
      Object.values(game.current).filter((value) => typeof value === 'function');
    const before = actionsOf();
    steer('up', 'down', 'left', 'right');
    game.change({ seed: '42' });
    expect([status(), game.current.seed]).toEqual(['playing', '42']);
    game.change({ seed: 0 });
    expect([status(), game.current.seed]).toEqual(['ready', '0']);
    game.call('newGame', { seed: '' });
    expect(game.current.seed).toBe('');
    expect(actionsOf()).toEqual(before);
  });

  test('Help and Exit take focus and give it back, and Exit asks first', () => {
    const onExit = vi.fn();
    const game = play(name, props);
    expect(screen.queryByRole('button', { name: 'Exit' })).toBeNull();
    game.change({ onExit });
    button('Help').focus();
    fireEvent.click(button('Help'));
    expect(screen.getByRole('dialog', { name: 'Help' })).toHaveTextContent('arrow keys');
    key(KEYS[there], {}, document.activeElement);
    expect(status()).toBe('ready');
    key('Escape', {}, document.activeElement);
    expect(button('Help')).toHaveFocus();
    fireEvent.click(button('Exit'));
    fireEvent.click(button('Keep playing'));
    expect(onExit).not.toHaveBeenCalled();
    fireEvent.click(button('Exit'));
    fireEvent.click(part('dialog').querySelector('button:last-child'));
    expect(onExit).toHaveBeenCalledOnce();
  });

  test('`controls={false}` leaves a bare board that only the hook drives', () => {
    const game = play(name, { ...ending.props, controls: false });
    steer(ending.last);
    expect(status()).toBe('ready');
    game.call('move', ending.last);
    wait(2000);
    expect(game.current.result).not.toBeNull();
    expect([...screen.queryAllByRole('button'), part('status'), part('dialog')]).toEqual([
      null,
      null,
    ]);
  });

  test('an action left out of the toolbar loses its shortcut', () => {
    const onNewGame = vi.fn();
    const game = play(name, { ...props, onNewGame, controls: { toolbar: ['restart'] } });
    key('n');
    expect(onNewGame).not.toHaveBeenCalled();
    game.change({ controls: {} });
    key('N');
    expect(onNewGame).toHaveBeenCalledOnce();
  });

  test('the board alone is an application, with a name that tells the situation', () => {
    play(name, props);
    const board = screen.getByRole('application');
    expect(board).toBe(part('board'));
    expect(board).toHaveAccessibleDescription(/arrow keys/);
    expect(board.querySelector('button, [data-part=status], [aria-live]')).toBeNull();
    expect(heard()).toBe('');
    const before = board.getAttribute('aria-label');
    steer(there);
    wait(500);
    expect(board.getAttribute('aria-label')).not.toBe(before);
    key('l');
    expect(heard()).toMatch(/Row \d+/);
  });

  test('with zhCN no English is shown or announced', () => {
    play(name, { ...ending.props, labels: kit.zhCN, onExit() {} });
    const texts = [];
    const collect = () => {
      texts.push(document.body.textContent);
      document
        .querySelectorAll('[aria-label], [title]')
        .forEach((element) => texts.push(element.getAttribute('aria-label'), element.title));
    };
    for (const pressed of ['l', '?', '?', KEYS[ending.last]]) {
      key(pressed);
      wait(2000);
      collect();
    }
    expect(
      texts
        .join(' ')
        .replaceAll('Shift', '')
        .match(/[a-z]{2,}/g),
    ).toBeNull();
  });

  if (!realTime) return;

  describe('in real time', () => {
    /** Plays for a while on a screen of the given rate. */
    function playAt(frameMs, totalMs) {
      let next;
      vi.spyOn(globalThis, 'requestAnimationFrame').mockImplementation(
        (callback) => ((next = callback), 1),
      );
      const game = play(name, props);
      steer(there);
      for (let now = 0; now <= totalMs; now += frameMs) act(() => next(now));
      const reached = +part('player').dataset.x;
      game.unmount();
      return reached;
    }

    test('speed is the same at 30, 60, 120 and 144 Hz, and a long frame is clamped', () => {
      const start = playAt(10, 0);
      expect([30, 60, 120, 144].map((hertz) => playAt(1000 / hertz, 3070) - start)).toEqual([
        20, 20, 20, 20,
      ]);
      expect(playAt(60_000, 60_000) - start).toBe(0);
    });

    test('`speed` scales the pace', () => {
      play(name, { ...props, speed: 0.5 });
      const start = +part('player').dataset.x;
      steer(there);
      wait(1600);
      expect(part('player').dataset.x - start).toBe(5);
    });

    test.each(
      Object.entries({
        'the P key': () => key('p'),
        'the button': () => fireEvent.click(button('Pause')),
        'lost focus': () => fireEvent.focusOut(part('board')),
        'a hidden tab': () => {
          vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
          fireEvent(document, new Event('visibilitychange'));
        },
      }),
    )('%s pauses it, and a move resumes it', (_, pause) => {
      play(name, props);
      steer(there);
      wait(400);
      pause();
      const before = pieces();
      wait(1000);
      expect([status(), pieces()]).toEqual(['paused', before]);
      steer(there);
      wait(400);
      expect(status()).toBe('playing');
      expect(pieces()).not.toBe(before);
    });

    test("a button of the host's that resumes it gives the board its focus back", () => {
      const game = play(name, { ...props, controls: { dialog: false } });
      steer(there);
      game.call('pause');
      render(<button onClick={game.current.resume}>Go on</button>);
      button('Go on').focus();
      fireEvent.click(button('Go on'));
      expect(part('board')).toHaveFocus();
    });

    test('it pauses when its view goes and its hook stays', () => {
      const [useGame, View] = [kit[`use${name}`], kit[`${name}View`]];
      function Host({ shown }) {
        const game = useGame(props);
        return shown ? <View game={game} /> : game.status;
      }
      const { container, rerender } = render(<Host shown />, { reactStrictMode: true });
      steer(there);
      rerender(<Host />);
      expect(container).toHaveTextContent('paused');
    });

    test('the live region does not speak on every tick', () => {
      play(name, props);
      steer(there);
      const said = new Set();
      for (let tick = 0; tick < 20; tick++) said.add((wait(150), heard()));
      expect(said.size).toBeLessThan(3);
    });
  });
});
