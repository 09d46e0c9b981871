import { memo, type ReactElement } from 'react';
import { cellsIn, type Point } from '../core/geometry/geometry.js';
import { geometryOf } from '../core/geometry/index.js';
import { diamondPath } from '../core/geometry/items.js';
import { LOOK } from '../core/geometry/look.js';
import { areaPath, pointText, rounded, routePath, wallsPath } from '../core/geometry/paths.js';
import { MOST_CELLS_IN_DETAIL, paintAt, themed, type Paint } from '../drawing/paint.js';
import { WallStrokes } from '../drawing/WallStrokes.js';
import { Heat, HeatDots } from './Heat.js';
import type { Snapshot } from './replay.js';

/** The steps whose cells are lit, so that a walk shows where it has just been. */
const WAKE = 12;
/** Beyond this, round ends on the walls are too small to see, and a fifth of the painting. */
const MOST_CELLS_ROUNDED = 80 * 80;
const PLAIN_ENDS = { strokeLinecap: 'butt', strokeLinejoin: 'bevel' } as const;

const dotAt = (point: Point): string => `M${pointText(point)}h0`;

interface PatchProps {
  readonly snapshot: Snapshot;
  readonly patch: number;
}

const isSamePatch = ({ snapshot: a, patch }: PatchProps, { snapshot: b }: PatchProps): boolean =>
  a.replay === b.replay && a.versions[patch] === b.versions[patch];

const PatchFloor = memo(function PatchFloor({
  snapshot: { replay, board, searched },
  patch,
}: PatchProps): ReactElement {
  const { lattice } = board;
  const box = replay.patches[patch];
  const geometry = geometryOf(lattice);
  // Cells of a few pixels need no true outline, and a square is far quicker to fill.
  const square = ([x, y]: Point): string => `M${pointText([x - 0.42, y - 0.42])}h.84v.84h-.84z`;
  const area = (test: (cell: number) => boolean): string =>
    lattice.shape === 'square' || lattice.count <= MOST_CELLS_IN_DETAIL
      ? areaPath(lattice, box, test)
      : cellsIn(geometry, box).filter(test).map(geometry.center).map(square).join('');
  return (
    <>
      <path d={area((cell) => !board.cells[cell])} fill="#8884" />
      <path d={area((cell) => searched[cell] > 0)} fill={themed('searched', '#2f7df647')} />
    </>
  );
}, isSamePatch);

const PatchDots = memo(function PatchDots({
  snapshot: { replay, board, searched },
  patch,
}: PatchProps): ReactElement {
  const geometry = geometryOf(board.lattice);
  const cells = cellsIn(geometry, replay.patches[patch]).filter((cell) => searched[cell] > 0);
  return <HeatDots d={cells.map(geometry.center).map(dotAt).join('')} />;
}, isSamePatch);

const PatchWalls = memo(function PatchWalls({
  snapshot: { replay, board },
  patch,
}: PatchProps): ReactElement {
  return <path d={wallsPath(board, replay.patches[patch])} />;
}, isSamePatch);

interface LabPictureProps {
  readonly snapshot: Snapshot;
  readonly heat: boolean;
  readonly name: string;
  readonly paint: Paint;
}

export function LabPicture({ snapshot, heat, name, paint }: LabPictureProps): ReactElement {
  const { replay, place } = snapshot;
  const { maze, patches, trace, steps } = replay;
  const { center, width, height } = geometryOf(maze.lattice);
  const { margin } = LOOK;
  const dot = (cell: number): string => dotAt(center(cell));
  const each = (Part: typeof PatchWalls): ReactElement[] =>
    patches.map((_, patch) => <Part key={patch} snapshot={snapshot} patch={patch} />);
  // Squares have few ends, and plain ones would show as seams between patches.
  const hasPlainEnds = maze.lattice.shape !== 'square' && maze.lattice.count > MOST_CELLS_ROUNDED;
  const intoPhase = place < replay.carvingSteps ? place : place - replay.carvingSteps;
  const wake = Array.from({ length: place < steps ? Math.min(WAKE, intoPhase) : 0 }, (_, back) =>
    dot(replay.cellAt(place - 1 - back)),
  );

  return (
    <svg
      className="rmk-lab-picture"
      role="img"
      aria-label={name}
      width="100%"
      viewBox={`${-margin} ${-margin} ${rounded(width + 2 * margin)} ${rounded(height + 2 * margin)}`}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      pointerEvents="none"
    >
      {paint.background && (
        <rect
          x={-margin}
          y={-margin}
          width={rounded(width + 2 * margin)}
          height={rounded(height + 2 * margin)}
          fill={paint.background}
        />
      )}
      {heat && <Heat snapshot={snapshot} />}
      <g shapeRendering={maze.lattice.count > MOST_CELLS_IN_DETAIL ? 'optimizeSpeed' : undefined}>
        {each(heat && place >= replay.carvingSteps ? PatchDots : PatchFloor)}
      </g>
      <g {...(hasPlainEnds && PLAIN_ENDS)}>
        <WallStrokes paint={paintAt(paint, maze.lattice.count)}>{each(PatchWalls)}</WallStrokes>
      </g>
      {place === steps && trace?.path && (
        <path
          data-part="solution"
          d={routePath(maze.lattice, trace.path)}
          stroke={paint.solution}
          strokeWidth={0.3}
        />
      )}
      <path d={dot(maze.start)} stroke={paint.player} strokeWidth={2 * LOOK.playerRadius} />
      <path data-part="goal" d={diamondPath(center(maze.goals[0]))} fill={paint.goal} />
      <g stroke={themed('cursor', '#f59e0b')}>
        <path d={wake.join('')} strokeWidth={0.3} />
        <path d={wake[0]} strokeWidth={0.7} />
      </g>
    </svg>
  );
}
