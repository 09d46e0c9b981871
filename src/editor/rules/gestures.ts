// What a pointer does between its press and its release.
import { distance, partWay, type Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import type { Maze } from '../../core/grid.js';
import { slotsOf } from '../../core/shapes/lattice.js';
import { cellNear, edgeNear, nearest } from './aim.js';
import { dragTo, orSame, STEP, type Drag } from './drag.js';
import type { Target } from './outcome.js';
import { drawsWalls, keyTaken, press, piecesStandOn, type AnyTool, type Press } from './tools.js';
import { setBlock, setWall } from './walls.js';

/** How far a drag must go to give a piece in a passage its direction, in cells. */
const POINTING_REACH = 0.4;

/** What a stroke would do if it ended now: leave this maze, or make this press. */
export type Intent = { readonly maze: Maze; readonly cell?: number } | Press | undefined;

export interface Gesture {
  move(path: readonly Point[]): void;
  intentAt(point: Point): Intent;
}

function targetAt(maze: Maze, point: Point, tool: AnyTool): Target | undefined {
  const cell = cellNear(maze, point);
  return cell === undefined ? undefined : { cell, edge: edgeNear(maze, point, tool) };
}

/** The passage that a drag crosses, and the cell from which it does. */
function crossing(maze: Maze, from: Point, to: Point): Target | undefined {
  const { lattice } = maze;
  const { center } = geometryOf(lattice);
  const length = distance(from, to);
  // From a little behind the press, so that a drag that begins on a piece means that piece.
  const cell =
    length < POINTING_REACH ? undefined : cellNear(maze, partWay(from, to, -STEP / length));
  if (cell === undefined) return;
  const [x, y] = center(cell);
  const ahead: Point = [x + (to[0] - from[0]) / length, y + (to[1] - from[1]) / length];
  const slots = slotsOf(lattice).filter((slot) => lattice.neighbor(cell, slot) >= 0);
  const slot = nearest(slots, (each) => distance(center(lattice.neighbor(cell, each)), ahead), 1);
  return slot === undefined ? undefined : { cell, edge: [cell, slot] };
}

/** A press that is made where the pointer lifts. Keys and pieces are dragged from where it landed. */
function pressing(maze: Maze, tool: AnyTool, chosenKey: number, first: Point): Gesture {
  const from = targetAt(maze, first, tool);
  const key = (from && keyTaken(maze, maze, { ...from, tool, key: chosenKey })) ?? chosenKey;
  const liesAcross = piecesStandOn(tool) === 'passage';
  let hasMoved = false;
  return {
    move: () => void (hasMoved = true),
    intentAt(point) {
      const crossed = liesAcross && crossing(maze, first, point);
      if (crossed) return { ...crossed, tool, key, from: crossed };
      const target = targetAt(maze, point, tool);
      const isDrag = tool === 'link' ? hasMoved : target?.cell !== from?.cell && !liesAcross;
      return target && { ...target, tool, key, from: isDrag ? from : undefined };
    },
  };
}

/** Path and Wall. A pointer that never moves makes the press that `pressAt` gives. */
function drawing(
  maze: Maze,
  first: Point,
  onwards: (drag: Drag, to: Point) => Drag,
  pressAt: Gesture['intentAt'],
): Gesture {
  let drag: Drag | undefined;
  return {
    move: (path) => void (drag = path.reduce(onwards, drag ?? { maze, point: first })),
    intentAt: (point) => (drag ? { maze: drag.maze, cell: cellNear(maze, point) } : pressAt(point)),
  };
}

function erasingAt(maze: Maze, point: Point): Press | undefined {
  const target = targetAt(maze, point, 'erase');
  return target && { ...target, tool: 'erase', key: 0 };
}

function eraseTo(drag: Drag, to: Point): Drag {
  const steps = Math.ceil(distance(drag.point, to) / STEP);
  let { maze } = drag;
  for (let step = 0; step <= steps; step++) {
    const erasing = erasingAt(maze, partWay(drag.point, to, step / (steps || 1)));
    if (erasing) maze = orSame(maze, press(maze, erasing));
  }
  return { maze, point: to };
}

/** What the right button does with Path or Wall where there is nothing to erase: the opposite of that tool. */
function undrawingAt(maze: Maze, tool: AnyTool, point: Point): Intent {
  const erasing = erasingAt(maze, point);
  if (!erasing || !drawsWalls(tool) || press(maze, erasing) !== 'nothingToErase') return erasing;
  const { cell } = erasing;
  const edge = edgeNear(maze, point, tool);
  const stands = tool === 'path';
  const outcome = maze.solid ? setBlock(maze, cell, stands) : edge && setWall(maze, edge, stands);
  return typeof outcome === 'object' && outcome !== maze ? { maze: outcome, cell } : erasing;
}

export function gestureFrom(
  maze: Maze,
  { tool, key, erases }: Pick<Press, 'tool' | 'key'> & { readonly erases: boolean },
  first: Point,
): Gesture {
  const plain = pressing(maze, tool, key, first);
  const pressAt = erases ? (point: Point) => undrawingAt(maze, tool, point) : plain.intentAt;
  if (drawsWalls(tool))
    return drawing(maze, first, (drag, to) => dragTo(drag, to, tool, erases), pressAt);
  return erases ? drawing(maze, first, eraseTo, pressAt) : plain;
}
