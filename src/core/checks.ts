import { refuse } from './error.js';
import type { Seed, Size } from './types.js';

export const MAX_SIDE = 2048;
export const MAX_RINGS = 1024;
export const MAX_COINS = 8;
export const MAX_DOORS = 4;
/** The solver searches once from each item, so a maze with items has a limit of its own. */
export const MAX_CELLS_WITH_ITEMS = 65_536;

/** `challenge` makes many mazes to pick one. */
export const MAX_CELLS_WITH_CHALLENGE = 16_384;

/** A search under rules goes through states, of which each cell may have many. */
export const MAX_CELLS_WITH_RULES = 4096;
/** The puzzle maker searches hundreds of times. */
export const MAX_PUZZLE_CELLS = 400;

export function checkWhole(option: string, value: unknown, min: number, max: number): number {
  if (!Number.isInteger(value) || (value as number) < min || (value as number) > max) {
    refuse(option, `a whole number from ${min} to ${max}`, value);
  }
  return value as number;
}

export function checkNumber(option: string, value: unknown, min: number, max: number): number {
  if (typeof value !== 'number' || !(value >= min && value <= max)) {
    refuse(option, `a number from ${min} to ${max}`, value);
  }
  return value;
}

export function checkChoice<T>(option: string, value: unknown, choices: readonly T[]): T {
  if (!choices.includes(value as T)) {
    refuse(option, `one of ${choices.map((choice) => JSON.stringify(choice)).join(', ')}`, value);
  }
  return value as T;
}

/** Checks the type of those named fields that are given. */
export function checkTypes<T extends object>(
  type: 'boolean' | 'function' | 'string',
  fields: T,
  ...names: (keyof T & string)[]
): void {
  for (const name of names) {
    const value = fields[name];
    if (value != null && typeof value !== type) refuse(name, `a ${type}`, value);
  }
}

/** Those of the named fields that are given. */
export function pickGiven<T extends object>(
  from: object | undefined,
  names: readonly PropertyKey[],
): T {
  const fields = (from ?? {}) as Record<PropertyKey, unknown>;
  return Object.fromEntries(
    names.filter((name) => fields[name] != null).map((name) => [name, fields[name]]),
  ) as T;
}

export function checkObject(option: string, value: unknown): void {
  if (typeof value !== 'object' || !value || Array.isArray(value)) {
    refuse(option, 'an object', value);
  }
}

export function checkSeed(seed: Seed | undefined): string {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    refuse('seed', 'a string or a finite number', seed);
  }
  return String(seed);
}

export function checkSize(size: Size, min: number, max: number): [cols: number, rows: number] {
  return typeof size === 'object' && size
    ? [checkWhole('size.cols', size.cols, min, max), checkWhole('size.rows', size.rows, min, max)]
    : [checkWhole('size', size, min, max), size];
}
