'use client';
import { clsx } from 'clsx';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { useBeforePaint, useLatest } from '../hooks.js';
import { focusNear, type Focus } from '../input/useFocus.js';
import { listen } from '../listeners.js';
import { isOpenToInput } from '../state/session.js';
import { useRoot, type Notices, type Root } from './screen.js';
import type { PartProps } from './types.js';

/** Says that the keys go elsewhere. It is hidden from script, so that a move of focus causes no render. */
function FocusNotice({ focus, text }: { focus: Focus; text: string }): ReactElement {
  const ref = useRef<HTMLParagraphElement>(null);
  const latest = useLatest(focus);
  useBeforePaint(() => {
    const notice = ref.current!;
    const update = (): void => void (notice.hidden = latest().reachesGame(focusNear(notice)));
    update();
    return listen(notice.getRootNode(), ['focusin', 'focusout'], update);
  }, [latest]);
  return (
    <p ref={ref} className="rmk-notice rmk-for-keys rmk-unfocused">
      {text}
    </p>
  );
}

/** What the player must know just now. The stylesheet leaves out what is about keys where there are none. */
export function NoticeLines({ root, notices }: { root: Root; notices: Notices }): ReactNode {
  const { screen, focus, status, panelPlace } = root;
  const { labels, controls } = screen.view;
  const { remark, advice, keys } = notices;
  if (panelPlace || !isOpenToInput(status)) return null;
  const keyboard = keys !== null && status !== 'solving' && controls.keyboard;
  return (
    <>
      {controls.status && (remark || advice) && (
        <p className="rmk-notice">
          {remark && <strong>{remark}</strong>} {advice && <span>{advice}</span>}
        </p>
      )}
      {keyboard === true && <FocusNotice focus={focus} text={labels.focusHelp} />}
      {keyboard && keys && <p className="rmk-notice rmk-for-keys">{keys}</p>}
    </>
  );
}

/** The line in which the game that it stands in gives its rule, and says what holds the player up. */
export function GameMessage({ className, style }: PartProps): ReactElement | null {
  const root = useRoot('GameMessage');
  const { screen, focus, status, placeMessage, read } = root;
  const { controls, labels, props } = screen.view;
  const isShown = controls.status;
  // The game's own layout knows that it has this line.
  const isHostsOwn = isShown && props.children !== undefined;
  useBeforePaint(() => (isHostsOwn ? placeMessage() : undefined), [isHostsOwn, placeMessage]);
  if (!isShown) return null;
  const inFull = isOpenToInput(status) && screen.notices.inFull;
  return (
    <div
      className={clsx('rmk-message', className)}
      style={style}
      data-part="message"
      {...focus.controlProps}
    >
      <div className="rmk-said">
        <NoticeLines root={root} notices={screen.notices} />
      </div>
      {inFull && (
        <button type="button" className="rmk-button" onClick={() => read(inFull)}>
          {inFull === 'help' ? labels.help : inFull.label}
        </button>
      )}
    </div>
  );
}
