'use client';
import { memo, useMemo, type ReactElement, type ReactNode } from 'react';
import { exists } from '../core/board.js';
import type { Box } from '../core/geometry/geometry.js';
import { geometryOf } from '../core/geometry/index.js';
import { LOOK } from '../core/geometry/look.js';
import { areaPath, decksPath, groundPoints, wallsPath } from '../core/geometry/paths.js';
import type { Maze } from '../core/grid.js';
import type { Lattice } from '../core/shapes/lattice.js';
import type { MazeArtwork } from '../drawing/artwork.js';
import { themed, type Paint } from '../drawing/paint.js';
import { Repeated } from '../drawing/Repeated.js';
import { WallStrokes } from '../drawing/WallStrokes.js';

/** The side of a patch, in cells. An edit draws its own patch again, and no other. */
const PATCH = 12;

interface Patch {
  readonly box: Box;
  /** The cells on which its drawing depends. */
  readonly cells: readonly number[];
}

function patchesOf(lattice: Lattice): Patch[] {
  const { width, height, around } = geometryOf(lattice);
  const patches = [];
  for (let top = 0; top < height; top += PATCH) {
    for (let left = 0; left < width; left += PATCH) {
      const box: Box = [left, top, left + PATCH, top + PATCH];
      patches.push({ box, cells: around(box) });
    }
  }
  return patches;
}

interface InPatchProps {
  readonly patch: Patch;
  /** A byte for each cell. The patch is drawn again when its own bytes change, or the artwork does. */
  readonly bytes: Uint8Array;
  readonly node?: ReactNode;
  draw(box: Box): ReactNode;
}

const InPatch = memo(
  function InPatch({ patch, draw }: InPatchProps): ReactNode {
    return draw(patch.box);
  },
  (a, b) =>
    a.patch === b.patch &&
    a.node === b.node &&
    (a.bytes === b.bytes || a.patch.cells.every((cell) => a.bytes[cell] === b.bytes[cell])),
);

interface PatchesProps {
  readonly maze: Maze;
  readonly cutOff: Uint8Array;
  readonly paint: Paint;
  readonly artwork?: MazeArtwork;
  /** The rules' own, over the host's. */
  readonly floor: ReactNode;
  /** Lies on the floor, under the walls. */
  readonly children: ReactNode;
}

/** The floor and the walls of a maze that changes. */
export function Patches({
  maze,
  cutOff,
  paint,
  artwork,
  floor,
  children,
}: PatchesProps): ReactElement {
  const { lattice, cells, solid } = maze;
  const patches = useMemo(() => patchesOf(lattice), [lattice]);
  const layer = (bytes: Uint8Array, draw: (box: Box) => string): ReactElement[] =>
    patches.map((patch, at) => (
      <InPatch key={at} patch={patch} bytes={bytes} draw={(box) => <path d={draw(box)} />} />
    ));
  const ground = (kind: 'floor' | 'block', node: ReactNode): ReactNode =>
    node != null &&
    patches.map((patch, at) => (
      <InPatch
        key={at}
        patch={patch}
        bytes={cells}
        node={node}
        draw={(box) => <Repeated node={node} points={groundPoints(maze, box, kind)} />}
      />
    ));
  return (
    <>
      {ground('floor', artwork?.floor)}
      {floor}
      {solid && ground('block', artwork?.block)}
      <g data-part="unreachable" fill={themed('unreachable', '#8888994d')}>
        {layer(cutOff, (box) => areaPath(lattice, box, (cell) => cutOff[cell] > 0))}
      </g>
      {solid && artwork?.block == null && (
        <g fill={paint.wall}>
          {layer(cells, (box) => areaPath(lattice, box, (cell) => !exists(maze, cell)))}
        </g>
      )}
      {lattice.shape === 'square' && (
        <g fill={paint.wall} fillOpacity={LOOK.deckOpacity}>
          {layer(cells, (box) => decksPath(maze, box))}
        </g>
      )}
      {children}
      <WallStrokes paint={paint}>{layer(cells, (box) => wallsPath(maze, box))}</WallStrokes>
    </>
  );
}
