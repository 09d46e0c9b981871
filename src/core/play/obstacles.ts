// What is found here decides boards.
import { openPassages, withoutWalls } from '../board.js';
import type { Maze, Piece } from '../grid.js';
import { cellsThatExist, type Draft } from './drafts.js';
import { owns, type Walker } from './engine.js';
import { kindsOf } from './pieces.js';
import { refereeOf } from './referee.js';
import { turnsOf } from './turn.js';

const MOST_STATES_TRIED = 256;

interface Step {
  readonly from: number;
  readonly to: number;
}

/** The steps that lead onto a piece, or through its passage. */
export function stepsOnto(maze: Maze, { kind, cell, to = cell }: Piece): Step[] {
  if (kindsOf(maze.rules!).get(kind)!.on === 'passage')
    return [
      { from: cell, to },
      { from: to, to: cell },
    ];
  return [cell, to].flatMap((end) =>
    openPassages(maze, end).map((passage) => ({ from: passage.to, to: end })),
  );
}

/** Of one rule's kinds, those onto which it refuses every step, in each state that some step can put it in. */
function obstaclesIn(maze: Maze): string[] {
  const { play, firstStates } = refereeOf(maze);
  const walkerOn = (cell: number, states: readonly unknown[]): Walker => ({
    cell,
    held: 0,
    states,
  });
  const isRefused = ({ from, to }: Step, states: readonly unknown[]): boolean => {
    const { direction } = openPassages(maze, from).find((passage) => passage.to === to)!;
    return !!play(walkerOn(from, states), direction, true).blockedBy;
  };

  let kinds = [...new Set(maze.pieces!.map(({ kind }) => kind))];
  const found = new Map([[JSON.stringify(firstStates), firstStates]]);
  for (const states of found.values()) {
    for (const piece of maze.pieces!) {
      if (!stepsOnto(maze, piece).every((step) => isRefused(step, states)))
        kinds = kinds.filter((kind) => kind !== piece.kind);
    }
    if (!kinds.length) break;
    for (const cell of cellsThatExist(maze)) {
      for (const turn of turnsOf(maze)) {
        const played = found.size < MOST_STATES_TRIED && play(walkerOn(cell, states), turn, true);
        if (played && !played.blockedBy)
          found.set(JSON.stringify(played.walker.states), played.walker.states!);
      }
    }
  }
  return kinds;
}

/**
 * Kinds such as a rock, which play can only come up against. Each rule is tried alone and with no
 * walls, so that neither another rule nor the luck of a draft makes a gate look like one.
 */
export function obstacleKindsOf(draft: Draft): Set<string> {
  const { cells } = withoutWalls(draft);
  return new Set(
    draft.rules.flatMap((rule) => {
      const pieces = draft.pieces.filter((piece) => owns(rule, piece));
      return obstaclesIn({ ...draft, cells, rules: [rule], pieces, items: [], doors: [] });
    }),
  );
}
