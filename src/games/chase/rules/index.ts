import { isOpen } from '../../../core/board.js';
import { checkChoice, checkWhole } from '../../../core/checks.js';
import { PLAIN_DIRECTIONS } from '../../../core/direction.js';
import { mazeOf, type Maze } from '../../../core/grid.js';
import { below, createRandom, shuffle, type Random } from '../../../core/random.js';
import { searchFrom } from '../../../core/solvers/search.js';
import type { Cell, Direction, MazeGrid } from '../../../core/types.js';
import { CHASE_DEFAULTS, mapFor, type ChaseSetup } from './map.js';
import { hunt, slotOf, standing, stepped, wander, type Actor, type Monster } from './monsters.js';

export const PELLET = 1;
export const POWER = 2;

const PELLET_POINTS = 2;
const POWER_POINTS = 10;
const FIRST_MONSTER_POINTS = 20;
const MAX_MONSTERS = 100;
const ARCADE_LIVES = 3;
const ARCADE_LEVELS = 5;
const TICK_MS = 150;
const LEVEL_GAIN_MS = 12;
const FRIGHT_TICKS = 45;
const REST_TICKS = 25;
const CAUGHT_TICKS = 6;

export interface ChaseState {
  readonly status: 'ready' | 'playing' | 'won' | 'lost';
  readonly setup: ChaseSetup;
  readonly seed: string;
  readonly level: number;
  readonly lives: number;
  readonly score: number;
  readonly grid: MazeGrid;
  readonly maze: Maze;
  /** What lies on each cell. A meal copies it, which costs less than the rest of a tick. */
  readonly pellets: Uint8Array;
  readonly pelletsLeft: number;
  readonly powers: readonly number[];
  readonly random: Random;
  readonly tick: number;
  readonly player: Actor;
  /** The turn to take at the next opening; null until the player moves off. */
  readonly wanted: Direction | null;
  readonly monsters: readonly Monster[];
  readonly frightTicks: number;
  /** Monsters eaten on the present power pellet. */
  readonly streak: number;
  /** The monster last eaten: where, on which tick, and for how many points. */
  readonly bounty: {
    readonly position: Cell;
    readonly tick: number;
    readonly points: number;
  } | null;
  /** Ticks left for which a lost life stays in view. */
  readonly caughtTicks: number;
}

export type ChaseAction = { type: 'move'; direction: Direction } | { type: 'tick' };

export type ChaseEvent =
  | {
      type:
        | 'started'
        | 'stepped'
        | 'blocked'
        | 'ate'
        | 'powered'
        | 'ate-monster'
        | 'caught'
        | 'cleared';
    }
  | { type: 'scored'; score: number };

const apart = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export function begin(setup: ChaseSetup, seed: string, level = 1): ChaseState {
  const arcade =
    checkChoice('mode', setup.mode ?? CHASE_DEFAULTS.mode, ['classic', 'arcade']) === 'arcade';
  const levelSeed = level > 1 ? `${seed}/${level}` : seed;
  const grid = mapFor(setup, levelSeed);
  const maze = mazeOf(grid);
  const { cols, count, cellAt } = maze.lattice;
  const reachable = [...searchFrom(maze, [maze.start]).order.subarray(1)];
  // Monsters start in the third of the map that is farthest from the player.
  const room = ((reachable.length + 1) / 3) | 0;
  const wanted = checkWhole(
    'monsters, on this map,',
    setup.monsters ?? CHASE_DEFAULTS.monsters,
    0,
    Math.min(room, MAX_MONSTERS),
  );
  const random = createRandom(levelSeed, 'chase monsters');
  // As the crow flies: a monster just behind a wall would be far to walk, but would not look it.
  const away = (cell: number): number => apart(cellAt(cell), grid.start);
  const farthest = [...reachable].sort((a, b) => away(b) - away(a) || a - b).slice(0, room);
  const homes = shuffle(random, farthest).slice(0, wanted);

  const pellets = new Uint8Array(count);
  for (const cell of reachable) pellets[cell] = PELLET;
  const corners =
    arcade && reachable.length ? [0, cols - 1, count - cols, count - 1].map(cellAt) : [];
  const powers = corners.map((corner) =>
    reachable.reduce((best, cell) =>
      apart(cellAt(cell), corner) < apart(cellAt(best), corner) ? cell : best,
    ),
  );
  for (const cell of powers) pellets[cell] = POWER;

  return {
    status: reachable.length ? 'ready' : 'won',
    setup,
    seed,
    level,
    lives: arcade ? ARCADE_LIVES : 1,
    score: 0,
    grid,
    maze,
    pellets,
    pelletsLeft: reachable.length,
    powers: [...new Set(powers)],
    random,
    ...lineUp(maze, homes, random),
  };
}

function lineUp(maze: Maze, homes: readonly number[], random: Random) {
  return {
    tick: 0,
    player: standing(maze, maze.start, 'right', 0),
    wanted: null,
    monsters: homes.map((home): Monster => ({
      ...standing(maze, home, PLAIN_DIRECTIONS[below(random, 4)], 0),
      home,
      mood: 'roaming',
      wakesAt: 0,
    })),
    frightTicks: 0,
    streak: 0,
    bounty: null,
    caughtTicks: 0,
  };
}

export const tickMs = ({ wanted, level }: ChaseState): number =>
  wanted ? TICK_MS - LEVEL_GAIN_MS * (level - 1) : 0;

function advance(state: ChaseState, emit: (event: ChaseEvent) => void): ChaseState {
  const { maze, setup } = state;
  const random = state.random.slice();
  if (state.caughtTicks > 1) return { ...state, caughtTicks: state.caughtTicks - 1 };
  if (state.caughtTicks)
    return {
      ...state,
      random,
      ...lineUp(
        maze,
        state.monsters.map(({ home }) => home),
        random,
      ),
    };

  const tick = state.tick + 1;
  const arcade = setup.mode === 'arcade';
  let { player, monsters, score, pellets, pelletsLeft, streak, bounty } = state;
  let frightTicks = Math.max(0, state.frightTicks - 1);

  /** Settles any meeting on the player's cell, and tells whether it was fatal. */
  const meet = (): boolean => {
    monsters = monsters.map((monster) => {
      if (monster.cell !== player.cell || monster.mood !== 'fleeing') return monster;
      const points = FIRST_MONSTER_POINTS << Math.min(3, streak++);
      score += points;
      bounty = {
        position: player.position,
        tick,
        points: points + (bounty?.tick === tick ? bounty.points : 0),
      };
      emit({ type: 'ate-monster' });
      return {
        ...monster,
        ...standing(maze, monster.home, 'down', tick),
        mood: 'resting',
        wakesAt: tick + REST_TICKS,
      };
    });
    return monsters.some(({ cell, mood }) => cell === player.cell && mood === 'roaming');
  };

  const slot = [state.wanted!, player.heading]
    .map(slotOf)
    .find((way) => isOpen(maze, player.cell, way));
  if (slot !== undefined) {
    player = stepped(maze, player, slot, tick, 1);
    emit({ type: 'stepped' });
  } else if (player.movedAt === state.tick) {
    emit({ type: 'blocked' });
  }
  // The player and the monsters move in turn, with a check after each, so they cannot swap cells unmet.
  let caught = meet();
  const meal = caught ? 0 : pellets[player.cell];
  if (meal) {
    pellets = pellets.slice();
    pellets[player.cell] = 0;
    pelletsLeft--;
    score += meal === POWER ? POWER_POINTS : PELLET_POINTS;
    emit({ type: meal === POWER ? 'powered' : 'ate' });
    if (meal === POWER) [frightTicks, streak] = [FRIGHT_TICKS, 0];
  }
  if (!caught && pelletsLeft) {
    const leader = monsters[0]?.position;
    monsters = monsters.map((monster, number) => {
      if (monster.mood === 'resting') {
        const wakes = tick >= monster.wakesAt && apart(monster.position, player.position) > 2;
        return wakes ? { ...monster, mood: 'roaming' } : monster;
      }
      const mood =
        meal === POWER || (monster.mood === 'fleeing' && frightTicks) ? 'fleeing' : 'roaming';
      if (mood !== monster.mood) monster = { ...monster, mood };
      if (tick < monster.movedAt + monster.ticksPerStep) return monster;
      return arcade
        ? hunt(maze, monster, number, player, leader, tick, random)
        : wander(maze, monster, tick, random);
    });
    caught = meet();
  }
  if (score !== state.score) emit({ type: 'scored', score });

  const next = {
    ...state,
    random,
    tick,
    player,
    monsters,
    score,
    pellets,
    pelletsLeft,
    streak,
    bounty,
    frightTicks,
  };
  const { lives, level } = state;
  if (caught) {
    emit({ type: 'caught' });
    return {
      ...next,
      lives: lives - 1,
      caughtTicks: CAUGHT_TICKS,
      status: lives > 1 ? 'playing' : 'lost',
    };
  }
  if (pelletsLeft) return next;
  if (!arcade || level === ARCADE_LEVELS) return { ...next, status: 'won' };
  emit({ type: 'cleared' });
  return { ...begin(setup, state.seed, level + 1), status: 'playing', score, lives };
}

export function step(
  state: ChaseState,
  action: ChaseAction,
  emit: (event: ChaseEvent) => void,
): ChaseState {
  if (action.type === 'tick') return advance(state, emit);
  const { direction } = action;
  if (slotOf(direction) < 0 || direction === state.wanted) return state;
  if (state.wanted) return { ...state, wanted: direction };
  emit({ type: 'started' });
  return {
    ...state,
    status: 'playing',
    wanted: direction,
    player: { ...state.player, heading: direction },
  };
}
