'use client';
import { clsx } from 'clsx';
import { useRef, useState, type ReactElement, type SVGAttributes } from 'react';
import type { Paint } from '../../drawing/paint.js';
import { useBeforePaint, useLatest } from '../hooks.js';
import { focusNear } from '../input/useFocus.js';
import { useGestures, type ViewBox } from '../input/useGestures.js';
import { sentences } from '../labels.js';
import { listen } from '../listeners.js';
import { NoticeLines } from './GameMessage.js';
import { useRoot, type Root } from './screen.js';
import type { PartProps } from './types.js';

/** The longer side in pixels: more than any screen, so that only the stylesheet limits it. */
const SIZER_PX = 4000;

/** An empty picture with a board's proportions, by which the stylesheet sizes things without measuring. */
export function Sizer({ viewBox: [, , width, height] }: { viewBox: ViewBox }): ReactElement {
  const scale = SIZER_PX / Math.max(width, height);
  return (
    <svg
      className="rmk-sizer"
      aria-hidden
      display="none"
      width={Math.round(width * scale)}
      height={Math.round(height * scale)}
    />
  );
}

interface PictureProps extends Omit<SVGAttributes<SVGSVGElement>, 'viewBox'> {
  readonly viewBox: ViewBox;
  readonly paint: Paint;
}

/** The SVG that a board is drawn in. */
export function Picture({ viewBox, paint, children, ...more }: PictureProps): ReactElement {
  const [x, y, width, height] = viewBox;
  return (
    <svg
      className="rmk-picture"
      aria-hidden
      width="100%"
      viewBox={viewBox.join(' ')}
      color={paint.ink}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      {...more}
    >
      {paint.background && (
        <rect x={x - 1} y={y - 1} width={width + 2} height={height + 2} fill={paint.background} />
      )}
      {children}
    </svg>
  );
}

/**
 * Keeps the situation in the board's name. NVDA speaks each change of the focused element's name,
 * on top of the live region, so with focus it changes only when the situation is news. Returns the name
 * to render; later ones are set from script, so that a move of focus causes no render.
 */
function useBoardName(
  { focus: { boardRef }, situation, situationKey }: Root,
  prefix: string,
): string {
  const [first] = useState(prefix + situation);
  const told = useRef({ situation, situationKey });
  useBeforePaint(() => {
    const board = boardRef.current!;
    function update(isStill: boolean): void {
      if (!isStill) told.current = { situation, situationKey };
      const name = prefix + told.current.situation;
      if (board.getAttribute('aria-label') !== name) board.setAttribute('aria-label', name);
    }
    update(focusNear(board) === board && told.current.situationKey === situationKey);
    return listen(board, ['blur'], () => update(false));
  }, [boardRef, prefix, situation, situationKey]);
  return first;
}

/** The board of the game that it stands in. */
export function GameBoard({ className, style }: PartProps): ReactElement {
  const root = useRoot('GameBoard');
  const { screen, focus, input, panelPlace } = root;
  const { board } = screen;
  const { props, paint } = screen.view;
  const { id, boardRef, controlProps } = focus;
  const gestures = useGestures(board.viewBox, input.gestures);
  const labelledBy = props['aria-labelledby'];
  const firstName = useBoardName(root, labelledBy ? '' : `${props['aria-label'] ?? board.name}. `);

  // Set from script, so that swipes work with no stylesheet and a server writes no `style`.
  const swipes = !!input.gestures;
  useBeforePaint(() => {
    boardRef.current!.style.setProperty('touch-action', swipes ? 'none' : '');
  }, [boardRef, swipes]);

  const wantsFocus = useLatest(props.autoFocus);
  useBeforePaint(() => {
    const board = boardRef.current!;
    // The attribute tells a <dialog> that opens later, and marks this as done when Suspense shows the game again.
    if (!wantsFocus() || board.hasAttribute('autofocus')) return;
    board.setAttribute('autofocus', '');
    board.focus({ preventScroll: true });
  }, [boardRef, wantsFocus]);

  return (
    <div className={clsx('rmk-stage', className)} style={style}>
      <div className="rmk-frame" {...controlProps}>
        <div
          {...gestures}
          ref={boardRef}
          id={`${id}board`}
          className="rmk-board"
          data-part="board"
          data-dimmed={panelPlace === 'middle' ? '' : undefined}
          role="application"
          tabIndex={0}
          aria-label={firstName}
          aria-labelledby={labelledBy && `${labelledBy} ${id}board`}
          aria-describedby={sentences(`${id}help`, props['aria-describedby'])}
        >
          <Picture viewBox={board.viewBox} paint={paint}>
            {board.picture(panelPlace === 'aside')}
          </Picture>
        </div>
        <Sizer viewBox={board.viewBox} />
        {board.overlay}
        {!root.hasMessageLine && (
          <div className="rmk-notices" data-side={board.playerIsHigh ? 'bottom' : 'top'}>
            {/* Advice can wait for Help, and is not worth covering the board. */}
            <NoticeLines root={root} notices={{ ...screen.notices, advice: undefined }} />
          </div>
        )}
      </div>
    </div>
  );
}
