'use client';
import { useRef } from 'react';
import { PLAIN_DIRECTIONS } from '../../core/direction.js';
import type { Direction, Turn } from '../../core/types.js';
import type { Feedback } from '../feedback/useFeedback.js';
import { useBeforePaint } from '../hooks.js';
import type { GameTypes } from '../state/definition.js';
import { isOpenToInput } from '../state/session.js';
import type { Store } from '../state/store.js';
import type { Internals } from '../state/useGame.js';
import type { FullControls, Tool } from './controls.js';
import { keySchemeOf, useKeys, type KeyboardLayout } from './keys.js';
import { useArrowButtons } from './useArrowButtons.js';
import type { Focus } from './useFocus.js';
import type { Gestures } from './useGestures.js';

/** How long a player takes to notice that the game has stopped by itself. */
export const NOTICING_MS = 800;
const PANEL_SCROLL_PX = 40;

/** How a game is steered. */
export interface Steering {
  readonly directions: readonly Direction[];
  /** `far` tells that Shift is held. */
  readonly move: (direction: Direction, far: boolean) => void;
  /** For a game in which a turn may pass. */
  readonly wait?: { readonly label: string; readonly run: () => void };
  /** By default a swipe is a move in the nearest of four directions. */
  readonly gestures?: Gestures;
}

/** The handlers by which keys, arrows and swipes reach a game. */
export interface Input extends Pick<Steering, 'directions' | 'wait'> {
  readonly onKey: (event: KeyboardEvent) => void;
  readonly arrowProps: ReturnType<typeof useArrowButtons>;
  readonly gestures: Gestures | false;
}

/** A real-time game that does not move until the player does. */
function isWaiting<G extends GameTypes>({ definition, get }: Store<G>): boolean {
  const { status, state } = get();
  return !!definition.realTime && (status !== 'playing' || !definition.tickMs(state));
}

/** Returns a test for a move that was meant for the last screen, and must not act on this one. */
function useLateMoves<G extends GameTypes>(store: Store<G>): (repeats: boolean) => boolean {
  const pressedIn = useRef<{ store: object; round: number }>(undefined);
  const stoppedAt = useRef(-Infinity);
  useBeforePaint(() => {
    let wasRunning = !isWaiting(store);
    return store.onEvents((events) => {
      const has = (type: string): boolean => events.some((event) => event.type === type);
      const isRunning = !isWaiting(store);
      const awaitsMove = store.get().status === 'playing' && !isRunning;
      if (has('ended') || (wasRunning && awaitsMove)) stoppedAt.current = performance.now();
      else if (has('began')) stoppedAt.current = -Infinity;
      wasRunning = isRunning;
    });
  }, [store]);

  return (repeats) => {
    const { round } = store.get();
    if (!repeats || !pressedIn.current) pressedIn.current = { store, round };
    if (pressedIn.current.store !== store || pressedIn.current.round !== round) return true;
    return isWaiting(store) && (repeats || performance.now() - stoppedAt.current < NOTICING_MS);
  };
}

interface Surroundings {
  readonly steering: Steering;
  readonly controls: FullControls;
  readonly tools: readonly Tool[];
  readonly layout: KeyboardLayout;
  readonly focus: Focus;
  readonly feedback: Feedback;
  /** Help or a question lies over the board. */
  readonly isCovered: boolean;
}

export function useInput<G extends GameTypes>(
  { store, session: { status, pausedByHost } }: Internals<G>,
  { steering, controls, tools, layout, focus, feedback, isCovered }: Surroundings,
): Input {
  const { realTime } = store.definition;
  const moveResumes = !!realTime && status === 'paused' && !pausedByHost;
  const takesMoves = !isCovered && (isOpenToInput(status) || moveResumes);
  const isLate = useLateMoves(store);
  function takeTurn(turn: Turn, repeats: boolean, far = false): void {
    focus.engage();
    if (!isLate(repeats) && takesMoves)
      feedback.asOneInput(repeats, () =>
        turn === 'wait' ? steering.wait?.run() : steering.move(turn, far),
      );
  }

  const onKey = useKeys(focus, {
    ...keySchemeOf(controls, steering.directions),
    mode: controls.keyboard,
    live: takesMoves,
    waits: !!steering.wait,
    tools,
    steer(direction, event) {
      feedback.wakeByKey();
      layout.note(event);
      const scroll = direction === 'down' ? 1 : direction === 'up' ? -1 : 0;
      focus.panelRef.current?.scrollBy?.(0, scroll * PANEL_SCROLL_PX);
      takeTurn(direction, event.repeat, event.shiftKey);
    },
    use(tool, event) {
      feedback.wakeByKey();
      focus.engage();
      feedback.asOneInput(event.repeat, tool.run);
    },
  });
  const gestures: Gestures = {
    swipe: (heading) => takeTurn(PLAIN_DIRECTIONS[Math.round(heading * 4) % 4], false),
    steers: realTime,
    ...steering.gestures,
    grab(point, pixel) {
      const drag = steering.gestures?.grab?.(point, pixel);
      return drag && ((to) => feedback.asOneInput(false, () => drag(to)));
    },
  };
  return {
    directions: steering.directions,
    wait: steering.wait,
    onKey,
    arrowProps: useArrowButtons(takeTurn),
    gestures: controls.swipe && !isCovered && isOpenToInput(status) && gestures,
  };
}
