import { defineRule, type Art, type MazePiece, type MazeRule } from '../for-rules.js';
import { wholeOption } from './option.js';

const COLORS = [
  ['#0d9488', '#ccfbf1'],
  ['#ea580c', '#ffedd5'],
  ['#7c3aed', '#ede9fe'],
  ['#0284c7', '#e0f2fe'],
];
const RING = 'M-.35 0a.35 .35 0 1 0 .7 0a.35 .35 0 1 0-.7 0z';
const SWIRL =
  'M.06-.232A.24 .24 0 0 1 .232-.06M.232 .06A.24 .24 0 0 1 .06 .232M-.06 .232A.24 .24 0 0 1-.232 .06M-.232-.06A.24 .24 0 0 1-.06-.232';
const WHOOSH = [330, 494, 740].map((hz) => ({ hz, ms: 45 }));

/** The letter pairs the ends where there is no colour. */
function art({ group }: MazePiece): Art {
  const [dark, light] = COLORS[group % COLORS.length];
  const text = group < 26 ? String.fromCharCode(65 + group) : String(group + 1);
  return [
    { d: RING, fill: light, stroke: dark, strokeWidth: 0.08 },
    { d: SWIRL, stroke: dark, strokeWidth: 0.03 },
    { text, size: 0.3, fill: dark },
  ];
}

/** Entering one end of a portal puts the player on the other. */
export function portals(options?: {
  /** Pairs of ends. Default: 2. */
  count?: number;
}): MazeRule {
  const count = wholeOption('portals', options, 'count', { byDefault: 2, least: 1, most: 2048 });
  return defineRule({
    name: 'portals',
    options: { count },
    words: { help: 'A portal leads to its twin.', jumped: 'Through the portal.' },
    pieces: { portal: { label: 'Portal', on: 'pair', count, art } },
    openness: 0.05,
    enter({ to, board }) {
      const portal = board.pieceAt('portal', to);
      if (!portal) return;
      const isFirstEnd = portal.cell.x === to.x && portal.cell.y === to.y;
      return { jump: isFirstEnd ? portal.to : portal.cell, say: 'jumped', sound: WHOOSH };
    },
  });
}
