import { isBridge, passageCount, withoutWalls } from '../board.js';
import type { Item, Maze } from '../grid.js';
import { below, type Random } from '../random.js';
import { pathToSource, searchFrom } from '../solvers/search.js';
import type { Locks } from './doors.js';

/**
 * Places the keys, then the coins. Each goes where it calls for a detour of its own, best of all to
 * a dead end, and lies well apart from the others. Any free cell will do if there is no such place.
 */
export function placeItems(
  maze: Maze,
  coins: number,
  locks: Locks | undefined,
  random: Random,
): Item[] {
  const keys = locks?.doors.length ?? 0;
  const open = withoutWalls(maze);
  const taken = [maze.start, ...maze.goals];
  let walked = Array.from(pathToSource(searchFrom(maze, maze.goals), maze.start)!);
  const items: Item[] = [];
  while (items.length < keys + coins) {
    const isKey = items.length < keys;
    const door = items.length;
    const detours = searchFrom(maze, walked);
    const gaps = searchFrom(open, taken).depths;
    // Any detour or gap this long is as good as a longer one, or items would all lie at the rim.
    const enough = Math.ceil(Math.sqrt((2 * detours.order.length) / (keys + coins + 2)));
    let chosen = -1;
    let best = 0;
    for (const cell of detours.order) {
      const zonesEarly = isKey ? door - locks!.zones[cell] : 0;
      if (zonesEarly < 0) continue;
      const detour = Math.min(detours.depths[cell] - 1, enough);
      // It is 0 on a cell that is taken, which is therefore never chosen.
      const gap = Math.min(gaps[cell] - 1, enough);
      const weight = isBridge(maze, cell) ? 0 : passageCount(maze, cell) === 1 ? 4 : 1;
      // A detour counts for more than a gap, and a bridge is the last resort.
      const appeal = detour * weight * (zonesEarly ? 1 : 8) * enough * enough + Math.sign(weight);
      // Chance picks among places that are about as good.
      const score = (2 * appeal + 1) * gap * gap * (64 + below(random, 32));
      if (score > best) {
        chosen = cell;
        best = score;
      }
    }
    items.push(isKey ? { kind: 'key', cell: chosen, door } : { kind: 'coin', cell: chosen });
    taken.push(chosen);
    walked = [...walked, ...pathToSource(detours, chosen)!];
  }
  return items;
}
