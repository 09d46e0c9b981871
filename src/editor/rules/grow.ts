// Grow makes a maze round a drawing, and keeps what the drawing means: its way stays the solution,
// and its keys can be fetched. Each try aims at that, and the first that has it all is taken.
import { exists, isOpen, passageCount, sideId } from '../../core/board.js';
import { rootOf, unite, type DisjointSets } from '../../core/disjoint-sets.js';
import type { Item, Maze } from '../../core/grid.js';
import type { Played } from '../../core/play/engine.js';
import { playTurns } from '../../core/play/turn.js';
import { orRefusal } from '../../core/error.js';
import { below, createRandom, shuffle, type Random } from '../../core/random.js';
import { slotsOf, slotToward } from '../../core/shapes/lattice.js';
import { passingGuideOf } from '../../core/solvers/guide.js';
import { searchFrom } from '../../core/solvers/search.js';
import { walkerAtStart } from '../../core/walk.js';
import { allCells, dig, join, joinAt, lead, setsOf, withoutLoops } from './carving.js';
import type { Growth, MayOpen } from './carving.js';
import { isSameMaze } from './history.js';
import { keyCellFor, suitsKey } from './ends-and-items.js';
import { canBeWon, cutOffCells, reachOf } from './reach.js';
import { piecesBetween } from './rule-pieces.js';
import { copyOf, isMostlyOpen } from './walls.js';

const TRIES = 24;
/** What a try can fall short in. Each outweighs all that follow it. */
const MISSES = { unwinnable: 100, shortCut: 20, goalWalledOff: 5, keyOnTheWay: 1 };

interface Drawing {
  readonly maze: Maze;
  /** How it is won under its rules, if it is. */
  readonly answer?: readonly Played[];
  readonly isMostlyOpen: boolean;
  /** The cells that are joined, by passages or by the answer's jumps. */
  readonly sets: DisjointSets;
  isDrawn(cell: number): boolean;
  /** Goals that are walled off, though the drawn way leads to another. */
  readonly strayGoals: readonly number[];
  /** Keys that lie on the way only because there was nowhere else for them. */
  readonly looseKeys: readonly Item[];
  /** Whether the answer goes through a passage. */
  crosses(cell: number, other: number): boolean;
  /** False for a wall that ends one of the answer's turns, as it ends a slide. */
  readonly mayOpen: MayOpen;
}

const without = (maze: Maze, item: Item): Maze => ({
  ...maze,
  items: maze.items!.filter((each) => each !== item),
});

/** It lies at its door, or where the Door tool puts it; but the end of a side way has been drawn for it. */
function isLoose(maze: Maze, item: Item): boolean {
  if (item.kind !== 'key') return false;
  if (maze.doors![item.door].includes(item.cell)) return true;
  const isWherePut = keyCellFor(without(maze, item), item.door) === item.cell;
  return isWherePut && passageCount(maze, item.cell) !== 1;
}

function drawingOf(maze: Maze, answer?: readonly Played[]): Drawing {
  const { lattice, start, goals, items = [] } = maze;
  const sets = setsOf(maze);
  const [crossed, stops] = [new Set<number>(), new Set<number>()];
  const idOf = (cell: number, other: number): number =>
    sideId(
      Math.min(cell, other),
      slotToward(lattice, Math.min(cell, other), Math.max(cell, other)),
    );
  let at = start;
  for (const { turn, passed } of answer ?? []) {
    for (const { cell, jumped } of passed) {
      if (jumped) unite(sets, at, cell);
      else crossed.add(idOf(at, cell));
      at = cell;
    }
    for (const slot of slotsOf(lattice)) {
      const other = lattice.neighbor(at, slot);
      if (other >= 0 && !isOpen(maze, at, slot) && lattice.direction(at, slot) === turn)
        stops.add(idOf(at, other));
    }
  }
  const isDrawn = (cell: number): boolean =>
    exists(maze, cell) && rootOf(sets, cell) === rootOf(sets, start);
  const mostlyOpen = isMostlyOpen(maze);
  return {
    maze,
    answer,
    isMostlyOpen: mostlyOpen,
    sets,
    isDrawn,
    strayGoals: goals.some(isDrawn) ? goals.filter((goal) => !isDrawn(goal)) : [],
    // Under rules, walls alone do not tell where a key can be fetched.
    looseKeys: mostlyOpen || maze.rules ? [] : items.filter((item) => isLoose(maze, item)),
    crosses: (cell, other) => crossed.has(idOf(cell, other)),
    mayOpen: (cell, _slot, other) => !stops.size || !stops.has(idOf(cell, other)),
  };
}

/** Joins each key to cells that can be reached without it, before anything else takes the room. */
function leadToKeys(growth: Growth, { looseKeys, isDrawn }: Drawing, mayOpen: MayOpen): void {
  const { maze, random } = growth;
  const keys = (maze.items ?? [])
    .filter((item) => item.kind === 'key' && !looseKeys.includes(item))
    .map(({ cell }) => cell);
  const leadTo = (cell: number): boolean => lead(growth, reachOf(maze).order, cell, mayOpen);
  // Each key that is reached opens a door, beyond which there may be room to reach another.
  while (shuffle(random, keys).some(leadTo));
  const free = allCells(maze).filter((cell) => !isDrawn(cell));
  for (const key of free.length ? looseKeys : []) {
    lead(growth, reachOf(without(maze, key)).order, free[below(random, free.length)], mayOpen);
  }
}

/** Opens each stray goal's part at the side that is farthest from the start. */
function attachLast(growth: Growth, isStray: (cell: number) => boolean, mayOpen: MayOpen): void {
  const { lattice, start } = growth.maze;
  for (const cell of searchFrom(growth.maze, [start]).order.reverse()) {
    for (const slot of slotsOf(lattice)) {
      const other = lattice.neighbor(cell, slot);
      if (other >= 0 && isStray(other) && mayOpen(cell, slot, other)) joinAt(growth, cell, slot);
    }
  }
}

/** The later tries are less natural and more sure. The last leaves stray goals walled off. */
function attempt(drawing: Drawing, random: Random, tries: number): Maze {
  const { sets, strayGoals, isDrawn, mayOpen, crosses } = drawing;
  const maze = copyOf(drawing.maze);
  const growth = { maze, sets: sets.slice(), random };
  const [isLate, isLast] = [tries > TRIES / 2, tries === TRIES];
  const strays = new Set(strayGoals.map((goal) => rootOf(sets, goal)));
  const isStray = (cell: number): boolean => strays.size > 0 && strays.has(rootOf(sets, cell));
  const avoidsStrays: MayOpen = (cell, slot, other) =>
    !isStray(cell) && !isStray(other) && mayOpen(cell, slot, other);
  if (maze.solid) {
    const mayDig = isLast ? avoidsStrays : mayOpen;
    if (isLate) dig(growth, [...reachOf(maze).order], mayDig);
    dig(growth, allCells(maze), mayDig);
    return maze;
  }
  leadToKeys(growth, drawing, avoidsStrays);
  for (const goal of isLate && !isLast ? strayGoals : []) {
    lead(growth, maze.goals.filter(isDrawn), goal, mayOpen);
  }
  join(growth, avoidsStrays);
  if (strays.size && !isLast) {
    attachLast(growth, isStray, mayOpen);
    join(growth, mayOpen);
  }
  const stays = (cell: number, other: number): boolean =>
    crosses(cell, other) || piecesBetween(maze, cell, other).length > 0;
  return drawing.isMostlyOpen ? withoutLoops(maze, random, stays) : maze;
}

/** Moves each loose key to the farthest of the new cells that can be reached without it. */
const withKeysHidden = (grown: Maze, { looseKeys, isDrawn }: Drawing): Maze =>
  looseKeys.reduce((maze, key) => {
    const reached = reachOf(without(maze, key)).order.reverse();
    const cell = reached.find((each) => !isDrawn(each) && suitsKey(maze, each));
    if (cell === undefined) return maze;
    return { ...maze, items: maze.items!.map((item) => (item === key ? { ...key, cell } : item)) };
  }, grown);

function stillWins(grown: Maze, answer: readonly Played[]): boolean {
  const turns = answer.map(({ turn }) => turn);
  const wins = (): boolean =>
    [...playTurns(grown, walkerAtStart(grown), turns)].some(({ arrived }) => arrived);
  return orRefusal(wins) === true;
}

function missOf(grown: Maze, { answer, strayGoals, looseKeys, isDrawn }: Drawing): number {
  const cutOff = cutOffCells(grown);
  const movesTo = (goals: readonly number[]): number => {
    const plain = { ...grown, goals, rules: undefined };
    return passingGuideOf(plain).movesLeft(walkerAtStart(plain));
  };
  const drawnMoves = (): number =>
    answer?.flatMap(({ passed }) => passed).length ?? movesTo(grown.goals.filter(isDrawn));
  const strayMoves = strayGoals.length ? movesTo(strayGoals) : -1;
  return (
    MISSES.unwinnable * +!(answer ? stillWins(grown, answer) : canBeWon(grown, cutOff)) +
    MISSES.shortCut * +(strayMoves >= 0 && strayMoves <= drawnMoves()) +
    MISSES.goalWalledOff * +strayGoals.some((goal) => cutOff[goal]) +
    MISSES.keyOnTheWay * looseKeys.filter((key) => grown.items!.includes(key)).length
  );
}

/**
 * Cells that are walled off are joined to the drawing, and every drawn passage stays. On a mostly
 * open board the walls are the drawing, so more are added. `answer` is how the drawing is won under its rules.
 */
export function grow(maze: Maze, seed: string, answer?: readonly Played[]): Maze {
  const random = createRandom(seed, 'grow');
  const drawing = drawingOf(maze, answer);
  let best = { maze, miss: Infinity };
  for (let tries = 1; tries <= TRIES && best.miss > 0; tries++) {
    const carved = attempt(drawing, random, tries);
    if (tries === 1 && isSameMaze(carved, maze)) return maze;
    const grown = withKeysHidden(carved, drawing);
    const miss = missOf(grown, drawing);
    if (miss < best.miss) best = { maze: grown, miss };
  }
  return best.maze;
}
