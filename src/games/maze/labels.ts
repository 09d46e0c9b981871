import { checkObject } from '../../core/checks.js';
import { refuse } from '../../core/error.js';
import type { Maze } from '../../core/grid.js';
import { ruleWord } from '../../core/play/words.js';
import type { Direction } from '../../core/types.js';
import { sharedLabels, type SharedLabels } from '../../shell/labels.js';

/** All the text of the maze. */
export interface MazeLabels extends SharedLabels {
  /** The board's name, unless `aria-label` gives one. */
  maze: string;
  mazeHelp: string;
  /** The rules that Help gives for a board that has such things. The message line gives the first of them. */
  coinsRule: (count: number) => string;
  doorsRule: string;
  bridgesRule: string;
  fogRule: string;
  clockRule: (timeLimitMs: number) => string;
  /** The terms of a contest, on its cover and in Help. */
  contestRule: (timeLimitMs: number | undefined) => string;
  start: string;
  giveUp: string;
  giveUpQuestion: string;
  runHelp: string;
  diagonalsHelp: string;
  /** In its place, where `controls.keys` is `'arrows'`. */
  cornerKeysHelp: string;
  easy: string;
  medium: string;
  hard: string;
  zoomIn: string;
  zoomOut: string;
  nextLevel: string;
  /** The moves made, against the fewest possible. */
  movesOfFewest: (moves: number, fewest: number) => string;
  /** Shows the way walked. */
  route: string;
  /** That way in words: each leg is some steps in one direction. */
  legs: (legs: { direction: Direction; steps: number }[]) => string;
  copy: string;
  copied: string;
  /** A place in a circle, counted from 1; ring 0 is the centre. */
  ringPlace: (ring: number, place: number) => string;
  bump: (direction: Direction) => string;
  goal: string;
  /** The player has reached a marker with this label. */
  reached: (label: string) => string;
  nextStep: (direction: Direction) => string;
  noRoute: string;
  /** In its place, where the player's own moves have spoiled a puzzle. */
  noWinLeft: string;
  /** The button that lets a turn pass, and how Help and a hint speak of that. */
  wait: string;
  waitHelp: string;
  nextWait: string;
  /** Some waits in a row, in a route or after one. */
  waits: (count: number) => string;
  /** Names one of several pieces of a kind. They are counted from 1. */
  numbered: (label: string, number: number) => string;
  /** For each rule by its name: text in place of its `words`, and of the labels of its kinds of piece. `'help steps=1'` wins over `help` where the rule has that option. */
  rules: Record<string, Record<string, string>>;
  /** Said when `canWin` refuses. */
  notYet: string;
  /** Said when `canMove` refuses. */
  barred: (direction: Direction) => string;
  coin: string;
  /** Names a key by its colour and outline. Doors are counted from 0, as in `grid.doors`. */
  key: (door: number) => string;
  /** The stats of what is held. */
  coins: (held: number, all: number) => string;
  keys: (held: number, all: number) => string;
  /** Why a door does not open. It is given the name of its key. */
  locked: (direction: Direction, key: string) => string;
  /** Why the goal does not open. */
  coinsLeft: (count: number) => string;
  onBridge: string;
  /** The open ways that lead under a bridge. */
  underBridge: (directions: Direction[]) => string;
  wentUnder: string;
  /** The warning before the time limit. */
  timeLeft: (seconds: number) => string;
  timeUp: string;
}

export const mazeLabels: MazeLabels = {
  ...sharedLabels,
  maze: 'Maze',
  mazeHelp: 'Find the way through the maze to the goal.',
  coinsRule: (count) =>
    `Collect ${['the coin', 'both coins'][count - 1] ?? `all ${count} coins`} to open the goal.`,
  doorsRule: 'Pick up a key to open the lock that matches it.',
  bridgesRule: 'At a bridge, go straight on: over it, or under it.',
  fogRule: 'The fog lifts as you walk.',
  clockRule: (timeLimitMs) =>
    `You have ${sharedLabels.time(timeLimitMs + 999)} from your first move.`,
  contestRule: (timeLimitMs) =>
    timeLimitMs
      ? `One attempt. You have ${sharedLabels.time(timeLimitMs + 999)} from Start, and the clock never stops.`
      : 'One attempt. The clock runs from Start until you reach the goal.',
  start: 'Start',
  giveUp: 'Give up',
  giveUpQuestion: 'Give up? There is no second try.',
  runHelp: 'A swipe, or Shift with a key, runs to the next junction. You can also drag the player.',
  diagonalsHelp: 'Q, E, Z and C go up-left, up-right, down-left and down-right.',
  cornerKeysHelp:
    'Home, Page Up, End and Page Down go up-left, up-right, down-left and down-right.',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  nextLevel: 'Next level',
  movesOfFewest: (moves, fewest) => `${sharedLabels.moves(moves)} (fewest possible: ${fewest})`,
  route: 'Route',
  legs: (legs) => legs.map(({ direction, steps }) => `${steps} ${direction}`).join(', '),
  copy: 'Copy',
  copied: 'Copied',
  ringPlace: (ring, place) => (ring ? `Ring ${ring}, cell ${place}` : 'Centre'),
  bump: (direction) => `Blocked: wall ${direction}.`,
  goal: 'Goal',
  reached: (label) => `${label}.`,
  nextStep: (direction) => `Hint: go ${direction}.`,
  noRoute: 'There is no route to the goal.',
  noWinLeft: 'There is no way to win from here. Use Undo.',
  wait: 'Wait',
  waitHelp: 'Wait, or the full stop key, lets a turn pass.',
  nextWait: 'Hint: wait.',
  waits: (count) => (count === 1 ? 'wait' : `wait ${count} times`),
  numbered: (label, number) => `${label} ${number}`,
  rules: {},
  notYet: 'The goal is not open yet.',
  barred: (direction) => `Blocked: the way ${direction} is closed.`,
  coin: 'Coin',
  key: (door) => `${['Purple round', 'Teal triangle', 'Orange square', 'Pink diamond'][door]} key`,
  coins: (held, all) => `${held}/${all} coin${all === 1 ? '' : 's'}`,
  keys: (held, all) => `${held}/${all} key${all === 1 ? '' : 's'}`,
  locked: (direction, key) => `Locked door ${direction}. ${key} needed.`,
  coinsLeft: (count) => `The goal opens after ${count} more coin${count === 1 ? '' : 's'}.`,
  onBridge: 'On a bridge.',
  underBridge: (directions) => `Under a bridge: ${directions.join(', ')}.`,
  wentUnder: 'Passed under a bridge.',
  timeLeft: (seconds) => `${seconds} second${seconds === 1 ? '' : 's'} left.`,
  timeUp: 'Time is up',
};

/** A word of the maze's rule of that name. */
export function wordsOf(
  { rules }: Pick<Maze, 'rules'>,
  rule: string,
  name: string,
  labels: Pick<MazeLabels, 'rules'>,
): string | undefined {
  return ruleWord(
    rules!.find((each) => each.name === rule)!,
    name,
    labels,
  );
}

export function checkRuleLabels(given: MazeLabels['rules'] | undefined): void {
  checkObject('labels.rules', given ?? {});
  for (const [rule, words] of Object.entries(given ?? {})) {
    checkObject(`labels.rules.${rule}`, words);
    for (const [name, text] of Object.entries(words))
      if (typeof text !== 'string') refuse(`labels.rules.${rule}.${name}`, 'a string', text);
  }
}
