import { memo, type ReactElement } from 'react';
import { geometryOf } from '../core/geometry/index.js';
import { LOOK } from '../core/geometry/look.js';
import { areaPath, pointText, rounded, routePath, wallsPath } from '../core/geometry/paths.js';
import { wholeBox } from '../core/geometry/tiles.js';
import { searchFrom } from '../core/solvers/search.js';
import { GOAL, PLAYER, SOLUTION, themed, WALL, WALL_WIDTH } from '../drawing/paint.js';
import type { Replay, Scene } from './replay.js';

/** From near to far. Lightness falls steadily, so the order shows without colour too. */
const HEAT = [
  '#fff1a8',
  '#ffdc7c',
  '#ffc163',
  '#fda458',
  '#f6865a',
  '#e86a66',
  '#d25475',
  '#b54683',
  '#933f8d',
  '#6e3b8e',
];
/** The steps whose cells are lit, so that a walk shows where it has just been. */
const WAKE = 12;

interface PatchProps {
  readonly scene: Scene;
  readonly patch: number;
}

const isSamePatch = ({ scene: a, patch }: PatchProps, { scene: b }: PatchProps): boolean =>
  a.replay === b.replay && a.versions[patch] === b.versions[patch];

const PatchFloor = memo(function PatchFloor({
  scene: { replay, board, searched },
  patch,
}: PatchProps): ReactElement {
  const area = (test: (cell: number) => boolean): string =>
    areaPath(board.lattice, replay.patches[patch], test);
  return (
    <>
      <path d={area((cell) => !board.cells[cell])} fill="#8884" />
      <path d={area((cell) => searched[cell] > 0)} fill={themed('searched', '#2f7df647')} />
    </>
  );
}, isSamePatch);

const PatchWalls = memo(function PatchWalls({
  scene: { replay, board },
  patch,
}: PatchProps): ReactElement {
  return <path d={wallsPath(board, replay.patches[patch])} />;
}, isSamePatch);

const Heat = memo(function Heat({ replay: { maze } }: { replay: Replay }): ReactElement {
  const { depths, order } = searchFrom(maze, [maze.start]);
  const bandOf = (cell: number): number =>
    Math.floor(((depths[cell] - 1) * HEAT.length) / depths[order.at(-1)!]);
  const box = wholeBox(geometryOf(maze.lattice));
  return (
    <g data-part="heat" opacity={0.8}>
      {HEAT.map((color, band) => (
        <path
          key={color}
          d={areaPath(maze.lattice, box, (cell) => bandOf(cell) === band)}
          fill={color}
        />
      ))}
    </g>
  );
});

interface LabPictureProps {
  readonly scene: Scene;
  readonly heat: boolean;
  readonly name: string;
}

export function LabPicture({ scene, heat, name }: LabPictureProps): ReactElement {
  const { replay, place } = scene;
  const { maze, patches, trace, steps } = replay;
  const { center, width, height } = geometryOf(maze.lattice);
  const { margin } = LOOK;
  const dot = (cell: number): string => `M${pointText(center(cell))}h0`;
  const each = (Part: typeof PatchWalls): ReactElement[] =>
    patches.map((_, patch) => <Part key={patch} scene={scene} patch={patch} />);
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
      {heat && <Heat replay={replay} />}
      <g visibility={heat && place >= replay.carvingSteps ? 'hidden' : undefined}>
        {each(PatchFloor)}
      </g>
      <g className="rmk-walls" data-part="walls" stroke={WALL} strokeWidth={WALL_WIDTH}>
        {each(PatchWalls)}
      </g>
      {place === steps && trace?.path && (
        <path
          data-part="solution"
          d={routePath(maze.lattice, trace.path)}
          stroke={SOLUTION}
          strokeWidth={0.3}
        />
      )}
      <path d={dot(maze.start)} stroke={PLAYER} strokeWidth={2 * LOOK.playerRadius} />
      <path
        data-part="goal"
        d={`M${pointText(center(maze.goals[0]))}${LOOK.goalPath}`}
        fill={GOAL}
      />
      <g stroke={themed('cursor', '#f59e0b')}>
        <path d={wake.join('')} strokeWidth={0.3} />
        <path d={wake[0]} strokeWidth={0.7} />
      </g>
    </svg>
  );
}
