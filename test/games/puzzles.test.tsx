import { act, fireEvent, render, screen } from '@testing-library/react';
import fc from 'fast-check';
import * as kit from 'react-maze-kit';
import {
  defineRule,
  editMaze,
  ice,
  minotaur,
  oneWay,
  parseMaze,
  portals,
  switches,
} from 'react-maze-kit';
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import {
  button,
  cellOf,
  heard,
  key,
  part,
  parts,
  play,
  press,
  status,
  steer,
  wait,
} from '../support/dom';
import { KEYS } from '../support/games';

beforeEach(() => void vi.useFakeTimers());

const at = (x, y = 0) => ({ x, y });
const gridOf = (text, rules, pieces = []) =>
  editMaze(parseMaze(text, { legend: { coin: 'C' } }), { rules, pieces });
const take = (game, turn) => (turn === 'wait' ? game.call('wait') : game.call('move', turn));
const pieceOf = (kind) => document.querySelector(`[data-part=piece][data-kind=${kind}]`);

const RINK = gridOf('S.C.C.\n.....G', [ice()]);
const LAIR = gridOf('G....S...', [minotaur()], [{ kind: 'minotaur', cell: at(0) }]);
const GATED = gridOf(
  '.S.G',
  [switches()],
  [
    { kind: 'switch', cell: at(0) },
    { kind: 'gate', cell: at(1), to: at(2) },
  ],
);
const bitOf = (crack) => (crack ? 1 << crack.group : 0);
const cracks = defineRule({
  name: 'cracks',
  words: { help: 'Cross every crack, once only.', refused: 'The floor has fallen in.' },
  pieces: { crack: { label: 'Cracked floor', on: 'cell', count: 4 } },
  mayTrap: true,
  start: () => 0,
  allows: ({ to, state, board }) => !(state & bitOf(board.pieceAt('crack', to))),
  enter: ({ to, state, board }) => ({ state: state | bitOf(board.pieceAt('crack', to)) }),
  allowsWin: ({ state, board }) => state === 2 ** board.pieces.length - 1,
});

describe('a slide', () => {
  test('is one move and one Undo, takes every coin that it passes, and asks `canMove` once', () => {
    const [onMove, onCollect, canMove] = [vi.fn(), vi.fn(), vi.fn(() => true)];
    const game = play('Maze', { grid: RINK, onMove, onCollect, canMove });
    steer('right');
    expect(onMove).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ from: at(0), to: at(5), direction: 'right', moves: 1 }),
    );
    expect(canMove).toHaveBeenCalledExactlyOnceWith({ from: at(0), to: at(1), direction: 'right' });
    expect([onCollect.mock.calls.map(([{ item }]) => item.cell), heard()]).toEqual([
      [at(2), at(4)],
      '2/2 coins. Row 1, column 6. Open: down, left.',
    ]);
    game.call('undo');
    expect([game.current.position, game.current.collected]).toEqual([at(0), []]);
  });

  test('lifts the fog all along its way, after a reload too', () => {
    const grid = gridOf(`S${'.'.repeat(12)}\n${'#'.repeat(12)}G`, [ice()]);
    const props = {
      grid,
      fog: true,
      storageKey: 'k',
      markers: [{ key: 1, cell: at(6), node: 'M' }],
    };
    const game = play('Maze', props);
    expect(part('marker')).toBeNull();
    steer('right');
    game.call('undo');
    game.unmount();
    play('Maze', props);
    expect([cellOf(part('player')), cellOf(part('marker'))]).toEqual([at(0), at(6)]);
  });
});

test('a portal carries the player, leaves no trail across, and is told', () => {
  const grid = gridOf('S.#..G', [portals()], [{ kind: 'portal', cell: at(1), to: at(3) }]);
  const game = play('Maze', { grid });
  key('l');
  expect(heard()).toContain('Portal: right. Row 1, column 2. Portal: right. Row 1, column 4.');
  steer('right');
  expect([game.current.position, heard(), part('trail').innerHTML.match(/M/g).length]).toEqual([
    at(3),
    'Through the portal. Portal. Row 1, column 4. Open: right.',
    1,
  ]);
});

test("a rule's refusal is a bump with its name and words, and its pieces follow its state", () => {
  const onBump = vi.fn();
  const game = play('Maze', { grid: GATED, onBump });
  const gate = () => game.current.pieces.find(({ kind }) => kind === 'gate').look;
  const shut = pieceOf('gate').innerHTML;
  expect(part('message')).toHaveTextContent('A switch opens or shuts its gate.');
  steer('right');
  expect(onBump).toHaveBeenCalledExactlyOnceWith({
    cell: at(1),
    direction: 'right',
    cause: 'host',
    rule: 'switches',
  });
  expect([part('message').textContent, heard(), gate()]).toEqual([
    expect.stringContaining('The gate is shut.'),
    expect.stringMatching(/The gate is shut\. Row 1, column 2\. Open: left\.$/),
    'shut',
  ]);
  steer('left');
  expect([heard(), gate(), pieceOf('gate').innerHTML === shut]).toEqual([
    expect.stringMatching(/^A gate opens\. Switch\./),
    'open',
    false,
  ]);
});

test('a run stops wherever a rule acts', () => {
  const grid = gridOf('S....G', [switches()], [{ kind: 'switch', cell: at(3) }]);
  const game = play('Maze', { grid });
  const places = [1, 2, 3].map(() => (game.call('run', 'right'), game.current.position.x));
  expect(places).toEqual([2, 3, 5]);
});

describe('the Minotaur', () => {
  test('moves on a wait, by the key, the pad and a button of the host’s, and no `onMove` is called', () => {
    function Own() {
      const { label, props } = kit.useGameButton('wait');
      return <button {...props}>My {label}</button>;
    }
    const onMove = vi.fn();
    const grid = gridOf('G.......S', [minotaur()], [{ kind: 'minotaur', cell: at(0) }]);
    const children = [<kit.GameBoard key={0} />, <kit.GameArrows key={1} />, <Own key={2} />];
    const game = play('Maze', { grid, onMove, children });
    key('.');
    expect(heard()).toMatch(/^Minotaur: left\. Row 1, column 3\. Row 1, column 9/);
    press('Wait');
    press('My Wait');
    expect([cellOf(pieceOf('minotaur')), game.current.moves, onMove.mock.calls]).toEqual([
      at(6),
      3,
      [],
    ]);
  });

  test('is no reason for Wait in another maze', () => {
    const game = play('Maze', { grid: RINK });
    game.call('wait');
    expect([key('.'), screen.queryByRole('button', { name: 'Wait' }), status()]).toEqual([
      true,
      null,
      'ready',
    ]);
  });

  test('loses the game, which Undo takes back, and each loss is told', () => {
    const onLose = vi.fn();
    const game = play('Maze', { grid: LAIR, onLose, autoFocus: true });
    const lose = () =>
      ['wait', 'left'].slice(game.current.moves).forEach((turn) => take(game, turn));
    lose();
    expect(onLose).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({
        cause: 'host',
        rule: 'minotaur',
        turns: ['wait', 'left'],
        route: ['left'],
      }),
    );
    expect([heard(), game.current.canUndo]).toEqual([
      expect.stringContaining('The Minotaur caught you.'),
      true,
    ]);
    fireEvent.click(document.activeElement);
    wait(1000);
    expect([
      status(),
      game.current.result,
      game.current.getElapsedMs(),
      document.activeElement,
    ]).toEqual(['playing', null, 1000, part('board')]);
    lose();
    expect(onLose).toHaveBeenCalledTimes(2);
    press('Play again');
    expect([status(), game.current.grid]).toEqual(['ready', LAIR]);
  });

  test('shows a later result whole, though the route of a loss was looked at', () => {
    const game = play('Maze', {
      grid: gridOf('...S.G', [minotaur()], [{ kind: 'minotaur', cell: at(0) }]),
    });
    steer('left');
    press('Route');
    game.call('undo');
    game.call('lose');
    expect(part('dialog').parentElement.dataset.place).toBe('middle');
  });

  test.each([
    ['lose()', {}, (game) => game.call('lose')],
    ['the clock', { timeLimitMs: 500 }, () => wait(600)],
    ["the page's pause", {}, (game) => (steer('left'), game.change({ paused: true }))],
  ])('does not let Undo past %s', (_, props, end) => {
    const game = play('Maze', { grid: LAIR, ...props });
    game.call('wait');
    end(game);
    game.call('undo');
    expect([status(), game.current.canUndo]).toEqual(['lost', false]);
  });

  test('takes his steps when `canWin` refuses, and a save says the same', () => {
    const grid = gridOf('...GS', [minotaur()], [{ kind: 'minotaur', cell: at(0) }]);
    const game = play('Maze', { grid, canWin: () => false });
    steer('left');
    const loaded = play('Maze', { grid, initialSave: game.current.getSave() });
    for (const each of [game, loaded])
      expect([each.current.status, each.current.pieces[0].cell]).toEqual(['playing', at(2)]);
  });

  test('makes Hint point to Undo where no win is left', () => {
    play('Maze', { grid: LAIR });
    steer('right');
    key('h');
    expect([heard(), part('message').textContent]).toEqual([
      'There is no way to win from here. Use Undo.',
      expect.stringContaining('Use Undo.'),
    ]);
  });
});

describe.each([
  ['ice', () => [ice()]],
  ['portals and switches, on hexagons', () => [portals(), switches()], { shape: 'hex' }],
  ['arrows, with coins and a door', () => [oneWay()], { coins: 2, doors: 1 }],
  ['the Minotaur', () => [minotaur()]],
  ["a host's own rule", () => [cracks]],
])('a puzzle of %s', (_, rulesOf, more) => {
  // Made once, since that is the slow part. The tests of the `rules` option make theirs from a seed.
  let grid;
  beforeAll(
    () => void (grid = kit.generateMaze({ size: 6, seed: 'a', rules: rulesOf(), ...more })),
  );

  test('is won by its hints, and by Solve, in the fewest turns', () => {
    const game = play('Maze', { grid });
    while (status() !== 'won') {
      key('h');
      const [, turn] = /Hint: (?:go )?(.*)\./.exec(heard());
      key(turn === 'wait' ? '.' : KEYS[turn]);
    }
    const { turns, moves, optimalMoves } = game.current.result;
    expect([kit.verifyRoute(grid, turns), moves, optimalMoves]).toEqual([
      true,
      kit.solveTurns(grid).length,
      moves,
    ]);
    game.call('restart');
    game.change({ showSolution: true });
    expect(part('solution').innerHTML).toContain('M');
    game.call('autoSolve');
    wait(13_000);
    expect(game.current.result.turns).toEqual(turns);
  });

  test('comes back whole from its save and from storage, after any play', () => {
    const call = fc.constantFrom(
      ...Object.keys(KEYS).map((way) => ['move', way]),
      ['wait'],
      ['undo'],
      ['run', 'down'],
    );
    const stateOf = ({ current: game }) => JSON.stringify([game, game.getRoute(), game.getSave()]);
    fc.assert(
      fc.property(fc.array(call, { minLength: 15, maxLength: 30 }), (calls) => {
        localStorage.clear();
        const props = { grid, controls: false, storageKey: 'k' };
        const game = play('Maze', props);
        game.call('hint');
        for (const each of calls) game.call(...each);
        const [before, initialSave] = [stateOf(game), game.current.getSave()];
        game.unmount();
        for (const from of [{}, { initialSave, storageKey: undefined }]) {
          const again = play('Maze', { ...props, ...from });
          expect(stateOf(again)).toBe(before);
          again.unmount();
        }
      }),
      { seed: 25, numRuns: 3 },
    );
  });
});

describe('the `rules` option', () => {
  const win = (game) => kit.solveTurns(game.current.grid).forEach((turn) => take(game, turn));

  test('restarts nothing for an equal list, in any order, and does for another', () => {
    const game = play('Maze', { size: 6, seed: 'a', rules: [ice(), portals()] });
    take(game, kit.solveTurns(game.current.grid)[0]);
    game.change({ rules: [portals({ count: 2 }), false, ice()], challenge: 0.3 });
    expect(game.current.moves).toBe(1);
    game.change({ rules: [ice(), portals({ count: 1 })] });
    expect(game.current.moves).toBe(0);
  });

  test('keeps bests and saves apart from those of other rules, and an empty list is none', () => {
    const props = { size: 6, seed: 'a', storageKey: 'k' };
    const game = play('Maze', { ...props, rules: [ice()] });
    win(game);
    const { grid, options } = game.current.result;
    expect(kit.encodeMaze(kit.generateMaze(options))).toBe(kit.encodeMaze(grid));
    const { moves } = game.current.best;
    const save = game.current.getSave();
    const seen = [[portals()], [], [ice()]].map((rules) => {
      game.change({ rules });
      return [game.current.best?.moves, status()];
    });
    expect(seen).toEqual([
      [undefined, 'ready'],
      [undefined, 'ready'],
      [moves, 'won'],
    ]);
    game.change({ rules: [false] });
    expect(game.current.grid).toEqual(kit.generateMaze({ size: 6, seed: 'a' }));
    expect(() => game.current.load(save)).toThrow('other board options');
  });

  test('makes difficulties and levels choose the challenge', () => {
    const game = play('Maze', { seed: 'a', rules: [oneWay()], levels: true });
    const seen = () => [game.current.grid.cols, game.current.options.challenge];
    const all = [seen()];
    press('Easy');
    all.push(seen());
    win(game);
    game.call('nextLevel');
    expect([...all, seen()]).toEqual([
      [10, 0.3],
      [10, 0],
      [10, 0.1],
    ]);
    game.change({ challenge: 0.2 });
    expect(screen.queryByRole('button', { name: 'Easy' })).toBeNull();
  });

  test.each([
    [{ rules: ice }, 'rules must be an array of rules'],
    [{ rules: [ice] }, 'rules must be an array of rules'],
    [{ rules: [ice()], grid: RINK }, 'rules must be left out when grid is given'],
    [{ rules: [ice()], loops: 0.5 }, 'loops must be left out'],
    [{ rules: [ice()], shape: 'circle', size: 5 }, 'With the rule "ice", shape'],
    [
      { grid: RINK, labels: { rules: { ice: { help: 1 } } } },
      'labels.rules.ice.help must be a string',
    ],
  ])('%# is refused in place', (props, message) => {
    render(<kit.Maze {...props} />);
    expect(part('error')).toHaveTextContent(message);
  });

  test('is refused by `newGame`, and a grid with rules by the chase', () => {
    expect(() => play('Maze', { size: 5 }).current.newGame({ rules: [ice()] })).toThrow(
      'not to newGame',
    );
    render(<kit.Chase grid={RINK} monsters={0} />);
    expect(part('error')).toHaveTextContent('grid has rules');
  });
});

test("a goal that a rule keeps shut says so, and Help gives the host's rule beside its piece", () => {
  play('Maze', { grid: gridOf('SG.', [cracks], [{ kind: 'crack', cell: at(2) }]) });
  steer('right');
  expect([status(), part('message').textContent]).toEqual([
    'playing',
    expect.stringContaining('not open yet'),
  ]);
  press('Help');
  expect(screen.getByText('Cross every crack, once only.').parentNode.firstChild).toHaveTextContent(
    'C',
  );
  press('Close');
  steer('right', 'left');
  expect(status()).toBe('won');
});

describe.each([
  ['throws', { enter: ({ to }) => to.x === 2 && null.boom }, 'failed in enter'],
  [
    'returns a state that is no JSON',
    { enter: ({ to }) => to.x === 2 && { state: new Map() } },
    'JSON',
  ],
  ['jumps off the board', { enter: ({ to }) => to.x === 2 && { jump: at(9) } }, 'jump must be'],
  [
    'cannot show its state',
    { enter: ({ to }) => ({ state: to.x }), show: ({ state }) => (state === 2 ? null.boom : []) },
    'failed in show',
  ],
])('a rule that %s', (_, functions, cause) => {
  const grid = gridOf('S..G', [defineRule({ name: 'bad', words: { help: 'Bad.' }, ...functions })]);

  test('leaves the game as it was, and is named on screen and to `onError`', () => {
    const onError = vi.fn();
    const game = play('Maze', { grid, onError });
    steer('right', 'right');
    const [[{ error }]] = onError.mock.calls;
    expect([
      error instanceof kit.MazeError,
      error.message.includes('"bad"'),
      error.message,
    ]).toEqual([true, true, expect.stringContaining(cause)]);
    expect([game.current.position, game.current.moves, part('message').textContent]).toEqual([
      at(1),
      1,
      expect.stringContaining(error.message),
    ]);
    steer('left');
    expect(part('message')).not.toHaveTextContent('bad');
  });

  test('stops the solver, and is reported as uncaught if nobody listens', () => {
    const game = play('Maze', { grid });
    game.call('autoSolve');
    wait(3000);
    expect([status() === 'solving', console.error.mock.calls.length]).toEqual([false, 1]);
    console.error.mockClear();
  });
});

test("`artwork.pieces` and `labels.rules` replace a rule's look and words", () => {
  const artwork = { pieces: { switch: '🔘', gate: ({ look }) => (look === 'open' ? '🟢' : '🔴') } };
  const labels = { rules: { switches: { opened: 'Auf!', switch: 'Schalter' } } };
  play('Maze', { grid: GATED, artwork, labels });
  const shown = () =>
    parts('piece')
      .map((piece) => piece.textContent)
      .join('');
  const before = shown();
  steer('left');
  expect([before, shown(), heard()]).toEqual([
    '🔘🔴',
    '🔘🟢',
    expect.stringMatching(/^Auf! Schalter\./),
  ]);
});

test('a still picture and a book take `artwork.pieces` too, for those kinds alone', () => {
  const artwork = { pieces: { switch: '🔘' } };
  for (const page of [
    <kit.MazeDrawing key={0} grid={GATED} artwork={artwork} />,
    <kit.MazeBook key={1} mazes={[{ grid: GATED }]} artwork={artwork} />,
  ]) {
    const { container } = render(page);
    const textOf = (kind) =>
      [...container.querySelectorAll(`[data-kind=${kind}]`)]
        .map((each) => each.textContent)
        .join('');
    expect([textOf('switch'), textOf('gate')]).toEqual(['🔘', '1']);
  }
});

test('where the rules are too many for the message line, it leads to Help', () => {
  play('Maze', { grid: gridOf('S..\n..G', [ice(), portals(), oneWay()]) });
  fireEvent.click(part('message').querySelector('button'));
  expect(part('dialog').textContent).toContain('A portal leads to its twin.');
});

test('with zhCN a puzzle says nothing in English', () => {
  play('Maze', { grid: LAIR, labels: kit.zhCN });
  act(() => button('等待').click());
  key('l');
  expect(document.body.textContent.replaceAll('Shift', '').match(/[a-z]{2,}/g)).toBeNull();
});
