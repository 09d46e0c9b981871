import type { ReactElement, SVGProps } from 'react';
import type { DrawnWay } from './way.js';

interface TiledPathProps<Node> extends SVGProps<SVGGElement> {
  readonly tiles: readonly number[];
  readonly way: DrawnWay<Node>;
}

/** A way, as a path for each tile in which it has a part. */
export function TiledPath<Node>({
  tiles,
  way,
  children,
  ...group
}: TiledPathProps<Node>): ReactElement {
  return (
    <g pointerEvents="none" {...group}>
      {tiles.map((tile) => {
        const path = way.tiles.get(tile)?.path;
        return path && <path key={tile} d={path} />;
      })}
      {children}
    </g>
  );
}
