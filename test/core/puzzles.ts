// Small grids with rules, and three rules that are unlike any of the package's own.
import fc from 'fast-check';
import {
  blankMaze,
  cellsOf,
  defineRule,
  editMaze,
  exitsOf,
  generateMaze,
  ice,
  minotaur,
  oneWay,
  portals,
  switches,
  type MazeEdit,
  type MazePiece,
  type RuleDefinition,
  type Shape,
} from 'react-maze-kit/core';
import { definitionOf } from '../../src/core/play/engine';
import { kindsOf } from '../../src/core/play/pieces';
import { below, createRandom, shuffle } from '../../src/core/random';
import { keyOf } from '../support/invariants';

export const at = (x: number, y = 0) => ({ x, y });

/** A room with no inner walls, from the top left to the bottom right. */
export const room = (cols: number, rows: number, edit: MazeEdit) =>
  editMaze(blankMaze({ size: { cols, rows }, walls: 'none' }), edit);

export const ruleThat = <State>(plays: Partial<RuleDefinition<State>>) =>
  defineRule<State>({ name: 'odd', words: { help: 'Odd.' }, ...plays });

const bitOf = (crack?: MazePiece) => (crack ? 1 << crack.group : 0);

/** Its state decides where the player may go, and whether the goal is open. */
export const cracks = (count = 4) =>
  defineRule({
    name: 'cracks',
    options: count,
    words: { help: 'Cross every crack, once only.', refused: 'The floor has fallen in.' },
    pieces: { crack: { label: 'Cracked floor', on: 'cell', count } },
    mayTrap: true,
    start: () => 0,
    allows: ({ to, state, board }) => !(state & bitOf(board.pieceAt('crack', to))),
    enter: ({ to, state, board }) => ({ state: state | bitOf(board.pieceAt('crack', to)) }),
    allowsWin: ({ state, board }) => state === 2 ** board.pieces.length - 1,
  });

/** It has no pieces, and minds only the direction of the last step. */
export const noLeftTurn = () =>
  defineRule<string | null>({
    name: 'noLeftTurn',
    words: { help: 'Never turn left, and never turn round.' },
    shapes: ['square'],
    openness: 0.4,
    mayTrap: true,
    allows: ({ direction, state }) =>
      !state || state === direction || 'up right down left up'.includes(`${state} ${direction}`),
    enter: ({ direction }) => ({ state: direction }),
  });

/** The player pushes a piece, so its state is an object, and the piece is not where it was placed. */
export const crate = () => {
  const same = (a, b) => a.x === b.x && a.y === b.y;
  return defineRule({
    name: 'crate',
    words: { help: 'Push the crate onto its spot.', refused: 'The crate is stuck.' },
    pieces: {
      crate: { label: 'Crate', on: 'cell', count: 1 },
      spot: { label: 'Spot', on: 'cell', count: 1 },
    },
    openness: 0.6,
    mayTrap: true,
    states: (cells) => cells,
    start: ({ pieces }) => pieces.find(({ kind }) => kind === 'crate')!.cell,
    allows: ({ to, direction, state, board }) => !same(to, state) || !!board.next(to, direction),
    enter({ to, direction, state, board }) {
      const next = same(to, state) && board.next(to, direction);
      return next && { state: next, moved: [{ kind: 'crate', group: 0, via: [next] }] };
    },
    allowsWin: ({ state, board }) => !!board.pieceAt('spot', state),
    show: ({ state, board }) =>
      board.pieces.map((piece) => (piece.kind === 'crate' ? { ...piece, cell: state } : piece)),
  });
};

/** Any grid with some rules, whose pieces lie anywhere that they may. It need not be winnable. */
export const gridsWithRules = fc
  .record({
    seed: fc.nat(),
    shape: fc.constantFrom<Shape>('square', 'square', 'hex', 'triangle', 'circle'),
    size: fc.integer({ min: 3, max: 4 }),
    loops: fc.constantFrom(0.5, 1),
    coins: fc.nat(2),
    doors: fc.nat(1),
    weave: fc.constantFrom(0, 1),
    makers: fc.subarray(
      [() => ice({ snow: 2 }), minotaur, oneWay, portals, switches, () => cracks(2), crate],
      { minLength: 1, maxLength: 3 },
    ),
  })
  .map(({ makers, weave, ...options }) => {
    const { seed, shape } = options;
    const plain = generateMaze({
      ...options,
      ...(shape === 'square' && { weave, size: options.size + 1 }),
      ...(shape === 'circle' && { size: 3, doors: 0 }),
    });
    const fitting = makers
      .map((make) => make())
      .filter((rule) => definitionOf(rule).shapes?.includes(shape) ?? true);
    const rules = fitting.length ? fitting : [oneWay()];
    const random = createRandom(String(seed), 'pieces');
    const cells = [...cellsOf(plain)];
    const passages = cells.flatMap((cell, at) =>
      exitsOf(plain, cell)
        .filter(({ to }) => cells.findIndex((other) => keyOf(other) === keyOf(to)) > at)
        .map(({ to }) => (below(random, 2) ? { cell, to } : { cell: to, to: cell })),
    );
    const pieces = [...kindsOf(rules)].flatMap(([kind, { on, count }]) => {
      const [spots, ways] = [cells, passages].map((all) => shuffle(random, [...all.keys()]));
      return Array.from({ length: Math.min(count, 3) }, () => ({
        kind,
        ...(on === 'passage'
          ? passages[ways.pop()!]
          : { cell: cells[spots.pop()!], to: on === 'pair' ? cells[spots.pop()!] : undefined }),
      }));
    });
    return { grid: editMaze(plain, { rules, pieces }), rules, seed };
  });
