import { isOpen, openSlots } from '../../../core/board.js';
import { PLAIN_DIRECTIONS, STEP_X, STEP_Y } from '../../../core/direction.js';
import type { Maze } from '../../../core/grid.js';
import { below, chance, type Random } from '../../../core/random.js';
import type { Cell, Direction } from '../../../core/types.js';

const NEW_HEADING_CHANCE = 0.3;
/** In ticks: hunters scatter for the first part of each round. */
const ROUND_TICKS = 150;
const SCATTER_TICKS = 45;
/** A hunter that always took the best turn would circle for ever behind some walls. */
const WHIM_CHANCE = 0.15;
const LOOK_AHEAD = 4;

/** The player or a monster. */
export interface Actor {
  readonly cell: number;
  readonly position: Cell;
  readonly heading: Direction;
  /** Its last step, for the view to glide along: from where, on which tick, and over how many. */
  readonly from: Cell;
  readonly movedAt: number;
  readonly ticksPerStep: number;
}

export interface Monster extends Actor {
  readonly home: number;
  readonly mood: 'roaming' | 'fleeing' | 'resting';
  readonly wakesAt: number;
}

export const slotOf = (direction: Direction): number => PLAIN_DIRECTIONS.indexOf(direction);

export function standing(maze: Maze, cell: number, heading: Direction, tick: number): Actor {
  const position = maze.lattice.cellAt(cell);
  return { cell, position, heading, from: position, movedAt: tick, ticksPerStep: 2 };
}

export function stepped<T extends Actor>(
  maze: Maze,
  actor: T,
  slot: number,
  tick: number,
  ticksPerStep: number,
): T {
  const cell = maze.lattice.neighbor(actor.cell, slot);
  return {
    ...actor,
    ...standing(maze, cell, PLAIN_DIRECTIONS[slot], tick),
    from: actor.position,
    ticksPerStep,
  };
}

/** The classic monster: straight on, with random turns. */
export function wander(maze: Maze, monster: Monster, tick: number, random: Random): Monster {
  const open = openSlots(maze, monster.cell);
  const ahead = slotOf(monster.heading);
  const slot = isOpen(maze, monster.cell, ahead) ? ahead : open[below(random, open.length)];
  const moved = stepped(maze, monster, slot, tick, 2);
  return chance(random, NEW_HEADING_CHANCE)
    ? { ...moved, heading: PLAIN_DIRECTIONS[below(random, 4)] }
    : moved;
}

/** The arcade monster, and any that flees. By its number it chases, cuts off, flanks or wanders. */
export function hunt(
  maze: Maze,
  monster: Monster,
  number: number,
  player: Actor,
  leader: Cell,
  tick: number,
  random: Random,
): Monster {
  const fleeing = monster.mood === 'fleeing';
  const style = number % 4;
  if (style === 3 && !fleeing) return wander(maze, monster, tick, random);

  const { x, y } = player.position;
  const facing = slotOf(player.heading);
  let target = player.position;
  if (!fleeing) {
    if (tick % ROUND_TICKS < SCATTER_TICKS) target = maze.lattice.cellAt(monster.home);
    else if (style === 1)
      target = { x: x + LOOK_AHEAD * STEP_X[facing], y: y + LOOK_AHEAD * STEP_Y[facing] };
    // The far side of the player from the first monster.
    else if (style === 2) target = { x: 2 * x - leader.x, y: 2 * y - leader.y };
  }
  const cost = (slot: number): number => {
    const next = maze.lattice.cellAt(maze.lattice.neighbor(monster.cell, slot));
    const [across, down] = [next.x - target.x, next.y - target.y];
    return (across * across + down * down) * (fleeing ? -1 : 1);
  };
  const open = openSlots(maze, monster.cell);
  const ways = open.filter(
    (slot) => fleeing || open.length < 2 || slot !== (slotOf(monster.heading) ^ 2),
  );
  const slot = chance(random, WHIM_CHANCE)
    ? ways[below(random, ways.length)]
    : ways.reduce((best, way) => (cost(way) < cost(best) ? way : best));
  return stepped(maze, monster, slot, tick, fleeing ? 3 : 2);
}
