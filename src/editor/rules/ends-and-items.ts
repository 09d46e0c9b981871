import { cellsBeside, exists, isBridge } from '../../core/board.js';
import { MAX_COINS, MAX_DOORS } from '../../core/checks.js';
import { distance } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import type { Door, Maze } from '../../core/grid.js';
import type { Outcome, Refused } from './outcome.js';
import { reachOf } from './reach.js';
import { piecesOn } from './rule-pieces.js';

export const itemAt = ({ items = [] }: Maze, cell: number): number =>
  items.findIndex((item) => item.cell === cell);

export const isTaken = (maze: Maze, cell: number): boolean =>
  cell === maze.start ||
  maze.goals.includes(cell) ||
  itemAt(maze, cell) >= 0 ||
  piecesOn(maze, cell).length > 0;

export function obstacleAt(maze: Maze, cell: number): Refused | undefined {
  if (!exists(maze, cell)) return 'needsFloor';
  if (isTaken(maze, cell)) return 'cellTaken';
}

const withGoals = (maze: Maze, goals: number[]): Maze => ({
  ...maze,
  perfect: false,
  // In rising order, as a share code holds them.
  goals: goals.sort((a, b) => a - b),
});

export const moveStart = (maze: Maze, cell: number): Outcome =>
  cell === maze.start ? maze : (obstacleAt(maze, cell) ?? { ...maze, start: cell });

/** Brings the nearest goal to a cell. */
export function moveGoal(maze: Maze, cell: number): Outcome {
  const { center } = geometryOf(maze.lattice);
  const away = (goal: number): number => distance(center(goal), center(cell));
  const nearest = maze.goals.reduce((best, goal) => (away(goal) < away(best) ? goal : best));
  if (nearest === cell) return maze;
  const others = maze.goals.filter((goal) => goal !== nearest);
  return obstacleAt(maze, cell) ?? withGoals(maze, [...others, cell]);
}

export function flipGoal(maze: Maze, cell: number): Outcome {
  const others = maze.goals.filter((goal) => goal !== cell);
  if (others.length < maze.goals.length)
    return others.length ? withGoals(maze, others) : 'lastGoal';
  return obstacleAt(maze, cell) ?? withGoals(maze, [...others, cell]);
}

export function flipCoin(maze: Maze, cell: number): Outcome {
  const { items = [] } = maze;
  const coins = items.filter(({ kind }) => kind === 'coin');
  const there = coins.find((coin) => coin.cell === cell);
  if (there) return { ...maze, items: items.filter((item) => item !== there) };
  if (coins.length >= MAX_COINS) return 'coinLimit';
  return obstacleAt(maze, cell) ?? { ...maze, items: [...items, { kind: 'coin', cell }] };
}

export function moveKey(maze: Maze, door: number, cell: number): Outcome {
  const { items = [] } = maze;
  if (!maze.doors?.[door]) return 'needsDoor';
  if (items[itemAt(maze, cell)]?.door === door) return maze;
  return (
    obstacleAt(maze, cell) ?? {
      ...maze,
      items: items.map((item) => (item.door === door ? { ...item, cell } : item)),
    }
  );
}

export const suitsKey = (maze: Maze, cell: number): boolean =>
  !obstacleAt(maze, cell) && !isBridge(maze, cell);

/** Where the key of a door that has none goes: as far away as a player can get without it. */
export function keyCellFor(maze: Maze, door: number): number | undefined {
  const before = [...reachOf(maze).order].reverse();
  const { depths } = reachOf({
    ...maze,
    items: [...(maze.items ?? []), { kind: 'key', cell: maze.start, door }],
  });
  // With no room before the door, a cell beside that part is the likeliest to be joined to it.
  const beside = before
    .flatMap((from) => cellsBeside(maze, from))
    .filter((other) => !depths[other]);
  return [...before, ...beside, ...maze.cells.keys()].find((cell) => suitsKey(maze, cell));
}

/** A door comes with its key. */
export function withDoor(maze: Maze, passage: Door): Outcome {
  const { items = [], doors = [] } = maze;
  if (doors.length >= MAX_DOORS) return 'doorLimit';
  const locked = { ...maze, doors: [...doors, passage] };
  const cell = keyCellFor(locked, doors.length);
  return cell === undefined
    ? 'cellTaken'
    : { ...locked, items: [...items, { kind: 'key', cell, door: doors.length }] };
}

export const withoutDoor = (maze: Maze, gone: number): Maze => ({
  ...maze,
  doors: maze.doors!.filter((_, door) => door !== gone),
  items: maze
    .items!.filter(({ door }) => door !== gone)
    .map((item) =>
      item.kind === 'key' && item.door > gone ? { ...item, door: item.door - 1 } : item,
    ),
});
