import type { ReactElement, SVGProps } from 'react';
import type { Strand } from './strands.js';

interface TiledPathProps<Node> extends SVGProps<SVGGElement> {
  readonly tiles: readonly number[];
  readonly strand: Strand<Node>;
}

/** A strand, as a path for each tile in which it has a part. */
export function TiledPath<Node>({
  tiles,
  strand,
  children,
  ...group
}: TiledPathProps<Node>): ReactElement {
  return (
    <g pointerEvents="none" {...group}>
      {tiles.map((tile) => {
        const path = strand.tiles.get(tile)?.path;
        return path && <path key={tile} d={path} />;
      })}
      {children}
    </g>
  );
}
