import {
  checkChoice,
  checkNumber,
  checkTypes,
  checkWhole,
  MAX_RINGS,
  MAX_SIDE,
} from '../../../core/checks.js';
import { refuse } from '../../../core/error.js';
import { latticeFor, mostCellsFor, OPTION_NAMES } from '../../../core/generate.js';
import { checkRules } from '../../../core/play/engine.js';
import type { MazeGrid, MazeOptions, Size } from '../../../core/types.js';

/** A board of 10, 20 or 30 cells a side, or with `rules` a `challenge` of 0, 0.3 or 0.8. */
export type Difficulty = 'easy' | 'medium' | 'hard';

export const DIFFICULTY_SIZES: Record<Difficulty, number> = { easy: 10, medium: 20, hard: 30 };
const DIFFICULTY_CHALLENGES: Record<Difficulty, number> = { easy: 0, medium: 0.3, hard: 0.8 };
export const DIFFICULTIES = /* @__PURE__ */ Object.keys(DIFFICULTY_SIZES) as Difficulty[];

/** Cells that each level adds to a side. Stored games and golden fingerprints depend on it. */
const GROWTH = 2;
/** With rules, each level adds this many hundredths to the challenge instead, since puzzles are small. */
const CHALLENGE_GROWTH = 10;

/** A day. */
const LONGEST_LIMIT_MS = 86_400_000;

export interface MazeSetup extends Omit<MazeOptions, 'seed'> {
  readonly grid?: MazeGrid;
  readonly difficulty?: Difficulty;
  readonly levels?: boolean;
  readonly level?: number;
  readonly timeLimitMs?: number;
  readonly contest?: boolean;
}

export function checkSetup(setup: MazeSetup & { seed?: unknown }): void {
  checkTypes('boolean', setup, 'levels', 'contest');
  if (setup.contest && setup.levels)
    refuse('levels', 'left out of a contest, which is one maze', true);
  if (setup.timeLimitMs != null) checkNumber('timeLimitMs', setup.timeLimitMs, 1, LONGEST_LIMIT_MS);
  if (setup.level != null)
    checkWhole('level', setup.level, 1, setup.levels ? Number.MAX_SAFE_INTEGER : 1);
  if (setup.difficulty != null) checkChoice('difficulty', setup.difficulty, DIFFICULTIES);
  checkRules(setup.rules ?? []);
  if (setup.grid == null) return;
  if (hasRules(setup))
    refuse(
      'rules',
      'left out when grid is given. A grid carries its own, from editMaze',
      setup.rules,
    );
  for (const name of ['seed', 'levels', ...OPTION_NAMES] as const) {
    if (setup[name] != null && setup[name] !== false) {
      refuse(name, 'left out when grid is given, which decides the board by itself', setup[name]);
    }
  }
}

export const hasRules = ({ rules }: MazeSetup): boolean =>
  Array.isArray(rules) ? rules.some(Boolean) : !!rules;

/** The option that a difficulty stands for. */
export const optionOfDifficulty = (setup: MazeSetup): 'size' | 'challenge' =>
  hasRules(setup) ? 'challenge' : 'size';

export const valueOfDifficulty = (setup: MazeSetup, difficulty: Difficulty = 'medium'): number =>
  (hasRules(setup) ? DIFFICULTY_CHALLENGES : DIFFICULTY_SIZES)[difficulty];

function puzzleOptions(setup: MazeSetup, options: MazeOptions): MazeOptions {
  const { rules, difficulty, level = 1, challenge = valueOfDifficulty(setup, difficulty) } = setup;
  if (level === 1) return { ...options, rules, challenge };
  const raised = Math.round(100 * challenge + CHALLENGE_GROWTH * (level - 1)) / 100;
  return { ...options, rules, seed: `${options.seed}/${level}`, challenge: Math.min(1, raised) };
}

/** The options that make the board of a setup's level. */
export function optionsFor(setup: MazeSetup, seed: string): MazeOptions {
  const { difficulty, mask, level = 1 } = setup;
  const options: MazeOptions = { seed };
  for (const name of OPTION_NAMES)
    if (setup[name] != null) Object.assign(options, { [name]: setup[name] });
  if (hasRules(setup)) return puzzleOptions(setup, options);
  if (difficulty || !mask) options.size ??= DIFFICULTY_SIZES[difficulty ?? 'medium'];
  if (level === 1) return options;

  const { shape, cols, rows } = latticeFor(options);
  const { size } = options;
  const sizeAt = (step: number): Size => {
    const grown = (side: number): number =>
      Math.min(shape === 'circle' ? MAX_RINGS : MAX_SIDE, side + GROWTH * step);
    return typeof size === 'number' ? grown(size) : { cols: grown(cols), rows: grown(rows) };
  };
  // Items and a challenge have limits of their own, at which the boards stop growing.
  let steps = Math.min(level - 1, MAX_SIDE / GROWTH);
  while (steps && latticeFor({ ...options, size: sizeAt(steps) }).count > mostCellsFor(options))
    steps--;
  options.seed = `${seed}/${level}`;
  options.size = sizeAt(steps);
  // A cell of the first outline may lie outside a larger one.
  if (mask) {
    delete options.start;
    if (options.goal !== 'farthest') delete options.goal;
  }
  return options;
}
