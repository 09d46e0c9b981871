import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Activity } from 'react';
import { renderToString } from 'react-dom/server';
import * as kit from 'react-maze-kit';
import { GameArrows, GameBoard, GameStats, GameToolbar, useGameButton } from 'react-maze-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { button, heard, key, part, pieces, play, press, status, steer, wait } from '../support/dom';
import { GAMES, KEYS, WASD } from '../support/games';

function Own({ name }) {
  const { label, props } = useGameButton(name);
  return <button {...props}>My {label}</button>;
}

test.each(
  Object.entries({
    GameBoard,
    GameStats,
    GameToolbar,
    GameArrows,
    useGameButton: () => <Own name="up" />,
  }),
)('%s outside a game says where it belongs', (name, Part) =>
  expect(() => renderToString(<Part />)).toThrow(`${name} must be used inside Maze`),
);

test('`useGameButton` refuses a name that is not one button', () => {
  expect(() =>
    renderToString(
      <kit.Maze>
        <Own name="zoom" />
      </kit.Maze>,
    ),
  ).toThrow(/must be one of .*; got "zoom"/);
});

describe.each(GAMES)('the parts of $name', ({ name, props, there, ending, realTime }) => {
  test('stand where the host puts them, and obey `controls`', () => {
    const game = play(name, { ...props, children: null });
    expect(document.querySelectorAll('[data-part]')).toHaveLength(0);
    const own = { className: 'mine', style: { margin: 3 } };
    const children = (
      <main>
        <GameArrows {...own} />
        <GameToolbar {...own} />
        <aside>
          <GameBoard {...own} />
        </aside>
        <GameStats {...own} />
      </main>
    );
    const placed = () =>
      ['pad', 'toolbar', 'board', 'status'].filter((each) =>
        part(each)?.closest('main .mine[style]'),
      );
    game.change({ children });
    expect(placed()).toHaveLength(4);
    press(`Move ${there}`);
    expect(status()).toBe('playing');
    game.change({ children, controls: false });
    expect(placed()).toEqual(['board']);
  });

  test("leave the host's fields and links alone", async () => {
    play(name, {
      ...props,
      children: (
        <>
          <GameBoard />
          <input />
          <select />
          <a href="#a">A link</a>
          <div role="slider" aria-valuenow={1} tabIndex={0} />
        </>
      ),
    });
    for (const role of ['textbox', 'combobox', 'link', 'slider']) {
      await userEvent.click(screen.getByRole(role));
      expect(screen.getByRole(role)).toHaveFocus();
      expect([
        key(KEYS[there], {}, document.activeElement),
        key('?', {}, document.activeElement),
      ]).toEqual([true, true]);
    }
    await userEvent.type(screen.getByRole('textbox'), 'wasd n?');
    expect([screen.getByRole('textbox').value, status(), part('dialog')]).toEqual([
      'wasd n?',
      'ready',
      null,
    ]);
  });

  test("include the host's own buttons, which ignore `controls` and leave the keys playing", async () => {
    const onRestart = vi.fn();
    const children = (
      <>
        <GameBoard />
        <Own name={there} />
        <Own name="sound" />
        <Own name="restart" />
        <Own name="exit" />
        <input />
      </>
    );
    play(name, { ...props, children, onRestart, controls: { toolbar: false, pad: false } });
    await userEvent.click(button(`My Move ${there}`));
    await userEvent.click(button('My Sound'));
    expect([
      status(),
      document.activeElement,
      button('My Sound').ariaPressed,
      button('My Exit').ariaDisabled,
    ]).toEqual(['playing', part('board'), 'true', 'true']);
    await userEvent.click(screen.getByRole('textbox'));
    expect(status()).toBe(realTime ? 'paused' : 'playing');
    await userEvent.click(button('My Restart'));
    expect(onRestart).toHaveBeenCalledExactlyOnceWith({ seed: props.seed });
  });

  describe('in time', () => {
    beforeEach(() => void vi.useFakeTimers());

    test('`renderResult` stands between the title and the buttons', () => {
      const renderResult = vi.fn(() => <p>A voucher</p>);
      const game = play(name, { ...ending.props, renderResult, children: <GameBoard /> });
      steer(ending.last);
      wait(2000);
      expect([part('dialog').textContent, renderResult.mock.lastCall]).toEqual([
        expect.stringMatching(/^(You won!|Game over)A voucherPlay again$/),
        [game.current.result],
      ]);
    });

    test('`focus` gives the board the keys, and until then a notice says so', () => {
      const game = play(name, props);
      const notice = screen.getByText('Click the board to play by keys');
      expect(notice).toBeVisible();
      game.call('focus');
      expect([document.activeElement, notice.hidden]).toEqual([part('board'), true]);
    });

    test("the focused board's name holds still until the player asks or leaves", () => {
      play(name, { ...props, autoFocus: true });
      const nameNow = () => part('board').getAttribute('aria-label');
      const first = nameNow();
      steer(there);
      wait(400);
      expect(nameNow()).toBe(first);
      key('l');
      const asked = nameNow();
      steer('down', 'up', 'right', 'down');
      wait(400);
      expect([asked === first, nameNow()]).toEqual([false, asked]);
      act(() => part('board').blur());
      expect(nameNow()).not.toBe(asked);
    });

    test.each(['Help', 'Exit'])('under %s time stands still, and no shortcut acts', (panel) => {
      const game = play(name, { ...props, onExit() {}, autoFocus: true });
      steer(there);
      wait(400);
      press(panel);
      const before = pieces();
      for (const shortcut of 'uvhrnp') key(shortcut, {}, document.activeElement);
      wait(2000);
      expect([pieces(), game.current.getElapsedMs(), game.current.seed]).toEqual([
        before,
        400,
        props.seed,
      ]);
      expect(part('dialog')).not.toHaveTextContent('Resume');
    });

    test('shortcuts go by place in another script, and Help leaves out a letter that steers', () => {
      play(name, props);
      key('ь', { code: 'KeyM' });
      expect(button('Sound').ariaPressed).toBe('true');
      const listsRestart = () => {
        key('?');
        const text = part('dialog').textContent;
        key('?');
        return text.includes('R Restart');
      };
      expect(listsRestart()).toBe(true);
      key('r', { code: 'KeyS' });
      expect(listsRestart()).toBe(false);
    });

    test('`controls.keys` and `controls.shortcuts` say which keys are taken', () => {
      const game = play(name, props);
      const taken = (controls) => {
        game.change({ controls });
        return [[KEYS[there]], ['x', WASD[there]], ['r'], ['m'], ['l']]
          .map(([typed, code]) => +!key(typed, { code }))
          .join('');
      };
      expect(
        [
          {},
          { keys: 'arrows', shortcuts: false },
          { keys: 'wasd', shortcuts: ['sound'] },
          { toolbar: false },
          { toolbar: false, shortcuts: true },
        ].map(taken),
      ).toEqual(['11111', '10000', '01011', '11001', '11111']);
    });

    test('two global games with a set of keys each both play, whichever has focus', () => {
      const [first, second] = ['wasd', 'arrows'].map((keys) =>
        play(name, { ...props, controls: { keyboard: 'global', keys } }),
      );
      key(KEYS[there]);
      expect([first.current.status, second.current.status]).toEqual(['ready', 'playing']);
      key('x', { code: WASD[there] });
      expect(first.current.status).toBe('playing');
    });

    test('a plain object as artwork or an unknown theme gets our message', () => {
      const artwork =
        { Maze: ['player', 'goalMarker', 'coinMarker'], Chase: ['player'], Snake: ['foodMarker'] }[
          name
        ] ?? [];
      const Game = kit[name];
      for (const prop of [...artwork, 'theme', 'fit'])
        expect(renderToString(<Game {...{ [prop]: { x: 1 } }} />)).toContain(`${prop} must be`);
    });

    if (!realTime) return;

    test('it comes back paused from a hidden Activity', () => {
      const Game = kit[name];
      const page = (mode) => (
        <Activity mode={mode}>
          <Game {...props} controls={{ keyboard: 'global' }} />
        </Activity>
      );
      const { rerender } = render(page('visible'), { reactStrictMode: true });
      key(KEYS[there], {}, document.body);
      wait(400);
      rerender(page('hidden'));
      rerender(page('visible'));
      expect(status()).toBe('paused');
    });
  });
});

describe('with fake time', () => {
  beforeEach(() => void vi.useFakeTimers());

  test('a held key does not start the next level of the arcade, whose notice names it', () => {
    const game = play('Chase', { gridText: 'S..', monsters: 0, mode: 'arcade' });
    steer('right');
    for (let repeat = 0; repeat < 30; repeat++) {
      key(KEYS.right, { repeat: true });
      wait(50);
    }
    expect([game.current.level, game.current.position.x]).toEqual([2, 0]);
    expect(screen.getByText('Level 2 Move to start')).toBeVisible();
  });

  test('the solver waits under Help, and goes on after it', () => {
    const game = play('Maze', { seed: 'a' });
    key('v');
    key('?');
    wait(2000);
    expect(game.current.moves).toBe(0);
    press('Close');
    wait(500);
    expect(game.current.moves).toBeGreaterThan(2);
  });

  test.each(['hex', 'circle'])(
    'a %s maze names the diagonal keys on the board, until they are used',
    (shape) => {
      const game = play('Maze', { shape, size: 5, seed: 'a', autoFocus: true });
      const notice = () => screen.queryByText(/^Q, E, Z and C/);
      expect(notice()).toBeVisible();
      steer(kit.exitsOf(game.current.grid, game.current.position)[0].direction);
      expect(notice()).toBeNull();
    },
  );

  test('`face` turns the player and its artwork, and is no move', () => {
    const game = play('Maze', { gridText: 'S.G', player: <path id="art" />, facing: 'rotate' });
    const turn = () => document.getElementById('art').parentNode.getAttribute('transform');
    expect([game.current.heading, turn()]).toEqual([null, null]);
    game.call('face', 'down');
    expect([game.current.heading, turn(), game.current.moves, status()]).toEqual([
      'down',
      'rotate(90)',
      0,
      'ready',
    ]);
    game.change({ facing: 'flip' });
    expect(['left', 'up', 'right'].map((way) => (steer(way), turn()))).toEqual([
      'scale(-1 1)',
      'scale(-1 1)',
      null,
    ]);
  });

  test('`lose` ends a maze once, with no best, and a won game stays won', () => {
    const [onLose, onStart] = [vi.fn(), vi.fn()];
    const game = play('Maze', { gridText: 'S.G', onLose, onStart });
    game.call('lose');
    game.call('lose');
    expect([status(), heard(), game.current.best, onStart.mock.calls]).toEqual([
      'lost',
      expect.stringMatching(/^Game over/),
      null,
      [],
    ]);
    expect(onLose).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ cause: 'host', moves: 0 }),
    );
    press('Play again');
    game.call('run', 'right');
    game.call('lose');
    expect([status(), 'cause' in game.current.result]).toEqual(['won', false]);
  });

  test.each(GAMES.filter(({ resumes }) => resumes))(
    '$name tells of Undo and of hints',
    async ({ name, props, there, back }) => {
      const [onUndo, onHint] = [vi.fn(), vi.fn()];
      const game = play(name, { ...props, onUndo, onHint });
      expect(game.current.canUndo).toBe(false);
      steer(there, back);
      game.call('undo');
      game.call('hint');
      await act(() => vi.advanceTimersByTimeAsync(100));
      expect([game.current.canUndo, onUndo.mock.calls]).toEqual([true, [[{ moves: 1 }]]]);
      expect(heard()).toMatch(new RegExp(`^Hint: .* ${onHint.mock.lastCall[0].direction}\\.`));
    },
  );

  test('a press on the peeked picture ends the peek and slides nothing, as does a hint; numbers cost no best', () => {
    const { ending } = GAMES.at(-1);
    const game = play('SlidingPuzzle', ending.props);
    const picture = () => part('board').querySelector(':scope > svg > use');
    key('p');
    fireEvent.click(picture());
    expect([picture(), game.current.moves]).toEqual([null, 0]);
    press('Numbers');
    expect(part('board').textContent).toBe('123');
    steer(ending.last);
    expect(game.current.best).not.toBeNull();
    game.call('restart');
    key('p');
    key('h');
    expect(picture()).toBeNull();
    game.unmount();
  });
});
