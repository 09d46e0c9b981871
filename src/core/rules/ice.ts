import { defineRule, type Art, type MazeRule } from '../for-rules.js';
import { wholeOption } from './option.js';

const BARE: Art = [{ fill: '#38b6f5', opacity: 0.22 }];
const GLINTING: Art = [
  ...BARE,
  { d: 'M-.22 .06l.2-.2M-.04 .17l.27-.27', stroke: '#fff', strokeWidth: 0.05, opacity: 0.8 },
];

const SNOW: Art = [
  {
    d: 'M-.15-.35h.3q.2 0 .2 .2v.3q0 .2-.2 .2h-.3q-.2 0-.2-.2v-.3q0-.2 .2-.2z',
    fill: '#fff',
    stroke: '#7fb2d4',
    strokeWidth: 0.035,
  },
  { d: 'M0-.21v.42M-.18-.105l.36 .21M-.18 .105l.36-.21', stroke: '#4a8cba', strokeWidth: 0.055 },
];

/** The whole floor is ice, on which the player slides until something is in the way. It needs squares or hexagons. */
export function ice(options?: {
  /** Cells of snow, which stop a slide. Default: 0. */
  snow?: number;
}): MazeRule {
  const snow = wholeOption('ice', options, 'snow', { byDefault: 0, least: 0, most: 4096 });
  return defineRule({
    name: 'ice',
    options: { snow },
    words: { help: 'You slide until something stops you.' },
    pieces: { snow: { label: 'Snow', on: 'cell', count: snow, art: () => SNOW } },
    // A glint in every cell would be harder to look past than the walls.
    floor: ({ x, y }) => ((x * x + 3 * x * y + 5 * y + 2 * x) % 7 === 3 ? GLINTING : BARE),
    shapes: ['square', 'hex'],
    openness: 0.36,
    enter: ({ to, direction, board }) => !board.pieceAt('snow', to) && { slide: direction },
  });
}
