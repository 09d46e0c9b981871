'use client';
import { useMemo, type ReactElement, type SVGProps } from 'react';
import { follow } from '../../core/board.js';
import { orRefusal } from '../../core/error.js';
import { geometryOf } from '../../core/geometry/index.js';
import { routePath, sidesPath } from '../../core/geometry/paths.js';
import { tileAt } from '../../core/geometry/tiles.js';
import { LANE_WIDTH, walkPath } from '../../core/geometry/walk-path.js';
import type { PassedCell, Played } from '../../core/play/engine.js';
import { guideOf, winningTurns, winningWalk } from '../../core/solvers/guide.js';
import type { Turn } from '../../core/types.js';
import type { Paint } from '../../drawing/paint.js';
import { TiledPath } from './TiledPath.js';
import { drawWay, linksOf, type DrawnWay, type Tree } from './way.js';
import { useIncremental } from '../../shell/hooks.js';
import { placing } from './pieces.js';
import { passedTo, stepsOf, type MazeState, type Step } from './rules/state.js';

interface LayerProps {
  readonly state: MazeState;
  readonly paint: Paint;
  readonly tiles: readonly number[];
}

/** A plain maze's trail gains or loses one link with each move, however long it is. */
function PlainTrail({
  state: { maze, step },
  tiles,
  ...look
}: Omit<LayerProps, 'paint'> & SVGProps<SVGGElement>): ReactElement {
  const tree = useMemo(
    () =>
      linksOf<Step>(
        maze.lattice,
        { depth: (at) => at.moves, parent: (at) => at.previous! },
        (at) => at.cell,
      ),
    [maze],
  );
  const way = useIncremental<DrawnWay<Step>>((last) => drawWay(tree, step, tiles, last));
  return <TiledPath tiles={tiles} way={way} {...look} />;
}

/** The unbroken stretches of a way under rules, which a jump parts. */
function stretchesOf(first: number, passed: readonly PassedCell[]): number[][] {
  const stretches = [[first]];
  for (const { cell, jumped } of passed) {
    if (jumped) stretches.push([]);
    stretches.at(-1)!.push(cell);
  }
  return stretches;
}

/** Each link once, however often it was walked. */
function puzzleTrailPath(state: MazeState): string {
  const { lattice, start } = state.maze;
  const links = new Map<number, number[]>();
  for (const cells of stretchesOf(start, stepsOf(state).flatMap(passedTo))) {
    for (let at = 1; at < cells.length; at++) {
      const link = [cells[at - 1], cells[at]].sort((a, b) => a - b);
      links.set(link[0] * lattice.count + link[1], link);
    }
  }
  return Array.from(links.values(), (link) => routePath(lattice, link)).join('');
}

/** The way walked. Under review it stands out. */
export function Trail({ state, tiles, paint, bold }: LayerProps & { bold: boolean }): ReactElement {
  const look = {
    className: 'rmk-trail',
    'data-part': 'trail',
    stroke: paint.trail,
    strokeOpacity: bold ? 1 : 0.3,
    strokeWidth: 0.3,
  };
  if (!state.maze.rules) return <PlainTrail state={state} tiles={tiles} {...look} />;
  // A puzzle is crossed again and again, and its pieces must stay clear.
  return (
    <g {...look} strokeWidth={0.16} pointerEvents="none">
      <path d={puzzleTrailPath(state)} />
    </g>
  );
}

/** The first step of the next turn, or for a wait a ring round the player. */
export function Hint({
  state: { maze, step },
  turn,
  paint,
}: Omit<LayerProps, 'tiles'> & { turn: Turn }): ReactElement {
  const to = turn === 'wait' ? step.cell : follow(maze, step.cell, turn);
  return (
    <g className="rmk-hint" data-part="hint" stroke={paint.solution} strokeWidth={0.12}>
      {to !== step.cell && <path d={routePath(maze.lattice, [step.cell, to])} />}
      <circle
        r={to === step.cell ? 0.47 : 0.17}
        fill={to === step.cell ? 'none' : paint.solution}
        {...placing(maze, to)}
      />
    </g>
  );
}

/** With no items, the ways to the goal make a tree, and a move redraws one link of it. */
function PlainSolution({ state: { maze, step }, tiles, paint }: LayerProps): ReactElement {
  const { across, center } = geometryOf(maze.lattice);
  const tree = useMemo((): Tree<number> => {
    const { movesLeft, nextCell } = guideOf(maze);
    const parent = (cell: number): number => nextCell({ cell, held: 0 });
    const ways = { parent, depth: (cell: number) => Math.max(0, movesLeft({ cell, held: 0 })) };
    if (!across) return linksOf<number>(maze.lattice, ways, (cell) => cell);
    // Curved links would overlap, so each cell draws the way across the next one.
    return {
      ...ways,
      markOf: (cell) => cell,
      tileOf: (cell) => tileAt(center(cell)),
      pathOf: (cell) => sidesPath(across(cell, parent(cell), parent(parent(cell)))),
    };
  }, [maze, across, center]);
  const way = useIncremental<DrawnWay<number>>((last) => drawWay(tree, step.cell, tiles, last));
  return (
    <TiledPath
      className="rmk-solution"
      data-part="solution"
      tiles={tiles}
      way={way}
      stroke={paint.solution}
      strokeWidth={0.12}
    >
      {across && tree.depth(step.cell) > 0 && (
        <path d={sidesPath(across(step.cell, step.cell, tree.parent(step.cell)))} />
      )}
    </TiledPath>
  );
}

interface Walk {
  readonly step: Step;
  readonly cells: Int32Array;
}

/** The winning walk from a step. One that follows the last walk needs no new one. */
function walkFrom({ maze, step }: MazeState, last: Walk | undefined): Walk {
  if (last?.step === step) return last;
  const ahead = step.moves - (last?.step.moves ?? Infinity);
  let back: Step | null = step;
  for (let at = ahead; at > 0 && back && back.cell === last!.cells[at]; at--) back = back.previous;
  return {
    step,
    cells:
      last && back === last.step
        ? last.cells.subarray(ahead)
        : (winningWalk(maze, step) ?? new Int32Array()),
  };
}

/** A walk for items doubles back. It is drawn in lanes, and strongest as far as the next item. */
function WalkSolution({ state, tiles, paint }: LayerProps): ReactElement {
  const { maze, step } = state;
  const { cells } = useIncremental<Walk>((last) => walkFrom(state, last));
  const { center } = geometryOf(maze.lattice);
  const item = maze.items![guideOf(maze).nextItem(step)];
  const legEnd = item ? cells.indexOf(item.cell) : cells.length;
  function pathOf(some: Int32Array): string {
    const inView: number[][] = [[]];
    for (const cell of some) {
      if (tiles.includes(tileAt(center(cell)))) inView.at(-1)!.push(cell);
      else if (inView.at(-1)!.length) inView.push([]);
    }
    return inView.map((stretch) => walkPath(maze.lattice, stretch, true)).join('');
  }
  return (
    <g
      className="rmk-solution"
      data-part="solution"
      stroke={paint.solution}
      strokeWidth={LANE_WIDTH}
      pointerEvents="none"
    >
      <path d={pathOf(cells.subarray(legEnd))} strokeOpacity={0.4} />
      <path d={pathOf(cells.subarray(0, legEnd + 1))} />
    </g>
  );
}

/** A puzzle's answer crosses itself, so the next turn is drawn strongest. Where the search fails there is none. */
function PuzzleSolution({ state: { maze, step }, paint }: LayerProps): ReactElement {
  const [next, later] = useMemo(() => {
    const found = orRefusal(() => winningTurns(maze, step));
    const [first, ...rest] = Array.isArray(found) ? found : [];
    const pathOf = (from: number, turns: readonly Played[]): string =>
      stretchesOf(
        from,
        turns.flatMap(({ passed }) => passed),
      )
        .map((cells) => walkPath(maze.lattice, cells, true))
        .join('');
    return first ? [pathOf(step.cell, [first]), pathOf(first.walker.cell, rest)] : [];
  }, [maze, step]);
  return (
    <g
      className="rmk-solution"
      data-part="solution"
      stroke={paint.solution}
      strokeWidth={LANE_WIDTH}
      pointerEvents="none"
    >
      <path d={later} strokeOpacity={0.4} />
      <path d={next} />
    </g>
  );
}

export function Solution(props: LayerProps): ReactElement {
  const { rules, items } = props.state.maze;
  if (rules) return <PuzzleSolution {...props} />;
  return items?.length ? <WalkSolution {...props} /> : <PlainSolution {...props} />;
}
