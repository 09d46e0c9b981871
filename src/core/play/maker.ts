import type { Plan } from '../assemble.js';
import type { Board } from '../board.js';
import { MAX_PUZZLE_CELLS } from '../checks.js';
import { MazeError, refuse } from '../error.js';
import type { Maze } from '../grid.js';
import { createRandom } from '../random.js';
import type { MazeRule } from '../types.js';
import { cellsThatExist, createDrafter, type Draft, type Drafter } from './drafts.js';
import { definitionOf } from './engine.js';
import { blaming } from './faults.js';
import { createJudge, type Judge, type Verdict } from './judge.js';
import { checkRulesFit, kindsOf } from './pieces.js';
import { MOST_STATES, namesOf } from './search.js';

const MIN_PUZZLE_CELLS = 25;
/** The share of cells that may hold a piece or an item. As many passages may hold a piece or a door. */
const MOST_FILLED = 0.4;

// The budgets count changes tried and states searched, never time, so a seed gives one puzzle
// everywhere. The first two are for one rule on 100 cells, and grow with both.
const CHANGES = 900;
const WORK = 100_000;
const MOST_SCALE = 4;
/** A draft that still breaks a promise after this many changes is given up for a fresh one. */
const PATIENCE = 600;
const MOST_DRAFTS = 12;
const MOST_WORK = 8_000_000;
/** How much worse a change may make a puzzle at first. It falls to nothing, and lets the climb leave a small hill. */
const SLACK = 6;
/** While a promise is broken, taste must not stand in the way of a change that may lead to mending it. */
const SLACK_TO_MEND = 100;

type Items = Pick<Plan, 'coins' | 'doors'>;

/** About how many states a puzzle could have, by its rules' own word, and if keys are found in the order of their doors. */
function statesOn(cells: number, rules: readonly MazeRule[], { coins, doors }: Items): number {
  let states = cells * (1 << coins) * (doors + 1);
  for (const rule of rules) {
    states *= blaming(rule.name, 'states', () => {
      const countOn = definitionOf(rule).states;
      const count = countOn ? countOn(cells) : 1;
      return typeof count === 'number' && count >= 1 ? count : refuse('it', '1 or more', count);
    });
  }
  return states;
}

export function mostPuzzleCells(rules: readonly MazeRule[], items: Items): number {
  let cells = MAX_PUZZLE_CELLS;
  while (cells > MIN_PUZZLE_CELLS && statesOn(cells, rules, items) > MOST_STATES) cells--;
  return cells;
}

/** Refuses what would fail whatever the seed. */
function checkPuzzle(board: Board, plan: Plan, rules: readonly MazeRule[]): void {
  const cells = cellsThatExist(board).length;
  if (cells < MIN_PUZZLE_CELLS || cells > MAX_PUZZLE_CELLS) {
    refuse(
      'size',
      `from ${MIN_PUZZLE_CELLS} to ${MAX_PUZZLE_CELLS} cells in all with rules`,
      cells,
    );
  }
  for (const name of ['loops', 'weave'] as const) {
    if (plan[name]) refuse(name, 'left out beside rules', plan[name]);
  }
  checkRulesFit(board.lattice, rules);
  if (plan.start === plan.goal) {
    refuse('goal', 'another cell than the start with rules', board.lattice.cellAt(plan.goal));
  }

  const room = Math.floor(cells * MOST_FILLED);
  const kinds = [...kindsOf(rules)].filter(([, { count }]) => count);
  for (const place of ['cells', 'passages']) {
    const here = kinds.filter(([, { on }]) => (on === 'passage') === (place === 'passages'));
    const others = plan.doors + (place === 'cells' ? plan.coins : 0);
    const wanted = here.reduce(
      (sum, [, { on, count }]) => sum + count * (on === 'pair' ? 2 : 1),
      others,
    );
    if (wanted > room) {
      const names = [...here.map(([kind]) => `"${kind}"`), ...(others ? ['coins and doors'] : [])];
      const subject = `The count of ${place} taken by ${names.join(', ')}`;
      refuse(subject, `at most ${room} in a puzzle of ${cells} cells`, wanted);
    }
  }

  for (const rule of rules) {
    const { name, allows, enter, afterTurn, allowsWin } = definitionOf(rule);
    if (!allows && !enter && !afterTurn && !allowsWin) {
      const cause = 'it has none of allows, enter, afterTurn and allowsWin';
      throw new MazeError('invalid-option', `No puzzle can need the rule "${name}": ${cause}.`);
    }
  }
  const states = statesOn(cells, rules, plan);
  if (states > MOST_STATES) {
    throw new MazeError(
      'invalid-option',
      `A puzzle of ${cells} cells under ${namesOf({ rules })} could have ${states} states, and the limit is ${MOST_STATES}. Use a smaller size, or fewer pieces or coins.`,
    );
  }
}

interface Attempt {
  readonly draft: Draft;
  readonly verdict: Verdict;
}

/** Changes a wall or moves a piece, searches, and keeps the change unless the puzzle is further from its aim. */
function climb({ first, change }: Drafter, judge: Judge, workLeft: number): Attempt {
  const area = Math.max(1, cellsThatExist(first).length / 100);
  // A larger board needs more changes, and each of them a longer search.
  const scale = Math.min(MOST_SCALE, area * Math.sqrt(first.rules.length));
  let now: Attempt = { draft: first, verdict: judge.verdictOn(first, Infinity)! };
  let best = now;
  for (let changes = 0; ; changes++) {
    const spent = Math.max(changes / CHANGES, judge.work() / WORK / scale) / scale;
    const isSound = !best.verdict.fault;
    if (isSound ? spent >= 1 : changes >= PATIENCE * scale || judge.work() >= workLeft) return best;
    const draft = change(now.draft, now.verdict);
    const slack = isSound ? SLACK * (1 - spent) : now.verdict.canBeWon ? SLACK_TO_MEND : 0;
    const verdict = draft && judge.verdictOn(draft, now.verdict.miss + slack);
    if (!verdict) continue;
    now = { draft, verdict };
    if (verdict.miss <= best.verdict.miss) best = now;
  }
}

/** A puzzle for any rules, of which it knows none by name. `board` has every wall standing. */
export function makePuzzle(
  board: Board,
  plan: Plan,
  rules: readonly MazeRule[],
  seed: string,
  challenge: number,
): Maze {
  checkPuzzle(board, plan, rules);
  const random = createRandom(seed, 'puzzle');
  let fault: string | undefined;
  for (let drafts = 0, work = 0; drafts < MOST_DRAFTS && work < MOST_WORK; drafts++) {
    const drafter = createDrafter(board, plan, rules, `${seed}/puzzle/${drafts}`, random);
    const judge = createJudge(drafter.first, challenge);
    const { draft, verdict } = climb(drafter, judge, MOST_WORK - work);
    // A copy, so that the grid does not keep the tables which were made to search the draft.
    if (!verdict.fault) return { ...draft };
    fault = verdict.fault;
    work += judge.work();
  }
  throw new MazeError(
    'unsolvable',
    `Under ${namesOf({ rules })}, no puzzle was found ${fault}. Try another seed or size, or other counts of pieces.`,
  );
}
