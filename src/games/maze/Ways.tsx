'use client';
import { useMemo, type ReactElement } from 'react';
import { geometryOf } from '../../core/geometry/index.js';
import { sidesPath } from '../../core/geometry/paths.js';
import { tileAt } from '../../core/geometry/tiles.js';
import { LANE_WIDTH, walkPath } from '../../core/geometry/walk-path.js';
import { guideOf, winningWalk } from '../../core/solvers/guide.js';
import type { Paint } from '../../drawing/paint.js';
import { TiledPath } from '../../drawing/TiledPath.js';
import { drawWay, linksOf, type DrawnWay, type Tree } from '../../drawing/way.js';
import { useIncremental } from '../../shell/hooks.js';
import type { MazeState, Step } from './rules/state.js';

interface LayerProps {
  readonly state: MazeState;
  readonly paint: Paint;
  readonly tiles: readonly number[];
}

/** The way walked. Under review it stands out. */
export function Trail({
  state: { maze, step },
  tiles,
  paint,
  bold,
}: LayerProps & { bold: boolean }): ReactElement {
  const tree = useMemo(
    () =>
      linksOf<Step>(
        maze.lattice,
        { depth: (at) => at.moves, parent: (at) => at.previous! },
        (at) => at.cell,
      ),
    [maze],
  );
  const way = useIncremental<DrawnWay<Step>>((last) => drawWay(tree, step, tiles, last));
  return (
    <TiledPath
      className="rmk-trail"
      data-part="trail"
      tiles={tiles}
      way={way}
      stroke={paint.trail}
      strokeOpacity={bold ? 1 : 0.3}
      strokeWidth={0.3}
    />
  );
}

/** With no items, the ways to the goal make a tree, and a move redraws one link of it. */
function PlainSolution({ state: { maze, step }, tiles, paint }: LayerProps): ReactElement {
  const { across, center } = geometryOf(maze.lattice);
  const tree = useMemo((): Tree<number> => {
    const { movesLeft, nextCell } = guideOf(maze);
    const parent = (cell: number): number => nextCell({ cell, held: 0 });
    const ways = { parent, depth: (cell: number) => Math.max(0, movesLeft({ cell, held: 0 })) };
    if (!across) return linksOf<number>(maze.lattice, ways, (cell) => cell);
    // Curved links would overlap, so each cell draws the way across the next one.
    return {
      ...ways,
      markOf: (cell) => cell,
      tileOf: (cell) => tileAt(center(cell)),
      pathOf: (cell) => sidesPath(across(cell, parent(cell), parent(parent(cell)))),
    };
  }, [maze, across, center]);
  const way = useIncremental<DrawnWay<number>>((last) => drawWay(tree, step.cell, tiles, last));
  return (
    <TiledPath
      className="rmk-solution"
      data-part="solution"
      tiles={tiles}
      way={way}
      stroke={paint.solution}
      strokeWidth={0.12}
    >
      {across && tree.depth(step.cell) > 0 && (
        <path d={sidesPath(across(step.cell, step.cell, tree.parent(step.cell)))} />
      )}
    </TiledPath>
  );
}

interface Walk {
  readonly step: Step;
  readonly cells: Int32Array;
}

/** The winning walk from a step. One that follows the last walk needs no new one. */
function walkFrom({ maze, step }: MazeState, last: Walk | undefined): Walk {
  if (last?.step === step) return last;
  const ahead = step.moves - (last?.step.moves ?? Infinity);
  let back: Step | null = step;
  for (let at = ahead; at > 0 && back && back.cell === last!.cells[at]; at--) back = back.previous;
  return {
    step,
    cells:
      last && back === last.step
        ? last.cells.subarray(ahead)
        : (winningWalk(maze, step) ?? new Int32Array()),
  };
}

/** A walk for items doubles back. It is drawn in lanes, and strongest as far as the next item. */
function WalkSolution({ state, tiles, paint }: LayerProps): ReactElement {
  const { maze, step } = state;
  const { cells } = useIncremental<Walk>((last) => walkFrom(state, last));
  const { center } = geometryOf(maze.lattice);
  const item = maze.items![guideOf(maze).nextItem(step)];
  const legEnd = item ? cells.indexOf(item.cell) : cells.length;
  function pathOf(some: Int32Array): string {
    const inView: number[][] = [[]];
    for (const cell of some) {
      if (tiles.includes(tileAt(center(cell)))) inView.at(-1)!.push(cell);
      else if (inView.at(-1)!.length) inView.push([]);
    }
    return inView.map((stretch) => walkPath(maze.lattice, stretch, true)).join('');
  }
  return (
    <g
      className="rmk-solution"
      data-part="solution"
      stroke={paint.solution}
      strokeWidth={LANE_WIDTH}
      pointerEvents="none"
    >
      <path d={pathOf(cells.subarray(legEnd))} strokeOpacity={0.4} />
      <path d={pathOf(cells.subarray(0, legEnd + 1))} />
    </g>
  );
}

export const Solution = (props: LayerProps): ReactElement =>
  props.state.maze.items?.length ? <WalkSolution {...props} /> : <PlainSolution {...props} />;
