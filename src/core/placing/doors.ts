import { goesUnder, isBridge, type Board } from '../board.js';
import type { Door } from '../grid.js';
import { below, type Random } from '../random.js';
import { pathToSource, searchFrom } from '../solvers/search.js';

export interface Locks {
  /** In the order that they are met. Each runs from the start's side to the goal's. */
  readonly doors: readonly Door[];
  /** For each cell, how many doors lie between it and the start. */
  readonly zones: Uint8Array;
}

/**
 * Puts doors on the route of a perfect maze. They part both the route and the cells about evenly,
 * and where the maze allows it each has a side branch before it, for its key.
 */
export function placeDoors(
  board: Board,
  start: number,
  goal: number,
  count: number,
  random: Random,
): Locks {
  const route = Array.from(pathToSource(searchFrom(board, [goal], start), start)!);
  const moves = route.length - 1;
  const { parents, order } = searchFrom(board, route);
  // For each cell, the place on the route where its branch leaves; for each place, its cells.
  const places = new Int32Array(board.cells.length);
  const sizes = route.map(() => 0);
  order.forEach((cell, at) => {
    places[cell] = at <= moves ? at : places[parents[cell]];
    sizes[places[cell]]++;
  });
  const forks = route.map((_, place) => place).filter((place) => sizes[place] > 1 && place < moves);
  let behind = 0;
  const progress = sizes.map((size, place) => {
    behind += size;
    return place * order.length + behind * moves;
  });
  const isAtBridge = (place: number): boolean =>
    isBridge(board, route[place]) ||
    isBridge(board, route[place + 1]) ||
    goesUnder(board.lattice, route[place], route[place + 1]);

  // A door's place is that of the cell before it.
  const doorPlaces: number[] = [];
  let last = 0;
  for (let later = count - 1; later >= 0; later--) {
    // The last zone holds no key, so it gets a smaller share. Cells beyond the goal do not count.
    const share = (8 + below(random, 5)) / (10 * later + 17);
    const aim = progress[last] + Math.floor((progress[moves - 1] - progress[last]) * share);
    const latest = moves - 1 - later;
    const ownFork = forks.find((fork) => fork > last || !doorPlaces.length) ?? 0;
    const laterFork = forks[forks.length - later] ?? moves;
    const even = progress.findIndex((reached) => reached >= aim);
    // Short of the latest place, a door does not crowd the goal.
    const wanted = Math.min(even, laterFork - 1, latest - 1);
    let place = Math.min(latest, Math.max(last + 1, ownFork, wanted));
    while (place < latest && isAtBridge(place)) place++;
    doorPlaces.push(place);
    last = place;
  }
  return {
    doors: doorPlaces.map((place) => [route[place], route[place + 1]]),
    zones: Uint8Array.from(places, (place) => doorPlaces.filter((door) => door < place).length),
  };
}
