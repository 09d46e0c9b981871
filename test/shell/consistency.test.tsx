import { act, fireEvent, render, screen } from '@testing-library/react';
import { Activity } from 'react';
import * as kit from 'react-maze-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { button, heard, key, part, pieces, play, status, steer, wait } from '../support/dom';
import { GAMES, KEYS, routeThrough } from '../support/games';

beforeEach(() => void vi.useFakeTimers());

describe('an action inside one of the host’s functions', () => {
  test('that loses the game in `canMove` comes after the step, and is told once', () => {
    const calls = [];
    const game = play('Maze', {
      gridText: 'S...G',
      canMove: () => (game.current.lose(), true),
      onMove: () => calls.push('move'),
      onLose: () => calls.push('lose'),
    });
    steer('right', 'right');
    expect([status(), game.current.result.moves, calls]).toEqual(['lost', 1, ['move', 'lose']]);
  });

  test('acts at once in a callback', () => {
    let seen;
    const game = play('Maze', {
      gridText: 'S...G',
      onStart: () => (game.current.move('right'), (seen = game.current.getRoute())),
    });
    steer('right');
    expect(seen).toEqual(['right', 'right']);
  });

  const COMMON = [['move', 'right'], ['pause'], ['restart'], ['newGame']];
  const HELP = [['undo'], ['hint'], ['autoSolve'], ['stop'], ['load']];
  test.each([
    [
      'Maze',
      { size: { cols: 4, rows: 1 }, coins: 1 },
      ['canMove', 'canWin', 'onStart', 'onMove', 'onCollect', 'onWin', 'onSave'],
      [...COMMON, ...HELP, ['run', 'left'], ['run', 'right'], ['lose']],
    ],
    ['SlidingPuzzle', GAMES[3].ending.props, ['onMove', 'onWin', 'onSave'], [...COMMON, ...HELP]],
    ['Snake', { size: 8, foodCount: 50, seed: 1 }, ['onStart', 'onScore', 'onLose'], COMMON],
    ['Chase', { gridText: 'S..', monsters: 0 }, ['onStart', 'onScore', 'onWin'], COMMON],
  ])('leaves a %s consistent, whichever in whichever', (name, props, functions, actions) => {
    for (const host of functions) {
      for (const [action, ...args] of actions) {
        let hasActed = false;
        const told = [];
        const log = { onWin: (result) => told.push(result), onLose: (result) => told.push(result) };
        const game = play(name, {
          ...props,
          ...log,
          controls: false,
          [host](event) {
            log[host]?.(event);
            if (hasActed) return true;
            hasActed = true;
            game.current[action](...(action === 'load' ? [firstSave] : args));
            return true;
          },
        });
        const firstSave = game.current.getSave?.();
        for (let moves = 0; moves < 3; moves++) {
          game.call('move', name === 'SlidingPuzzle' ? 'left' : 'right');
          wait(400);
        }
        const { status: now, result, moves, getRoute, grid, position } = game.current;
        const isOver = now === 'won' || now === 'lost';
        const what = `${action} in ${host}`;
        expect([hasActed, !!result, told.includes(result), new Set(told).size], what).toEqual([
          true,
          isOver,
          isOver,
          told.length,
        ]);
        expect(told.length, what).toBeLessThan(
          ['restart', 'newGame', 'load'].includes(action) ? 3 : 2,
        );
        if (result) expect(result.moves, what).toBe(moves);
        if (name === 'Maze') {
          const x = getRoute().reduce((sum, way) => sum + (way === 'right' ? 1 : -1), 0);
          expect([position.x, kit.verifyRoute(grid, getRoute()) && now !== 'lost'], what).toEqual([
            x,
            now === 'won',
          ]);
        }
        game.unmount();
      }
    }
  });
});

test('of a size and a difficulty, the one that was chosen later wins, after a reload too', () => {
  for (const props of [{}, { size: 5 }]) {
    localStorage.clear();
    const game = play('Maze', { ...props, storageKey: 'k' });
    const sizes = [
      { size: 7 },
      { difficulty: 'hard' },
      {},
      { size: 8 },
      { difficulty: 'easy' },
    ].map((choice) => (game.call('newGame', choice), game.current.grid.cols));
    expect(sizes).toEqual([7, 30, 30, 8, 10]);
    expect(screen.queryByRole('button', { name: 'Easy' })?.ariaPressed).toBe(
      props.size ? undefined : 'true',
    );
    game.unmount();
    const reloaded = play('Maze', { ...props, storageKey: 'k' });
    expect(reloaded.current.grid).toEqual(game.current.grid);
    reloaded.unmount();
  }
});

describe('options that are spelled otherwise', () => {
  test.each([
    ['Maze', { loops: 0 }],
    ['Maze', { size: { cols: 8, rows: 8 }, shape: 'square', coins: 0, start: { x: 0, y: 0 } }],
    ['Chase', { mode: 'classic', layout: 'open' }],
    ['Snake', { size: { cols: 60, rows: 60 }, foodCount: 1, autoplay: false }],
    ['SlidingPuzzle', { size: 3 }],
  ])('keep the game of a %s: %j', (name, respelled) => {
    const { props, there } = GAMES.find((each) => each.name === name);
    const game = play(name, props);
    steer(there);
    wait(400);
    const before = pieces();
    for (const more of [respelled, {}]) {
      game.change(more);
      expect([status(), pieces(), game.current.getElapsedMs()]).toEqual(['playing', before, 400]);
    }
  });

  test('count from then on, and start a new game where the player’s choice no longer does', () => {
    const game = play('Maze', { seed: 'a' });
    steer(routeThrough(game.current.options)[0]);
    game.change({ size: 20 });
    expect([game.current.moves, screen.queryByRole('button', { name: 'Hard' })]).toEqual([1, null]);
    game.change({});
    game.call('newGame', { difficulty: 'hard' });
    game.change({ size: 20 });
    expect(game.current.grid.cols).toBe(20);
  });

  test('are still refused if the spelling is not allowed', () => {
    const { rerender } = render(<kit.Maze shape="circle" size={4} />);
    rerender(<kit.Maze shape="circle" size={{ cols: 4, rows: 4 }} />);
    expect(part('error')).toHaveTextContent('size, in rings,');
  });
});

describe.each(GAMES)('input for the last screen of $name', ({ name, ending, realTime }) => {
  function finish(more) {
    const game = play(name, { ...ending.props, autoFocus: true, ...more });
    steer(ending.last);
    return game;
  }
  const pressesButton = (typed, init) => key(typed, init, document.activeElement);

  test('does not press "Play again" until the result can have been seen', () => {
    const game = finish();
    while (!game.current.result) wait(50);
    expect(button('Play again')).toHaveFocus();
    expect([pressesButton(' '), pressesButton('Enter')]).toEqual([false, true]);
    wait(1000);
    expect([pressesButton(' ', { repeat: true }), pressesButton(' ')]).toEqual([false, true]);
  });

  test('does not move on a board that the page has set up since, while a key is held', () => {
    const onEnd = vi.fn(() => game.current.restart());
    const game = play(name, { ...ending.props, [ending.callback]: onEnd });
    steer(ending.last);
    while (!onEnd.mock.calls.length) wait(50);
    key(KEYS[ending.last], { repeat: true });
    if (realTime) steer(ending.last);
    expect([status(), onEnd.mock.calls.length]).toEqual(['ready', 1]);
    wait(1000);
    steer(ending.last);
    wait(2000);
    expect(onEnd).toHaveBeenCalledTimes(2);
  });
});

test('a move that comes after the time limit is not played on the board that `onLose` sets up', () => {
  const onLose = () => game.current.restart();
  const game = play('Maze', { gridText: 'S...G', timeLimitMs: 30_000, onLose });
  steer('right');
  vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 31_000);
  steer('right');
  expect([status(), game.current.moves]).toEqual(['ready', 0]);
});

test('a turn pressed just after the last pellet does not start the next map', () => {
  const game = play('Chase', { gridText: 'S..', monsters: 0, mode: 'arcade' });
  steer('right');
  while (game.current.level < 2) wait(20);
  steer('right');
  wait(1000);
  expect([game.current.position.x, screen.getByText(/^Level 2 Move to start$/)]).toEqual([
    0,
    expect.anything(),
  ]);
  steer('right');
  wait(200);
  expect(game.current.position.x).toBe(1);
});

describe.each([
  ['Snake', { size: 8, foodCount: 50, seed: 'a' }, 'down'],
  ['Chase', { grid: kit.parseMaze('S......'), monsters: 0 }, 'right'],
])('a game of %s that was left and taken up again', (name, props, way) => {
  const Game = kit[name];
  const page = (mode) => (
    <Activity mode={mode}>
      <Game {...props} storageKey="k" />
    </Activity>
  );
  function scoreOnce() {
    const view = render(page('visible'));
    steer(way);
    while (part('status').textContent.includes('Score 0')) wait(20);
    return view;
  }
  function playInTwoParts(leave) {
    const view = scoreOnce();
    leave(view);
    steer(way);
    wait(3000);
    const said = heard();
    view.unmount();
    return said;
  }

  test.each([
    ['a hidden tab', () => fireEvent(window, new Event('pagehide'))],
    ['a hidden Activity', (view) => ['hidden', 'visible'].map((mode) => view.rerender(page(mode)))],
  ])('is not its own rival after %s, but beats an earlier game', (_, leave) => {
    expect(playInTwoParts(leave)).toMatch(/^(Game over|You won!)(?![^]*New best)/);
    localStorage.clear();
    scoreOnce().unmount();
    expect(playInTwoParts(leave)).toContain('New best!');
  });

  test('stores its best as it leaves, if storage was full at the end', () => {
    const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('full', 'QuotaExceededError');
    });
    const game = play(name, { ...props, storageKey: 'k' });
    steer(way);
    wait(3000);
    full.mockRestore();
    game.unmount();
    expect(play(name, { ...props, storageKey: 'k' }).current.best).toEqual({
      score: game.current.result.score,
    });
  });
});

describe.each(GAMES)('$name in a dialog of the host’s', ({ name, props, there }) => {
  test('keeps an Escape that closes Help from a listener that captures on the document', () => {
    const onKey = vi.fn();
    document.addEventListener('keydown', onKey, true);
    play(name, { ...props, autoFocus: true });
    act(() => button('Help').click());
    key('Escape', {}, document.activeElement);
    expect([part('dialog'), onKey.mock.calls.length]).toEqual([null, 0]);
    key('Escape', {}, document.activeElement);
    document.removeEventListener('keydown', onKey, true);
    expect(onKey).toHaveBeenCalledOnce();
  });

  test('hears global keys from that dialog’s button through a shadow root, and not from another’s', () => {
    render(
      <>
        <dialog open>
          <button>Ours</button>
          <div data-testid="host" />
        </dialog>
        <dialog open>
          <button>Another</button>
        </dialog>
      </>,
    );
    const shadow = screen.getByTestId('host').attachShadow({ mode: 'open' });
    const container = shadow.appendChild(document.createElement('div'));
    const game = play(name, { ...props, controls: { keyboard: 'global' } }, { container });
    const after = (label) => (key(KEYS[there], {}, button(label)), game.current.status);
    expect([after('Another'), after('Ours')]).toEqual(['ready', 'playing']);
  });
});

test('a copy of a hook’s result plays, with the actions that it replaces, and its JSON is the public fields', () => {
  const move = vi.fn();
  let json;
  function Host() {
    const game = kit.useMaze({ size: 5, seed: 'a' });
    json = JSON.stringify(game);
    return <kit.MazeView game={{ ...game, move }} />;
  }
  render(<Host />);
  steer('down');
  expect([move.mock.calls, json]).toEqual([[['down']], expect.not.stringContaining('internals')]);
});
