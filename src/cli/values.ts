import { refuse } from '../core/error.js';
import { builtInRules } from '../core/rules/index.js';
import type { Cell, MazeRule, Size } from '../core/types.js';
import { SIDES_IN, type Paper } from '../pdf/paper.js';
import { fail, type Flag } from './command.js';

// How the text after a flag is read. The library then checks each value's range.

const DECIMAL = String.raw`(?:\d+\.?\d*|\.\d+)`;

export const onOrOff = (help: string): Flag<boolean> => ({
  help,
  read: (flag, given) => given === flag,
});

/** Any word passes here, since the library refuses a wrong one, and lists the right ones. */
export const words = <Word extends string = string>(value: string, help: string): Flag<Word> => ({
  value,
  help,
  read: (_, text) => text as Word,
});

/** A shell takes `#` for a comment, so a hex colour may come without it. */
export const color = (help: string): Flag<string> => ({
  value: 'COLOR',
  help,
  read: (_, text) => text.trim().replace(/^([\da-f]{3}){1,2}$/i, '#$&'),
});

export const readNumber = (flag: string, text: string): number =>
  new RegExp(`^-?${DECIMAL}$`).test(text.trim()) ? Number(text) : refuse(flag, 'a number', text);

export const number = (help: string): Flag<number> => ({ value: 'N', help, read: readNumber });

export function readSize(flag: string, text: string): Size {
  const [, cols, rows] =
    /^\s*(\d+)(?:\s*[x×]\s*(\d+))?\s*$/i.exec(text) ??
    refuse(flag, 'a size such as 20 or 20x30', text);
  return rows ? { cols: +cols, rows: +rows } : +cols;
}

export function readCell(flag: string, text: string): Cell {
  const [, x, y] =
    /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? refuse(flag, 'a cell such as 0,0', text);
  return { x: +x, y: +y };
}

export function readPaper(flag: string, text: string): Paper {
  const name = text.trim().toLowerCase();
  if (name === 'a4' || name === 'letter') return name;
  const [, width, height, unit] =
    new RegExp(`^(${DECIMAL}) *[x×] *(${DECIMAL}) *(in|mm)?$`).exec(name) ??
    refuse(flag, 'a4, letter, or a size such as 6x9 (inches) or 148x210mm', text);
  const perInch = unit === 'mm' ? 25.4 : 1;
  const [widthIn, heightIn] = [+width / perInch, +height / perInch];
  if (Math.min(widthIn, heightIn) < SIDES_IN.least || Math.max(widthIn, heightIn) > SIDES_IN.most)
    refuse(
      flag,
      `from ${SIDES_IN.least} to ${SIDES_IN.most} inches a side, or end in mm, as 148x210mm does`,
      text,
    );
  return { widthIn, heightIn };
}

/** The one number that each built-in rule takes. */
const RULES = builtInRules.map((make) => {
  const { name } = make();
  return { make, name, setting: { ice: 'snow', minotaur: 'steps' }[name] ?? 'count' };
});

/** Names such as `ice,portals`, each with its setting if any: `ice:snow=4`. */
export function readRules(flag: string, ...texts: string[]): MazeRule[] {
  const all = texts.flatMap((text) => text.split(/[\s,]+/)).filter(Boolean);
  return all.map((text) => {
    const [, given, rest] = /^([^:]*):?(.*)$/.exec(text)!;
    const { make, name, setting } =
      RULES.find((rule) => rule.name.toLowerCase() === given.replace('-', '').toLowerCase()) ??
      refuse(flag, `some of ${RULES.map((rule) => rule.name).join(', ')}`, text);
    if (!rest) return make();
    if (!rest.startsWith(`${setting}=`))
      fail(`The rule ${name} takes only ${setting}, as in ${flag} ${name}:${setting}=3.`);
    return make({
      [setting]: readNumber(`${flag} ${name}:${setting}`, rest.slice(setting.length + 1)),
    });
  });
}

/** One value, or two as in `10..30`. */
export const range =
  <Value>(read: (flag: string, text: string) => Value) =>
  (flag: string, text: string): [from: Value, to: Value] => {
    const [from, ...to] = text.split('..');
    return [read(flag, from), read(flag, to.length ? to.join('..') : from)];
  };
