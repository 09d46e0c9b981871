import { act, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import * as kit from 'react-maze-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { button, heard, key, part, pieces, play, press, status, steer, wait } from '../support/dom';
import { GAMES, routeThrough } from '../support/games';

beforeEach(() => void vi.useFakeTimers());

describe.each(GAMES)('$name keeps its game', ({ name, props, there, back, ending, realTime }) => {
  function playLong(more) {
    const game = play(name, { ...props, autoFocus: true, ...more });
    for (let pair = 0; pair < 7; pair++) {
      steer(there, back);
      wait(1600);
    }
    return game;
  }

  test('when seeds are passed back late, and a seed that comes back twice is a new game', () => {
    const seeds = [];
    const game = play(name, { ...props, onNewGame: ({ seed }) => seeds.push(seed) });
    game.call('newGame', { size: 9 });
    game.call('newGame');
    steer('up', 'down', 'left', 'right');
    const before = pieces();
    for (const seed of seeds) {
      game.change({ seed });
      expect([status(), game.current.seed, pieces()]).toEqual(['playing', seeds[1], before]);
    }
    game.change({ seed: seeds[0] });
    expect([status(), game.current.seed]).toEqual(['ready', seeds[0]]);
  });

  test.each([{ size: NaN }, { seed: {} }, { paused: 'no' }, { sound: 1 }])(
    'while %j is shown as an error',
    (bad) => {
      const Game = kit[name];
      const { rerender } = render(<Game {...props} />);
      steer(there);
      wait(400);
      const before = pieces();
      rerender(<Game {...props} {...bad} />);
      wait(400);
      expect(part('error')).not.toBeNull();
      rerender(<Game {...props} />);
      expect([pieces(), status()]).toEqual([before, realTime ? 'paused' : 'playing']);
    },
  );

  test.each(['newGame', 'restart'])(
    'the end is announced though its callback calls %s',
    (action) => {
      const game = play(name, { ...ending.props, [ending.callback]: () => game.current[action]() });
      steer(ending.last);
      wait(2000);
      expect([status(), heard()]).toEqual([
        'ready',
        expect.stringMatching(/^(You won!|Game over)[^]*Row \d/),
      ]);
    },
  );

  test.each([
    ['r', 'Restart'],
    ['n', 'New game'],
  ])('a long one is not lost to %s until the player says so', (shortcut, label) => {
    playLong();
    const before = pieces();
    key(shortcut);
    key(shortcut, {}, document.activeElement);
    expect([pieces(), document.activeElement]).toEqual([before, button('Keep playing')]);
    press('Keep playing');
    expect(pieces()).toBe(before);
    press(label);
    screen
      .getAllByRole('button', { name: label })
      .find((each) => part('dialog').contains(each))
      .focus();
    fireEvent.click(document.activeElement);
    expect([status(), part('dialog')]).toEqual(['ready', null]);
  });

  test("the hook's actions ask nothing", () => {
    playLong().call('restart');
    expect([status(), part('dialog')]).toEqual(['ready', null]);
  });
});

describe('a maze on a later level', () => {
  function reach(level) {
    const game = play('Maze', { difficulty: 'easy', levels: true, seed: 'a' });
    while (game.current.level < level) {
      act(() => routeThrough(game.current.options).forEach(game.current.move));
      game.call('nextLevel');
    }
    return game;
  }

  test('stays when the chosen difficulty is chosen again, and asks before another', () => {
    const game = reach(2);
    press('Easy');
    expect([game.current.level, part('dialog')]).toEqual([2, null]);
    press('Hard');
    expect([game.current.level, part('dialog').ariaLabel]).toEqual([
      2,
      'Give this game up for a new one?',
    ]);
    fireEvent.click(part('dialog').querySelector('button:last-child'));
    expect([game.current.level, game.current.grid.cols]).toEqual([1, 30]);
  });

  test('is played again by "Play again"', () => {
    const game = reach(3);
    const { grid } = game.current;
    act(() => routeThrough(game.current.options).forEach(game.current.move));
    press('Play again');
    expect([status(), game.current.level, game.current.grid]).toEqual(['ready', 3, grid]);
  });
});

describe.each([
  ['a step', () => steer('right', 'right', 'right')],
  ['a run', () => key('ArrowRight', { shiftKey: true })],
])('`canWin` after %s', (_, go) => {
  function Host({ itemAt, answer }) {
    const [has, setHas] = useState(false);
    return (
      <kit.Maze
        grid={kit.parseMaze('S..G')}
        onMove={({ to }) => to.x === itemAt && setHas(true)}
        canWin={() => answer(has)}
      />
    );
  }

  test.each([
    ['wins with an item on the way', 1, (has) => has, 'won'],
    ['wins with an item on the goal', 3, (has) => has, 'won'],
    ['refuses with no item', 9, (has) => has, 'playing'],
    ['refuses if it returns nothing', 1, () => undefined, 'playing'],
  ])('%s', (_, itemAt, answer, outcome) => {
    render(<Host itemAt={itemAt} answer={answer} />);
    go();
    expect(status()).toBe(outcome);
  });
});

test('a callback that acts during a run ends it, and two runs from one callback both finish', () => {
  const gridText = 'S...#\n###.#\n##..G';
  const stopped = play('Maze', {
    gridText,
    onMove: ({ moves }) => moves === 2 && stopped.current.pause(),
  });
  stopped.call('run', 'right');
  const twice = play('Maze', {
    gridText,
    onStart: () => ['right', 'right'].forEach(twice.current.run),
  });
  twice.call('move', 'right');
  expect([stopped.current.moves, twice.current.status]).toEqual([2, 'won']);
});
