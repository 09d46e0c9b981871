'use client';
import { useMemo } from 'react';
import { boxAround, distance } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { tileAt } from '../../core/geometry/tiles.js';
import { hasMark, strandTo, type Strand, type Tree } from '../../drawing/strands.js';
import { useIncremental } from '../../shell/state/effects.js';
import type { MazeState, Visit } from './rules/state.js';

/** How far the player sees in fog, in cells. */
export const SIGHT = 2.6;

/** The cells that the player has stood on, tile by tile. */
export type Lights = Strand<Visit | null>;

export interface Sight {
  /** Undefined with no fog. */
  readonly lights?: Lights;
  hasSeen(cell: number): boolean;
}

/** What the player has seen of the board. */
export function useSight({ maze, visits }: MazeState, fog: boolean | undefined): Sight {
  const { center, around } = geometryOf(maze.lattice);
  const tree = useMemo(
    (): Tree<Visit | null> => ({
      depth: (visit) => visit?.count ?? 0,
      parent: (visit) => visit!.earlier,
      markOf: (visit) => visit!.cell,
      tileOf: (cell) => tileAt(center(cell)),
      pathOf: () => '',
    }),
    [center],
  );
  const lights = useIncremental<Lights | undefined>((last) =>
    fog ? strandTo(tree, visits, [], last) : undefined,
  );
  return {
    lights,
    hasSeen(cell) {
      if (!lights) return true;
      const point = center(cell);
      return around(boxAround(point, SIGHT)).some(
        (other) => hasMark(lights, other) && distance(point, center(other)) < SIGHT,
      );
    },
  };
}
