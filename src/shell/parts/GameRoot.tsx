'use client';
import {
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { isDiagonal, PLAIN_DIRECTIONS } from '../../core/direction.js';
import type { Direction } from '../../core/types.js';
import { cueFor, useFeedback } from '../feedback/useFeedback.js';
import { useBeforePaint, useLatest } from '../hooks.js';
import { focusNear } from '../input/focusNear.js';
import { useKeyboardLayout, useKeys } from '../input/keys.js';
import { useArrowButtons } from '../input/useArrowButtons.js';
import { useFocus } from '../input/useFocus.js';
import type { ViewBox } from '../input/useGestures.js';
import { useTaps } from '../input/useTaps.js';
import { sentences } from '../labels.js';
import { watchOnScreen } from '../listeners.js';
import { pauseForLeaving, pauseOnCleanUp } from '../state/actions.js';
import type { GameTypes } from '../state/definition.js';
import { isOpenToInput } from '../state/session.js';
import { internalsOf } from '../state/useGame.js';
import { RootContext, useRoot, type Root } from './context.js';
import { GameArrows } from './GameArrows.js';
import { GameBoard, Sizer } from './GameBoard.js';
import { GameStats, statRowsOf } from './GameStats.js';
import { GameToolbar } from './GameToolbar.js';
import { Panel } from './Panel.js';
import { keysHelp, panelFor, resultText, usePanels } from './panels.js';
import type { Screen } from './screen.js';
import { toolsFor } from './tools.js';
import { rootAttributes } from './view.js';

/** The stylesheet cannot do sums with a board's proportions, so it goes by these classes of them. */
export function proportionsOf([, , width, height]: ViewBox): 'tall' | 'square' | 'wide' | 'flat' {
  const ratio = width / height;
  return ratio < 0.97 ? 'tall' : ratio < 1.22 ? 'square' : ratio < 1.8 ? 'wide' : 'flat';
}

/** The parts, and a panel, as a game lays them out by itself. */
export function DefaultLayout({ children }: { children: ReactNode }): ReactElement {
  const { screen, focus } = useRoot('DefaultLayout');
  return (
    <>
      <Sizer viewBox={screen.viewBox} />
      <div className="rmk-room">
        {/* A press that just misses a part must not take the keys away. */}
        {/* eslint-disable-next-line jsx-a11y/no-static-element-interactions */}
        <div
          className="rmk-layout"
          data-has-panels={screen.view.controls.dialog ? '' : undefined}
          onMouseDown={(event) =>
            event.target === event.currentTarget && focus.controlProps.onMouseDown(event)
          }
        >
          <GameStats />
          <GameBoard />
          <GameToolbar />
          <GameArrows />
          {children}
        </div>
      </div>
    </>
  );
}

/** Keeps a real-time game from running where the player cannot steer it. */
export function RealTimeGuard(): null {
  const { screen, status, focus } = useRoot('RealTimeGuard');
  const { store } = internalsOf(screen.game);
  const needsFocus = screen.view.controls.keyboard === true;
  const before = useRef(status);
  const latest = useLatest(focus);
  useEffect(() => {
    const { rootRef, isEngaged, focusBoard } = latest();
    const focused = focusNear(rootRef.current!);
    const resumed = before.current === 'paused' && status === 'playing';
    before.current = status;
    // Resumed by a button of the host's, which may have gone with the pause.
    const isLeftOutside = focused?.matches('body') || (focused?.matches('button') && !isEngaged());
    if (resumed && needsFocus && isLeftOutside) focusBoard();
  }, [status, needsFocus, latest]);
  // The view may go, and the hook stay.
  useEffect(() => pauseOnCleanUp(store), [store]);
  return null;
}

const PANEL_SCROLL_PX = 40;

/** Owns a game's keys, focus, sound, announcements and panels, and gives its parts all that they show. */
export function GameRoot<G extends GameTypes>(screen: Screen<G>): ReactElement {
  const { game, view, directions = PLAIN_DIRECTIONS } = screen;
  const { props, labels, controls } = view;
  const { store, session } = internalsOf<G>(game);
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
