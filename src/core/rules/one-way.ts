import { defineRule, type Art, type MazeRule } from '../for-rules.js';
import { wholeOption } from './option.js';

const ARROW: Art = [
  { d: 'M-.19 .01L0-.18L.19 .01M-.19 .19L0 0L.19 .19', stroke: '#6b7c96', strokeWidth: 0.08 },
];

/** A passage with an arrow can be passed from its `cell` to its `to` only. */
export function oneWay(options?: {
  /** Arrows. Default: 8. */
  count?: number;
}): MazeRule {
  const count = wholeOption('oneWay', options, 'count', { byDefault: 8, least: 1, most: 4096 });
  return defineRule({
    name: 'oneWay',
    options: { count },
    words: { help: 'Arrows can be passed one way.', refused: 'That arrow points the other way.' },
    pieces: { arrow: { label: 'One-way arrow', on: 'passage', count, art: () => ARROW } },
    openness: 0.12,
    allows: ({ from, to, board }) => !board.pieceAt('arrow', to, from),
  });
}
