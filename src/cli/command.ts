import { parseArgs } from 'node:util';
import { MazeError } from '../core/error.js';

/** The program's three streams. */
export interface Streams {
  readInput(): Promise<string>;
  readonly stdout: { write(text: string): unknown };
  readonly stderr: { write(text: string): unknown; readonly isTTY?: boolean };
}

/** A flag. Its name is that of its option with dashes: `wallWidth` is `--wall-width`. */
export interface Flag<Value = unknown> {
  /** What stands for its value in the help. A switch has none. */
  readonly value?: string;
  readonly help: string;
  /** It may be given several times, and `read` is then given them all. */
  readonly repeats?: boolean;
  read(flag: string, ...texts: string[]): Value;
}

export type Flags = Record<string, Flag>;
export type ValuesOf<All extends Flags> = { [Name in keyof All]?: ReturnType<All[Name]['read']> };

export interface Command<All extends Flags = Flags> {
  readonly summary: string;
  /** What the command takes besides its flags, if anything. */
  readonly operand?: string;
  readonly examples: readonly string[];
  readonly flags: All;
  run(values: ValuesOf<All>, streams: Streams, operand: string): Promise<void>;
}

export function fail(message: string): never {
  throw new MazeError('invalid-option', message);
}

const dashed = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
export const flagOf = (name: string): string => `--${dashed(name)}`;

export function helpOf(name: string, { summary, operand, examples, flags }: Command): string {
  const rows = Object.entries(flags).map(([option, { value = '', help }]) => [
    `${flagOf(option)} ${value}`,
    help,
  ]);
  const column = Math.max(...rows.map(([usage]) => usage.length)) + 2;
  return [
    `Usage: react-maze-kit ${name}${operand ? ` ${operand}` : ''} [flags]`,
    `\n${summary}\n\nExamples:`,
    ...examples.map((example) => `  react-maze-kit ${name} ${example}`),
    '\nFlags:',
    ...rows.map(([usage, help]) => `  ${usage.padEnd(column)}${help}`),
    '',
  ].join('\n');
}

/** The values of a command's flags, and its operand. A switch is turned off by `--no-` before its name. */
export function readArguments(
  name: string,
  command: Command,
  args: string[],
): { values: ValuesOf<Flags>; operand: string } {
  const flags = Object.entries(command.flags);
  const options = Object.fromEntries(
    flags.map(([option, { value }]) => [
      dashed(option),
      { type: value ? 'string' : 'boolean' } as const,
    ]),
  );
  // In its strict mode, `parseArgs` gives advice that is several lines long.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const seeHelp = `See react-maze-kit ${name} --help.`;
  const given = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, value, inlineValue } = token;
    const [option, flag] =
      flags.find(([each, { value: takes }]) =>
        [flagOf(each), !takes && `--no-${dashed(each)}`].includes(rawName),
      ) ?? fail(`${name} has no flag ${rawName}. ${seeHelp}`);
    if (flag.value && (value === undefined || (!inlineValue && value.startsWith('--'))))
      fail(`${rawName} needs a value: ${rawName} ${flag.value}`);
    if (!flag.value && value !== undefined) fail(`${rawName} takes no value.`);
    given.set(option, [...((flag.repeats && given.get(option)) || []), value ?? rawName]);
  }
  const extra = positionals.at(command.operand ? 1 : 0);
  if (extra !== undefined)
    fail(`${name} did not expect "${extra}". Put quotes round a value that has spaces.`);
  if (command.operand && !positionals.length)
    fail(`${name} needs a ${command.operand}. ${seeHelp}`);
  const values = [...given].map(([option, texts]) => [
    option,
    command.flags[option].read(flagOf(option), ...texts),
  ]);
  return { values: Object.fromEntries(values), operand: positionals[0] };
}

/** A message of the library's, with the names of its options as flags. What it quotes is left alone. */
export function inTermsOfFlags(message: string, flags: Flags): string {
  return message.replace(
    /"[^"]*"|\bthe (\w+) option\b|^(\w+)(?=[ .,]\S* ?(?:must|in rings))|(?<![\w/.-])([a-z]+[A-Z]\w*)/gi,
    (whole, ...names: (string | undefined)[]) => {
      const name = names[0] ?? names[1] ?? names[2] ?? '';
      const isOption = Object.hasOwn(flags, name) && (!names[2] || /[A-Z]/.test(name));
      return isOption ? flagOf(name) : whole;
    },
  );
}
