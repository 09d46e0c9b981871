'use client';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useGestures } from '../input/useGestures.js';
import { sentences } from '../labels.js';
import { useBeforePaint, useLatest } from '../state/effects.js';
import { isOpenToInput } from '../state/status.js';
import { useRoot } from './context.js';
import { Notices } from './Notices.js';
import { Sizer } from './Sizer.js';
import type { PartProps } from './types.js';
import { useBoardName } from './useBoardName.js';

/** The board of the game that it stands in. */
export function GameBoard({ className, style }: PartProps): ReactElement {
  const root = useRoot('GameBoard');
  const { screen, focus, panel } = root;
  const { props, paint } = screen.view;
  const { id, boardRef, controlProps } = focus;
  const [x, y, width, height] = screen.viewBox;
  const gestures = useGestures(screen.viewBox, root.gestures);
  const labelledBy = props['aria-labelledby'];
  const firstName = useBoardName(root, labelledBy ? '' : `${props['aria-label'] ?? screen.name}. `);

  // Set from script, so that swipes work with no stylesheet and a server writes no `style`.
  const swipes = !!root.gestures;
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
          data-dimmed={panel?.place === 'middle' ? '' : undefined}
          role="application"
          tabIndex={0}
          aria-label={firstName}
          aria-labelledby={labelledBy && `${labelledBy} ${id}board`}
          aria-describedby={sentences(`${id}help`, props['aria-describedby'])}
        >
          <svg
            className="rmk-picture"
            aria-hidden
            width="100%"
            viewBox={screen.viewBox.join(' ')}
            color={paint.ink}
            fill="none"
            strokeLinecap="round"
            strokeLinejoin="round"
          >
            {paint.background && (
              <rect
                x={x - 1}
                y={y - 1}
                width={width + 2}
                height={height + 2}
                fill={paint.background}
              />
            )}
            {screen.picture(panel?.place === 'aside')}
          </svg>
        </div>
        <Sizer viewBox={screen.viewBox} />
        {screen.overlay}
        {!panel && isOpenToInput(root.status) && <Notices root={root} />}
      </div>
    </div>
  );
}
