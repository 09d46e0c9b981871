'use client';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { exists } from '../core/board.js';
import { partWay, type Point } from '../core/geometry/geometry.js';
import { geometryOf } from '../core/geometry/index.js';
import { diamondPath } from '../core/geometry/items.js';
import { LOOK } from '../core/geometry/look.js';
import { cellPath, rounded, sidesPath } from '../core/geometry/paths.js';
import { doublesBack, LANE_WIDTH, walkPath } from '../core/geometry/walk-path.js';
import { engineOf, type PlacedArt } from '../core/play/engine.js';
import { winningWalk } from '../core/solvers/guide.js';
import { coinsLeft, walkerAtStart } from '../core/walk.js';
import type { MazeArtwork } from '../drawing/artwork.js';
import { paintAt, themed, type Paint } from '../drawing/paint.js';
import { PlacedParts } from '../drawing/RuleArt.js';
import { Ball, DoorArt, Goal, ItemArt, placing } from '../games/maze/pieces.js';
import type { ViewBox } from '../shell/input/useGestures.js';
import { Picture } from '../shell/parts/GameBoard.js';
import { Patches } from './Patches.js';
import { ScenePieces, trapsPath } from './RuleLayers.js';
import { cellNear, edgeNear } from './rules/aim.js';
import { pieceAt } from './rules/placing.js';
import { liesInPassage } from './rules/rule-pieces.js';
import { aimsAtEdges } from './rules/tools.js';
import type { Editor } from './useEditor.js';
import type { Verdict } from './useVerdict.js';

/** More goals than this are drawn as one path of plain marks. */
const MOST_FLAGS = 64;
const ALERT = '#e5484d';

interface EditorPictureProps {
  readonly editor: Editor;
  readonly floor: readonly PlacedArt[];
  readonly showsRoute: boolean;
  /** Where the mouse is. */
  readonly hover?: Point;
  readonly viewBox: ViewBox;
  readonly paint: Paint;
  readonly artwork?: MazeArtwork;
}

/** What a press at a point would act on. */
function targetAt({ shown, tool }: Editor, point: Point): string | undefined {
  if (tool === 'pan') return;
  if (!aimsAtEdges(shown, tool)) {
    const cell = cellNear(shown, point);
    return cell === undefined ? undefined : cellPath(shown.lattice, cell);
  }
  const edge = edgeNear(shown, point, tool);
  if (edge && exists(shown, shown.lattice.neighbor(...edge)))
    return sidesPath([geometryOf(shown.lattice).side(...edge)!]);
}

/** Where the first of two presses has been made. */
function firstPressPoint({ maze, tool, firstPress }: Editor): Point | undefined {
  if (!firstPress) return;
  const { center } = geometryOf(maze.lattice);
  const piece = tool === 'link' && pieceAt(maze, firstPress);
  if (!piece || !liesInPassage(maze, piece)) return center(firstPress.cell);
  return partWay(center(piece.cell), center(piece.to!), 0.5);
}

/** A shortest win. Under rules it is drawn as on paper, with its jumps, waits and the order of its turns. */
function routeOf({ maze, answer }: Pick<Verdict, 'maze' | 'answer'>, color: string): ReactNode {
  if (answer) {
    const parts = engineOf(maze).answerArt(maze, answer, { color });
    return (
      <g data-part="solution">
        <PlacedParts parts={parts} />
      </g>
    );
  }
  const walk = !maze.rules && winningWalk(maze, walkerAtStart(maze));
  return (
    walk && (
      <path
        data-part="solution"
        d={walkPath(maze.lattice, walk)}
        stroke={color}
        strokeWidth={doublesBack(walk) ? LANE_WIDTH : LOOK.solutionWidth}
      />
    )
  );
}

export function EditorPicture(props: EditorPictureProps): ReactElement {
  const { editor, floor, showsRoute, hover, viewBox, paint, artwork } = props;
  const { shown: maze, tool, key, verdict } = editor;
  const { maze: solved, answer, traps } = verdict;
  const route = useMemo(
    () => showsRoute && routeOf({ maze: solved, answer }, paint.solution),
    [showsRoute, solved, answer, paint.solution],
  );
  const cutOff = verdict.cutOff ?? new Uint8Array(maze.cells.length);
  // Until a host has answered, the maze on show may be of another size than the one that is edited.
  const cursor = maze.lattice.count === editor.maze.lattice.count ? editor.cursor : maze.start;
  const begun = firstPressPoint(editor);
  const { goals, items = [], doors = [] } = maze;
  const { center } = geometryOf(maze.lattice);
  const [x, y, width, height] = viewBox.map(rounded);
  const accent = themed('accent', '#2f7df6');
  const piece = (part: string, cell: number, art: ReactNode, door?: number): ReactElement => (
    <g key={`${part} ${cell}`} data-part={part} data-door={door} {...placing(maze, cell)}>
      {art}
      {cutOff[cell] > 0 && (
        <circle r={0.56} stroke={ALERT} strokeWidth={0.08} strokeDasharray=".1 .19" />
      )}
      {tool === 'key' && door === key && <circle r={0.5} stroke={accent} strokeWidth={0.08} />}
    </g>
  );

  return (
    <Picture viewBox={[x, y, width, height]} paint={paint} pointerEvents="none">
      <Patches
        maze={maze}
        cutOff={cutOff}
        artwork={artwork}
        floor={<PlacedParts parts={floor} />}
        paint={paintAt(paint, maze.cells.length)}
      >
        {route}
      </Patches>
      {doors.map((_, door) => (
        <DoorArt key={door} maze={maze} door={door} looks={{ artwork }} />
      ))}
      <ScenePieces maze={maze} scene={editor.scene} artwork={artwork} />
      {traps && (
        <path data-part="stuck" d={trapsPath(maze, traps)} stroke={ALERT} strokeWidth={0.07} />
      )}
      {goals.length > MOST_FLAGS ? (
        <path
          data-part="goal"
          d={goals.map((goal) => diamondPath(center(goal))).join('')}
          fill={paint.goal}
        />
      ) : (
        goals.map((goal) =>
          piece('goal', goal, <Goal paint={paint} coinsDue={coinsLeft(maze, 0)} />),
        )
      )}
      {items.map((item) =>
        piece(
          item.kind,
          item.cell,
          <ItemArt item={item} looks={{ artwork }} isOneOfMany={doors.length > 1} />,
          item.door,
        ),
      )}
      {piece('player', maze.start, <Ball paint={paint} heading={null} status="ready" />)}
      {begun && (
        <circle
          cx={rounded(begun[0])}
          cy={rounded(begun[1])}
          r={0.42}
          stroke={accent}
          strokeWidth={0.1}
          strokeDasharray=".1 .16"
        />
      )}
      {hover && (
        <path
          className="rmk-guide"
          d={targetAt(editor, hover)}
          stroke={accent}
          strokeOpacity={0.6}
          strokeWidth={0.2}
        />
      )}
      <path
        className="rmk-guide rmk-cursor"
        d={cellPath(maze.lattice, cursor)}
        fill={accent}
        fillOpacity={0.3}
      />
      <circle
        className="rmk-guide rmk-cursor"
        r={0.3}
        stroke={accent}
        strokeWidth={0.1}
        {...placing(maze, cursor)}
        data-part="cursor"
      />
    </Picture>
  );
}
