import { isOpen } from '../../../core/board.js';
import { checkChoice } from '../../../core/checks.js';
import { PLAIN_DIRECTIONS } from '../../../core/direction.js';
import type { Maze } from '../../../core/grid.js';
import { below, createRandom, type Random } from '../../../core/random.js';
import type { Cell, Direction } from '../../../core/types.js';
import { readMap } from './map-text.js';
import {
  apart,
  CHASE_DEFAULTS,
  checkReplaced,
  generateMap,
  POWER,
  type ChaseMap,
  type ChaseSetup,
} from './map.js';
import { hunt, slotOf, standing, stepped, wander, type Actor, type Monster } from './monsters.js';

const PELLET_POINTS = 2;
const POWER_POINTS = 10;
const FIRST_MONSTER_POINTS = 20;
const ARCADE_LIVES = 3;
const ARCADE_LEVELS = 5;
const TICK_MS = 150;
const LEVEL_GAIN_MS = 12;
const FRIGHT_TICKS = 45;
const REST_TICKS = 25;
const CAUGHT_TICKS = 6;

export interface ChaseState extends ChaseMap {
  readonly status: 'ready' | 'playing' | 'won' | 'lost';
  readonly setup: ChaseSetup;
  readonly seed: string;
  readonly level: number;
  readonly lives: number;
  readonly score: number;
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
        | 'tunneled'
        | 'blocked'
        | 'ate'
        | 'powered'
        | 'ate-monster'
        | 'caught'
        | 'cleared';
    }
  | { type: 'scored'; score: number };

export function begin(setup: ChaseSetup, seed: string, level = 1): ChaseState {
  const arcade =
    checkChoice('mode', setup.mode ?? CHASE_DEFAULTS.mode, ['classic', 'arcade']) === 'arcade';
  const levelSeed = level > 1 ? `${seed}/${level}` : seed;
  const random = createRandom(levelSeed, 'chase monsters');
  if (setup.map !== undefined) checkReplaced(setup, 'map');
  const map = setup.map === undefined ? generateMap(setup, levelSeed, random) : readMap(setup.map);
  return {
    ...map,
    status: map.pelletsLeft ? 'ready' : 'won',
    setup,
    seed,
    level,
    lives: arcade ? ARCADE_LIVES : 1,
    score: 0,
    random,
    ...lineUp(map.maze, map.homes, random),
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

/** A monster does not wake this near to the player, who could not get away. Opposite edges may be near too. */
function isTooNear({ grid, hasTunnels }: ChaseState, a: Cell, b: Cell): boolean {
  const gap = (straight: number, side: number): number =>
    hasTunnels ? Math.min(straight, side - straight) : straight;
  return gap(Math.abs(a.x - b.x), grid.cols) + gap(Math.abs(a.y - b.y), grid.rows) <= 2;
}

function advance(state: ChaseState, emit: (event: ChaseEvent) => void): ChaseState {
  const { maze, setup } = state;
  const random = state.random.slice();
  if (state.caughtTicks > 1) return { ...state, caughtTicks: state.caughtTicks - 1 };
  if (state.caughtTicks) return { ...state, random, ...lineUp(maze, state.homes, random) };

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
    if (apart(player.from, player.position) > 1) emit({ type: 'tunneled' });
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
        const wakes =
          tick >= monster.wakesAt && !isTooNear(state, monster.position, player.position);
        return wakes ? { ...monster, mood: 'roaming' } : monster;
      }
      const mood =
        meal === POWER || (monster.mood === 'fleeing' && frightTicks) ? 'fleeing' : 'roaming';
      if (mood !== monster.mood) monster = { ...monster, mood };
      const isWalledIn = !maze.cells[monster.cell];
      if (isWalledIn || tick < monster.movedAt + monster.ticksPerStep) return monster;
      return arcade || mood === 'fleeing'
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
