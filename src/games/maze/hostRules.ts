'use client';
import type { Direction, Passage } from '../../core/types.js';
import { callHost } from '../../shell/state/callHost.js';
import type { HostRules } from './rules/step.js';
import type { UseMazeOptions } from './types.js';

/** The one place where `canWin` is asked. Whatever is not true refuses, and so does an error. */
export function askCanWin({ canWin }: UseMazeOptions): { type: 'answer'; wins: boolean } {
  let wins = !canWin;
  callHost(() => (wins ||= !!canWin!()));
  return { type: 'answer', wins };
}

/** The host's gates as the rules take them. An error in `canMove` refuses too. */
export function hostRulesOf({ canWin, canMove }: UseMazeOptions): HostRules {
  function allows(move: Passage & { direction: Direction }): boolean {
    let allowed = false;
    callHost(() => (allowed = !!canMove!(move)));
    return allowed;
  }
  return { canWin, canMove: canMove && allows };
}
