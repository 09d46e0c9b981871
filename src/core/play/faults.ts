import { describe, MazeError } from '../error.js';

const LONGEST_CAUSE = 300;

/** An error that was thrown inside a rule's function, or by a check of its answer, as one that names both. */
export function faultOf(rule: string, hook: string, error: unknown): MazeError {
  const cause = error instanceof Error ? error.message : describe(error);
  const fault = new MazeError(
    'invalid-option',
    `The rule "${rule}" failed in ${hook}: ${cause.slice(0, LONGEST_CAUSE).replace(/\.?$/, '.')}`,
  );
  fault.cause = error;
  return fault;
}

export function blaming<T>(rule: string, hook: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw faultOf(rule, hook, error);
  }
}
