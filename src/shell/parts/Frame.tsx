'use client';
import { useId, useImperativeHandle, useState, type ReactElement } from 'react';
import { isDiagonal, PLAIN_DIRECTIONS } from '../../core/direction.js';
import type { Direction } from '../../core/types.js';
import { useFeedback } from '../feedback/useFeedback.js';
import { useFocus } from '../input/useFocus.js';
import { useGestures } from '../input/useGestures.js';
import { useKeys } from '../input/useKeys.js';
import { useRealTimeFocus } from '../input/useRealTimeFocus.js';
import { sentences } from '../labels.js';
import { callHost } from '../state/callHost.js';
import type { GameTypes } from '../state/definition.js';
import { useBeforePaint } from '../state/effects.js';
import { isOver } from '../state/status.js';
import { pauseForLeaving, type Ended } from '../state/store.js';
import { insideOf } from '../state/useGame.js';
import { Pad } from './Pad.js';
import { Panel, type PanelContent } from './Panel.js';
import { panelFor } from './panelContent.js';
import { rootAttributes } from './Refusal.js';
import type { AskedPanel, FrameProps } from './screen.js';
import { toolsFor } from './sharedTools.js';
import { Toolbar } from './Toolbar.js';

/** The sizer's longer side in pixels: more than any screen, so that only the stylesheet limits it. */
const SIZER_PX = 4000;

/** All that surrounds a board: input, toolbar, status line, panels, announcements and sound. */
export function Frame<G extends GameTypes>(frame: FrameProps<G>): ReactElement {
  const { game, view, viewBox, directions = PLAIN_DIRECTIONS } = frame;
  const { props, labels, controls } = view;
  const { store, session } = insideOf<G>(game);
  const { realTime, name } = store.definition;
  const { status, pausedByHost, round } = session;
  const id = useId();

  const [asked, setAsked] = useState<{ what: AskedPanel; round: number; store: object } | null>(
    null,
  );
  const openPanel = asked?.round === round && asked.store === store ? asked.what : null;
  const ask = (what: AskedPanel | null): void => {
    pauseForLeaving(store);
    setAsked(what && { what, round, store });
  };

  const { rootRef, boardRef, ...focus } = useFocus(props.autoFocus, () => pauseForLeaving(store));
  useRealTimeFocus(store, status, boardRef, controls.keyboard === true);
  useImperativeHandle(view.rootRef, () => rootRef.current!, [rootRef]);
  const { liveRef, ...feedback } = useFeedback<G>(
    store,
    (events, now) => {
      const end = events.findIndex(({ type }) => type === 'ended');
      const began = events.at(-1)!.type === 'began' && frame.situation(now);
      if (end < 0) return began ? { say: began } : frame.cueOf(events, now);
      const ended = (events[end] as Ended<G>).session;
      const { title, lines = [] } = frame.ending(ended.result!, ended);
      return {
        notes: frame.cueOf(events.slice(0, end + 1), ended).notes,
        say: [title, ...lines, ended.isRecord && labels.newBest, began].filter(Boolean).join('\n'),
      };
    },
    props.sound ?? !!frame.soundByDefault,
  );

  const pausedByPlayer = status === 'paused' && !pausedByHost;
  const live =
    !openPanel && !isOver(status) && (status !== 'paused' || (pausedByPlayer && !!realTime));
  const tools = toolsFor(frame, session, feedback, openPanel, ask);
  const buttons = tools.filter((tool) => tool.action);

  function steer(direction: Direction, repeats: boolean, far?: boolean): void {
    focus.engage();
    if (live) feedback.input(repeats, () => ((far && frame.run) || game.move)(direction));
  }
  const onKey = useKeys(rootRef, {
    mode: controls.keyboard,
    diagonals: directions.some(isDiagonal),
    live,
    tools,
    steer(direction, event) {
      feedback.wake();
      steer(direction, event.repeat, event.shiftKey);
    },
    use(tool, event) {
      focus.engage();
      feedback.input(event.repeat, tool.run);
    },
  });
  const swipes = controls.swipe && live;
  const gestures = useGestures(
    viewBox,
    swipes && {
      swipe: (heading) => steer(PLAIN_DIRECTIONS[Math.round(heading * 4) % 4], false),
      steers: realTime,
      ...frame.gestures,
    },
  );
  // Set from script, so that swipes work with no stylesheet and a server writes no `style`.
  useBeforePaint(() => {
    boardRef.current!.style.touchAction = swipes ? 'none' : '';
  }, [boardRef, swipes]);

  const panel: [string, PanelContent] | null = panelFor(frame, session, tools, openPanel, {
    dismiss: () => setAsked(null),
    exit: () => callHost(() => props.onExit?.({ status })),
  });
  const labelledBy = props['aria-labelledby'];
  const [, , width, height] = viewBox;
  const sizerScale = SIZER_PX / Math.max(width, height);

  return (
    // Keys and presses are heard here on behalf of the board and the buttons within.
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions
    <div
      {...rootAttributes(props)}
      {...focus.rootHandlers}
      ref={rootRef}
      data-game={name}
      data-status={status}
      data-pad={controls.pad ? directions.length : undefined}
      data-touch-pad={controls.pad === 'touch' ? '' : undefined}
      onPointerUp={feedback.wake}
      onClickCapture={feedback.wake}
      onKeyDown={(event) => {
        if (event.key === 'Escape' && openPanel) {
          // The key has done its work, and should not close a dialog of the host's as well.
          event.preventDefault();
          event.stopPropagation();
          setAsked(null);
        }
        onKey(event.nativeEvent);
      }}
    >
      {buttons.length > 0 && (
        <Toolbar tools={buttons} labels={labels} focusBoard={focus.focusBoard} />
      )}
      <div className="rmk-stage">
        <div
          {...gestures}
          ref={boardRef}
          id={`${id}board`}
          className="rmk-board"
          data-part="board"
          role="application"
          tabIndex={0}
          aria-label={`${labelledBy ? '' : `${props['aria-label'] ?? frame.name}. `}${frame.situation(session)}`}
          aria-labelledby={labelledBy && `${labelledBy} ${id}board`}
          aria-describedby={sentences(`${id}help`, props['aria-describedby'])}
        >
          <svg
            className="rmk-picture"
            aria-hidden
            width="100%"
            viewBox={viewBox.join(' ')}
            fill="none"
            strokeLinecap="round"
            strokeLinejoin="round"
          >
            {frame.children}
          </svg>
        </div>
        <svg
          className="rmk-sizer"
          aria-hidden
          display="none"
          width={Math.round(width * sizerScale)}
          height={Math.round(height * sizerScale)}
        />
        {frame.overlay}
      </div>
      {controls.status && (
        <div className="rmk-status" data-part="status">
          {frame.stats.map((stat, at) => stat && <span key={at}>{stat} </span>)}
        </div>
      )}
      {controls.pad && <Pad directions={directions} labels={labels} onPress={steer} />}
      {panel && (
        <Panel
          key={panel[0]}
          {...panel[1]}
          isEngaged={focus.isEngaged}
          focusBoard={focus.focusBoard}
        />
      )}
      <div id={`${id}help`} hidden>
        {sentences(
          frame.help[0],
          controls.keyboard && sentences(labels.keysHelp, ...frame.help.slice(1), labels.lookHelp),
        )}
      </div>
      <div ref={liveRef} className="rmk-live" aria-live="polite" aria-atomic />
    </div>
  );
}
