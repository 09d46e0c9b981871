import type { ReactElement, ReactNode } from 'react';
import { doorArt, itemArt, type Art } from '../../core/geometry/items.js';
import type { Maze } from '../../core/grid.js';
import { isLocked } from '../../core/walk.js';
import { asArtwork } from '../../drawing/artwork.js';
import { placing } from './Piece.js';
import type { Sight } from './useSight.js';

export const Drawn = ({ art }: { art: readonly Art[] }): ReactElement[] =>
  art.map((path, at) => <path key={at} {...path} />);

/** The artwork of a key, or with no door that of a coin. */
export const ItemArt = ({
  door,
  coinMarker,
}: {
  door?: number;
  coinMarker: ReactNode;
}): ReactNode =>
  (door === undefined ? asArtwork(coinMarker) : undefined) ?? (
    <g transform="scale(1.1)">
      <Drawn art={itemArt(door)} />
    </g>
  );

interface ItemsProps {
  readonly maze: Maze;
  readonly held: number;
  readonly sight: Sight;
  readonly coinMarker: ReactNode;
}

/** The doors that are still locked, and the items that still lie about. */
export function Items({ maze, held, sight, coinMarker }: ItemsProps): ReactElement {
  return (
    <g fill="currentColor" pointerEvents="none">
      {maze.doors?.map(
        (ends, door) =>
          isLocked(maze, held, door) &&
          ends.some(sight.hasSeen) && (
            <g key={door} data-part="door" data-door={door}>
              <Drawn art={doorArt(maze, door)} />
            </g>
          ),
      )}
      {maze.items?.map(
        ({ cell, door }, at) =>
          !(held & (1 << at)) &&
          sight.hasSeen(cell) && (
            <g
              key={at}
              data-part={door === undefined ? 'coin' : 'key'}
              data-door={door}
              {...placing(maze, cell)}
            >
              <ItemArt door={door} coinMarker={coinMarker} />
            </g>
          ),
      )}
    </g>
  );
}
