import { MazeError } from '../for-rules.js';

/** Reads the one option that each of these rules has. A misspelt one would otherwise give the default, unseen. */
export function wholeOption<Name extends string>(
  rule: string,
  options: Partial<Record<Name, number>> | undefined,
  name: Name,
  { byDefault, least, most }: { byDefault: number; least: number; most: number },
): number {
  const given: typeof options = options ?? {};
  const value = given[name] ?? byDefault;
  const isAlone = typeof given === 'object' && Object.keys(given).every((key) => key === name);
  if (isAlone && Number.isInteger(value) && value >= least && value <= most) return value;
  const got = typeof value === 'number' ? value : `something of type ${typeof value}`;
  throw new MazeError(
    'invalid-option',
    isAlone
      ? `In ${rule}, ${name} must be a whole number from ${least} to ${most}; got ${got}.`
      : `${rule} has one option, as in ${rule}({ ${name}: ${byDefault} }).`,
  );
}
