'use client';
import {
  forwardRef,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactElement,
} from 'react';
import { checkChoice, checkNumber, checkTypes, pickGiven } from '../core/checks.js';
import { MazeError, orRefusal } from '../core/error.js';
import { OPTION_NAMES } from '../core/generate.js';
import type { Solver } from '../core/solvers/index.js';
import type { MazeOptions, Seed } from '../core/types.js';
import { paintOf } from '../drawing/paint.js';
import type { Theme } from '../drawing/themes.js';
import { useIncremental } from '../shell/hooks.js';
import { keepsOlder, mergeLabels } from '../shell/labels.js';
import { ToolButton } from '../shell/parts/GameToolbar.js';
import { PlaybackControls, usePlayback } from '../shell/parts/playback.js';
import type { RootProps } from '../shell/parts/types.js';
import { Refusal, rootAttributes, type Rooted } from '../shell/parts/view.js';
import { boardKey } from '../shell/state/boardKey.js';
import { HeatLegend } from './Heat.js';
import { labLabels, type MazeLabLabels } from './labels.js';
import { LabPicture } from './LabPicture.js';
import { createReplay, snapshotAt, type Replay, type Snapshot } from './replay.js';

const SPEEDS = [0.25, 1, 4, 16, 64];
const FLAME =
  'M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .5 1.5 1 2 2 2.5C10 9 10.5 6 12 3';

/** What `MazeLab` takes. Its board holds at most 16,384 cells. */
export interface MazeLabProps extends Omit<MazeOptions, 'seed' | 'rules'>, RootProps {
  /** Names the maze. Default: `'lab'`. */
  seed?: Seed;
  /** Searches the maze once it is carved. With loops, `'wall-follower'` may miss a route that exists. Default: none. */
  solver?: Solver;
  /** Where the timeline stands at first: before the carving, or before the search. Default: `'carving'`. */
  startAt?: 'carving' | 'search';
  /** Plays at once. Default: `false`. */
  autoplay?: boolean;
  /** The pace at a speed of 1, from 1 to 100,000. Default: an eighth of the cells, and at least 10. */
  stepsPerSecond?: number;
  /** A ready look. Every `--maze-*` variable wins over it. Default: the page's colours. */
  theme?: Theme;
  /** Replaces any text that is shown or announced. Default: English. */
  labels?: Partial<MazeLabLabels>;
}

interface LabScreenProps extends Rooted<MazeLabProps> {
  readonly replay: Replay;
  readonly labels: MazeLabLabels;
}

/** One line on the work that the last step did, or that the search is about to do. */
function explanation(
  { replay, place }: Snapshot,
  props: MazeLabProps,
  labels: MazeLabLabels,
): string {
  if (props.solver && place >= replay.carvingSteps) return labels.explain(props.solver);
  if (place > replay.stepsBeforeLoops) return labels.openingLoops;
  if (place > replay.stepsBeforeBridges) return labels.diggingBridges;
  return labels.explain(props.algorithm ?? 'backtracker');
}

function LabScreen({ replay, labels, props, rootRef }: LabScreenProps): ReactElement {
  const { steps, carvingSteps, trace } = replay;
  const [speed, setSpeed] = useState(1);
  const [heat, setHeat] = useState(false);
  const ownRef = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => ownRef.current!, []);
  const pace = props.stepsPerSecond ?? Math.max(10, replay.maze.lattice.count / 8);
  const first = props.startAt === 'search' ? carvingSteps : 0;
  const playback = usePlayback(replay, first, !!props.autoplay, pace * speed, ownRef);
  const { place } = playback;
  const snapshot = useIncremental<Snapshot>((last) => snapshotAt(replay, place, last));
  const { wallsChanged, cellsSearched } = snapshot;
  const isSearching = !!trace && place >= carvingSteps;
  const phase = trace && (isSearching ? labels.searching : labels.carving);
  const step = isSearching
    ? labels.step(place - carvingSteps, steps - carvingSteps)
    : labels.step(place, carvingSteps);
  const outcome =
    trace && place === steps && labels.routeFound(trace.path && trace.path.length - 1);
  const name = props['aria-label'] ?? labels.lab;

  return (
    <div
      {...rootAttributes(props, 'rmk-lab')}
      ref={ownRef}
      role="group"
      aria-label={name}
      aria-labelledby={props['aria-labelledby']}
    >
      <LabPicture
        snapshot={snapshot}
        heat={heat}
        name={name}
        paint={paintOf(props.theme, !!props.weave)}
      />
      <PlaybackControls
        playback={playback}
        steps={steps}
        placeText={phase ? `${phase}: ${step}` : step}
        speeds={SPEEDS}
        speed={speed}
        setSpeed={setSpeed}
        labels={labels}
      >
        <ToolButton
          tool={{
            label: labels.heatMap,
            word: keepsOlder(props.labels, 'heatMap', 'heatMapWord')
              ? labels.heatMap
              : labels.heatMapWord,
            icon: FLAME,
            pressed: heat,
            run: () => setHeat(!heat),
          }}
        />
      </PlaybackControls>
      <div className="rmk-lab-status" data-part="status">
        {phase && <span>{phase} </span>}
        <span>{step} </span>
        <span>
          {isSearching
            ? labels.cellsSearched(cellsSearched)
            : labels.wallsChanged(wallsChanged)}{' '}
        </span>
        <span aria-live="polite">{outcome}</span>
      </div>
      {heat && <HeatLegend labels={labels} hasSearch={!!trace} />}
      <p className="rmk-lab-line">{explanation(snapshot, props, labels)} </p>
    </div>
  );
}

/** Shows a generator carving and a solver searching, step by step, from a record of their real work. */
export const MazeLab = forwardRef<HTMLDivElement, MazeLabProps>(function MazeLab(props, ref) {
  const { solver } = props;
  const seed = props.seed ?? 'lab';
  const options = pickGiven<Omit<MazeOptions, 'seed'>>(props, OPTION_NAMES);
  const key = boardKey(options);
  const replay = useMemo(
    () => orRefusal(() => createReplay({ ...options, seed }, solver)),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The key stands for the options, by value.
    [key, seed, solver],
  );
  const labels = orRefusal(() => {
    checkChoice('startAt', props.startAt ?? 'carving', ['carving', 'search']);
    checkTypes('boolean', props, 'autoplay');
    checkNumber('stepsPerSecond', props.stepsPerSecond ?? 1, 1, 100_000);
    paintOf(props.theme);
    return mergeLabels(labLabels, props.labels);
  });
  if (replay instanceof MazeError) return <Refusal error={replay} props={props} rootRef={ref} />;
  if (labels instanceof MazeError) return <Refusal error={labels} props={props} rootRef={ref} />;
  return <LabScreen replay={replay} labels={labels} props={props} rootRef={ref} />;
});
