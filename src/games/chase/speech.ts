import { stepBetween } from '../../core/arena.js';
import { openDirections } from '../../core/board.js';
import { pathToSource, searchFrom } from '../../core/solvers/search.js';
import type { Cue } from '../../shell/feedback/useFeedback.js';
import { bearing, placeText, tellNearest } from '../../shell/feedback/whereabouts.js';
import { sentences } from '../../shell/labels.js';
import type { StoreEvent } from '../../shell/state/store.js';
import type { ChaseTypes } from './definition.js';
import type { ChaseLabels } from './labels.js';
import type { ChaseState } from './rules/index.js';
import { SOUNDS } from './sounds.js';

export const standingOf = ({ maze, player }: ChaseState, labels: ChaseLabels): string =>
  labels.standing(placeText(player.position, labels), openDirections(maze, player.cell));

export function cueOf(
  events: StoreEvent<ChaseTypes>[],
  state: ChaseState,
  labels: ChaseLabels,
): Cue {
  const had = (type: string): boolean => events.some((event) => event.type === type);
  return {
    notes: SOUNDS.find(([type]) => had(type))?.[1],
    say: sentences(
      had('tunneled') && labels.tunneled,
      had('caught') && `${labels.caught} ${labels.lives(state.lives)}`,
      had('cleared') && labels.level(state.level),
      had('powered') && labels.powered,
      had('ate-monster') && labels.ateMonster,
      had('blocked') && standingOf(state, labels),
    ),
  };
}

/** Says which of some cells is the shortest walk away. One beyond a tunnel lies in the tunnel's direction. */
function tellNearestByWalk(
  name: string,
  { maze, player }: ChaseState,
  cells: readonly number[],
  labels: ChaseLabels,
): string | undefined {
  const tree = searchFrom(maze, [player.cell]);
  const wanted = new Set(cells);
  const nearest = tree.order.find((cell) => wanted.has(cell));
  if (nearest === undefined) return;
  const way = Array.from(pathToSource(tree, nearest)!, maze.lattice.cellAt).reverse();
  const along = (axis: 'x' | 'y'): number =>
    way.slice(1).reduce((sum, to, at) => sum + stepBetween(way[at][axis], to[axis]), 0);
  const direction = bearing([0, 0], [along('x'), along('y')]);
  return labels.lies(name, direction, placeText(way.at(-1)!, labels));
}

export function outlookOf(state: ChaseState, labels: ChaseLabels): string {
  const { maze, player, monsters, pellets, setup } = state;
  // A map may have tunnels, and monsters that are walled in, so a straight line would mislead.
  const tell = (name: string, cells: number[]): string | undefined =>
    setup.map === undefined
      ? tellNearest(name, player.position, cells.map(maze.lattice.cellAt), labels)
      : tellNearestByWalk(name, state, cells, labels);
  const dangers = monsters.map(({ cell }) => cell);
  const food = [...pellets.keys()].filter((cell) => pellets[cell]);
  return sentences(tell(labels.monster, dangers), tell(labels.pellet, food));
}
