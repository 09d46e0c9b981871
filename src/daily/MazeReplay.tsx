'use client';
import {
  forwardRef,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactElement,
} from 'react';
import { checkTypes } from '../core/checks.js';
import { MazeError, orRefusal } from '../core/error.js';
import { geometryOf } from '../core/geometry/index.js';
import { playTurns } from '../core/play/turn.js';
import { readRecording } from '../core/recording.js';
import type { MazeGrid } from '../core/types.js';
import { cameraFor } from '../drawing/camera.js';
import { paintOf, type Paint } from '../drawing/paint.js';
import { spanOf } from '../games/maze/zoom.js';
import { CLEAR_SIGHT } from '../games/maze/Fog.js';
import { checkMazeProps } from '../games/maze/Maze.js';
import { MazeBoard } from '../games/maze/MazeBoard.js';
import { afterTurn, begin, type MazeState } from '../games/maze/rules/state.js';
import type { MazeViewOptions } from '../games/maze/types.js';
import { mergeLabels } from '../shell/labels.js';
import { Picture } from '../shell/parts/GameBoard.js';
import { PlaybackControls, usePlayback } from '../shell/parts/playback.js';
import type { RootProps } from '../shell/parts/types.js';
import { Refusal, rootAttributes, type Rooted } from '../shell/parts/view.js';
import { boardKey } from '../shell/state/boardKey.js';
import { replayLabels, type MazeReplayLabels } from './labels.js';

const SPEEDS = [0.5, 1, 2, 4, 8];
/** More than any screen gives a cell, so that only the stylesheet limits the picture. */
const FULL_PX = 1000;

/** What `MazeReplay` takes. */
export interface MazeReplayProps
  extends
    RootProps,
    Pick<
      MazeViewOptions,
      | 'theme'
      | 'visibleCells'
      | 'showTrail'
      | 'player'
      | 'facing'
      | 'goalMarker'
      | 'coinMarker'
      | 'artwork'
    > {
  /** The maze that was played. */
  grid: MazeGrid;
  /** The `recording` from a contest's result. */
  recording: string;
  /** Plays at once. Default: `false`. */
  autoplay?: boolean;
  /** Replaces any text that is shown or announced. Default: English. */
  labels?: Partial<MazeReplayLabels>;
}

/** A run, with the start as its turn 0. */
interface Run {
  readonly states: readonly MazeState[];
  readonly timesMs: readonly number[];
  /** The millisecond at which each turn is shown. No two share one, as the turns of a swipe may, so each has a place of its own. */
  readonly places: readonly number[];
  /** The last of them. */
  readonly steps: number;
}

function runOf(grid: MazeGrid, recording: string): Run {
  const recorded = readRecording(grid, recording);
  if (!recorded)
    throw new MazeError(
      'invalid-code',
      'This recording is cut off, altered, or from another maze.',
    );
  const states = [begin(grid)];
  for (const played of playTurns(states[0].maze, states[0].step, recorded.turns))
    states.push(afterTurn(states.at(-1)!, played));
  if (recorded.won) states.push({ ...states.pop()!, status: 'won' });
  const timesMs = [0, ...recorded.timesMs];
  let last = -1;
  const places = timesMs.map((time) => (last = Math.max(time, last + 1)));
  return { states, timesMs, places, steps: last };
}

/** The last turn that has been made by a place. */
function turnAt({ places }: Run, place: number): number {
  const next = places.findIndex((each) => each > place);
  return (next < 0 ? places.length : next) - 1;
}

interface ReplayScreenProps extends Rooted<MazeReplayProps> {
  readonly run: Run;
  readonly labels: MazeReplayLabels;
  readonly paint: Paint;
}

function ReplayScreen({ run, labels, paint, props, rootRef }: ReplayScreenProps): ReactElement {
  const [speed, setSpeed] = useState(1);
  const ownRef = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => ownRef.current!, []);
  const playback = usePlayback(run, 0, !!props.autoplay, 1000 * speed, ownRef);
  const turn = turnAt(run, playback.place);
  const turns = run.states.length - 1;
  const state = run.states[turn];
  const time = labels.time(run.timesMs[turn] + playback.place - run.places[turn]);
  const name = props['aria-label'] ?? labels.replay;

  // The clock renders on every frame, and the board need only on a turn.
  const board = useMemo(() => {
    const { lattice } = state.maze;
    const geometry = geometryOf(lattice);
    const camera = cameraFor(geometry, spanOf(lattice, props.visibleCells));
    return (
      <Picture
        className="rmk-replay-picture"
        viewBox={[0, 0, camera.width, camera.height]}
        paint={paint}
        width={FULL_PX * camera.width}
        height={FULL_PX * camera.height}
      >
        <MazeBoard
          state={state}
          round={0}
          view={{ props, paint }}
          camera={camera}
          corner={camera.cornerFor(geometry.center(state.step.cell))}
          sight={CLEAR_SIGHT}
        />
      </Picture>
    );
  }, [state, props, paint]);

  return (
    <div
      {...rootAttributes(props, 'rmk-replay')}
      ref={ownRef}
      role="group"
      aria-label={name}
      aria-labelledby={props['aria-labelledby']}
    >
      <p className="rmk-replay-status" data-part="status">
        <span>{labels.turnOf(turn, turns)} </span>
        <b>{time}</b>
      </p>
      {board}
      <PlaybackControls
        playback={{ ...playback, place: turn, seek: (to) => playback.seek(run.places[to]) }}
        steps={turns}
        placeText={`${labels.turnOf(turn, turns)}, ${labels.time(run.timesMs[turn])}`}
        speeds={SPEEDS}
        speed={speed}
        setSpeed={setSpeed}
        labels={labels}
      />
    </div>
  );
}

/** Plays a contest's recording at its own pace, with a pause, a choice of speed and a timeline. */
export const MazeReplay = /* @__PURE__ */ forwardRef<HTMLDivElement, MazeReplayProps>(
  function MazeReplay(props, ref) {
    const { grid, recording } = props;
    const key = boardKey({ grid, recording });
    const run = useMemo(
      () => orRefusal(() => runOf(grid, recording)),
      // eslint-disable-next-line react-hooks/exhaustive-deps -- The key stands for the two, by value.
      [key],
    );
    const view = orRefusal(() => {
      checkTypes('boolean', props, 'autoplay');
      checkMazeProps({ ...props, labels: undefined });
      return { labels: mergeLabels(replayLabels, props.labels), paint: paintOf(props.theme) };
    });
    if (run instanceof MazeError) return <Refusal error={run} props={props} rootRef={ref} />;
    if (view instanceof MazeError) return <Refusal error={view} props={props} rootRef={ref} />;
    return <ReplayScreen key={key} run={run} {...view} props={props} rootRef={ref} />;
  },
);
