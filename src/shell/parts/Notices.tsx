'use client';
import { useRef, type ReactElement } from 'react';
import { focusNear } from '../input/focusNear.js';
import type { Focus } from '../input/useFocus.js';
import { useBeforePaint, useLatest } from '../state/effects.js';
import { listen } from '../state/listeners.js';
import type { Root } from './context.js';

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

/** What the player must know to get going. The stylesheet leaves out what is about keys where there are none. */
export function Notices({ root: { screen, focus, status } }: { root: Root }): ReactElement {
  const { labels, controls } = screen.view;
  const keyboard = !screen.awaitsStart && status !== 'solving' && controls.keyboard;
  return (
    <div className="rmk-notices" data-side={screen.playerIsHigh ? 'bottom' : 'top'}>
      {controls.status && screen.prompt && <p className="rmk-notice rmk-prompt">{screen.prompt}</p>}
      {keyboard === true && <FocusNotice focus={focus} text={labels.focusHelp} />}
      {keyboard && screen.needsDiagonals && screen.diagonalsHelp && (
        <p className="rmk-notice rmk-for-keys">{screen.diagonalsHelp}</p>
      )}
    </div>
  );
}
