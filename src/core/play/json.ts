// States and options as JSON. Share codes and storage keys hold this spelling of them.
import { describe, MazeError, refuse } from '../error.js';

/** The longest state or options, in characters of JSON. */
const LONGEST_JSON = 10_000;
/** This also ends the walk through a value that contains itself. */
const DEEPEST_JSON = 32;

/** An object literal, of this realm or of another. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || !value) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

/**
 * A copy of a JSON value with its keys in order, so that equal values have equal text. It is frozen,
 * since Undo and the search hand one state to a rule many times.
 */
export function frozenJson(name: string, whole: unknown): unknown {
  // Adding zero turns -0, which JSON cannot write, into 0.
  return Number.isFinite(whole) ? (whole as number) + 0 : frozenCopy(name, whole);
}

function frozenCopy(name: string, whole: unknown): unknown {
  let length = 0;
  function copy(value: unknown, depth: number): unknown {
    length += typeof value === 'object' ? 2 : String(value).length + 1;
    if (length > LONGEST_JSON || depth > DEEPEST_JSON) {
      refuse(name, `JSON of at most ${LONGEST_JSON} characters and ${DEEPEST_JSON} levels`, whole);
    }
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (Number.isFinite(value)) return (value as number) + 0;
    if (Array.isArray(value)) {
      return Object.freeze(Array.from(value, (item) => copy(item, depth + 1)));
    }
    if (!isPlainObject(value)) {
      const what = typeof value === 'object' ? `a ${value.constructor?.name}` : describe(value);
      throw new MazeError('invalid-option', `${name} must be JSON, which cannot hold ${what}.`);
    }
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    return Object.freeze(
      Object.fromEntries(keys.sort().map((key) => [copy(key, depth), copy(value[key], depth + 1)])),
    );
  }
  return copy(whole, 0);
}
