'use client';
import { useRef, type RefObject } from 'react';
import { distance, type Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import type { PassedCell } from '../../core/play/engine.js';
import { offsetOf } from '../../drawing/sprites.js';
import type { Camera } from '../../drawing/camera.js';
import {
  glide,
  placedAt,
  prefersStillness,
  STEP_TIMING,
  wayAlong,
  type Stop,
} from '../../drawing/motion.js';
import { useBeforePaint } from '../../shell/hooks.js';
import type { Session } from '../../shell/state/session.js';
import type { Store } from '../../shell/state/store.js';
import type { MazeTypes } from './definition.js';
import { passedTo, type Step } from './rules/state.js';

const FURTHER_CELL_MS = 28;
const LONGEST_GLIDE_MS = 420;
/** Of a longer way, only the end is shown. */
const LONGEST_GLIDE_CELLS = 60;
const JUMP_MS = 320;
const BUMP_MS = 170;
const BUMP_CELLS = 0.17;
const VIBRATION_MS = 12;

/** The cells that Undo passes, on the way back from a step. */
function passedFrom(step: Step): PassedCell[] {
  const passed = passedTo(step);
  return passed
    .map(({ jumped }, at) => ({ cell: passed[at - 1]?.cell ?? step.previous!.cell, jumped }))
    .reverse();
}

/** The cells passed after `from` on the way to `to`, backwards along the trail and then forwards. */
function cellsBetween(from: Step, to: Step): PassedCell[] {
  const back = [];
  const forth = [];
  for (let turns = 0; from !== to && turns < LONGEST_GLIDE_CELLS; turns++) {
    if (to.moves > from.moves) {
      forth.unshift(...passedTo(to).slice(-LONGEST_GLIDE_CELLS));
      to = to.previous!;
    } else {
      back.push(...passedFrom(from).slice(-LONGEST_GLIDE_CELLS));
      from = from.previous!;
    }
  }
  return from === to ? [...back, ...forth] : [];
}

/** The part of a way that lies ahead of an animation along it. */
function ahead(points: readonly Stop[], animation: Animation | undefined): Stop[] {
  const place = (animation?.effect?.getComputedTiming().progress ?? 1) * (points.length - 1);
  const rest = points.slice(Math.floor(place));
  const [from, to = from] = rest;
  rest[0] = [from[0] + (to[0] - from[0]) * (place % 1), from[1] + (to[1] - from[1]) * (place % 1)];
  return rest;
}

export interface Glide {
  readonly cameraRef: RefObject<SVGGElement | null>;
  readonly playerRef: RefObject<SVGGElement | null>;
}

/**
 * Moves the player, and the camera with it, along the corridors between two renders. The markup
 * always holds the true place; the animation only plays over it.
 */
export function useGlide(
  store: Store<MazeTypes> | undefined,
  { state, round }: Pick<Session<MazeTypes>, 'state' | 'round'>,
  camera: Camera,
  corner: Point,
  dragging: boolean,
): Glide {
  const cameraRef = useRef<SVGGElement>(null);
  const playerRef = useRef<SVGGElement>(null);
  const last = useRef<{
    store: unknown;
    round: number;
    step: Step;
    dragging: boolean;
    corner: Point;
    points: Stop[];
    animations: Animation[];
  }>(undefined);

  useBeforePaint(() => {
    const before = last.current;
    const { step, maze, status, pace } = state;
    if (before?.step === step && before.dragging === dragging) return;
    const { center } = geometryOf(maze.lattice);
    const end = center(step.cell);
    const continues = before?.round === round && before.store === store;
    const cells = continues ? cellsBetween(before.step, step) : [];
    let points: Stop[] = cells.length
      ? [
          ...ahead(before!.points, before!.animations[0]),
          ...wayAlong(maze.lattice, before!.step.cell, cells),
        ]
      : [end];
    // Beyond its reserve the camera would show tiles that are not mounted.
    if (camera.follows)
      points = points.slice(
        points.map(([x, y]) => distance([x, y], end) > camera.reserve).lastIndexOf(true) + 1,
      );
    before?.animations.forEach((animation) => animation.cancel());

    const animations: Animation[] = [];
    const timing =
      status === 'solving'
        ? { duration: pace!.tickMs }
        : {
            duration:
              Math.min(
                LONGEST_GLIDE_MS,
                STEP_TIMING.duration + FURTHER_CELL_MS * Math.max(0, cells.length - 1),
              ) + (cells.some(({ jumped }) => jumped) ? JUMP_MS : 0),
            easing: STEP_TIMING.easing,
          };
    const play = (element: SVGGElement | null, way: Stop[]): void => {
      const animation = glide(element, way, timing);
      if (animation) animations.push(animation);
    };
    play(playerRef.current, points);
    if (camera.follows && !dragging) {
      const corners =
        continues && before.dragging
          ? [before.corner, corner]
          : points.map(([x, y]) => camera.cornerFor([x, y]));
      play(
        cameraRef.current,
        corners.map(([x, y]) => [-x, -y]),
      );
    }
    last.current = { store, round, step, dragging, corner, points, animations };
  });

  useBeforePaint(
    () =>
      store?.onEvents((events) => {
        const event = events.at(-1);
        if (event?.type !== 'bumped') return;
        const nudge = prefersStillness()
          ? { opacity: 0.3 }
          : placedAt(offsetOf(event.direction, BUMP_CELLS));
        playerRef.current?.firstElementChild?.animate?.([{ ...nudge, offset: 0.35 }], BUMP_MS);
        // Chrome logs an error for a vibration before the first gesture.
        if (navigator.userActivation?.isActive) navigator.vibrate?.(VIBRATION_MS);
      }),
    [store],
  );
  return { cameraRef, playerRef };
}
