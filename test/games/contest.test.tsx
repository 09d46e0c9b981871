import { act, render, screen, within } from '@testing-library/react';
import fc from 'fast-check';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  editMaze,
  exitsOf,
  GameBoard,
  generateMaze,
  ice,
  Maze,
  minotaur,
  parseMaze,
  readRecording,
  solveTurns,
  useGameButton,
  useMaze,
} from 'react-maze-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { button, heard, key, part, play, press, status, steer, wait } from '../support/dom';
import { disk, openTab, withTabs } from '../support/tabs';

const BOARD = { size: 6, seed: 'cup' };
const CONTEST = { ...BOARD, contest: true };
const KEPT = { ...CONTEST, storageKey: 'k' };
const ROUTE = solveTurns(generateMaze(BOARD));
const HOUR = 3_600_000;

/** Moves the device's date alone, as sleep does, or a visitor in the settings. */
const shiftDate = (ms) => vi.setSystemTime(Date.now() + ms);
const toolbar = () =>
  within(part('toolbar'))
    .getAllByRole('button')
    .map((each) => each.textContent);
function started(props) {
  const game = play('Maze', props);
  game.call('start');
  return game;
}

beforeEach(() => void vi.useFakeTimers({ now: Date.parse('2027-03-14T12:00Z') }));

describe('before Start', () => {
  test('nothing of the maze is shown or said, and nothing moves', () => {
    const onStart = vi.fn();
    const game = play('Maze', { ...CONTEST, size: 60, coins: 2, onStart });
    const other = render(<Maze {...CONTEST} seed="other" size={60} coins={2} />);
    const markup = (root) => root.innerHTML.replace(/_r_\w+?_/g, '');
    expect(markup(other.container)).toBe(markup(document.body.firstElementChild));
    other.unmount();
    steer('right', 'down');
    key('l');
    for (const action of ['hint', 'autoSolve', 'wait']) game.call(action);
    game.call('run', 'right');
    wait(5000);
    expect(heard()).toBe('One attempt. The clock runs from Start until you reach the goal.');
    expect([status(), game.current.moves, game.current.getElapsedMs(), part('walls')]).toEqual([
      'ready',
      0,
      0,
      null,
    ]);
    expect(onStart).not.toHaveBeenCalled();
  });

  test('Start uncovers the board, starts the clock, takes the keys and calls onStart once', () => {
    const onStart = vi.fn();
    const game = play('Maze', { ...CONTEST, onStart });
    press('Start');
    game.call('start');
    wait(3000);
    expect([status(), game.current.getElapsedMs(), part('dialog')]).toEqual([
      'playing',
      3000,
      null,
    ]);
    expect(part('walls')).not.toBeNull();
    expect(part('board')).toHaveFocus();
    expect(heard()).toMatch(/^Row 1, column 1/);
    expect(onStart.mock.calls).toEqual([[{ seed: 'cup' }]]);
  });

  test('a board with no controls still has its Start', () => {
    render(<Maze {...CONTEST} controls={false} />);
    press('Start');
    expect(status()).toBe('playing');
  });

  test('the cover gives the limit and the rules of the board', () => {
    play('Maze', { ...CONTEST, coins: 2, timeLimitMs: 90_000 });
    expect(part('dialog')).toHaveTextContent(/You have 1:30 from Start.*Collect both coins/);
    expect(document.body).not.toHaveTextContent('first move');
  });

  test('nothing is stored, and outside a contest start() does nothing', () => {
    play('Maze', KEPT).unmount();
    expect(localStorage.length).toBe(0);
    expect(started(BOARD).current.status).toBe('ready');
  });
});

test.each([
  [{ showSolution: true }, 'showSolution must be left out of a contest'],
  [{ levels: true }, 'levels must be left out of a contest'],
  [{ seed: undefined, storageKey: 'k' }, 'seed must be given to a contest that has a storageKey'],
  [{ contest: 'yes' }, 'contest must be a boolean'],
])('%o is refused', (props, message) => {
  render(<Maze {...CONTEST} {...props} />);
  expect(part('error')).toHaveTextContent(message);
});

test.each([
  { shape: 'hex', coins: 2, doors: 1 },
  { shape: 'triangle' },
  { shape: 'circle', size: 4 },
  { weave: 1, size: 8 },
  { rules: [ice()], size: 5 },
  { rules: [minotaur()], size: 5 },
])(
  'board %# is won, reloaded half way, and its recording holds every turn and its time',
  (options) => {
    const onWin = vi.fn();
    const props = { ...KEPT, ...options, onWin };
    let game = started(props);
    const turns = solveTurns(game.current.grid);
    turns.forEach((turn, at) => {
      if (at === 3) game.unmount();
      wait(137);
      if (at === 3) game = play('Maze', props);
      if (turn === 'wait') game.call('wait');
      else game.call('move', turn);
    });
    const [[{ recording, elapsedMs, stars }]] = onWin.mock.calls;
    const timesMs = turns.map((_, at) => 137 * (at + 1));
    expect(readRecording(game.current.grid, recording)).toEqual({ won: true, turns, timesMs });
    expect([elapsedMs, stars]).toEqual([timesMs.at(-1), 3]);
    game.unmount();
    wait(HOUR);
    expect(play('Maze', props).current.result).toEqual(onWin.mock.calls[0][0]);
    expect(onWin).toHaveBeenCalledOnce();
  },
);

describe('there is no help and no second try', () => {
  test('by button, key or hook', () => {
    const callbacks = { onHint: vi.fn(), onUndo: vi.fn(), onRestart: vi.fn(), onNewGame: vi.fn() };
    const game = started({ ...CONTEST, size: undefined, ...callbacks });
    steer(...solveTurns(game.current.grid).slice(0, 3));
    const before = game.current.getSave();
    expect(toolbar()).toEqual(['Give up', 'Sound', 'Help', 'More']);
    for (const letter of 'hvurnp ') key(letter);
    for (const action of ['hint', 'autoSolve', 'undo', 'pause', 'restart', 'newGame', 'nextLevel'])
      game.call(action);
    expect([
      game.current.getSave(),
      status(),
      game.current.canUndo,
      game.current.getSolution(),
    ]).toEqual([before, 'playing', false, null]);
    for (const callback of Object.values(callbacks)) expect(callback).not.toHaveBeenCalled();
  });

  test('after a win, which is no best', () => {
    const game = started(KEPT);
    steer(...ROUTE);
    for (const action of ['restart', 'newGame', 'start']) game.call(action);
    expect([status(), game.current.best]).toEqual(['won', null]);
    expect(
      within(part('dialog'))
        .getAllByRole('button')
        .map((each) => each.textContent),
    ).toEqual(['Route']);
  });

  test("after a rule's loss", () => {
    const onLose = vi.fn();
    const pieces = [{ kind: 'minotaur', cell: { x: 3, y: 0 } }];
    const grid = editMaze(parseMaze('S...G'), { rules: [minotaur()], pieces });
    const game = started({ grid, contest: true, onLose });
    steer('right');
    game.call('undo');
    key('u');
    expect([status(), screen.queryByRole('button', { name: 'Undo' })]).toEqual(['lost', null]);
    expect(readRecording(grid, onLose.mock.calls[0][0].recording)).toMatchObject({
      won: false,
      turns: ['right'],
    });
  });

  test("Give up asks first, from the toolbar and from a button of the host's", () => {
    function Own({ name }) {
      const { label, props } = useGameButton(name);
      return <button {...props}>Own {label}</button>;
    }
    const onLose = vi.fn();
    const game = play('Maze', {
      ...CONTEST,
      onLose,
      children: (
        <>
          <GameBoard />
          <Own name="give-up" />
          <Own name="new" />
        </>
      ),
    });
    expect(button('Own Give up')).toHaveAttribute('aria-disabled');
    press('Start');
    expect(button('Own New game')).toHaveAttribute('aria-disabled');
    press('Own Give up');
    press('Keep playing');
    expect(status()).toBe('playing');
    game.change({ children: undefined });
    press('Give up');
    act(() => within(part('dialog')).getByRole('button', { name: 'Give up' }).click());
    expect([status(), onLose.mock.calls.length, onLose.mock.calls[0][0].cause]).toEqual([
      'lost',
      1,
      'host',
    ]);
  });

  test('newGame cannot choose a contest', () => {
    expect(() => play('Maze', BOARD).current.newGame({ contest: true })).toThrow(
      /^contest must be/,
    );
  });
});

describe('the clock never stops', () => {
  test.each([
    ['Help', () => press('Help')],
    ['the question of Give up', () => press('Give up')],
    ['the question of Exit', () => press('Exit')],
    ['paused', (game) => game.change({ paused: true })],
  ])('under %s, and a limit ends the game there', (_, open) => {
    const onLose = vi.fn();
    const game = started({ ...CONTEST, timeLimitMs: 60_000, onExit() {}, onLose });
    open(game);
    wait(20_000);
    expect(part('status')).toHaveTextContent('0:40');
    wait(50_000);
    expect(onLose.mock.calls).toMatchObject([[{ cause: 'time', elapsedMs: 60_000 }]]);
    expect(part('dialog')).toHaveAccessibleName('Time is up');
  });

  test('paused covers the board, and stops Start and moves', () => {
    const game = play('Maze', { ...CONTEST, paused: true });
    game.call('start');
    expect(screen.queryByRole('button', { name: 'Start' })).toBeNull();
    game.change({ paused: false });
    press('Start');
    game.change({ paused: true });
    steer(ROUTE[0]);
    expect([part('walls'), game.current.moves]).toEqual([null, 0]);
  });

  test('in sleep, and setting the date back wins nothing', () => {
    const game = started(KEPT);
    shiftDate(HOUR);
    expect(game.current.getElapsedMs()).toBe(HOUR);
    shiftDate(-5 * HOUR);
    wait(2000);
    expect(game.current.getElapsedMs()).toBe(HOUR + 2000);
    game.unmount();
    wait(3000);
    const reloaded = play('Maze', KEPT);
    expect(reloaded.current.getElapsedMs()).toBe(HOUR + 5000);
    wait(1000);
    reloaded.unmount();
    shiftDate(-HOUR);
    expect(play('Maze', KEPT).current.getElapsedMs()).toBe(HOUR + 6000);
  });

  test('a run that crosses the limit stops there, and the loss stays', () => {
    const props = {
      grid: parseMaze('S......G'),
      contest: true,
      storageKey: 'k',
      timeLimitMs: 10_000,
    };
    const now = performance.now.bind(performance);
    let lagMs = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now() + lagMs);
    const game = started({ ...props, onMove: () => lagMs++ });
    wait(9998);
    game.call('run', 'right');
    wait(10);
    game.unmount();
    expect(play('Maze', props).current.result).toMatchObject({
      cause: 'time',
      moves: 2,
      elapsedMs: 10_000,
    });
  });

  test('over forty days, which is more than a save holds as a number', () => {
    const game = started(KEPT);
    shiftDate(960 * HOUR);
    game.unmount();
    const later = play('Maze', KEPT);
    expect(later.current.getElapsedMs()).toBe(960 * HOUR);
    steer(...ROUTE);
    later.unmount();
    expect(play('Maze', KEPT).current.result.elapsedMs).toBe(960 * HOUR);
    expect(part('dialog')).toHaveTextContent('960:00:00');
  });

  test('a limit that runs out while the page is closed is one loss on return', () => {
    const props = { ...KEPT, timeLimitMs: 30_000, onLose: vi.fn() };
    started(props).unmount();
    shiftDate(HOUR);
    for (let visit = 0; visit < 2; visit++) {
      const game = play('Maze', props, { reactStrictMode: true });
      steer(ROUTE[0]);
      wait(10);
      expect(game.current.result).toMatchObject({ cause: 'time', elapsedMs: 30_000, moves: 0 });
      game.unmount();
    }
    expect(props.onLose).toHaveBeenCalledOnce();
  });
});

describe('a save', () => {
  function savesOfARun(props = CONTEST) {
    const game = play('Maze', props);
    const saves = [game.current.getSave()];
    game.call('start');
    for (const turn of solveTurns(game.current.grid)) {
      saves.push(game.current.getSave());
      wait(100);
      steer(turn);
    }
    saves.push(game.current.getSave());
    game.unmount();
    return saves;
  }

  test('of an earlier moment, or of another attempt, changes nothing', () => {
    const others = savesOfARun();
    const game = play('Maze', CONTEST);
    const own = [game.current.getSave()];
    game.call('start');
    own.push(game.current.getSave());
    wait(9000);
    steer(ROUTE[0]);
    for (const save of [...own, ...others]) game.call('load', save);
    expect([status(), game.current.moves, game.current.getElapsedMs()]).toEqual([
      'playing',
      1,
      9000,
    ]);
    game.call('lose');
    for (const save of [...own, ...others]) game.call('load', save);
    expect(status()).toBe('lost');
  });

  test('carries an attempt on, with the time that has passed since', () => {
    const saves = savesOfARun();
    const game = play('Maze', CONTEST);
    game.call('load', saves[3]);
    expect([game.current.moves, game.current.getElapsedMs()]).toEqual([2, 100 * ROUTE.length]);
    game.call('load', saves.at(-1));
    expect(status()).toBe('won');
  });

  test('as initialSave does not beat the stored attempt', () => {
    const others = savesOfARun();
    started(KEPT).unmount();
    wait(7000);
    for (const initialSave of [others[0], others[4], others.at(-1)]) {
      const game = play('Maze', { ...KEPT, initialSave });
      expect([status(), game.current.moves, game.current.getElapsedMs()]).toEqual([
        'playing',
        0,
        7000,
      ]);
      game.unmount();
    }
  });

  test('of a plain game, or of another seed, is refused', () => {
    const [plain, other] = [BOARD, { ...CONTEST, seed: 'other' }].map((props) =>
      savesOfARun(props).at(-1),
    );
    const { current } = play('Maze', CONTEST);
    expect(() => current.load(plain)).toThrow('of other board options');
    expect(() => current.load(other)).toThrow('is of a contest on another maze');
  });

  test('hydrates with no warning, though the clock has run on', () => {
    const element = <Maze {...CONTEST} initialSave={savesOfARun()[2]} />;
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(element);
    wait(61_000);
    const onRecoverableError = vi.fn();
    let root;
    act(() => void (root = hydrateRoot(container, element, { onRecoverableError })));
    expect(part('status')).toHaveTextContent('1:0');
    expect(onRecoverableError).not.toHaveBeenCalled();
    act(() => root.unmount());
    container.remove();
  });
});

describe('storage', () => {
  test('keeps an attempt, finished or not, through any number of later boards', () => {
    started(KEPT).unmount();
    const lost = started({ ...KEPT, seed: 'lost' });
    lost.call('lose');
    lost.unmount();
    for (let seed = 0; seed < 15; seed++) {
      const game = started({ ...KEPT, seed, contest: seed % 2 === 0 });
      steer('right', 'down');
      game.unmount();
    }
    expect(
      [KEPT, { ...KEPT, seed: 'lost' }].map((props) => play('Maze', props).current.status),
    ).toEqual(['playing', 'lost']);
  });

  test('that is blocked stops no play, and is reported once', () => {
    for (const method of ['getItem', 'setItem'])
      vi.spyOn(Storage.prototype, method).mockImplementation(() => {
        throw new DOMException('denied', 'SecurityError');
      });
    const onSaveError = vi.fn();
    started({ ...KEPT, onSaveError });
    steer(...ROUTE);
    expect([status(), onSaveError.mock.calls.length]).toEqual(['won', 1]);
  });

  test('that holds an attempt which cannot be read is left as it is', () => {
    started(KEPT).unmount();
    localStorage.setItem(localStorage.key(0), 's2newer');
    const onSaveError = vi.fn();
    started({ ...KEPT, onSaveError });
    steer(...ROUTE);
    expect([status(), Object.values(localStorage)]).toEqual(['won', ['s2newer']]);
    expect(onSaveError.mock.calls[0][0].error.message).toContain('newer version');
  });
});

describe.each([
  ['a seed', BOARD],
  ['a grid', { grid: generateMaze(BOARD) }],
])('several tabs, on %s', (_, board) => {
  withTabs();
  const GAME = {
    useGame: (more) => useMaze({ ...board, contest: true, storageKey: 'k', ...more }),
  };
  const start = (game) => game.start();

  test('a tab that was opened before Start joins the attempt', () => {
    const onStart = vi.fn();
    const [first, second] = [openTab(GAME, { onStart }), openTab(GAME, { onStart, onSave() {} })];
    first.act(start);
    wait(30_000);
    second.act(start);
    expect([second.game.getElapsedMs(), onStart.mock.calls.length]).toEqual([30_000, 1]);
  });

  test('a win in time is not lost to the clock of a tab that never heard of it', () => {
    const options = { timeLimitMs: 30_000, onLose: vi.fn() };
    const first = openTab(GAME, options).act(start).hide();
    openTab(GAME, options).act((game) => ROUTE.forEach(game.move));
    first.act(() => vi.advanceTimersByTime(60_000));
    expect([first.game.status, options.onLose.mock.calls]).toEqual(['won', []]);
  });

  test('a window that opens after the date was set back is told the true time', () => {
    const first = openTab(GAME).act(start);
    wait(50_000);
    shiftDate(-HOUR);
    const second = openTab(GAME);
    first.hearOfStorage();
    expect(second.hearOfStorage().game.getElapsedMs()).toBe(50_000);
  });

  test('an attempt that could not be stored is stored once there is room', () => {
    disk.isFull = true;
    const tab = openTab(GAME).act(start);
    wait(4000);
    disk.isFull = false;
    tab.close();
    expect(openTab(GAME).game.getElapsedMs()).toBe(4000);
  });

  test('in any order of events there is one start, one end, and no time shorter than was taken', () => {
    const COMMANDS = [
      'start',
      'step',
      'step',
      'finish',
      'lose',
      'wait',
      'wait',
      'reload',
      'putAway',
      'hear',
      'setBack',
    ];
    const commands = fc.array(fc.tuple(fc.nat(2), fc.constantFrom(...COMMANDS)), {
      minLength: 8,
      maxLength: 25,
    });
    const grid = generateMaze(BOARD);
    let ends = 0;
    fc.assert(
      fc.property(commands, (script) => {
        localStorage.clear();
        let startedAt;
        const heardOf = [];
        const onEnd = ({ elapsedMs }) => heardOf.push(elapsedMs - (performance.now() - startedAt));
        const options = {
          onStart: vi.fn(() => (startedAt ??= performance.now())),
          onWin: onEnd,
          onLose: onEnd,
        };
        const tabs = [0, 1, 2].map(() => openTab(GAME, options).hide());
        let front = tabs[0].show();
        const finish = (game) =>
          solveTurns(editMaze(grid, { start: game.position })).forEach(game.move);
        for (const [at, command] of script) {
          if (front !== tabs[at]) front.hide();
          front = tabs[at].showSilently();
          if (command === 'start') front.act(start);
          if (command === 'step')
            front.act((game) => game.move(exitsOf(grid, game.position)[0].direction));
          if (command === 'finish' && !front.game.result) front.act(finish);
          if (command === 'lose' && front.game.status === 'playing')
            front.act((game) => game.lose());
          if (command === 'wait') wait(5000);
          if (command === 'reload') front = tabs[at] = front.close() && openTab(GAME, options);
          if (command === 'putAway') front.putAway().bringOut();
          if (command === 'hear') front.hearOfStorage();
          // Only a page that has the attempt open can notice.
          if (command === 'setBack') front.show().act(() => shiftDate(-HOUR));
        }
        tabs.forEach((tab) => tab.close());
        expect(options.onStart.mock.calls.length).toBeLessThanOrEqual(1);
        expect([[], [0]]).toContainEqual(heardOf);
        ends += heardOf.length;
      }),
      { seed: 1, numRuns: 40 },
    );
    expect(ends).toBeGreaterThan(20);
  });
});
