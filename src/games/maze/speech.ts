import { follow, goesUnder, isBridge, openPassages, type Board } from '../../core/board.js';
import { MazeError, orRefusal } from '../../core/error.js';
import { distance } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { doorBetween, findCell, type Item, type Maze } from '../../core/grid.js';
import type { ShownPiece } from '../../core/play/engine.js';
import { playTurn } from '../../core/play/turn.js';
import { guideOf } from '../../core/solvers/guide.js';
import type { Direction } from '../../core/types.js';
import { coinsLeft } from '../../core/walk.js';
import type { MazeMarker } from '../../drawing/artwork.js';
import { BUMP, LOSE, WIN } from '../../shell/feedback/sound.js';
import type { Cue } from '../../shell/feedback/useFeedback.js';
import { bearing } from '../../shell/feedback/whereabouts.js';
import { sentences } from '../../shell/labels.js';
import type { Line } from '../../shell/parts/screen.js';
import type { StoreEvent } from '../../shell/state/store.js';
import type { MazeTypes } from './definition.js';
import { wordsOf, type MazeLabels } from './labels.js';
import { isCovered } from './rules/contest.js';
import { bumpOf, passedTo, type Bump, type MazeState, type Step } from './rules/state.js';
import { warningMsOf } from './rules/step.js';
import { PICK_UP, soundOf, TIME_UP, WARNING } from './sounds.js';

/** More markers or pieces than this would be too much to listen to. */
const MOST_TOLD = 5;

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

/** Where a kind has several groups, the number tells which pieces belong together. */
function pieceName({ maze, step }: MazeState, piece: ShownPiece, labels: MazeLabels): string {
  const label = labels.rules[piece.rule]?.[piece.kind] ?? piece.label;
  const isOneOfMany = [...step.scene.pieces, ...maze.pieces!].some(
    ({ kind, group }) => kind === piece.kind && group !== piece.group,
  );
  return isOneOfMany ? labels.numbered(label, piece.group + 1) : label;
}

/** What speech needs of the view. */
export interface Surroundings {
  readonly labels: MazeLabels;
  readonly markers: readonly MazeMarker[];
  readonly hasSeen: (cell: number) => boolean;
}

/** Why a way is shut. */
function bumpText(
  { maze, step }: MazeState,
  { direction, cause, rule }: Bump,
  labels: MazeLabels,
): string {
  if (cause === 'wall') return labels.bump(direction);
  if (cause === 'host')
    return sentences(labels.barred(direction), rule && wordsOf(maze, rule, 'refused', labels));
  const door = doorBetween(maze, step.cell, follow(maze, step.cell, direction));
  return labels.locked(direction, labels.key(door));
}

/** The player's passages, each with whatever shuts it. A rule that fails is heard of when the player tries it. */
function waysOf({ maze, step }: MazeState): { direction: Direction; to: number; bump?: Bump }[] {
  return openPassages(maze, step.cell).map(({ direction, to }) => {
    const played = orRefusal(() => playTurn(maze, step, direction));
    if (played instanceof MazeError || !played.blockedBy || step.lostTo) return { direction, to };
    return { direction, to, bump: bumpOf(direction, played) };
  });
}

/** Why the goal that the player stands on does not open. */
function shutGoalText({ maze, step }: MazeState, labels: MazeLabels): Line {
  if (!maze.goals.includes(step.cell)) return;
  const left = coinsLeft(maze, step.held);
  return left ? labels.coinsLeft(left) : step.scene.isGoalShut && labels.notYet;
}

export function situationOf(state: MazeState, labels: MazeLabels): string {
  if (isCovered(state)) return labels.contestRule(state.timeLimitMs);
  const { maze, step } = state;
  const ways = waysOf(state);
  const open = ways.filter(({ bump }) => !bump);
  const under = open.filter(({ to }) => goesUnder(maze.lattice, step.cell, to));
  const underfoot = step.scene.pieces.filter(
    ({ on, cell, to }) => on !== 'passage' && (cell === step.cell || to === step.cell),
  );
  return sentences(
    shutGoalText(state, labels),
    ...underfoot.map((piece) => labels.reached(pieceName(state, piece, labels))),
    isBridge(maze, step.cell) && labels.onBridge,
    ...ways.map(({ bump }) => bump && bumpText(state, bump, labels)),
    under.length > 0 && labels.underBridge(under.map(({ direction }) => direction)),
    labels.standing(
      placeOf(maze, step.cell, labels),
      open.map(({ direction }) => direction),
    ),
  );
}

/** What the rules said in the turn that led to a step. */
const saidOf = (maze: Maze, { played }: Step, labels: MazeLabels): string =>
  sentences(
    ...new Set(played?.effects.map(({ rule, say }) => say && wordsOf(maze, rule, say, labels))),
  );

const noWinText = ({ maze, step }: MazeState, labels: MazeLabels): string =>
  maze.rules && step.moves ? labels.noWinLeft : labels.noRoute;

/** What the screen says of whatever holds the player up, or has just happened. */
export function remarkOf(state: MazeState, labels: MazeLabels): Line {
  const { maze, step, hint, bump, fault } = state;
  if (fault) return fault.message;
  if (hint === null) return noWinText(state, labels);
  if (hint === 'wait') return labels.nextWait;
  if (bump?.cause === 'door') return bumpText(state, bump, labels);
  if (bump?.rule)
    return wordsOf(maze, bump.rule, 'refused', labels) ?? labels.barred(bump.direction);
  return shutGoalText(state, labels) || saidOf(maze, step, labels);
}

/** Says where the nearest of some named cells lie. */
function nearest(
  { maze, step }: MazeState,
  things: (readonly [name: string, cell: number])[],
  labels: MazeLabels,
): string {
  const { center } = geometryOf(maze.lattice);
  const here = center(step.cell);
  return sentences(
    ...things
      .sort(([, a], [, b]) => distance(here, center(a)) - distance(here, center(b)))
      .slice(0, MOST_TOLD)
      .map(([name, cell]) =>
        labels.lies(name, bearing(here, center(cell)), placeOf(maze, cell, labels)),
      ),
  );
}

function piecesText(
  state: MazeState,
  pieces: readonly ShownPiece[],
  { labels, hasSeen }: Surroundings,
): string {
  const things = pieces.flatMap((piece) =>
    (piece.on === 'pair' ? [piece.cell, piece.to!] : [piece.cell])
      .filter(hasSeen)
      .map((cell) => [pieceName(state, piece, labels), cell] as const),
  );
  return nearest(state, things, labels);
}

/** Where the next item, the nearest goal, and the nearest pieces and markers lie. */
export function outlookOf(state: MazeState, around: Surroundings): string {
  if (isCovered(state)) return '';
  const { maze, step } = state;
  const { labels, markers, hasSeen } = around;
  const { center } = geometryOf(maze.lattice);
  const away = (cell: number): number => distance(center(step.cell), center(cell));
  const goal = maze.goals.reduce((best, each) => (away(each) < away(best) ? each : best));
  const { items = [] } = maze;
  // In a puzzle or a contest, which item comes next is part of the answer.
  const wanted =
    maze.rules || state.attempt
      ? items.filter((_, at) => !(step.held & (1 << at)))
      : items.filter((_, at) => at === guideOf(maze).nextItem(step));
  const marked = markers.flatMap(({ label, cell: place }) => {
    const cell = findCell(maze, place);
    return label && cell >= 0 && hasSeen(cell) ? [[label, cell] as const] : [];
  });
  return sentences(
    nearest(
      state,
      wanted.map((item) => [itemName(item, labels), item.cell]),
      labels,
    ),
    nearest(state, [[labels.goal, goal]], labels),
    piecesText(state, step.scene.pieces, around),
    nearest(state, marked, labels),
  );
}

const turnsIn = (events: StoreEvent<MazeTypes>[]): Step[] =>
  events.flatMap((event) => (event.type === 'moved' || event.type === 'waited' ? event.step : []));

function wentUnderBridge({ lattice }: Maze, step: Step): boolean {
  return passedTo(step).some(
    ({ cell, jumped }, at, all) =>
      !jumped && goesUnder(lattice, all[at - 1]?.cell ?? step.previous!.cell, cell),
  );
}

/** What the player met on the way, and what moved meanwhile, which is told before where the way ended. */
function newsOf(events: StoreEvent<MazeTypes>[], state: MazeState, around: Surroundings): string {
  const { maze, step, timeLimitMs } = state;
  const { labels, markers } = around;
  const steps = turnsIn(events);
  const entered = new Set(steps.flatMap(passedTo).map(({ cell }) => cell));
  const found = events.flatMap((event) => (event.type === 'collected' ? event.item : []));
  const coins = coinsLeft(maze, 0);
  const moves = steps.length ? (step.played?.effects.flatMap(({ moved = [] }) => moved) ?? []) : [];
  const moved = step.scene.pieces.filter((piece) =>
    moves.some(({ kind, group }) => kind === piece.kind && group === piece.group),
  );
  return sentences(
    events.some(({ type }) => type === 'warned') &&
      labels.timeLeft(Math.round(warningMsOf(timeLimitMs!) / 1000)),
    steps.some((each) => wentUnderBridge(maze, each)) && labels.wentUnder,
    ...markers.map(
      ({ label, cell }) => label && entered.has(findCell(maze, cell)) && labels.reached(label),
    ),
    ...new Set(
      found.map((item) =>
        labels.reached(
          item.kind === 'key'
            ? labels.key(item.door)
            : labels.coins(coins - coinsLeft(maze, step.held), coins),
        ),
      ),
    ),
    ...steps.map((each) => saidOf(maze, each, labels)),
    piecesText(state, moved, around),
  );
}

export function cueOf(
  events: StoreEvent<MazeTypes>[],
  state: MazeState,
  around: Surroundings,
): Cue {
  const { labels } = around;
  const last = events.at(-1)!;
  const situation = situationOf(state, labels);
  const news = newsOf(events, state, around);
  const lastTurn = turnsIn(events).at(-1);
  switch (last.type) {
    case 'bumped': {
      const blocked = bumpText(state, last, labels);
      // The situation itself tells of a locked door, and of a way that a rule shuts.
      const isInSituation = last.cause === 'door' || !!last.rule;
      return {
        say: sentences(news, !isInSituation && blocked, situation),
        brief: !news && blocked,
        notes: BUMP,
      };
    }
    case 'hinted':
      return { say: last.turn === 'wait' ? labels.nextWait : labels.nextStep(last.turn) };
    case 'no-route':
      return { say: noWinText(state, labels) };
    case 'failed':
      return { say: last.error.message, notes: BUMP };
    case 'solving':
      return { say: labels.solving };
    case 'warned':
      return { say: news, notes: WARNING };
    case 'collected':
      // The solver is silent.
      return lastTurn ? { say: sentences(news, situation), notes: PICK_UP } : {};
    case 'refused':
      return { say: sentences(news, labels.notYet, situation) };
    case 'ended':
      return {
        notes:
          state.status === 'lost' ? (state.cause === 'time' ? TIME_UP : LOSE) : !!lastTurn && WIN,
      };
    case 'began':
    case 'started':
    case 'moved':
    case 'waited':
    case 'arrived':
    case 'undone':
    case 'stopped':
      return {
        say: sentences(news, situation),
        brief: !news && placeOf(state.maze, state.step.cell, labels),
        notes: last.type !== 'stopped' && soundOf(lastTurn),
      };
  }
}
