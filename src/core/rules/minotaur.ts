import {
  defineRule,
  MazeError,
  type Art,
  type Cell,
  type MazeRule,
  type RuleBoard,
} from '../for-rules.js';
import { wholeOption } from './option.js';

const STEP_WORDS = ['one step', 'two steps', 'three steps', 'four steps'];

const OUTLINE = '#4a2a14';
const HEAD: Art = [
  {
    d: 'M-.17-.14C-.36-.14-.43-.26-.37-.41C-.33-.3-.25-.28-.13-.28zM.17-.14C.36-.14 .43-.26 .37-.41C.33-.3 .25-.28 .13-.28z',
    fill: '#fdf0d5',
    stroke: OUTLINE,
    strokeWidth: 0.03,
  },
  {
    d: 'M0-.3C.18-.3 .28-.22 .28-.05C.28 .08 .22 .16 .19 .26H-.19C-.22 .16-.28 .08-.28-.05C-.28-.22-.18-.3 0-.3z',
    fill: '#8a5129',
    stroke: OUTLINE,
    strokeWidth: 0.025,
  },
  {
    d: 'M-.07 .11h.14a.13 .13 0 0 1 0 .27h-.14a.13 .13 0 0 1 0-.27z',
    fill: '#e8bd94',
    stroke: OUTLINE,
    strokeWidth: 0.025,
  },
  {
    d: 'M-.2-.04a.08 .08 0 1 0 .16 0a.08 .08 0 1 0-.16 0zM.04-.04a.08 .08 0 1 0 .16 0a.08 .08 0 1 0-.16 0z',
    fill: '#fff',
  },
  { d: 'M-.11-.035v.01M.11-.035v.01', stroke: '#1c1917', strokeWidth: 0.075 },
  {
    d: 'M-.21-.16l.16 .07M.21-.16l-.16 .07M-.07 .235v.02M.07 .235v.02',
    stroke: '#2b1608',
    strokeWidth: 0.05,
  },
];

// The state is the number of his cell, since a search compares numbers much sooner than objects.
const numberOf = ({ x, y }: Cell, { grid }: RuleBoard): number => y * grid.cols + x;
const cellOf = (state: number, { grid }: RuleBoard): Cell => ({
  x: state % grid.cols,
  y: Math.floor(state / grid.cols),
});

const stepTowards = (prey: Cell, from: Cell, { next }: RuleBoard): Cell | undefined =>
  nearer(
    prey,
    from,
    prey.x === from.x ? undefined : next(from, prey.x < from.x ? 'left' : 'right'),
  ) ??
  nearer(prey, from, prey.y === from.y ? undefined : next(from, prey.y < from.y ? 'up' : 'down'));

/** A step under a bridge covers two cells, and may end no nearer. */
const nearer = (prey: Cell, from: Cell, to?: Cell): Cell | undefined =>
  to && distance(prey, to) < distance(prey, from) ? to : undefined;

const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/**
 * After each turn the Minotaur steps towards the player: across if he can, or else up or down.
 * Sharing his cell loses. Only walls bind him, and the player may wait. It needs squares.
 */
export function minotaur(options?: {
  /** His steps to each turn of the player's, from 1 to 4. Default: 2. */
  steps?: number;
}): MazeRule {
  const steps = wholeOption('minotaur', options, 'steps', {
    byDefault: 2,
    least: 1,
    most: STEP_WORDS.length,
  });
  return defineRule<number | null>({
    name: 'minotaur',
    options: { steps },
    words: {
      help: `The Minotaur takes ${STEP_WORDS[steps - 1]} to your one, across first.`,
      lost: 'The Minotaur caught you.',
    },
    pieces: { minotaur: { label: 'Minotaur', on: 'cell', count: 1, art: () => HEAD } },
    shapes: ['square'],
    openness: 0.4,
    mayTrap: true,
    states: (cells) => cells,
    canWait: true,
    start(board) {
      const [him, another] = board.pieces;
      if (another) throw new MazeError('invalid-option', 'there can be only one Minotaur');
      return him ? numberOf(him.cell, board) : null;
    },
    enter: ({ to, state, board }) => numberOf(to, board) === state && { lost: true },
    afterTurn({ cell, state, board }) {
      if (state === null) return;
      const via: Cell[] = [];
      let at = cellOf(state, board);
      while (via.length < steps) {
        const to = stepTowards(cell, at, board);
        if (!to) break;
        via.push((at = to));
      }
      const lost = distance(at, cell) === 0;
      if (!via.length) return lost && { lost };
      const moved = [{ kind: 'minotaur', group: board.pieces[0].group, via }];
      return { state: numberOf(at, board), lost, moved };
    },
    show: ({ state, board }) =>
      board.pieces.map((piece) => ({ ...piece, cell: cellOf(state!, board) })),
  });
}
