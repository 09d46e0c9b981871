'use client';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { openPassages, type Board } from '../../core/board.js';
import { geometryOf } from '../../core/geometry/index.js';
import { slotToward } from '../../core/shapes/lattice.js';
import { asArtwork } from '../../drawing/artwork.js';
import { glide, STEP_TIMING, wayThrough } from '../../drawing/motion.js';
import { translate } from '../../drawing/paint.js';
import { useBeforePaint } from '../../shell/state/effects.js';

interface PieceProps {
  readonly part: 'goal' | 'marker';
  readonly maze: Board;
  readonly cell: number;
  readonly children: ReactNode;
}

/** The attributes of whatever stands on a cell. */
export function placing({ lattice }: Board, cell: number): Record<string, string | number> {
  const { x, y } = lattice.cellAt(cell);
  return { transform: translate(geometryOf(lattice).center(cell)), 'data-x': x, 'data-y': y };
}

/** Artwork on a cell. Moved to the next cell, it glides there. */
export function Piece({ part, maze, cell, children }: PieceProps): ReactElement {
  const ref = useRef<SVGGElement>(null);
  const last = useRef({ maze, cell });
  useBeforePaint(() => {
    const from = last.current;
    last.current = { maze, cell };
    if (
      from.maze !== maze ||
      from.cell === cell ||
      (slotToward(maze.lattice, from.cell, cell) < 0 &&
        !openPassages(maze, from.cell).some(({ to }) => to === cell))
    )
      return;
    glide(ref.current, wayThrough(maze.lattice, [from.cell, cell]), STEP_TIMING);
  }, [maze, cell]);
  return (
    <g
      ref={ref}
      className={`rmk-${part}`}
      data-part={part}
      fill="currentColor"
      {...placing(maze, cell)}
    >
      {asArtwork(children)}
    </g>
  );
}
