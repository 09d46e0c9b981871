import { goesUnder, isBridge, openPassages, type Board } from '../../core/board.js';
import { distance } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { doorBetween, findCell, type Item } from '../../core/grid.js';
import { guideOf } from '../../core/solvers/guide.js';
import type { Direction } from '../../core/types.js';
import { coinsLeft, isLocked } from '../../core/walk.js';
import type { MazeMarker } from '../../drawing/artwork.js';
import { BUMP, LOSE, STEP, tune, WIN, type Note } from '../../shell/feedback/sound.js';
import type { Cue } from '../../shell/feedback/useFeedback.js';
import { bearing } from '../../shell/feedback/whereabouts.js';
import { sentences } from '../../shell/labels.js';
import type { StoreEvent } from '../../shell/state/store.js';
import type { MazeTypes } from './definition.js';
import type { MazeLabels } from './labels.js';
import type { MazeState } from './rules/state.js';
import { warningMsOf } from './rules/step.js';

export function placeOf(
  { lattice }: Board,
  cell: number,
  labels: Pick<MazeLabels, 'place' | 'ringPlace'>,
): string {
  const { x, y } = lattice.cellAt(cell);
  return lattice.shape === 'circle' ? labels.ringPlace(y, x + 1) : labels.place(y + 1, x + 1);
}

export const itemName = (item: Item, labels: Pick<MazeLabels, 'coin' | 'key'>): string =>
  item.kind === 'coin' ? labels.coin : labels.key(item.door);

/** More markers than this would be too much to listen to. */
const MARKERS_TOLD = 5;

const PICK_UP = /* @__PURE__ */ tune(0.06, 988, 1319);
const WARNING: Note[] = [
  [880, 0, 0.08],
  [880, 0.16, 0.08],
];
const TIME_UP = /* @__PURE__ */ tune(0.16, 880, 880, 880, 220);

/** The locked door behind each of the player's passages that has one. */
function lockedDoors({ maze, step }: MazeState): Map<Direction, number> {
  const doors = openPassages(maze, step.cell).map(
    ({ direction, to }) => [direction, doorBetween(maze, step.cell, to)] as const,
  );
  return new Map(doors.filter(([, door]) => isLocked(maze, step.held, door)));
}

/** Why the goal that the player stands on does not open. */
function lockedGoalText({ maze, step }: MazeState, labels: MazeLabels): string | false {
  const left = coinsLeft(maze, step.held);
  return left > 0 && maze.goals.includes(step.cell) && labels.coinsLeft(left);
}

export function situationOf(state: MazeState, labels: MazeLabels): string {
  const { maze, step } = state;
  const locked = lockedDoors(state);
  const open = openPassages(maze, step.cell).filter(({ direction }) => !locked.has(direction));
  const under = open.filter(({ to }) => goesUnder(maze.lattice, step.cell, to));
  return sentences(
    lockedGoalText(state, labels),
    isBridge(maze, step.cell) && labels.onBridge,
    ...Array.from(locked, ([direction, door]) => labels.locked(direction, labels.key(door))),
    under.length > 0 && labels.underBridge(under.map(({ direction }) => direction)),
    labels.standing(
      placeOf(state.maze, step.cell, labels),
      open.map(({ direction }) => direction),
    ),
  );
}

/** What the screen says of whatever holds the player up. */
export function remarkOf(state: MazeState, labels: MazeLabels): string | false {
  const { hint, blockedBy, heading, status } = state;
  if (status === 'lost') return false;
  if (hint === -1) return labels.noRoute;
  const door = blockedBy === 'door' ? lockedDoors(state).get(heading!) : undefined;
  return door === undefined
    ? lockedGoalText(state, labels)
    : labels.locked(heading!, labels.key(door));
}

/** Where the next item, the nearest goal and the nearest markers lie. */
export function outlookOf(
  state: MazeState,
  markers: readonly MazeMarker[],
  labels: MazeLabels,
): string {
  const { maze, step } = state;
  const { center } = geometryOf(maze.lattice);
  const here = center(step.cell);
  const away = (cell: number): number => distance(here, center(cell));
  const nearest = (things: [string, number][], count: number): string[] =>
    things
      .sort(([, a], [, b]) => away(a) - away(b))
      .slice(0, count)
      .map(([name, cell]) =>
        labels.lies(name, bearing(here, center(cell)), placeOf(state.maze, cell, labels)),
      );
  const goal = maze.goals.reduce((best, each) => (away(each) < away(best) ? each : best));
  const item = maze.items?.length ? maze.items[guideOf(maze).nextItem(step)] : undefined;
  return sentences(
    ...nearest(item ? [[itemName(item, labels), item.cell]] : [], 1),
    ...nearest([[labels.goal, goal]], 1),
    ...nearest(
      markers.flatMap(({ label, cell }) => (label ? [[label, findCell(maze, cell)]] : [])),
      MARKERS_TOLD,
    ),
  );
}

/** What the player met on the way, which is told before where the way ended. */
function newsOf(
  events: StoreEvent<MazeTypes>[],
  state: MazeState,
  markers: readonly MazeMarker[],
  labels: MazeLabels,
): string {
  const { maze, step, timeLimitMs } = state;
  const steps = events.flatMap((event) => (event.type === 'moved' ? event.step : []));
  const entered = new Set(steps.map(({ cell }) => cell));
  const found = events.flatMap((event) => (event.type === 'collected' ? event.item : []));
  const coins = coinsLeft(maze, 0);
  return sentences(
    events.some(({ type }) => type === 'warned') &&
      labels.timeLeft(Math.round(warningMsOf(timeLimitMs!) / 1000)),
    steps.some(({ cell, previous }) => goesUnder(maze.lattice, previous!.cell, cell)) &&
      labels.wentUnder,
    ...markers.map(
      ({ label, cell }) => label && entered.has(findCell(maze, cell)) && labels.reached(label),
    ),
    ...found.map((item) =>
      labels.reached(
        item.kind === 'key'
          ? labels.key(item.door)
          : labels.coins(coins - coinsLeft(maze, step.held), coins),
      ),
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
  const news = newsOf(events, state, markers, labels);
  const hasMoved = events.some(({ type }) => type === 'moved');
  switch (last.type) {
    case 'bumped': {
      // The situation itself tells of a locked door.
      const blocked =
        last.cause === 'door'
          ? remarkOf(state, labels)
          : (last.cause === 'wall' ? labels.bump : labels.barred)(last.direction);
      return {
        say: sentences(news, last.cause !== 'door' && blocked, situation),
        brief: !news && blocked,
        notes: BUMP,
      };
    }
    case 'hinted':
      return { say: labels.nextStep(last.direction) };
    case 'no-route':
      return { say: labels.noRoute };
    case 'solving':
      return { say: labels.solving };
    case 'warned':
      return { say: news, notes: WARNING };
    case 'collected':
      // The solver is silent.
      return hasMoved ? { say: sentences(news, situation), notes: PICK_UP } : {};
    case 'refused':
      return { say: sentences(news, labels.notYet, situation) };
    case 'ended':
      return {
        notes:
          state.status === 'lost' ? (state.cause === 'time' ? TIME_UP : LOSE) : hasMoved && WIN,
      };
    case 'began':
    case 'moved':
    case 'arrived':
    case 'undone':
    case 'stopped':
      return {
        say: sentences(news, situation),
        brief: !news && placeOf(state.maze, state.step.cell, labels),
        notes: last.type !== 'stopped' && STEP,
      };
  }
}
