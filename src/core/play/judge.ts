// How far a draft is from the puzzle that is wanted. Every weight here decides boards.
import { passageCount, withoutWalls } from '../board.js';
import type { Maze } from '../grid.js';
import { searchFrom } from '../solvers/search.js';
import { solutionOf } from '../solvers/solve.js';
import type { MazeRule, Turn } from '../types.js';
import { walkerAtStart } from '../walk.js';
import { cellsThatExist, regionsOf, type Draft } from './drafts.js';
import { definitionOf, type Played } from './engine.js';
import { kindsOf } from './pieces.js';
import { refereeOf } from './referee.js';
import { searchStates, WON } from './search.js';

/** A broken promise outweighs any matter of taste, and having no answer outweighs those. */
export const FAULT = 1e6;
const UNWINNABLE = 1e12;

/** A draft with more states is thrown away, so a hint never takes long. */
const MOST_STATES_OF_A_DRAFT = 150_000;
/** A smaller region, though a pair lead to it, looks like a mistake. */
const SMALLEST_REGION = 6;

export interface Verdict {
  /** 0 for a puzzle that is all that is wanted. Below `FAULT`, it keeps every promise. */
  readonly miss: number;
  /** The cells that its answer passes. */
  readonly answer: readonly number[];
  /** The first promise that it breaks, worded to follow "no puzzle". */
  readonly fault?: string;
}

export interface Judge {
  /** Nothing, as soon as the miss is sure to be above `most`. */
  verdictOn(draft: Draft, most: number): Verdict | undefined;
  /** The states searched so far. */
  work(): number;
}

/** What play can reach in a draft. */
interface Survey {
  readonly turns: Turn[] | null;
  readonly gaveUp: boolean;
  readonly cost: number;
  /** For each cell, one more than the fewest turns that enter it; 0 if none do. */
  readonly firstTurns: Uint16Array;
  /** For each cell, the cells that a step has led to from it, as a bit for each slot. */
  readonly crossings: ReadonlySet<number>;
  /** The share of states from which no win is left. It is only known if the search was exhaustive. */
  readonly stranded: number;
}

const crossingOf = (a: number, b: number): number => (a < b ? (a << 12) | b : (b << 12) | a);

function surveyOf(draft: Draft, exhaustive: boolean, watched: Uint8Array): Survey {
  const firstTurns = new Uint16Array(draft.cells.length);
  firstTurns[draft.start] = 1;
  const crossings = new Set<number>();
  const depths = [0];
  const sources: number[][] = [[]];
  const winners: number[] = [];
  let losses = 0;
  const { turns, gaveUp, cost } = searchStates(draft, walkerAtStart(draft), {
    budget: MOST_STATES_OF_A_DRAFT,
    exhaustive,
    onTurn(from, to, { passed }, before) {
      if (to === depths.length) depths.push(depths[from] + 1);
      let last = before.cell;
      for (const { cell, jumped } of passed) {
        firstTurns[cell] ||= depths[from] + 2;
        if (watched[cell] && watched[last] && !jumped) crossings.add(crossingOf(last, cell));
        last = cell;
      }
      if (!exhaustive) return;
      if (to >= 0) (sources[to] ??= []).push(from);
      else if (to === WON) winners.push(from);
      else losses++;
    },
  });
  const canWin = new Uint8Array(depths.length);
  let hopeless = exhaustive ? depths.length : 0;
  while (winners.length) {
    const state = winners.pop()!;
    if (canWin[state]++) canWin[state] = 1;
    else {
      hopeless--;
      for (const source of sources[state]) winners.push(source);
    }
  }
  const stranded = (hopeless + losses) / (depths.length + losses);
  return { turns, gaveUp, cost, firstTurns, crossings, stranded };
}

function replay(draft: Draft, turns: readonly Turn[]): Played[] {
  let walker = walkerAtStart(draft);
  return turns.map((turn) => {
    const played = refereeOf(draft).play(walker, turn, true) as Played;
    walker = played.walker ?? walker;
    return played;
  });
}

/** The mean number of cells that a turn covers, which is more than one where the player slides. */
function strideOf(draft: Draft, cells: readonly number[]): number {
  const lengths = cells.flatMap((cell) =>
    draft.lattice.directions.flatMap((direction) => {
      const played = refereeOf(draft).play(walkerAtStart(draft, cell), direction, true);
      return played.blockedBy ? [] : played.passed.filter(({ jumped }) => !jumped).length;
    }),
  );
  return lengths.length ? lengths.reduce((sum, length) => sum + length) / lengths.length : 1;
}

const shortOf = (wanted: number, got: number): number => Math.max(0, wanted - got);
const squared = (value: number): number => value * value;

export function createJudge(first: Draft, challenge: number): Judge {
  const { rules, start, doors = [] } = first;
  const kinds = kindsOf(rules);
  const cells = cellsThatExist(first);
  const open = withoutWalls(first);
  const mayTrap = rules.some((rule) => definitionOf(rule).mayTrap);
  const side = Math.sqrt(cells.length);
  const apart: Int32Array[] = [];
  /** As the crow flies. */
  const distance = (a: number, b: number): number =>
    (apart[a] ??= searchFrom(open, [a]).depths)[b] - 1;

  const effort = (challenge * (1 + challenge)) / 2;
  const easiestWalk = Math.max(2 * side, distance(start, first.goals[0]) + 2);
  const walk =
    easiestWalk + (first.items.length * side) / 2 + 1.7 * effort * side * Math.sqrt(side);
  const wantedTurns = Math.round(walk / strideOf(first, cells));
  const wantedGap = (wantedTurns * (0.1 + 0.55 * Math.sqrt(effort))) / Math.sqrt(rules.length);
  let work = 0;

  function turnsWithout(draft: Draft, rule: MazeRule): number | undefined {
    const others = rules.filter((other) => other !== rule);
    if (!others.length) {
      work += cells.length / 20 + (1 << draft.items.length);
      return (solutionOf({ ...draft, rules: undefined })?.length ?? Infinity) - 1;
    }
    const own = definitionOf(rule).pieces!;
    const pieces = draft.pieces.filter(({ kind }) => !Object.hasOwn(own, kind));
    const maze: Maze = { ...draft, rules: others, pieces };
    const search = searchStates(maze, walkerAtStart(maze), { budget: MOST_STATES_OF_A_DRAFT });
    work += search.cost;
    return search.gaveUp ? undefined : (search.turns?.length ?? Infinity);
  }

  /** Things that huddle together, or round the ends, leave the rest of the board bare. */
  function crowding({ pieces, items, goals }: Draft): number {
    const spots = [start, goals[0], ...items.map(({ cell }) => cell)];
    let miss = 0;
    for (const { kind, cell, to } of pieces) {
      spots.push(cell);
      if (kinds.get(kind)!.on !== 'pair') continue;
      spots.push(to!);
      miss += shortOf(0.7 * side, distance(cell, to!));
    }
    const spacing = Math.min(0.4 * side, side / Math.sqrt(spots.length));
    spots.forEach((spot, at) => {
      for (let other = 0; other < at; other++) {
        miss += squared(shortOf(spacing, distance(spot, spots[other])));
      }
    });
    return miss;
  }

  /** Parts of the board that the answer never comes near. */
  function bareness(answer: readonly number[]): number {
    const { depths } = searchFrom(open, answer);
    const reach = 1 + side * (0.3 - 0.15 * effort);
    return cells.reduce((sum, cell) => sum + shortOf(depths[cell], reach), 0) / cells.length;
  }

  function verdictOn(draft: Draft, most: number): Verdict | undefined {
    const { pieces } = draft;
    const regions = regionsOf(draft);
    const sizes: number[] = [];
    for (const cell of cells) sizes[regions[cell]] = (sizes[regions[cell]] ?? 0) + 1;
    if (sizes.some((size) => size < SMALLEST_REGION)) return;

    const watched = new Uint8Array(draft.cells.length);
    for (const { cell, to } of pieces) if (to !== undefined) watched[cell] = watched[to] = 1;
    const { turns, gaveUp, cost, firstTurns, crossings, stranded } = surveyOf(
      draft,
      !mayTrap,
      watched,
    );
    work += cost + cells.length / 2;
    const reached = cells.filter((cell) => firstTurns[cell]);
    if (gaveUp) return { miss: 2 * UNWINNABLE, answer: [], fault: 'with few enough states' };
    if (!turns) {
      // The more that play can reach, the nearer a win is likely to be.
      const miss = UNWINNABLE - reached.length;
      return miss > most ? undefined : { miss, answer: reached, fault: 'that can be won' };
    }

    const played = replay(draft, turns);
    const answer = [start, ...played.flatMap(({ passed }) => passed.map(({ cell }) => cell))];
    const onAnswer = new Set(answer);
    const crossed = new Set(answer.slice(1).map((cell, at) => crossingOf(answer[at], cell)));

    let miss = 0;
    let fault: string | undefined;
    function blame(count: number, promise: string): void {
      miss += count * FAULT;
      if (count) fault ??= promise;
    }
    blame(
      sizes.length - 1 - new Set(reached.map((cell) => regions[cell])).size,
      'with no sealed cell',
    );
    blame(stranded && 1 + 8 * stranded, 'that cannot strand the player (see mayTrap)');
    blame(
      doors.filter((door) => !crossed.has(crossingOf(...door))).length,
      'whose answer leads through every door',
    );

    let idlers = 0;
    for (const { kind, cell, to } of pieces) {
      const { on } = kinds.get(kind)!;
      const isMet =
        on === 'passage'
          ? crossings.has(crossingOf(cell, to!))
          : firstTurns[cell] || firstTurns[to ?? cell];
      blame(isMet ? 0 : 1, `in which play can meet every "${kind}"`);
      // A piece on a passage earns its place by keeping the player from a short cut.
      if (on === 'passage')
        idlers += shortOf(1, Math.abs(firstTurns[cell] - firstTurns[to!]) / (0.25 * wantedTurns));
      else if (!onAnswer.has(cell)) idlers++;
    }

    const rests = new Set(played.map(({ walker }) => walker.cell)).size;
    miss +=
      1000 * squared((turns.length - wantedTurns) / wantedTurns) +
      (200 * Math.abs(turns.length - wantedTurns)) / wantedTurns;
    miss += (100 * idlers) / Math.max(2, pieces.length);
    // An answer that takes in nearly every cell is one long corridor, with no wrong way to go.
    miss += (600 * shortOf(rests, 0.5 * cells.length)) / cells.length;
    miss += (100 * (cells.length - reached.length)) / cells.length;
    miss += 2 * crowding(draft) + 60 * bareness(answer);
    miss +=
      (60 * cells.filter((cell) => passageCount(draft, cell) === passageCount(open, cell)).length) /
      cells.length;

    for (const rule of rules) {
      if (miss > most) return;
      const gap = Math.abs((turnsWithout(draft, rule) ?? turns.length) - turns.length);
      blame(gap ? 0 : 1, `that needs the rule "${rule.name}"`);
      miss += (150 * shortOf(wantedGap, gap)) / wantedGap / rules.length;
    }
    return miss > most ? undefined : { miss, answer, fault };
  }

  return { verdictOn, work: () => work };
}
