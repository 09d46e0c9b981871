'use client';
import {
  useCallback,
  useContext,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { PLAIN_DIRECTIONS } from '../../core/direction.js';
import { cueFor, useFeedback } from '../feedback/useFeedback.js';
import { useBeforePaint } from '../hooks.js';
import { keySchemeOf, useKeyboardLayout } from '../input/keys.js';
import { useFocus, useFocusOnResume } from '../input/useFocus.js';
import type { ViewBox } from '../input/useGestures.js';
import { useInput } from '../input/useInput.js';
import { useTaps } from '../input/useTaps.js';
import { sentences } from '../labels.js';
import type { GameTypes } from '../state/definition.js';
import { internalsOf } from '../state/useGame.js';
import { WrapperContext } from '../wrapper.js';
import { GameArrows } from './GameArrows.js';
import { GameBoard, Sizer } from './GameBoard.js';
import { GameMessage } from './GameMessage.js';
import { GameStats } from './GameStats.js';
import { GameToolbar } from './GameToolbar.js';
import { boardDescription } from './help.js';
import { Panel } from './Panel.js';
import { panelFor, usePanels } from './panels.js';
import { resultText } from './result.js';
import { RootContext, useRoot, type Root, type Screen } from './screen.js';
import { toolsFor } from './tools.js';
import { rootAttributes } from './view.js';

/** The stylesheet cannot do sums with a board's proportions, so it goes by these classes of them. */
function proportionsOf([, , width, height]: ViewBox): 'tall' | 'square' | 'wide' | 'flat' {
  const ratio = width / height;
  return ratio < 0.97 ? 'tall' : ratio < 1.22 ? 'square' : ratio < 1.8 ? 'wide' : 'flat';
}

/** The parts, and a panel, as a game lays them out by itself. */
function DefaultLayout({ children }: { children: ReactNode }): ReactElement {
  const { screen, focus } = useRoot('DefaultLayout');
  return (
    <>
      <Sizer viewBox={screen.board.viewBox} />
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
          <GameMessage />
          <GameToolbar />
          <GameArrows />
          {children}
        </div>
      </div>
    </>
  );
}

/** Owns a game's keys, focus, sound, announcements and panels, and gives its parts all that they show. */
export function GameRoot<G extends GameTypes>(screen: Screen<G>): ReactElement {
  const { game, view, narration } = screen;
  const { props, controls } = view;
  const internals = internalsOf<G>(game);
  const { store, session } = internals;
  const { status, round } = session;
  const steering = screen.steering ?? {
    directions: PLAIN_DIRECTIONS,
    move: (direction) => game.move(direction),
  };

  const wrapper = useContext(WrapperContext);
  useBeforePaint(() => wrapper?.showsGame(game));

  const focus = useFocus(store);
  const { rootRef } = focus;
  useImperativeHandle(view.rootRef, () => rootRef.current!, [rootRef]);
  useFocusOnResume(focus, status, !!store.definition.realTime && controls.keyboard === true);
  const taps = useTaps(focus);

  const liveRef = useRef<HTMLDivElement>(null);
  const feedback = useFeedback<G>(
    store,
    (events, now) => cueFor(narration, (ended) => resultText(screen, ended), events, now),
    !!props.sound,
    liveRef,
  );
  const [looks, setLooks] = useState(0);
  function look(): void {
    setLooks(looks + 1);
    feedback.say(sentences(narration.situation(store.get()), narration.outlook()));
  }

  const panels = usePanels(store, session, focus, screen.panel);
  const { asked, ask } = panels;
  const layout = useKeyboardLayout(keySchemeOf(controls, steering.directions), asked === 'help');
  const tools = toolsFor(screen, { feedback, asked, ask, look, steering: layout.steering });
  const panel = panelFor(screen, tools, panels);
  const hasOwnPanel = !!screen.panel;
  const isCovered = !!asked || hasOwnPanel;
  const input = useInput(internals, {
    steering,
    controls,
    tools,
    layout,
    focus,
    feedback,
    isCovered,
  });

  const situationKey = useMemo(
    () => ({ store, round, looks, hasOwnPanel }),
    [store, round, looks, hasOwnPanel],
  );
  const isLaidOut = props.children === undefined;
  const [messageLines, countMessageLines] = useState(0);
  const placeMessage = useCallback(() => {
    countMessageLines((count) => count + 1);
    return () => countMessageLines((count) => count - 1);
  }, []);

  const root: Root = {
    screen: screen as unknown as Root['screen'],
    status,
    focus,
    tools,
    input,
    situation: narration.situation(session),
    situationKey,
    read: ask,
    placeMessage,
    hasMessageLine: isLaidOut ? controls.status : messageLines > 0,
    panelPlace: panel?.place,
  };
  const shownPanel = panel && (
    <Panel key={`${panel.kind} ${panel.key}`} content={panel} focus={focus} />
  );

  return (
    // Keys and presses are heard here on behalf of the board and the buttons within.
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions
    <div
      {...rootAttributes(props)}
      {...taps}
      ref={rootRef}
      data-game={store.definition.name}
      data-status={status}
      data-fit={props.fit ?? 'width'}
      data-layout={isLaidOut ? proportionsOf(screen.board.viewBox) : undefined}
      data-stats={controls.status ? screen.stats.filter(Boolean).length : undefined}
      data-pad={controls.pad ? steering.directions.length : undefined}
      data-touch-pad={controls.pad === 'touch' ? '' : undefined}
      onBlur={focus.onBlur}
      onPointerUp={feedback.wake}
      onClickCapture={(event) => {
        feedback.wake();
        taps.onClickCapture!(event);
      }}
      onKeyDown={(event) => input.onKey(event.nativeEvent)}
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
      </RootContext.Provider>
      <div id={`${focus.id}help`} hidden>
        {boardDescription(screen)}
      </div>
      <div ref={liveRef} className="rmk-live" aria-live="polite" aria-atomic />
    </div>
  );
}
