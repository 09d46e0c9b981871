import type { ReactElement, ReactNode } from 'react';
import { exists } from '../core/board.js';
import type { Point } from '../core/geometry/geometry.js';
import { geometryOf } from '../core/geometry/index.js';
import { diamondPath } from '../core/geometry/items.js';
import { LOOK } from '../core/geometry/look.js';
import { cellPath, rounded, sidesPath } from '../core/geometry/paths.js';
import { doublesBack, LANE_WIDTH, walkPath } from '../core/geometry/walk-path.js';
import { coinsLeft } from '../core/walk.js';
import type { MazeArtwork } from '../drawing/artwork.js';
import { paintAt, themed, type Paint } from '../drawing/paint.js';
import { Ball, DoorArt, Goal, ItemArt, placing } from '../games/maze/pieces.js';
import type { ViewBox } from '../shell/input/useGestures.js';
import { Patches } from './Patches.js';
import { cellNear, edgeNear } from './rules/aim.js';
import { aimsAtEdges } from './rules/tools.js';
import type { Editor } from './useEditor.js';

/** More goals than this are drawn as one path of plain marks. */
const MOST_FLAGS = 64;
const ALERT = '#e5484d';

interface EditorPictureProps {
  readonly editor: Editor;
  readonly cutOff: Uint8Array;
  readonly route: Int32Array | null;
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

export function EditorPicture(props: EditorPictureProps): ReactElement {
  const { editor, cutOff, route, hover, viewBox, paint, artwork } = props;
  const { shown: maze, cursor, tool, key } = editor;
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
    <svg
      className="rmk-picture"
      aria-hidden
      width="100%"
      viewBox={`${x} ${y} ${width} ${height}`}
      color={paint.ink}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      pointerEvents="none"
    >
      {paint.background && (
        <rect x={x - 1} y={y - 1} width={width + 2} height={height + 2} fill={paint.background} />
      )}
      <Patches
        maze={maze}
        cutOff={cutOff}
        artwork={artwork}
        paint={paintAt(paint, maze.cells.length)}
      >
        {route && (
          <path
            data-part="solution"
            d={walkPath(maze.lattice, route)}
            stroke={paint.solution}
            strokeWidth={doublesBack(route) ? LANE_WIDTH : LOOK.solutionWidth}
          />
        )}
      </Patches>
      {doors.map((_, door) => (
        <DoorArt key={door} maze={maze} door={door} looks={{ artwork }} />
      ))}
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
    </svg>
  );
}
