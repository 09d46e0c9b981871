// How far a draft is from the puzzle that is wanted. Every number here decides boards.
import { passageCount, withoutWalls } from '../board.js';
import type { Maze, Piece } from '../grid.js';
import { searchFrom } from '../solvers/search.js';
import { solutionOf } from '../solvers/solve.js';
import type { MazeRule, Turn } from '../types.js';
import { walkerAtStart } from '../walk.js';
import { cellsThatExist, regionsOf, type Draft, type Leads } from './drafts.js';
import { definitionOf, owns } from './engine.js';
import { obstacleKindsOf, stepsOnto } from './obstacles.js';
import { kindsOf } from './pieces.js';
import { refereeOf } from './referee.js';
import { answerOf, searchStates } from './search.js';
import { passageId, surveyOf, type Survey } from './survey.js';

/** A broken promise outweighs any matter of taste, and having no answer outweighs those. */
const FAULT = 1e6;
const UNWINNABLE = 1e12;

/** What each flaw costs at its worst. */
const WEIGHTS = {
  /** The answer is longer or shorter than the challenge asks. */
  length: 400,
  /** Without a rule the answer would be about as long, so the rule asks for no idea. */
  needlessRule: 150,
  idlePieces: 200,
  /** The answer takes in most cells, as one long corridor does. */
  corridor: 1000,
  fewWrongWays: 40,
  /** The answer never comes back to a cell, as it must where a player has to set something up first. */
  fewReturns: 40,
  unreachedCells: 150,
  /** Parts of the board that the answer never comes near. */
  bareParts: 110,
  /** Cells with no wall at all, which in numbers look unfinished. */
  bareCells: 80,
  crowding: 2,
};

/** A draft with more states is thrown away, so that a hint never takes long. */
const MOST_STATES_OF_A_DRAFT = 150_000;
/** A smaller region, though a pair lead to it, looks like a mistake. */
const SMALLEST_REGION = 6;
/** A wrong way is only tempting if its end cannot be seen at a glance. */
const WRONG_WAY_STEPS = 3;

export interface Verdict extends Leads {
  /** 0 for a puzzle that is all that is wanted. */
  readonly miss: number;
  readonly canBeWon: boolean;
  /** The first promise that it breaks, worded to follow "no puzzle was found". */
  readonly fault?: string;
}

export interface Judge {
  /** Nothing, as soon as the miss is sure to be above `most`. */
  verdictOn(draft: Draft, most: number): Verdict | undefined;
  /** The work done so far, in states searched. */
  work(): number;
}

/** A shortest win, as the marks that it leaves on the board. */
interface Answer {
  readonly cells: readonly number[];
  /** The different cells in which a turn ends. */
  readonly rests: readonly number[];
  readonly crossed: ReadonlySet<number>;
}

function traceOf(draft: Draft, turns: readonly Turn[]): Answer {
  const played = answerOf(draft, walkerAtStart(draft), turns);
  const cells = [draft.start];
  const crossed = new Set<number>();
  for (const { passed } of played) {
    for (const { cell, jumped } of passed) {
      if (!jumped) crossed.add(passageId(cells.at(-1)!, cell));
      cells.push(cell);
    }
  }
  return { cells, crossed, rests: [...new Set(played.map(({ walker }) => walker.cell))] };
}

const sumOf = <T>(list: readonly T[], valueOf: (item: T) => number | boolean): number =>
  list.reduce((sum, item) => sum + Number(valueOf(item)), 0);

const shortOf = (wanted: number, got: number): number => Math.max(0, wanted - got);

/** The mean number of steps in a turn, which is more than one where the player slides. */
function strideOf(draft: Draft, cells: readonly number[]): number {
  const lengths = cells.flatMap((cell) =>
    draft.lattice.directions.flatMap((direction) => {
      const played = refereeOf(draft).play(walkerAtStart(draft, cell), direction, true);
      return played.blockedBy ? [] : sumOf(played.passed, ({ jumped }) => !jumped);
    }),
  );
  return lengths.length ? sumOf(lengths, Number) / lengths.length : 1;
}

export function createJudge(first: Draft, challenge: number): Judge {
  const { rules, start, goals, doors = [] } = first;
  const kinds = kindsOf(rules);
  const changingKinds = kindsOf(rules.filter((rule) => definitionOf(rule).start));
  const obstacleKinds = obstacleKindsOf(first);
  const cells = cellsThatExist(first);
  const open = withoutWalls(first);
  const mayTrap = rules.some((rule) => definitionOf(rule).mayTrap);
  const side = Math.sqrt(cells.length);
  const distances: Int32Array[] = [];
  const asTheCrowFlies = (a: number, b: number): number =>
    (distances[a] ??= searchFrom(open, [a]).depths)[b] - 1;

  // The easiest puzzle is little more than the way across. Each further turn is harder to find than
  // the last, so the length rises slowly at first.
  const rise = (challenge * (1 + challenge)) / 2;
  const stride = strideOf(first, cells);
  const across = Math.max(2 * side, asTheCrowFlies(start, goals[0]) + 2);
  const easiest = (across + (first.items.length * side) / 2) / stride;
  const wantedTurns = Math.round(easiest + 1.7 * rise * side * Math.sqrt(side / stride));
  const wantedGap = (wantedTurns * (0.1 + 0.55 * Math.sqrt(rise))) / Math.sqrt(rules.length);
  // Where no rule makes the player go back, a harder answer can only be longer by taking in more cells.
  const mostRests = (0.45 + 0.15 * Math.max(0, challenge - 0.5)) * cells.length;
  let work = 0;

  /** `Infinity` if there is then no win; nothing if the search gave up. */
  function turnsWithout(draft: Draft, rule: MazeRule): number | undefined {
    const others = rules.filter((other) => other !== rule);
    if (!others.length) {
      work += (draft.items.length * cells.length) / 2;
      return (solutionOf({ ...draft, rules: undefined })?.length ?? Infinity) - 1;
    }
    const pieces = draft.pieces.filter((piece) => !owns(rule, piece));
    const maze: Maze = { ...draft, rules: others, pieces };
    const search = searchStates(maze, walkerAtStart(maze), { budget: MOST_STATES_OF_A_DRAFT });
    work += search.cost;
    return search.gaveUp ? undefined : (search.turns?.length ?? Infinity);
  }

  function isMet(draft: Draft, { firstTurns, crossed }: Survey, piece: Piece): boolean {
    const { kind, cell, to = cell } = piece;
    if (obstacleKinds.has(kind))
      return stepsOnto(draft, piece).some(({ from }) => firstTurns[from]);
    if (kinds.get(kind)!.on === 'passage') return crossed.has(passageId(cell, to));
    return !!(firstTurns[cell] || firstTurns[to]);
  }

  /** A piece on a passage earns its place best by holding the player back, and letting them through later. */
  function idleness(draft: Draft, { firstTurns }: Survey, answer: Answer): number {
    const { pieces } = draft;
    const idlers = sumOf(pieces, (piece) => {
      const { kind, cell, to } = piece;
      if (obstacleKinds.has(kind))
        return !stepsOnto(draft, piece).some(({ from }) => answer.cells.includes(from));
      if (kinds.get(kind)!.on !== 'passage') return !answer.cells.includes(cell);
      const delay = Math.abs(firstTurns[cell] - firstTurns[to!]) - 1;
      const holdsBack = Math.min(1, Math.max(0, delay) / (0.2 * wantedTurns));
      if (answer.crossed.has(passageId(cell, to!))) return 0.6 * (1 - holdsBack);
      // One that could open, and never does for the answer, is only a wall.
      return changingKinds.has(kind) ? 1.5 : 1 - holdsBack / 2;
    });
    return idlers / Math.max(4, pieces.length);
  }

  /** Things that huddle together, or round the ends, leave the rest of the board bare. */
  function crowding({ pieces, items }: Draft): number {
    const pairs = pieces.filter(({ kind }) => kinds.get(kind)!.on === 'pair');
    const spots = [start, goals[0], ...[...items, ...pieces].map(({ cell }) => cell)];
    for (const { to } of pairs) spots.push(to!);
    const spacing = Math.min(0.4 * side, side / Math.sqrt(spots.length));
    let sum = sumOf(pairs, ({ cell, to }) => shortOf(0.7 * side, asTheCrowFlies(cell, to!)));
    spots.forEach((spot, at) => {
      for (let other = 0; other < at; other++) {
        const overlap = shortOf(spacing, asTheCrowFlies(spot, spots[other]));
        sum += overlap * overlap;
      }
    });
    return sum;
  }

  function missOfLayout(draft: Draft, answer: Answer): number {
    const fromAnswer = searchFrom(open, answer.cells).depths;
    const reach = 1 + side * (0.3 - 0.15 * rise);
    const detours = searchFrom(draft, answer.rests).depths;
    let [bareParts, bareCells, wrongWays] = [0, 0, 0];
    for (const cell of cells) {
      bareParts += shortOf(fromAnswer[cell], reach);
      if (draft.cells[cell] === open.cells[cell] && passageCount(open, cell) > 3) bareCells++;
      if (detours[cell] === WRONG_WAY_STEPS + 1) wrongWays++;
    }
    const returns = answer.cells.length - new Set(answer.cells).size;
    const corridor = shortOf(answer.rests.length, mostRests);
    return (
      (WEIGHTS.bareParts * bareParts +
        WEIGHTS.bareCells * bareCells +
        WEIGHTS.corridor * corridor) /
        cells.length +
      WEIGHTS.fewWrongWays * shortOf(1, wrongWays / (0.1 * cells.length)) +
      WEIGHTS.fewReturns * shortOf(1, (returns + 1) / (side * rise + 1)) +
      WEIGHTS.crowding * crowding(draft)
    );
  }

  function verdictOn(draft: Draft, most: number): Verdict | undefined {
    const { regions, sizes } = regionsOf(draft);
    if (sizes.some((size) => size < SMALLEST_REGION)) return;
    const survey = surveyOf(draft, !mayTrap, MOST_STATES_OF_A_DRAFT);
    const { turns, firstTurns, stranded } = survey;
    work += survey.cost + cells.length / 2;
    const reached = cells.filter((cell) => firstTurns[cell]);
    if (survey.gaveUp || !turns) {
      // The more that play can reach, the nearer a win is likely to be.
      const miss = survey.gaveUp ? 2 * UNWINNABLE : UNWINNABLE - reached.length;
      const fault = survey.gaveUp ? 'with few enough states' : 'that can be won';
      return miss > most
        ? undefined
        : { miss, canBeWon: false, focus: reached, suspects: [], fault };
    }

    const offLength = Math.abs(turns.length - wantedTurns) / wantedTurns;
    let miss = WEIGHTS.length * offLength * (0.5 + offLength);
    miss += (WEIGHTS.unreachedCells * (cells.length - reached.length)) / cells.length;
    let fault: string | undefined;
    function blame(count: number | boolean, promise: string): void {
      miss += Number(count) * FAULT;
      if (count) fault ??= promise;
    }
    const entered = new Set(reached.map((cell) => regions[cell]));
    blame(sizes.length - entered.size, 'with no sealed cell');
    blame(stranded && 1 + 8 * stranded, 'that cannot strand the player (see mayTrap)');
    const suspects: number[] = [];
    for (const [at, piece] of draft.pieces.entries()) {
      if (isMet(draft, survey, piece)) continue;
      blame(1, `in which play can meet every "${piece.kind}"`);
      suspects.push(at);
    }
    if (miss > most) return;

    const answer = traceOf(draft, turns);
    const bypassed = sumOf(doors, (door) => !answer.crossed.has(passageId(...door)));
    blame(bypassed, 'whose answer leads through every door');
    miss += WEIGHTS.idlePieces * idleness(draft, survey, answer) + missOfLayout(draft, answer);
    for (const rule of rules) {
      if (miss > most) return;
      const gap = Math.abs((turnsWithout(draft, rule) ?? turns.length) - turns.length);
      blame(!gap, `that needs the rule "${rule.name}"`);
      if (!gap)
        suspects.push(...[...draft.pieces.keys()].filter((at) => owns(rule, draft.pieces[at])));
      miss += (WEIGHTS.needlessRule * shortOf(1, gap / wantedGap)) / rules.length;
    }
    return miss > most ? undefined : { miss, canBeWon: true, focus: answer.cells, suspects, fault };
  }

  return { verdictOn, work: () => work };
}
