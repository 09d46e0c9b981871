import { checkNumber, checkTypes } from '../../core/checks.js';
import type { BestRun, BestScore, GameOptions, GameStatus, SaveOptions } from './types.js';

export type GameName = 'maze' | 'chase' | 'snake' | 'puzzle';

/** The types that one game plays with. */
export interface GameTypes {
  options: Omit<GameOptions<never, never>, 'size'> & {
    onLose?: (result: never) => void;
    speed?: number;
  } & SaveOptions;
  /** The options that decide the board, and the choices that the player has made since. */
  setup: object;
  /** Pausing is the shell's affair, so rules never see it. */
  state: { readonly status: Exclude<GameStatus, 'paused'> };
  action: { readonly type: string };
  event: { readonly type: string };
  result: object;
  best: BestRun | BestScore;
}

/** What the shell must know to run a game. */
export interface Definition<G extends GameTypes> {
  readonly name: GameName;
  readonly setupNames: readonly (keyof G['setup'] & keyof G['options'])[];
  /** Refuses bad options other than the setup. It runs on every render. */
  check(options: G['options']): void;
  /** `again` is true for any board after the first. */
  begin(setup: G['setup'], seed: string, again?: boolean): G['state'];
  /** The host has given the board, so New game is Restart. */
  isFixed?(setup: G['setup']): boolean;
  /** The seed has no say in a given board, and is reported as null. */
  readonly fixedIsSeedless?: boolean;
  /** Choices that New game puts back, such as the level. */
  readonly newGameResets?: G['setup'];
  restart(state: G['state']): G['state'];
  /** Leaves the given state as it was, and returns that very state when nothing changes. */
  step(
    state: G['state'],
    action: G['action'],
    emit: (event: G['event']) => void,
    options: G['options'],
  ): G['state'];
  /** For an action of several steps: the rest of it, played once the host has heard of this step. */
  restOf?(action: G['action'], before: G['state'], after: G['state']): G['action'] | undefined;
  /** An action that the options call for. It is asked for after every render. */
  actionFor?(state: G['state'], options: G['options']): G['action'] | undefined;
  /** The time until the next action of type 'tick', at a speed of 1; 0 while nothing moves by itself. */
  tickMs(state: G['state']): number;
  /** It has a `speed`, it pauses when the player leaves, and a move resumes it. */
  readonly realTime?: boolean;
  /** The game has begun, but its clock should not run yet. */
  clockWaits?(state: G['state']): boolean;
  /** The player has done nothing that would be worth saving. */
  isUntouched?(state: G['state']): boolean;
  /** A game that has come this far is not given up by one slip of a finger. */
  isLong(state: G['state'], elapsedMs: number): boolean;
  /** An action to apply when the clock reaches a time. It must lead to a state with another alarm, or end the game. */
  alarmOf?(state: G['state']): { atMs: number; action: G['action'] } | undefined;
  /** Turns an event into the host's callback. It may return an action to apply in reply. */
  report(event: G['event'], options: G['options'], elapsedMs: number): G['action'] | void;
  resultOf(state: G['state'], seed: string | null, elapsedMs: number): G['result'];
}

export function checkRealTime(options: { speed?: number; onScore?: unknown }): void {
  checkNumber('speed', options.speed ?? 1, 0.1, 10);
  checkTypes('function', options, 'onScore');
}
