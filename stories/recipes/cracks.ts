import { defineRule, type Art, type MazePiece } from 'react-maze-kit';

const CRACK = 'M-.3-.3l.2.2-.1.2.25.05.25.2M-.1-.1l.35-.15';
const art = ({ look }: MazePiece): Art =>
  look === 'gone'
    ? [{ fill: '#000', stroke: '#7c4a12' }]
    : [{ fill: '#f3d9b1' }, { d: CRACK, stroke: '#7c4a12' }];

// The state has one bit for each crack that has been crossed.
const bit = (crack?: MazePiece) => (crack ? 1 << crack.group : 0);

export const cracks = defineRule({
  name: 'cracks',
  words: {
    help: 'Cross every crack, once only.',
    refused: 'The floor has fallen in.',
  },
  pieces: { crack: { label: 'Crack', on: 'cell', count: 5, art } },
  mayTrap: true,
  start: () => 0,
  allows: ({ to, state, board }) => !(state & bit(board.pieceAt('crack', to))),
  enter: ({ to, state, board }) => ({ state: state | bit(board.pieceAt('crack', to)) }),
  allowsWin: ({ state, board }) => state === 2 ** board.pieces.length - 1,
  show: ({ state, board }) =>
    board.pieces.map((crack) => (state & bit(crack) ? { ...crack, look: 'gone' } : crack)),
});
