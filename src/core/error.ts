/** Why input was refused. */
export type MazeErrorCode =
  'invalid-option' | 'invalid-text' | 'invalid-code' | 'invalid-image' | 'too-slow' | 'unsolvable';

/** Every refusal of bad input. The message names the cause and what is allowed. */
export class MazeError extends Error {
  override readonly name = 'MazeError';
  readonly code: MazeErrorCode;

  constructor(code: MazeErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** A short rendering of any value, however large or circular. */
export function describe(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `"${value.length > 40 ? `${value.slice(0, 40)}…` : value}"`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  if (depth > 0 || ArrayBuffer.isView(value)) return '…';
  const isList = Array.isArray(value);
  const parts = Object.entries(isList ? value.slice(0, 5) : value)
    .slice(0, 5)
    .map(([key, item], at) => (at > 3 ? '…' : (isList ? '' : `${key}: `) + describe(item, 1)))
    .join(', ');
  return isList ? `[${parts}]` : `{ ${parts} }`;
}

export function refuse(option: string, allowed: string, value: unknown): never {
  throw new MazeError('invalid-option', `${option} must be ${allowed}; got ${describe(value)}.`);
}

/** Runs `work`, and hands back a refusal as a value. Any other error is a bug, and is thrown on. */
export function orRefusal<T>(work: () => T): T | MazeError {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}
