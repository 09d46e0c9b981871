import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import fc from 'fast-check';
import { useState } from 'react';
import {
  directionsOf,
  exitsOf,
  generateMaze,
  Maze,
  parseMaze,
  solveMaze,
  verifyRoute,
} from 'react-maze-kit';
import { describe, expect, test, vi } from 'vitest';
import { cellOf, heard, key, part, parts, play, status, steer, wait } from '../support/dom';
import { KEYS, routeThrough } from '../support/games';

const SHAPES = ['square', 'hex', 'triangle', 'circle'];
const CORRIDOR = ['S..#', '##.#', '....', '###G'].join('\n');
const button = (name) => screen.queryByRole('button', { name });

function distanceToGoal(grid, from) {
  const seen = new Set([`${from.x},${from.y}`]);
  for (let ring = [from], distance = 0; ; distance++) {
    if (ring.some(({ x, y }) => x === grid.goals[0].x && y === grid.goals[0].y)) return distance;
    ring = ring
      .flatMap((cell) => exitsOf(grid, cell).map(({ to }) => to))
      .filter(({ x, y }) => seen.size < seen.add(`${x},${y}`).size);
  }
}

test("a user's own test wins a maze, with no mocks", async () => {
  const onWin = vi.fn();
  render(<Maze size={6} seed="monday" onWin={onWin} />);
  const grid = generateMaze({ size: 6, seed: 'monday' });
  const route = directionsOf(grid, solveMaze(grid));
  await userEvent.click(screen.getByRole('application'));
  await userEvent.keyboard(
    route
      .slice(0, 3)
      .map((direction) => `{${KEYS[direction]}}`)
      .join(''),
  );
  for (const direction of route.slice(3)) await userEvent.click(button(`Move ${direction}`));
  expect(onWin).toHaveBeenCalledExactlyOnceWith({
    seed: 'monday',
    options: { size: 6, seed: 'monday' },
    grid,
    level: 1,
    moves: route.length,
    optimalMoves: route.length,
    stars: 3,
    elapsedMs: expect.any(Number),
    assisted: false,
    route,
    turns: route,
  });
  expect(screen.getByRole('dialog')).toHaveTextContent(
    `${route.length} moves (fewest possible: ${route.length})`,
  );
  await userEvent.click(button('Route'));
  expect(screen.getByRole('textbox')).toHaveValue(
    solveMaze(grid)
      .map(({ x, y }) => `(${x}, ${y})`)
      .join(' '),
  );
});

test('by default it is 20 x 20, from the top left to the bottom right, and each mount differs', () => {
  const [a, b] = [play('Maze'), play('Maze')];
  expect([cellOf(part('player')), cellOf(part('goal'))]).toEqual([
    { x: 0, y: 0 },
    { x: 19, y: 19 },
  ]);
  expect(a.current.seed).not.toBe(b.current.seed);
});

test('a board whose start is its goal is won from the outset, with no onWin', () => {
  const onWin = vi.fn();
  play('Maze', { size: 1, onWin });
  expect([status(), onWin.mock.calls]).toEqual(['won', []]);
});

test('a bump is no move, and is announced each time', () => {
  const onMove = vi.fn();
  const game = play('Maze', { gridText: CORRIDOR, onMove });
  steer('up');
  const first = heard();
  steer('up');
  expect(first).toBe('Blocked: wall up. Row 1, column 1. Open: right.');
  expect(heard()).not.toBe(first);
  expect([game.current.moves, status(), onMove.mock.calls]).toEqual([0, 'ready', []]);
});

test('Shift runs round bends to the next junction, with an onMove for each cell', () => {
  const onMove = vi.fn();
  const game = play('Maze', { gridText: CORRIDOR, onMove });
  key('ArrowRight', { shiftKey: true });
  expect(game.current.position).toEqual({ x: 2, y: 2 });
  expect(onMove.mock.calls.map(([{ direction, moves }]) => `${moves} ${direction}`)).toEqual([
    '1 right',
    '2 right',
    '3 down',
    '4 down',
  ]);
  expect(onMove.mock.lastCall[0]).toMatchObject({ from: { x: 2, y: 1 }, to: { x: 2, y: 2 } });
});

test('a run round a ring with no junction stops where it began', () => {
  const game = play('Maze', { gridText: 'S..#G\n.#.##\n...##' });
  game.call('run', 'right');
  expect([game.current.position, game.current.moves]).toEqual([{ x: 0, y: 0 }, 8]);
});

test('any mix of moves, runs, undos and restarts keeps position, count and trail in agreement', () => {
  const action = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.tuple(fc.constantFrom('move', 'run'), fc.constantFrom(...Object.keys(KEYS))),
    },
    { weight: 2, arbitrary: fc.constant(['undo']) },
    { weight: 1, arbitrary: fc.constantFrom(['restart'], ['hint']) },
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...SHAPES),
      fc.nat(),
      fc.array(action, { minLength: 20, maxLength: 40 }),
      (shape, seed, calls) => {
        const game = play('Maze', { shape, seed, size: 5, loops: 0.5, controls: false });
        for (const call of calls) {
          game.call(...call);
          const { grid, position, moves, getRoute, getSolution } = game.current;
          const links = new Set();
          const end = getRoute().reduce((from, way) => {
            const { to } = exitsOf(grid, from).find(({ direction }) => direction === way);
            links.add(
              [from, to]
                .map(({ x, y }) => `${x},${y}`)
                .sort()
                .join(' '),
            );
            return to;
          }, grid.start);
          const drawn = part('trail').innerHTML.match(/M/g)?.length ?? 0;
          expect([position, cellOf(part('player')), moves, drawn]).toEqual([
            end,
            end,
            getRoute().length,
            links.size,
          ]);
          expect(directionsOf(grid, getSolution()).length).toBe(distanceToGoal(grid, position));
        }
        game.unmount();
      },
    ),
    { seed: 2, numRuns: 12 },
  );
});

describe('the solver', () => {
  test.each([5, 30, 300])(
    'walks a shortest route through %i cells a side within 15 s, and wins assisted',
    (size) => {
      vi.useFakeTimers();
      const [onMove, onWin] = [vi.fn(), vi.fn()];
      const game = play('Maze', { size, seed: 'walk', onMove, onWin });
      game.call('autoSolve');
      expect([status(), part('solution').children.length > 0]).toEqual(['solving', true]);
      wait(15_000);
      const { assisted, moves, optimalMoves, grid, route } = onWin.mock.calls[0][0];
      expect([
        assisted,
        moves,
        verifyRoute(grid, route),
        onMove.mock.calls,
        game.current.best,
      ]).toEqual([true, optimalMoves, true, [], null]);
    },
  );

  test.each([['stop'], ['move', 'up'], ['undo']])('hands control back on %s', (...call) => {
    vi.useFakeTimers();
    const game = play('Maze', { seed: 'walk' });
    game.call('autoSolve');
    wait(500);
    game.call(...call);
    const { moves } = game.current;
    wait(1000);
    expect(moves).toBeGreaterThan(2);
    expect([status(), game.current.moves, part('solution')]).toEqual(['playing', moves, null]);
  });

  test('says so when there is no route', () => {
    const game = play('Maze', { gridText: 'S.#G' });
    game.call('autoSolve');
    fireEvent.click(button('Hint'));
    expect([status(), game.current.getSolution()]).toEqual(['ready', null]);
    expect(heard()).toContain('no route');
    expect(part('message')).toHaveTextContent('no route');
  });
});

test.each([
  ['a hint', (game) => game.call('hint'), true],
  [
    'a shown solution',
    (game) => [true, false].forEach((showSolution) => game.change({ showSolution })),
    true,
  ],
  ['Undo', (game) => (steer('right'), game.call('undo')), false],
])('%s makes a run assisted, and Restart clears only what was not seen', (_, help, lasts) => {
  const game = play('Maze', { gridText: CORRIDOR });
  const win = () => (
    game.call('run', 'right'),
    game.call('run', 'right'),
    game.current.result.assisted
  );
  help(game);
  expect([win(), game.current.best]).toEqual([true, null]);
  game.call('restart');
  expect(win()).toBe(lasts);
});

test('a hint marks and names the next step', () => {
  play('Maze', { gridText: CORRIDOR });
  key('h');
  expect([heard(), cellOf(part('hint').querySelector('[data-x]'))]).toEqual([
    'Hint: go right.',
    { x: 1, y: 0 },
  ]);
});

test('the best keeps the fewest moves and the least time', () => {
  vi.useFakeTimers();
  const game = play('Maze', { gridText: 'S.G' });
  steer('right', 'left', 'right');
  wait(1000);
  steer('right');
  game.call('restart');
  steer('right');
  wait(5000);
  steer('right');
  expect(game.current.best).toEqual({ moves: 2, elapsedMs: 1000 });
  expect(part('dialog')).toHaveTextContent(/2 moves.*New best! Time: 0:05 Best time: 0:01/);
});

describe('difficulty and levels', () => {
  test('the three buttons choose the size until a board option changes', () => {
    const game = play('Maze', { seed: 'a' });
    const chosen = ['Easy', 'Medium', 'Hard'].map(
      (name) => (fireEvent.click(button(name)), game.current.grid.cols),
    );
    game.call('newGame');
    expect([chosen, game.current.grid.cols, button('Hard').ariaPressed]).toEqual([
      [10, 20, 30],
      30,
      'true',
    ]);
    game.change({ seed: 'b' });
    expect(game.current.grid.cols).toBe(20);
    game.change({ size: 7, difficulty: 'hard' });
    expect([game.current.grid.cols, button('Hard')]).toEqual([7, null]);
  });

  test('a difficulty too small for the goal is not on offer', () => {
    play('Maze', { goal: { x: 15, y: 15 } });
    expect(['Easy', 'Hard'].map((name) => button(name).getAttribute('aria-disabled'))).toEqual([
      'true',
      null,
    ]);
  });

  test('each win offers a larger maze that its options rebuild', () => {
    const game = play('Maze', { size: 3, seed: 'a', levels: true, autoFocus: true });
    for (const level of [1, 2, 3]) {
      game.call('nextLevel');
      expect(part('status')).toHaveTextContent(`Level ${level}`);
      expect([game.current.grid.cols, game.current.seed]).toEqual([1 + 2 * level, 'a']);
      steer(...routeThrough(game.current.options));
      expect(generateMaze(game.current.result.options)).toEqual(game.current.grid);
      expect(button('Next level')).toHaveFocus();
    }
    game.call('newGame');
    expect(game.current.level).toBe(1);
  });
});

describe('a given grid', () => {
  test('has no seed and no New game, and an equal one does not restart it', () => {
    const game = play('Maze', { gridText: CORRIDOR });
    steer('right');
    game.change({});
    expect([
      game.current.moves,
      game.current.seed,
      game.current.options,
      button('New game'),
    ]).toEqual([1, null, null, null]);
    game.change({ gridText: CORRIDOR.replace('....', '#...') });
    expect(game.current.moves).toBe(0);
  });

  test.each([{ seed: 1 }, { size: 4 }, { loops: 0 }, { levels: true }])(
    'is an error beside %j',
    (props) => {
      render(<Maze grid={parseMaze(CORRIDOR)} {...props} />);
      expect(part('error')).toHaveTextContent(
        `${Object.keys(props)} must be left out when grid is given`,
      );
    },
  );

  test.each([{}, 'text', JSON.parse(JSON.stringify(parseMaze('S.G')))])(
    'must be a real one',
    (grid) => {
      render(<Maze grid={grid} />);
      expect(part('error')).toHaveTextContent('grid must be a MazeGrid');
    },
  );
});

describe('the host’s own things', () => {
  test('canWin is asked on reaching the goal, and play goes on if it refuses', () => {
    const canWin = vi.fn().mockReturnValueOnce(false).mockReturnValue(true);
    play('Maze', { gridText: 'S.G', canWin });
    steer('right', 'right');
    expect([status(), heard()]).toEqual([
      'playing',
      'The goal is not open yet. Row 1, column 3. Open: left.',
    ]);
    steer('left', 'right');
    expect([status(), canWin.mock.calls.length]).toEqual(['won', 2]);
  });

  test('one run may take the last item and win, with the item in React state', () => {
    function Host() {
      const [hasKey, setHasKey] = useState(false);
      return (
        <Maze
          grid={parseMaze('S..G')}
          onMove={({ to }) => to.x === 1 && setHasKey(true)}
          canWin={() => hasKey}
        />
      );
    }
    render(<Host />);
    key('ArrowRight', { shiftKey: true });
    expect(status()).toBe('won');
  });

  test('artwork replaces the defaults; markers follow the fog, and are announced', () => {
    const markers = [
      { key: 'k', cell: { x: 5, y: 0 }, node: <rect />, label: 'Key' },
      { key: 'off', cell: { x: 99, y: 0 }, node: <rect /> },
    ];
    play('Maze', {
      gridText: 'S.........G',
      fog: true,
      markers,
      player: 'P',
      goalMarker: <text>G</text>,
    });
    expect([
      part('player').querySelector('text').textContent,
      parts('marker'),
      part('goal'),
    ]).toEqual(['P', [], null]);
    steer('right', 'right', 'right');
    key('l');
    expect(heard()).toContain('Goal: right. Row 1, column 11. Key: right. Row 1, column 6.');
    steer('right', 'right');
    expect(heard()).toMatch(/^Key\. Row 1, column 6/);
    steer('right', 'right', 'right', 'right');
    expect([parts('marker').length, part('goal').textContent]).toEqual([1, 'G']);
  });
});

test('a held key is announced briefly, and in full once it is let go', () => {
  vi.useFakeTimers();
  play('Maze', { gridText: 'S...G' });
  key('ArrowRight', { repeat: true });
  expect(heard()).toBe('Row 1, column 2');
  wait(400);
  expect(heard()).toBe('Row 1, column 2. Open: right, left.');
});

test.each([
  ['square', 4],
  ['triangle', 4],
  ['hex', 6],
  ['circle', 8],
])('the pad of a %s maze has %i arrows, and Help names the keys', (shape, count) => {
  play('Maze', { shape, size: 4 });
  key('?');
  expect([
    part('pad').children.length,
    part('dialog').textContent.includes('Q, E, Z and C'),
  ]).toEqual([count, count > 4]);
});
