import { openDirections } from '../../core/board.js';
import { distance } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { findCell } from '../../core/grid.js';
import { BUMP, LOSE, STEP, WIN } from '../../shell/feedback/sound.js';
import type { Cue } from '../../shell/feedback/useFeedback.js';
import { bearing, placeText } from '../../shell/feedback/whereabouts.js';
import { sentences } from '../../shell/labels.js';
import type { StoreEvent } from '../../shell/state/store.js';
import type { MazeTypes } from './definition.js';
import type { MazeLabels } from './labels.js';
import type { MazeState } from './rules/state.js';
import type { MazeMarker } from './types.js';

/** More markers than this would be too much to listen to. */
const MARKERS_TOLD = 5;

function placeOf({ maze: { lattice } }: MazeState, cell: number, labels: MazeLabels): string {
  const { x, y } = lattice.cellAt(cell);
  return lattice.shape === 'circle' ? labels.ringPlace(y, x + 1) : placeText({ x, y }, labels);
}

export const situationOf = (state: MazeState, labels: MazeLabels): string =>
  labels.standing(
    placeOf(state, state.step.cell, labels),
    openDirections(state.maze, state.step.cell),
  );

/** Where the nearest goal and the nearest markers lie. */
export function outlookOf(
  state: MazeState,
  markers: readonly MazeMarker[],
  labels: MazeLabels,
): string {
  const { maze, step } = state;
  const { center } = geometryOf(maze.lattice);
  const here = center(step.cell);
  const nearest = (things: [string, number][], count: number): string[] =>
    things
      .sort(([, a], [, b]) => distance(here, center(a)) - distance(here, center(b)))
      .slice(0, count)
      .map(([name, cell]) =>
        labels.lies(name, bearing(here, center(cell)), placeOf(state, cell, labels)),
      );
  return sentences(
    ...nearest(
      maze.goals.map((goal) => [labels.goal, goal]),
      1,
    ),
    ...nearest(
      markers.flatMap(({ label, cell }) => (label ? [[label, findCell(maze, cell)]] : [])),
      MARKERS_TOLD,
    ),
  );
}

export function cueOf(
  events: StoreEvent<MazeTypes>[],
  state: MazeState,
  markers: readonly MazeMarker[],
  labels: MazeLabels,
): Cue {
  const last = events.at(-1)!;
  const situation = situationOf(state, labels);
  const entered = new Set(events.map((event) => event.type === 'moved' && event.step.cell));
  const reached = markers.map(
    ({ label, cell }) => label && entered.has(findCell(state.maze, cell)) && labels.reached(label),
  );
  switch (last.type) {
    case 'bumped':
      return {
        say: sentences(labels.bump(last.direction), situation),
        brief: labels.bump(last.direction),
        notes: BUMP,
      };
    case 'hinted':
      return { say: labels.nextStep(last.direction) };
    case 'no-route':
      return { say: labels.noRoute };
    case 'solving':
      return { say: labels.solving };
    case 'refused':
      return { say: sentences(...reached, labels.notYet, situation) };
    case 'ended':
      // The solver's win is silent: it makes no 'moved' event.
      return { notes: state.status === 'lost' ? LOSE : entered.size > 1 && WIN };
    case 'began':
    case 'moved':
    case 'arrived':
    case 'undone':
    case 'stopped':
      return {
        say: sentences(...reached, situation),
        brief: !reached.some(Boolean) && placeOf(state, state.step.cell, labels),
        notes: last.type !== 'stopped' && STEP,
      };
  }
}
