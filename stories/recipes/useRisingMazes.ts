import { useEffect, useMemo, useState } from 'react';
import {
  analyzeMaze,
  generateMaze,
  ice,
  minotaur,
  oneWay,
  portals,
  switches,
  type MazeGrid,
  type Shape,
} from 'react-maze-kit';
import { sizeFor } from './sizes';

export const RULES = { none: undefined, ice, portals, 'one way': oneWay, switches, minotaur };
/** From the first maze to the hardest: cells across, the same with a rule, and a rule's challenge. */
export const LEVELS = {
  easy: { across: [7, 12], withRule: [7, 8], challenge: [0, 0.3] },
  medium: { across: [10, 20], withRule: [8, 10], challenge: [0.2, 0.6] },
  hard: { across: [16, 34], withRule: [9, 12], challenge: [0.5, 1] },
};
/** The mazes to choose each one from. A puzzle is slow to make. */
const DRAWS = { maze: 24, puzzle: 2 };
/** How long the page is kept busy at a time. */
const SLICE_MS = 100;

/** All that decides the mazes of a set. */
export interface MazeSet {
  name: string;
  level: keyof typeof LEVELS;
  shape: Shape;
  rule: keyof typeof RULES;
  bridges: boolean;
}

/** `effort` is a simulated player's moves, or with a rule the fewest that win. */
type Made = { grid: MazeGrid; effort: number };

/** It depends only on the mazes before it, so a longer book keeps those of a shorter one. */
function nextMaze({ name, level, shape, rule, bridges }: MazeSet, before: Made[]): Made {
  const at = before.length;
  const between = ([from, to]: number[]) => from + ((to - from) * at) / (at + 8);
  const rules = [RULES[rule]?.()];
  const across = between(LEVELS[level][rules[0] ? 'withRule' : 'across']);
  const options = {
    shape,
    size: sizeFor(shape, across, 1.1),
    ...(rules[0]
      ? { rules, challenge: between(LEVELS[level].challenge) }
      : { weave: bridges ? 0.6 : 0 }),
  };
  const drawn = Array.from({ length: rules[0] ? DRAWS.puzzle : DRAWS.maze }, (_, draw) => {
    const grid = generateMaze({ ...options, seed: `${name}/${at}/${draw}` });
    const { effort, solutionMoves } = analyzeMaze(grid);
    return { grid, moves: solutionMoves!, effort: effort ?? solutionMoves! };
  }).sort((a, b) => a.effort - b.effort);
  // The easiest that is no easier than the last. The way to the middle of a circle can be very short.
  const least = Math.max(before.at(-1)?.effort ?? 0, drawn[Math.floor(drawn.length / 4)].effort);
  return (
    drawn.find(({ effort, moves }) => effort >= least && moves >= 1.5 * across) ?? drawn.at(-1)!
  );
}

/** Makes the mazes a few at a time, so that the form stays alive. Until the first are ready, the last set stays. */
export function useRisingMazes({ name, level, shape, rule, bridges }: MazeSet, count: number) {
  const set = useMemo(
    () => ({ name, level, shape, rule, bridges }),
    [name, level, shape, rule, bridges],
  );
  const [last, setLast] = useState({ set, mazes: [] as Made[], problem: '' });
  const made = last.set === set ? last.mazes.length : 0;
  const problem = last.set === set && made < count ? last.problem : '';

  useEffect(() => {
    if (made >= count || problem) return;
    const timer = setTimeout(() => {
      const next = { set, mazes: last.mazes.slice(0, made), problem: '' };
      const end = performance.now() + SLICE_MS;
      try {
        do next.mazes.push(nextMaze(set, next.mazes));
        while (next.mazes.length < count && performance.now() < end);
      } catch (error) {
        next.problem = (error as Error).message;
      }
      setLast(next);
    });
    return () => clearTimeout(timer);
  }, [set, count, last, made, problem]);

  return { mazes: last.mazes.slice(0, count), made: Math.min(made, count), problem };
}
