import type { ReactElement, SVGProps } from 'react';

interface TiledPathProps extends SVGProps<SVGGElement> {
  readonly tiles: readonly number[];
  readonly pathOf: (tile: number) => string;
}

/** One drawing, as a path for each tile in which it has a part. */
export function TiledPath({ tiles, pathOf, ...group }: TiledPathProps): ReactElement {
  return (
    <g pointerEvents="none" {...group}>
      {tiles.map((tile) => {
        const path = pathOf(tile);
        return path && <path key={tile} d={path} />;
      })}
    </g>
  );
}
