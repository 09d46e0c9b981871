import { clsx } from 'clsx';
import type { AriaAttributes, CSSProperties, ReactElement } from 'react';
import { MazeError, orRefusal } from '../core/error.js';
import { pictureOf, type PictureOptions } from '../core/geometry/picture.js';
import type { MazeGrid } from '../core/types.js';
import { GOAL, PLAYER, SOLUTION, WALL, WALL_WIDTH } from './paint.js';

/** What `MazeDrawing` takes. Any `aria-*` or `data-*` attribute goes to its `<svg>`. */
export interface MazeDrawingProps extends PictureOptions, AriaAttributes {
  /** The maze to draw. */
  grid: MazeGrid;
  /** Added to the `<svg>`'s own class. */
  className?: string;
  /** For the `<svg>`. */
  style?: CSSProperties;
  /** For the `<svg>`. */
  id?: string;
}

/** A still picture of a maze. It uses no hooks, so a server component can render it. */
export function MazeDrawing(props: MazeDrawingProps): ReactElement {
  const picture = orRefusal(() =>
    pictureOf(props.grid, props, {
      wallColor: WALL,
      background: 'none',
      startColor: PLAYER,
      goalColor: GOAL,
      solutionColor: SOLUTION,
      wallWidth: WALL_WIDTH,
    }),
  );
  const passed = Object.fromEntries(
    Object.entries(props).filter(([name]) => /^(data-|aria-|(id|style)$)/.test(name)),
  );
  if (picture instanceof MazeError) {
    return (
      <p {...passed} className={clsx('rmk-error', props.className)} data-part="error" role="alert">
        {picture.message}
      </p>
    );
  }
  return (
    <svg
      role="img"
      {...passed}
      className={clsx('rmk-drawing', props.className)}
      viewBox={picture.viewBox.join(' ')}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <title>{picture.title}</title>
      {picture.paths.map((path, at) => (
        <path key={at} pointerEvents="none" {...path} />
      ))}
    </svg>
  );
}
