import { MazeError, refuse } from '../core/error.js';
import type { Cell, Size } from '../core/types.js';
import type { Controls } from '../shell/input/controls.js';

/** How an element takes one prop. */
export interface Form<Prop> {
  /**
   * The value of an attribute's text, or undefined for the default. Text that it cannot read comes
   * back as it is, so that the component refuses it in its own words. Without this there is no attribute.
   */
  readonly read?: (text: string, name: string) => unknown;
  /** Turns what the page gave into what the component takes. */
  readonly toProp?: (value: unknown, name: string) => Prop;
  /** The prop that it stands for, if that has another name. */
  readonly standsFor?: string;
  /** Never set. It lets the compiler hold a form to its prop's type. */
  readonly type?: Prop;
}

const YES = ['', 'true', 'yes', 'on', '1'];
const NO = ['false', 'no', 'off', '0'];

/** A blog's editor turns the quotes round an attribute into curly ones, which then stand in its value. */
const uncurled = (text: string): string => text.replace(/^[“”„‘’«](.*)[“”‘’′»]$/s, '$1');

/** Without those, or spaces round it. */
const unquoted = (text: string): string => uncurled(text.trim()).trim();

/** The same, and without the wide digits of a Japanese keyboard. */
export const tidied = (text: string): string => unquoted(text.normalize('NFKC'));

const lettersOf = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

function readWord(text: string): string | undefined {
  return tidied(text).toLowerCase() || undefined;
}

function readFlag(text: string, name: string): boolean {
  const word = readWord(text) ?? '';
  // XHTML has no bare attributes, and writes fog="fog".
  if (YES.includes(word) || lettersOf(word) === lettersOf(name)) return true;
  return NO.includes(word) ? false : refuse(name, 'empty, "true" or "false"', text);
}

/** A number, with a decimal point or comma. Three digits after either might be thousands, so those are not read, unless they follow "0.". */
function readNumber(text: string): unknown {
  const word = readWord(text);
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(word ?? '')) return word;
  return word && /^[+-]?(\d+|\d*\.\d+|\d+,\d\d?)(e\d+)?$/.test(word)
    ? +word.replace(',', '.')
    : word;
}

export function readJson(text: string, name: string): unknown {
  try {
    return text.trim() ? JSON.parse(text) : undefined;
  } catch {
    return refuse(name, 'JSON, with its names in double quotes', text);
  }
}

/** Reads an object or a list as JSON, and any other text as `read` does. */
export const jsonOr =
  (read: NonNullable<Form<unknown>['read']>): Form<unknown>['read'] =>
  (text, name) =>
    (/^\s*[[{]/.test(text) ? readJson : read)(text, name);

/** Two whole numbers, as in "12x8" and "3, 4". */
function readPair(text: string, first: string, second: string): object | undefined {
  const pair = /^(\d+)\s*[x×*, ]\s*(\d+)$/i.exec(tidied(text));
  return pair ? { [first]: +pair[1], [second]: +pair[2] } : undefined;
}

/** The lines of a text, less the blank ones round it and the indentation that all share. */
function readRows(text: string): string[] | undefined {
  if (!text.trim()) return;
  const lines = text
    .trimEnd()
    .replace(/^\s*\n/, '')
    .split(/\r?\n/);
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const indent = indents.reduce((least, each) => Math.min(least, each));
  return lines.map((line) => line.slice(indent));
}

export const flag: Form<boolean> = { read: readFlag };
export const number: Form<number> = { read: readNumber };
/** One of a few words, all of which are in lower case. */
export const choice: Form<string> = { read: readWord };
export const text: Form<string> = { read: (given) => unquoted(given) || undefined };
/** Text that decides a board or names a save. Its spaces count, as they do in React and on a server. */
export const exactText: Form<string> = { read: (given) => uncurled(given) || undefined };
/** Text whose spaces count. */
export const drawnText: Form<string> = { read: (given) => (given.trim() ? given : undefined) };
export const rows: Form<readonly string[]> = { read: jsonOr(readRows) };
export const size: Form<Size> = {
  read: jsonOr((given) => readPair(given, 'cols', 'rows') ?? readNumber(given)),
};
export const cell: Form<Cell> = {
  read: jsonOr((given) => readPair(given, 'x', 'y') ?? readWord(given)),
};
export const controls: Form<Controls | boolean> = { read: jsonOr(readFlag) };
export const json: Form<never> = { read: readJson };
/** A function or a grid, which no text can stand for. */
export const propertyOnly: Form<never> = {};
/** A callback, which is an event too. */
export const callback = 'callback';

/** The props that keep their meaning in the DOM. */
export type DomProp = 'id' | 'style' | 'className' | 'lang' | 'children' | `aria-${string}`;

/** A form for every prop, so that a prop that is added, dropped or retyped fails the build until its element follows. */
export type Forms<Props> = {
  readonly [Name in Exclude<keyof Props, DomProp>]-?: Name extends `on${Capitalize<string>}`
    ? typeof callback
    : Form<Widened<Props[Name]>>;
};
type Widened<Value> = Value extends string ? string : Value;

export type AnyForms = Readonly<Record<string, Form<unknown> | typeof callback>>;

export const dashed = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** A refusal in which each prop goes by the name of its attribute. The value that it quotes stays as it is. */
export function inAttributeWords(error: MazeError, names: ReadonlyMap<string, string>): MazeError {
  const message = error.message.replace(/"[^"]*"|\w+/g, (word) => names.get(word) ?? word);
  if (message === error.message) return error;
  return Object.assign(new MazeError(error.code, message), { cause: error.cause });
}
