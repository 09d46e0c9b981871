'use client';
import { useEffect, useImperativeHandle, useState, type ReactElement } from 'react';
import { isDiagonal, PLAIN_DIRECTIONS } from '../../core/direction.js';
import type { Direction } from '../../core/types.js';
import { cueFor } from '../feedback/cueFor.js';
import { useFeedback } from '../feedback/useFeedback.js';
import { useArrowButtons } from '../input/useArrowButtons.js';
import { useFocus } from '../input/useFocus.js';
import { useKeyboardLayout } from '../input/useKeyboardLayout.js';
import { useKeys } from '../input/useKeys.js';
import { useTaps } from '../input/useTaps.js';
import { sentences } from '../labels.js';
import type { GameTypes } from '../state/definition.js';
import { useBeforePaint } from '../state/effects.js';
import { watchOnScreen } from '../state/onScreen.js';
import { pauseForLeaving } from '../state/pausing.js';
import { isOpenToInput } from '../state/status.js';
import { insideOf } from '../state/useGame.js';
import { RootContext, type Root } from './context.js';
import { DefaultLayout, proportionsOf } from './DefaultLayout.js';
import { statRowsOf } from './GameStats.js';
import { keysHelp } from './helpPanel.js';
import { Panel } from './Panel.js';
import { panelFor } from './panelFor.js';
import { rootAttributes } from './Refusal.js';
import { resultText } from './resultPanel.js';
import type { Screen } from './screen.js';
import { toolsFor } from './sharedTools.js';
import { usePanels } from './usePanels.js';

const PANEL_SCROLL_PX = 40;

/** Owns a game's keys, focus, sound, announcements and panels, and gives its parts all that they show. */
export function GameRoot<G extends GameTypes>(screen: Screen<G>): ReactElement {
  const { game, view, directions = PLAIN_DIRECTIONS } = screen;
  const { props, labels, controls } = view;
  const { store, session } = insideOf<G>(game);
  const { realTime, name, tickMs } = store.definition;
  const { status } = session;

  const focus = useFocus(() => pauseForLeaving(store));
  const { rootRef, boardRef, panelRef } = focus;
  useImperativeHandle(view.rootRef, () => rootRef.current!, [rootRef]);
  useBeforePaint(
    () => store.focusRequests.add(() => boardRef.current?.focus({ preventScroll: true })),
    [store, boardRef],
  );
  const playsItself = !!realTime && status === 'solving';
  useEffect(() => {
    if (playsItself)
      return watchOnScreen(rootRef.current!, (isOnScreen) =>
        store.change({ type: 'scrolled', isOffScreen: !isOnScreen }),
      );
  }, [store, playsItself, rootRef]);
  const taps = useTaps(focus);
  const { liveRef, ...feedback } = useFeedback<G>(
    store,
    (events, now) => cueFor(screen, (ended) => resultText(screen, ended), events, now),
    props.sound ?? !!screen.soundByDefault,
  );

  const panels = usePanels(store, session);
  const { asked, ask } = panels;
  const [looks, setLooks] = useState(0);
  function look(): void {
    setLooks(looks + 1);
    feedback.say(sentences(screen.situation(store.get()), screen.outlook()));
  }
  const scheme = { keys: controls.keys, diagonals: directions.some(isDiagonal) };
  const layout = useKeyboardLayout(scheme, asked === 'help');
  const tools = toolsFor(screen, { feedback, asked, ask, look, steering: layout.steering });
  const panel = panelFor(screen, tools, panels);

  const moveResumes = !!realTime && status === 'paused' && !session.pausedByHost;
  const live = !asked && (isOpenToInput(status) || moveResumes);
  function steer(direction: Direction, repeats: boolean, far?: boolean): void {
    focus.engage();
    // A key that is still held from before must not set a waiting game off unseen.
    const now = store.get();
    const waits = realTime && (now.status !== 'playing' || !tickMs(now.state));
    if (live && !(repeats && waits))
      feedback.input(repeats, () => ((far && screen.run) || game.move)(direction));
  }
  const arrowProps = useArrowButtons(steer);
  const onKey = useKeys(focus, {
    ...scheme,
    mode: controls.keyboard,
    live,
    tools,
    steer(direction, event) {
      feedback.wakeByKey();
      layout.note(event);
      const scroll = direction === 'down' ? 1 : direction === 'up' ? -1 : 0;
      panelRef.current?.scrollBy?.(0, scroll * PANEL_SCROLL_PX);
      steer(direction, event.repeat, event.shiftKey);
    },
    use(tool, event) {
      feedback.wakeByKey();
      focus.engage();
      feedback.input(event.repeat, tool.run);
    },
  });
  const gestures = controls.swipe &&
    !asked &&
    isOpenToInput(status) && {
      swipe: (heading: number) => steer(PLAIN_DIRECTIONS[Math.round(heading * 4) % 4], false),
      steers: realTime,
      ...screen.gestures,
    };

  const root: Root = {
    screen: screen as unknown as Root['screen'],
    status,
    focus,
    tools,
    arrowProps,
    gestures,
    situation: screen.situation(session),
    looks,
    panel,
  };
  const isLaidOut = props.children === undefined;
  const shownPanel = panel && <Panel key={panel.name} content={panel} focus={focus} />;

  return (
    // Keys and presses are heard here on behalf of the board and the buttons within.
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions
    <div
      {...rootAttributes(props)}
      {...taps}
      ref={rootRef}
      data-game={name}
      data-status={status}
      data-fit={props.fit ?? 'width'}
      data-layout={isLaidOut ? proportionsOf(screen.viewBox) : undefined}
      data-stat-rows={controls.status ? statRowsOf(screen.stats).length : undefined}
      data-pad={controls.pad ? directions.length : undefined}
      data-touch-pad={controls.pad === 'touch' ? '' : undefined}
      onBlur={focus.onBlur}
      onPointerUp={feedback.wake}
      onClickCapture={(event) => {
        feedback.wake();
        taps.onClickCapture!(event);
      }}
      onKeyDown={(event) => {
        if (event.key === 'Escape' && asked) {
          // The key has done its work, and should not close a dialog of the host's as well.
          event.preventDefault();
          event.stopPropagation();
          ask(null);
        }
        onKey(event.nativeEvent);
      }}
    >
      <RootContext.Provider value={root}>
        {isLaidOut ? (
          <DefaultLayout>{shownPanel}</DefaultLayout>
        ) : (
          <>
            {props.children}
            {shownPanel}
          </>
        )}
        {screen.guard}
      </RootContext.Provider>
      <div id={`${focus.id}help`} hidden>
        {sentences(
          screen.help[0],
          controls.keyboard &&
            sentences(
              ...keysHelp(screen),
              ...screen.help.slice(1),
              controls.shortcuts && labels.lookHelp,
            ),
        )}
      </div>
      <div ref={liveRef} className="rmk-live" aria-live="polite" aria-atomic />
    </div>
  );
}
