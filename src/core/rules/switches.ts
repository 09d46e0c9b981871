import { defineRule, MazeError, type Art, type MazePiece, type MazeRule } from '../for-rules.js';
import { wholeOption } from './option.js';

/** The state has a bit for each group, which is set while its gates are open. */
const MOST_GROUPS = 30;
const isOpen = (state: number, { group }: MazePiece): boolean => (state & (1 << group)) !== 0;

const COLORS = [
  ['#db2777', '#fce7f3'],
  ['#2563eb', '#dbeafe'],
  ['#4d8f0c', '#ecfccb'],
  ['#b45309', '#fef3c7'],
];
const OPENING = [392, 587].map((hz) => ({ hz, ms: 60 }));
const SHUTTING = [587, 392].map((hz) => ({ hz, ms: 60 }));

/** The number pairs a switch with its gates where there is no colour. */
const badge = (group: number, x: number): Art => [
  { d: `M${x} -.16a.16 .16 0 1 0 0 .32a.16 .16 0 1 0 0-.32z`, fill: COLORS[group % 4][0] },
  { text: String(group + 1), x, size: 0.26, fill: '#fff' },
];

function switchArt({ group, look }: MazePiece): Art {
  const [stroke, fill] = COLORS[group % 4];
  const d = 'M-.14-.2h.28a.2 .2 0 0 1 0 .4h-.28a.2 .2 0 0 1 0-.4z';
  return [{ d, fill, stroke, strokeWidth: 0.05 }, ...badge(group, look === 'on' ? 0.13 : -0.13)];
}

function gateArt({ group, look }: MazePiece): Art {
  const [color] = COLORS[group % 4];
  if (look === 'open') {
    const d = 'M-.22 0h.03M-.115 0h.03M-.015 0h.03M.085 0h.03M.19 0h.03';
    const posts = 'M-.46-.09h.15v.18h-.15zM.31-.09h.15v.18h-.15z';
    return [
      { d, stroke: color, strokeWidth: 0.035 },
      { d: posts, fill: color },
    ];
  }
  const d = 'M-.45 0h.9M-.37-.13v.26M-.25-.13v.26M.25-.13v.26M.37-.13v.26';
  return [{ d, stroke: color, strokeWidth: 0.065 }, ...badge(group, 0)];
}

/** Entering a switch opens or shuts the gates of its group. They begin shut. */
export function switches(options?: {
  /** Switches, each with one gate, from 1 to 30. Default: 2. */
  count?: number;
}): MazeRule {
  const count = wholeOption('switches', options, 'count', {
    byDefault: 2,
    least: 1,
    most: MOST_GROUPS,
  });
  return defineRule({
    name: 'switches',
    options: { count },
    words: {
      help: 'A switch opens or shuts its gate.',
      refused: 'The gate is shut.',
      opened: 'A gate opens.',
      shut: 'A gate shuts.',
    },
    pieces: {
      switch: { label: 'Switch', on: 'cell', count, art: switchArt },
      gate: { label: 'Gate', on: 'passage', count, art: gateArt },
    },
    openness: 0.1,
    states: () => 1 << count,
    start({ pieces }) {
      if (pieces.every(({ group }) => group < MOST_GROUPS)) return 0;
      throw new MazeError('invalid-option', `each group must be below ${MOST_GROUPS}`);
    },
    allows({ from, to, state, board }) {
      const gate = board.pieceAt('gate', from, to) ?? board.pieceAt('gate', to, from);
      return !gate || isOpen(state, gate);
    },
    enter({ to, state, board }) {
      const pressed = board.pieceAt('switch', to);
      if (!pressed) return;
      const [say, sound] = isOpen(state, pressed) ? ['shut', SHUTTING] : ['opened', OPENING];
      return { state: state ^ (1 << pressed.group), say, sound };
    },
    show: ({ state, board }) =>
      board.pieces.map((piece) => {
        const [off, on] = piece.kind === 'gate' ? ['shut', 'open'] : ['off', 'on'];
        return { ...piece, look: isOpen(state, piece) ? on : off };
      }),
  });
}
