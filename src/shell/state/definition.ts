import { checkNumber, checkTypes } from '../../core/checks.js';
import type { BestRun, BestScore, GameOptions, GameStatus, SaveOptions } from './types.js';

export type GameName = 'maze' | 'chase' | 'snake' | 'puzzle';

/** What the shell reads of a game's state. */
export interface GameState {
  /** Pausing is the shell's affair, so rules never see it. */
  readonly status: Exclude<GameStatus, 'paused'>;
  /** The seed as the host is told it; null where it has no say in the board. */
  readonly seed: string | null;
}

/** The types that one game plays with. */
export interface GameTypes {
  options: Omit<GameOptions<never, never>, 'size'> & {
    onLose?: (result: never) => void;
    speed?: number;
  } & SaveOptions;
  /** The options that decide the board, and the choices that the player has made since. */
  setup: object;
  state: GameState;
  action: { readonly type: string };
  event: { readonly type: string };
  result: object;
  best: BestRun | BestScore;
}

/** What the shell must know to run a game. */
export interface Definition<G extends GameTypes> {
  readonly name: GameName;
  /** It has a `speed`, it pauses when the player leaves, and a move resumes it. */
  readonly realTime?: boolean;
  readonly setupNames: readonly (keyof G['setup'] & keyof G['options'])[];
  /** One spelling for all options that give the same boards. Saves depend on it, so a new option is left out at its default. */
  canonical(setup: G['setup']): G['setup'];
  /** Refuses bad options other than the setup. It runs on every render. */
  check(options: G['options']): void;
  /** `again` is true for any board after the first. */
  begin(setup: G['setup'], seed: string, again?: boolean): G['state'];
  restart(state: G['state']): G['state'];
  /** Leaves the given state as it was, and returns that very state when nothing changes. */
  step(
    state: G['state'],
    action: G['action'],
    emit: (event: G['event']) => void,
    options: G['options'],
    elapsedMs: number,
  ): G['state'];
  /** The time until the next action of type 'tick', at a speed of 1; 0 while nothing moves by itself. */
  tickMs(state: G['state']): number;
  /** By default the clock runs while the game does. It may wait longer, or run until the end whatever happens. */
  clockOf?(state: G['state']): 'waits' | 'never-stops' | false;
  /** The player has done nothing that would be worth saving. */
  isUntouched?(state: G['state']): boolean;
  /** Whether Restart or New game would throw away enough to be worth a question. */
  isAtStake(state: G['state'], elapsedMs: number, by: 'restart' | 'new'): boolean;
  /** Turns an event into the host's callback. It may return the host's answer, as an action. */
  report(event: G['event'], options: G['options'], elapsedMs: number): G['action'] | void;
  resultOf(state: G['state'], elapsedMs: number): G['result'];
}

/** From here on, a game is not given up by one slip of a finger. */
export const LONG_GAME_MOVES = 12;
export const LONG_GAME_MS = 10_000;

export function checkRealTime(options: { speed?: number; onScore?: unknown }): void {
  checkNumber('speed', options.speed ?? 1, 0.1, 10);
  checkTypes('function', options, 'onScore');
}
