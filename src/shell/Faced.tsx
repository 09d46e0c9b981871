'use client';
import type { ReactElement, ReactNode } from 'react';
import { checkChoice } from '../core/checks.js';
import { DIRECTIONS } from '../core/direction.js';
import type { Direction } from '../core/types.js';
import { asArtwork, checkArtwork, type Facing } from '../drawing/artwork.js';
import { useIncremental } from './hooks.js';

interface FacedProps {
  readonly facing: Facing | undefined;
  readonly heading: Direction | null;
  readonly children: ReactNode;
}

/** The host's artwork, turned to its heading. Flipped, it keeps its side while it goes up or down. */
export function Faced({ facing, heading, children }: FacedProps): ReactElement {
  const looksLeft = useIncremental<boolean>((last) =>
    heading === 'up' || heading === 'down' ? !!last : !!heading?.includes('left'),
  );
  const turn = heading && `rotate(${45 * DIRECTIONS.indexOf(heading) - 90})`;
  const transform = facing === 'rotate' ? turn : facing && looksLeft && 'scale(-1 1)';
  return <g transform={transform || undefined}>{asArtwork(children)}</g>;
}

export function checkPlayer({ player, facing }: { player?: ReactNode; facing?: Facing }): void {
  checkArtwork('player', player);
  if (facing != null) checkChoice('facing', facing, ['flip', 'rotate']);
}
