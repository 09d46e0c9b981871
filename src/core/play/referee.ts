import { checkChoice } from '../checks.js';
import { DIRECTIONS } from '../direction.js';
import { MazeError, refuse } from '../error.js';
import { checkCell, doorBetween, type Maze } from '../grid.js';
import { remembering } from '../remembering.js';
import type { Direction, Turn } from '../types.js';
import { coinsLeft, isLocked, walkerAt } from '../walk.js';
import type { Effect, RuleStep } from './definition.js';
import type { Blocked, Notice, PassedCell, Played, Referee, Walker } from './engine.js';
import { blaming, faultOf } from './faults.js';
import { frozenJson } from './json.js';
import { noticeOf } from './notices.js';
import { bindRules, type BoundRule } from './rule-board.js';
import { canWait } from './turn.js';

/** Enough to see a slide repeat that first crosses the largest board in every direction. */
const MOST_STEPS = 100_000;

const EFFECT_FIELDS = ['state', 'slide', 'jump', 'lost', 'say', 'sound', 'moved'];

const WALL: Blocked = { blockedBy: 'wall' };
const DOOR: Blocked = { blockedBy: 'door' };
const NO_EFFECTS: readonly Notice[] = [];

/** A turn under way. */
interface Progress {
  cell: number;
  held: number;
  states: readonly unknown[];
  lostTo: string | undefined;
  readonly passed: PassedCell[];
  /** None in a silent turn. */
  readonly effects: Notice[] | undefined;
  /** What the latest step has asked for, and who asked. */
  slide: Direction | undefined;
  slider: BoundRule | undefined;
  jump: number;
  jumper: BoundRule | undefined;
}

const progressFrom = (
  { cell, held, states }: Walker,
  passed: PassedCell[],
  effects: Notice[] | undefined,
): Progress => ({
  cell,
  held,
  states: states!,
  lostTo: undefined,
  passed,
  effects,
  slide: undefined,
  slider: undefined,
  jump: -1,
  jumper: undefined,
});

function playedOf(now: Progress, turn: Turn, arrived: boolean, owesAfterTurn: boolean): Played {
  const { cell, held, states, lostTo, passed, effects = NO_EFFECTS } = now;
  return { turn, walker: { cell, held, states, lostTo }, passed, arrived, effects, owesAfterTurn };
}

/** A promise would pass for a yes, or for an effect that does nothing. */
function answered<T>(answer: T): T {
  if (answer instanceof Promise) throw new TypeError('it must answer at once, not by a promise');
  return answer;
}

/** A function that returns nothing has more likely forgotten its yes than meant a no. */
function agreed(answer: boolean): boolean {
  if (answer === undefined) refuse('its answer', 'true or false', answer);
  return answered(answer);
}

const sameStates = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

function createReferee(maze: Maze): Referee {
  const { rules, positions, beyond } = bindRules(maze);
  const [allowing, entering, following, judging] = (
    ['allows', 'enter', 'afterTurn', 'allowsWin'] as const
  ).map((hook) => rules.filter(({ definition }) => definition[hook]));
  const hasItems = !!maze.items?.length;
  const mayWait = canWait(maze);
  const isGoal = new Uint8Array(positions.length);
  for (const goal of maze.goals) isGoal[goal] = 1;

  const stepFor = (
    { at, board }: BoundRule,
    { states }: Progress,
    from: number,
    to: number,
    direction: Direction,
  ): RuleStep<unknown> => ({
    from: positions[from],
    to: positions[to],
    direction,
    state: states[at],
    board,
  });

  function obstacleTo(now: Progress, to: number, direction: Direction): Blocked | undefined {
    if (hasItems && isLocked(maze, now.held, doorBetween(maze, now.cell, to))) return DOOR;
    for (const rule of allowing) {
      try {
        if (!agreed(rule.definition.allows!(stepFor(rule, now, now.cell, to, direction)))) {
          return { blockedBy: 'rule', rule: rule.name };
        }
      } catch (error) {
        throw faultOf(rule.name, 'allows', error);
      }
    }
  }

  function apply(now: Progress, rule: BoundRule, effect: Effect<unknown>, at: number): void {
    if (typeof answered(effect) !== 'object') refuse('its answer', 'an object or false', effect);
    for (const field in effect) {
      if (!EFFECT_FIELDS.includes(field))
        refuse('its answer', `an object with some of ${EFFECT_FIELDS.join(', ')}`, effect);
    }
    const { state } = effect;
    if (state !== undefined && state !== now.states[rule.at]) {
      const states = now.states.slice();
      states[rule.at] = frozenJson('state', state);
      now.states = states;
    }
    if (effect.lost) now.lostTo ??= rule.name;
    const notice = now.effects && noticeOf(maze, rule, effect, at);
    if (notice) now.effects!.push(notice);
  }

  /** The rule that has made the player jump is not told of the landing. */
  function enter(now: Progress, to: number, direction: Direction, jumper?: BoundRule): void {
    const from = now.cell;
    now.cell = to;
    if (hasItems) now.held = walkerAt(maze, to, now.held).held;
    now.passed.push({ cell: to, jumped: !!jumper });
    for (const rule of entering) {
      if (rule === jumper) continue;
      try {
        const effect = rule.definition.enter!(stepFor(rule, now, from, to, direction));
        if (!effect) continue;
        apply(now, rule, effect, now.passed.length - 1);
        if (effect.slide && !now.slider) {
          now.slide = checkChoice('slide', effect.slide, DIRECTIONS);
          now.slider = rule;
        }
        if (effect.jump && !now.jumper) {
          now.jump = checkCell('jump', maze, effect.jump);
          now.jumper = rule;
        }
      } catch (error) {
        throw faultOf(rule.name, 'enter', error);
      }
    }
  }

  function afterTurn(now: Progress): void {
    for (const rule of following) {
      try {
        const { at, board, definition } = rule;
        const cell = positions[now.cell];
        const effect: Effect<unknown> | false | undefined = definition.afterTurn!({
          cell,
          state: now.states[at],
          board,
        });
        if (!effect) continue;
        if (effect.slide || effect.jump) throw new TypeError('only enter can slide or jump');
        apply(now, rule, effect, now.passed.length);
      } catch (error) {
        throw faultOf(rule.name, 'afterTurn', error);
      }
    }
  }

  const allowsWin = ({ states, lostTo }: Walker): boolean =>
    !lostTo &&
    judging.every(({ at, name, definition, board }) =>
      blaming(name, 'allowsWin', () =>
        agreed(definition.allowsWin!({ state: states![at], board })),
      ),
    );

  const isOnOpenGoal = (now: Progress): boolean =>
    isGoal[now.cell] === 1 && !coinsLeft(maze, now.held) && allowsWin(now);

  /** Takes a step that is known to be allowed, and all that follow from it. Tells how they ended. */
  function walk(now: Progress, to: number, direction: Direction): 'goal' | 'rest' | Blocked {
    // Brent's way to find a cycle: compare with one earlier moment, renewed at each power of two.
    let earlier: (Walker & { direction: Direction }) | undefined;
    for (let steps = 1; ; steps++) {
      now.slider = now.jumper = undefined;
      enter(now, to, direction);
      if (now.jumper && !now.lostTo) enter(now, now.jump, direction, now.jumper);
      if (isOnOpenGoal(now)) return 'goal';
      const { cell, held, states, slider, lostTo } = now as Progress;
      if (lostTo || !slider) return 'rest';
      direction = now.slide!;
      to = beyond(cell, direction);
      if (to < 0 || obstacleTo(now, to, direction)) return 'rest';
      if (earlier?.cell === cell && earlier.direction === direction && earlier.held === held) {
        if (sameStates(earlier.states!, states))
          return { blockedBy: 'rule', rule: slider.name, steps };
      }
      if (!(steps & (steps - 1))) earlier = { cell, held, states, direction };
      if (steps === MOST_STEPS) {
        throw new MazeError(
          'invalid-option',
          `The rule "${slider.name}" never ends a turn: the player still slid after ${MOST_STEPS} steps.`,
        );
      }
    }
  }

  return {
    firstStates: rules.map(({ name, definition: { start }, board }) =>
      start ? blaming(name, 'start', () => frozenJson('state', start(board))) : null,
    ),
    allowsWin,
    play(walker, turn, silent) {
      if (walker.lostTo) return { blockedBy: 'rule', rule: walker.lostTo };
      const to = turn === 'wait' ? walker.cell : beyond(walker.cell, turn);
      if (to < 0 || (turn === 'wait' && !mayWait)) return WALL;
      const now = progressFrom(walker, [], silent ? undefined : []);
      const end = turn === 'wait' ? 'rest' : (obstacleTo(now, to, turn) ?? walk(now, to, turn));
      if (end === 'goal') return playedOf(now, turn, true, true);
      if (end !== 'rest') return end;
      if (!now.lostTo) afterTurn(now);
      // `afterTurn` may open the goal under a player who stands on it.
      return playedOf(now, turn, isOnOpenGoal(now), false);
    },
    rest({ turn, walker, passed, effects }) {
      const now = progressFrom(walker, [...passed], [...effects]);
      afterTurn(now);
      return playedOf(now, turn, false, false);
    },
  };
}

export const refereeOf = /* @__PURE__ */ remembering(createReferee);
