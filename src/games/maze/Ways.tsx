'use client';
import { useMemo, type ReactElement } from 'react';
import type { Paint } from '../../drawing/paint.js';
import { linksOf, strandTo, type Strand } from '../../drawing/strands.js';
import { TiledPath } from '../../drawing/TiledPath.js';
import { useIncremental } from '../../shell/state/effects.js';
import { treeOf } from './rules/solution.js';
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
  const strand = useIncremental<Strand<Step>>((last) => strandTo(tree, step, tiles, last));
  return (
    <TiledPath
      className="rmk-trail"
      data-part="trail"
      tiles={tiles}
      strand={strand}
      stroke={paint.trail}
      strokeOpacity={bold ? 1 : 0.3}
      strokeWidth={0.3}
    />
  );
}

export function Solution({ state: { maze, step }, tiles, paint }: LayerProps): ReactElement {
  const tree = useMemo(() => {
    const { depths, parents } = treeOf(maze);
    return linksOf<number>(
      maze.lattice,
      { depth: (cell) => Math.max(0, depths[cell] - 1), parent: (cell) => parents[cell] },
      (cell) => cell,
    );
  }, [maze]);
  const strand = useIncremental<Strand<number>>((last) => strandTo(tree, step.cell, tiles, last));
  return (
    <TiledPath
      className="rmk-solution"
      data-part="solution"
      tiles={tiles}
      strand={strand}
      stroke={paint.solution}
      strokeWidth={0.12}
    />
  );
}
