import { act } from '@testing-library/react';
import fc from 'fast-check';
import { exitsOf, useMaze, useSlidingPuzzle } from 'react-maze-kit';
import { describe, expect, test, vi } from 'vitest';
import { createBitReader } from '../../src/core/bits';
import { checksum } from '../../src/core/checksum';
import { readProgress } from '../../src/shell/storage/progress';
import { wait } from '../support/dom';
import { disk, openTab, withTabs } from '../support/tabs';

// A game never writes over play that it has not seen, and never goes back to an older state than its own.

const WAYS = ['up', 'right', 'down', 'left'];
withTabs();

const progressIn = (text) => readProgress(createBitReader(text, expect.unreachable));
const storedGames = () => Object.values(JSON.parse(localStorage.getItem('k'))?.games ?? {});
/** The moves of each stored game, as words, so that one which goes on from another begins with it. */
const storedPlay = () =>
  storedGames().flatMap(({ saves }) =>
    saves.map(({ progress }) =>
      progressIn(progress)
        .moves.map((move) => `${move} `)
        .join(''),
    ),
  );

const MAZE = {
  name: 'a maze',
  useGame: (more) => useMaze({ size: 15, seed: 'n', storageKey: 'k', ...more }),
  /** Whatever the player stands on by then, one of the four is no bump. */
  move(game, pick) {
    const before = game.getRoute().length;
    const ways = exitsOf(game.grid, game.position).map(({ direction }) => direction);
    for (const way of [ways[pick % ways.length], ...WAYS]) {
      game.face(way);
      const { length } = game.getRoute();
      game.move(way);
      if (game.getRoute().length > Math.max(before, length)) return;
    }
  },
};
const PUZZLE = {
  name: 'a puzzle',
  useGame: (more) =>
    useSlidingPuzzle({ size: 5, seed: 'n', autoStart: true, storageKey: 'k', ...more }),
  move(game, pick, tab) {
    const before = tab.slid;
    for (let turn = 0; tab.slid === before; turn++) game.move(WAYS[(pick + turn) % 4]);
  },
};

describe.each([MAZE, PUZZLE])('$name in several tabs', (game) => {
  const reloaded = () => openTab(game).close().game.moves;

  test.each([
    ['Back', 'leave', 'comeBack'],
    ['a switch of tabs', 'hide', 'show'],
    ['a hidden Activity', 'putAway', 'bringOut'],
  ])('shows what was played elsewhere after %s, and goes on from it', (_, away, back) => {
    const first = openTab(game).play(3)[away]();
    openTab(game).play(40).close();
    expect(first[back]().game.moves).toBe(43);
    expect([first.play(1).close().game.moves, reloaded()]).toEqual([44, 44]);
  });

  test('goes on from a write that comes after it is shown, with no event', () => {
    const first = openTab(game).play(3).hide();
    const second = openTab(game).play(40);
    first.show();
    second.close();
    expect([first.play(1).close().game.moves, reloaded()]).toEqual([44, 44]);
  });

  test('tries a failed write again as it leaves, also after lying in a hidden Activity', () => {
    disk.isFull = true;
    const tab = openTab(game).play(9);
    wait(1000);
    tab.putAway().bringOut();
    disk.isFull = false;
    tab.leave();
    expect(reloaded()).toBe(9);
    tab.close();
  });

  test('keeps play that could not be stored when something else is', () => {
    const tab = openTab(game).play(3);
    wait(1000);
    disk.isFull = true;
    tab.play(17).hide().hearOfStorage().show().hearOfStorage();
    expect(tab.close().game.moves).toBe(20);
  });

  test('keeps both games when two tabs have parted, and a reload opens the one played last', () => {
    const first = openTab(game).play(3).hide();
    disk.isFull = true;
    first.show().step(1).step(1).hide();
    disk.isFull = false;
    const second = openTab(game).play(10).hide();
    first.show().hide();
    expect([first.game.moves, second.show().game.moves, reloaded()]).toEqual([5, 13, 13]);
    expect(storedPlay()).toEqual([second.playOf(), first.playOf()]);
    first.show().play(1).close();
    second.close();
    expect(reloaded()).toBe(6);
  });

  test('a first move is made on the board on screen, and the game of another is kept', () => {
    const [first, second] = [1, 2].map(() => openTab(game, { seed: undefined }));
    const { seed } = second.game;
    first.play(3).close();
    second.play(1).close();
    expect([second.game.seed, storedPlay()]).toEqual([seed, [second.playOf(), first.playOf()]]);
  });

  test('a game from `initialSave` is not replaced, and does not replace the stored one', () => {
    const save = openTab(game, { storageKey: undefined }).play(2).close().game.getSave();
    const stored = openTab(game).play(5).close();
    const held = openTab(game, { initialSave: save }).hide().show().play(1).close();
    expect([held.game.moves, storedPlay()]).toEqual([3, [held.playOf(), stored.playOf()]]);
  });

  test('goes on from what a tab with an older version has played since', () => {
    const tab = openTab(game).play(3).hide();
    openTab(game).play(5).close();
    const { games } = JSON.parse(localStorage.getItem('k'));
    const [save] = Object.values(games)[0].saves;
    for (const name of ['line', 'revision', 'chosenBoard']) delete save[name];
    const check = checksum(JSON.stringify(games));
    localStorage.setItem('k', JSON.stringify({ version: 1, check, games }));
    expect([tab.show().play(1).close().game.moves, reloaded()]).toEqual([9, 9]);
  });

  test('follows another tab while it is in view', () => {
    const first = openTab(game).play(3);
    wait(500);
    openTab(game).play(2).close();
    expect(first.hearOfStorage().close().game.moves).toBe(5);
  });

  test.each([
    ['from its `initialSave`', (first) => ({ initialSave: first.game.getSave() })],
    ['under the seed that it drew', (first) => ({ seed: first.game.seed })],
  ])(
    'goes on from a tab that has played on %s, and the game stays in its place',
    (_, optionsOf) => {
      const unseeded = openTab(game, { seed: undefined }).play(3).close();
      const seeded = { seed: unseeded.game.seed };
      const first = openTab(game, seeded).hide();
      openTab(game, { ...seeded, ...optionsOf(first) })
        .play(40)
        .close();
      expect(first.show().play(1).close().game.moves).toBe(44);
      expect(
        [seeded, { seed: undefined }].map((each) => openTab(game, each).close().game.moves),
      ).toEqual([44, 3]);
    },
  );

  test('takes over the time that another tab has spent, when the player comes back', () => {
    const first = openTab(game).play(3);
    wait(500);
    const second = openTab(game).hide();
    wait(60_000);
    first.close();
    expect(second.show().close().game.getElapsedMs()).toBe(60_500);
  });

  test('drops a move that was meant for a board which another tab has replaced', () => {
    const first = openTab(game).play(3).hide();
    const second = openTab(game);
    act(() => second.game.newGame({ seed: 'other' }));
    second.play(4).close();
    first.showSilently();
    const onScreen = first.game;
    act(() => onScreen.hint());
    expect([first.game.seed, first.game.moves, first.game._internals.session.state.shown]).toEqual([
      'other',
      4,
      false,
    ]);
    first.close();
  });

  test('a Restart in a tab that has fallen behind does not take the place of newer play', () => {
    const first = openTab(game).play(3).hide();
    openTab(game).play(40).close();
    act(() => first.game.restart());
    first.close();
    expect(reloaded()).toBe(43);
  });

  test('does not tell `onSave` an old save again after a hidden Activity', () => {
    const onSave = vi.fn();
    const tab = openTab(game, { storageKey: undefined, onSave }).play(3);
    act(() => tab.game.pause());
    tab.putAway();
    onSave.mockClear();
    tab.bringOut().hide().close();
    expect(onSave).not.toHaveBeenCalled();
  });

  const COMMANDS = ['hide', 'show', 'leave', 'comeBack', 'showSilently', 'hearOfStorage'];
  const commands = fc.array(
    fc.tuple(
      fc.nat(2),
      fc.oneof(
        { weight: 2, arbitrary: fc.constant('step') },
        {
          weight: 3,
          arbitrary: fc.constantFrom(...COMMANDS, 'activity', 'reload', 'wait', 'fill', 'fill'),
        },
      ),
      fc.nat(3),
    ),
    { minLength: 20, maxLength: 45 },
  );

  test('whatever three tabs do, none goes back, and no stored play is written over', () => {
    let partings = 0;
    fc.assert(
      fc.property(commands, (list) => {
        disk.isFull = false;
        localStorage.clear();
        const tabs = [0, 1, 2].map(() => openTab(game));
        const isKept = (play) => storedPlay().some((stored) => stored.startsWith(play));
        try {
          for (const [at, command, pick] of list) {
            // Storage keeps six lines of play on one board.
            if (storedPlay().length > 3) break;
            const [onScreen, stored] = [tabs.map((tab) => tab.playOf()), storedPlay()];
            if (command === 'fill') disk.isFull = !disk.isFull;
            else if (command === 'wait') wait(500);
            else if (command === 'activity') tabs[at].putAway().bringOut();
            else if (command !== 'reload') tabs[at][command](pick);
            else {
              tabs[at].leave().close();
              if (!disk.isFull && onScreen[at]) expect(isKept(onScreen[at])).toBe(true);
              [tabs[at], onScreen[at]] = [openTab(game), ''];
            }
            expect(tabs.filter((tab, i) => !tab.playOf().startsWith(onScreen[i]))).toEqual([]);
            expect(stored.filter((play) => !isKept(play))).toEqual([]);
          }
        } finally {
          disk.isFull = false;
          for (const tab of tabs) tab.close();
        }
        expect(tabs.map((tab) => tab.playOf()).filter((play) => play && !isKept(play))).toEqual([]);
        if (storedPlay().length > 1) partings++;
      }),
      { seed: 23, numRuns: 40 },
    );
    expect(partings).toBeGreaterThan(10);
  });

  test('a player who goes from tab to tab has one game with every move, whatever events come', () => {
    const visit = fc.tuple(
      fc.nat(2),
      fc.constantFrom('show', 'comeBack', 'showSilently'),
      fc.nat(4),
      fc.constantFrom('hide', 'leave'),
    );
    fc.assert(
      fc.property(fc.array(visit, { minLength: 4, maxLength: 10 }), (visits) => {
        localStorage.clear();
        const tabs = [0, 1, 2].map(() => openTab(game).hide());
        for (const [at, arrive, moves, depart] of visits) tabs[at][arrive]().play(moves)[depart]();
        for (const tab of tabs) tab.close();
        expect(reloaded()).toBe(visits.reduce((sum, [, , moves]) => sum + moves, 0));
        expect(storedPlay().length).toBeLessThan(2);
      }),
      { seed: 24, numRuns: 20 },
    );
  });
});
