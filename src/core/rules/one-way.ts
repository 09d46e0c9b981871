import { defineRule, type Art, type MazeRule } from '../for-rules.js';

const ARROW: Art = [
  { d: 'M-.19 .01L0-.18L.19 .01M-.19 .19L0 0L.19 .19', stroke: '#6b7c96', strokeWidth: 0.08 },
];

/** A passage with an arrow can be passed from its `cell` to its `to` only. */
export function oneWay({
  count = 8,
}: {
  /** Arrows. Default: 8. */
  count?: number;
} = {}): MazeRule {
  return defineRule({
    name: 'oneWay',
    options: { count },
    words: { help: 'Arrows can be passed one way.', refused: 'That arrow points the other way.' },
    pieces: { arrow: { label: 'One-way arrow', on: 'passage', count, art: () => ARROW } },
    openness: 0.12,
    allows: ({ from, to, board }) => !board.pieceAt('arrow', to, from),
  });
}
