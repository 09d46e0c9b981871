import { openSlots } from '../../src/core/board';
import { PLAIN_DIRECTIONS } from '../../src/core/direction';
import { searchFrom } from '../../src/core/solvers/search';
import { begin, step } from '../../src/games/chase/rules';

/** 250 ms, rounded up to whole ticks. */
const LATE_TICKS = 2;

/** The first step to the nearest pellet that the player reaches before any of the monsters could. */
export function choose({ maze, player, pellets }, monsters) {
  const { neighbor } = maze.lattice;
  const danger = monsters.length ? searchFrom(maze, monsters).depths : null;
  const room = (cell) => (danger ? danger[cell] - 1 : Infinity);
  const seen = new Set([player.cell]);
  const queue = [[player.cell, 0, -1]];
  for (const [cell, steps, first] of queue) {
    if (pellets[cell] && steps) return PLAIN_DIRECTIONS[first];
    for (const slot of openSlots(maze, cell)) {
      const next = neighbor(cell, slot);
      if (seen.has(next) || room(next) <= Math.min(4, 2 + steps / 2)) continue;
      seen.add(next);
      queue.push([next, steps + 1, steps ? first : slot]);
    }
  }
  const slots = openSlots(maze, player.cell).sort(
    (a, b) => room(neighbor(player.cell, b)) - room(neighbor(player.cell, a)),
  );
  return PLAIN_DIRECTIONS[slots[0]];
}

/** Whether a bot clears level one. A careful one sees the monsters where they were 250 ms ago. */
export function botClears(setup, seed, careful) {
  let state = begin(setup, seed);
  const sightings = [];
  for (
    let tick = 0;
    tick < 6000 && state.level === 1 && !['won', 'lost'].includes(state.status);
    tick++
  ) {
    sightings.push(state.monsters.filter(({ mood }) => mood === 'roaming').map(({ cell }) => cell));
    const direction = choose(state, careful ? (sightings.at(-1 - LATE_TICKS) ?? sightings[0]) : []);
    state = step(
      step(state, { type: 'move', direction }, () => {}),
      { type: 'tick' },
      () => {},
    );
  }
  return state.level > 1 || state.status === 'won';
}
