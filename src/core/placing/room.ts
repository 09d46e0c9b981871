import type { Plan } from '../assemble.js';
import { withoutWalls, type Board } from '../board.js';
import { refuse } from '../error.js';
import { searchFrom } from '../solvers/search.js';

/** Refuses doors and coins that would not fit on some seed's maze, so that no seed is ever refused. */
export function checkRoom(board: Board, { start, goal, weave, coins, doors }: Plan): void {
  const { depths, order } = searchFrom(withoutWalls(board), [start]);
  // No route is shorter than this. A move under a bridge covers two cells.
  const moves = Math.ceil((depths[goal < 0 ? order.at(-1)! : goal] - 1) / (weave ? 2 : 1));
  // At worst the keys lie on the route, each on the cell before its door.
  const mostDoors = Math.max(0, moves - 1);
  if (doors > mostDoors) {
    refuse('doors', `at most ${mostDoors} with the goal this near the start`, doors);
  }
  const mostCoins = order.length - (moves ? 2 : 1) - doors;
  if (coins > mostCoins) refuse('coins', `at most ${mostCoins} on a board this small`, coins);
}
