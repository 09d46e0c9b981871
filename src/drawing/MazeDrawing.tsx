import { clsx } from 'clsx';
import type { AriaAttributes, CSSProperties, ReactElement } from 'react';
import { hasBridges } from '../core/board.js';
import { MazeError, orRefusal } from '../core/error.js';
import { pictureOf, type PictureOptions, type Stroke } from '../core/geometry/picture.js';
import { mazeOf } from '../core/grid.js';
import type { MazeGrid } from '../core/types.js';
import { paintOf, type Paint } from './paint.js';
import type { Theme } from './themes.js';

/** What `MazeDrawing` takes. Any `aria-*` or `data-*` attribute goes to its `<svg>`. */
export interface MazeDrawingProps extends PictureOptions, AriaAttributes {
  /** The maze to draw. */
  grid: MazeGrid;
  /** A ready look. Every `--maze-*` variable and colour option wins over it. Default: the page's colours. */
  theme?: Theme;
  /** Added to the `<svg>`'s own class. */
  className?: string;
  /** For the `<svg>`. */
  style?: CSSProperties;
  /** For the `<svg>`. */
  id?: string;
}

/** A still picture of a maze. It uses no hooks, so a server component can render it. */
export function MazeDrawing(props: MazeDrawingProps): ReactElement {
  const drawn = orRefusal(() => {
    const paint = paintOf(props.theme, hasBridges(mazeOf(props.grid)));
    const picture = pictureOf(props.grid, props, {
      wallColor: paint.wall,
      background: paint.background ?? 'none',
      startColor: paint.player,
      goalColor: paint.goal,
      solutionColor: paint.solution,
      wallWidth: paint.wallWidth,
    });
    // The options win over the theme in its other strokes too.
    const matching = (stroke: Paint['under'][number], { d }: Stroke): Stroke => ({
      ...(stroke as Stroke),
      d,
      stroke: stroke.stroke === paint.wall ? (props.wallColor ?? paint.wall) : stroke.stroke,
      strokeWidth: String(stroke.strokeWidth).replace(
        paint.wallWidth,
        String(props.wallWidth ?? paint.wallWidth),
      ),
    });
    const paths = picture.paths.flatMap((path) =>
      path['data-part'] === 'walls'
        ? [
            ...paint.under.map((stroke) => matching(stroke, path)),
            path,
            ...paint.over.map((stroke) => matching(stroke, path)),
          ]
        : [path],
    );
    return { ...picture, paths };
  });
  const passed = Object.fromEntries(
    Object.entries(props).filter(([name]) => /^(data-|aria-|(id|style)$)/.test(name)),
  );
  if (drawn instanceof MazeError) {
    return (
      <p {...passed} className={clsx('rmk-error', props.className)} data-part="error" role="alert">
        {drawn.message}
      </p>
    );
  }
  return (
    <svg
      role="img"
      {...passed}
      className={clsx('rmk-drawing', props.className)}
      viewBox={drawn.viewBox.join(' ')}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <title>{drawn.title}</title>
      {drawn.paths.map((path, at) => (
        <path key={at} pointerEvents="none" {...path} />
      ))}
    </svg>
  );
}
