// The buttons that rules bring, each with a picture that is drawn as on the board.
import { memo, type ReactElement } from 'react';
import { withoutWalls } from '../core/board.js';
import { MazeError, orRefusal } from '../core/error.js';
import type { Maze } from '../core/grid.js';
import { engineOf } from '../core/play/engine.js';
import { floorArt } from '../core/play/shown.js';
import { square } from '../core/shapes/square.js';
import type { MazeRule } from '../core/types.js';
import type { MazeArtwork } from '../drawing/artwork.js';
import { PieceArt } from '../drawing/RuleArt.js';
import { RuleSample } from '../games/maze/RulePieces.js';
import { Icon } from '../shell/parts/icons.js';
import type { MazeEditorLabels } from './labels.js';
import { EDIT_ICONS, type Button } from './Palette.js';
import type { PieceTool } from './rules/placing.js';
import { actsWithoutPieces, hasRule, piecesOfRule } from './rules/rule-pieces.js';
import { sceneOf } from './rules/scene.js';
import { ruleName, toolName } from './speech.js';
import type { Editor } from './useEditor.js';
import type { Offer } from './useOffer.js';

const SIDE = 4;

function sampleOf(rule: MazeRule, pieces: Maze['pieces']): Maze {
  const field = withoutWalls({ lattice: square(SIDE, SIDE), cells: new Uint8Array(SIDE * SIDE) });
  return { ...field, start: SIDE - 1, goals: [SIDE * SIDE - 1], rules: [rule], pieces };
}

const framed = (viewBox: string, content: ReactElement): ReactElement => (
  <svg
    className="rmk-icon"
    aria-hidden
    width="22"
    height="22"
    viewBox={viewBox}
    fill="none"
    strokeLinecap="round"
    strokeLinejoin="round"
  >
    {content}
  </svg>
);

const PieceIcon = memo(function PieceIcon(props: { tool: PieceTool; artwork?: MazeArtwork }) {
  const { rule, kind, on } = props.tool;
  // Up one passage, so that the piece is not turned; a pair's other end is out of the frame.
  const to = { cell: undefined, passage: 0, pair: 2 }[on];
  const maze = sampleOf(rule, [{ kind, cell: SIDE, to, group: 0 }]);
  const { pieces, hidden } = sceneOf(maze);
  const piece = [...hidden, ...pieces].find((each) => each.kind === kind);
  if (!piece) return <Icon path={EDIT_ICONS.rule} />;
  const [x, y] = engineOf(maze).placementsOf(maze, piece)[0].at;
  const art = <PieceArt maze={maze} piece={piece} artwork={props.artwork} />;
  return framed(`${x - 0.45} ${y - 0.45} .9 .9`, art);
});

const RuleIcon = memo(function RuleIcon({ rule }: { rule: MazeRule }) {
  const maze = sampleOf(rule, []);
  const floor = orRefusal(() => floorArt(maze));
  if (floor instanceof MazeError || !floor.length) return <Icon path={EDIT_ICONS.rule} />;
  return framed(
    '-.55 -.55 1.1 1.1',
    <>
      <RuleSample maze={maze} rule={rule.name} pieces={[]} artwork={undefined} />
      <path d="M-.5-.5h1v1h-1z" stroke="currentColor" strokeWidth={0.07} />
    </>,
  );
});

/** Rule by rule, its switch if it needs one and then its pieces. Link comes last. */
export function ruleButtons(
  editor: Editor,
  offer: Offer,
  labels: MazeEditorLabels,
  artwork: MazeArtwork | undefined,
): Button[] {
  const { maze } = editor;
  const chooses = (tool: Offer['tools'][number]): Button => ({
    label: toolName(tool, labels),
    pressed: tool === editor.tool,
    run: () => editor.chooseTool(tool),
    ...(tool === 'link'
      ? { icon: EDIT_ICONS.link }
      : { picture: <PieceIcon tool={tool} artwork={artwork} /> }),
  });
  const buttons = offer.rules.flatMap((rule) => {
    const tools = offer.tools.filter((tool) => tool !== 'link' && tool.rule === rule).map(chooses);
    const isOn = hasRule(maze, rule);
    // A maze may come with a rule that has no piece to erase.
    if (!actsWithoutPieces(rule) && (!isOn || piecesOfRule(maze, rule).length)) return tools;
    const switcher: Button = {
      label: ruleName(rule, labels),
      picture: <RuleIcon rule={rule} />,
      pressed: isOn,
      isSwitch: true,
      run: () => editor.flipRule(rule),
    };
    return [switcher, ...tools];
  });
  return offer.tools.includes('link') ? [...buttons, chooses('link')] : buttons;
}
