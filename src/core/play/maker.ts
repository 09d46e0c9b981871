import type { Plan } from '../assemble.js';
import type { Board } from '../board.js';
import { MAX_PUZZLE_CELLS } from '../checks.js';
import { MazeError, refuse } from '../error.js';
import type { Maze } from '../grid.js';
import { createRandom } from '../random.js';
import type { MazeRule } from '../types.js';
import { cellsThatExist, createDrafter, type Draft } from './drafts.js';
import { definitionOf } from './engine.js';
import { blaming } from './faults.js';
import { createJudge, FAULT, type Verdict } from './judge.js';
import { checkRulesFit, kindsOf } from './pieces.js';
import { MOST_STATES, namesOf } from './search.js';

const MIN_PUZZLE_CELLS = 25;
/** The share of cells that may hold a piece or an item. As many passages may hold a piece or a door. */
const MOST_FILLED = 0.4;

// The budgets count changes tried and states searched, never time, so a seed gives one puzzle everywhere.
const MOST_CHANGES = 1500;
const WORK = 200_000;
/** A draft that has broken a promise for this many changes is given up for a fresh one. */
const PATIENCE = 500;
const MOST_DRAFTS = 12;
const MOST_WORK = 8_000_000;
const SLACK = 6;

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

  let states = cells * (1 << plan.coins) * (plan.doors + 1);
  for (const rule of rules) {
    const { name, states: statesOn, allows, enter, afterTurn, allowsWin } = definitionOf(rule);
    if (!allows && !enter && !afterTurn && !allowsWin) {
      const cause = 'it has none of allows, enter, afterTurn and allowsWin';
      throw new MazeError('invalid-option', `No puzzle can need the rule "${name}": ${cause}.`);
    }
    states *= blaming(name, 'states', () => {
      const count = statesOn ? statesOn(cells) : 1;
      return typeof count === 'number' && count >= 1 ? count : refuse('it', '1 or more', count);
    });
  }
  if (states > MOST_STATES) {
    throw new MazeError(
      'invalid-option',
      `A puzzle of ${cells} cells under ${namesOf({ rules })} could have ${states} states, and the limit is ${MOST_STATES}. Use a smaller size, or fewer pieces or coins.`,
    );
  }
}

/**
 * Climbs towards the puzzle that is wanted: it changes a wall or moves a piece, searches, and keeps
 * the change unless the puzzle is further from its aim. It knows no rule by name.
 */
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
  for (let attempt = 0, work = 0; attempt < MOST_DRAFTS && work < MOST_WORK; attempt++) {
    const drafter = createDrafter(board, plan, rules, `${seed}/puzzle/${attempt}`, random);
    const judge = createJudge(drafter.first, challenge);
    let draft = drafter.first;
    let verdict = judge.verdictOn(draft, Infinity)!;
    let best: { draft: Draft; verdict: Verdict } = { draft, verdict };
    for (let changes = 0; ; changes++) {
      const spent = Math.max(changes / MOST_CHANGES, judge.work() / WORK);
      const isSound = best.verdict.miss < FAULT;
      if (isSound && spent >= 1) return best.draft;
      if (!isSound && (changes >= PATIENCE || work + judge.work() >= MOST_WORK)) break;
      const changed = drafter.change(draft, verdict.answer);
      const judged =
        changed && judge.verdictOn(changed, verdict.miss + (isSound ? SLACK * (1 - spent) : 0));
      if (!judged) continue;
      [draft, verdict] = [changed, judged];
      if (verdict.miss <= best.verdict.miss) best = { draft, verdict };
    }
    fault = best.verdict.fault;
    work += judge.work();
  }
  throw new MazeError(
    'unsolvable',
    `Under ${namesOf({ rules })}, no puzzle was found ${fault}. Try another size, or other counts of pieces.`,
  );
}
