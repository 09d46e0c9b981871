import { refuse } from '../core/error.js';
import { readRule, splitRules } from '../core/formats/rule-list.js';
import type { Cell, MazeRule, Size } from '../core/types.js';
import { SIDES_IN, type Paper } from '../pdf/paper.js';
import { readColor } from './colors.js';
import type { Flag } from './command.js';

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

export const color = (help: string): Flag<string> => ({ value: 'COLOR', help, read: readColor });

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

export const readRules = (flag: string, ...texts: string[]): MazeRule[] =>
  texts.flatMap((text) => {
    const rules = splitRules(text).map((each) => readRule(flag, each));
    return rules.length ? rules : refuse(flag, 'at least one rule, such as ice', text);
  });

/** One value, or two as in `10..30`. */
export const range =
  <Value>(read: (flag: string, text: string) => Value) =>
  (flag: string, text: string): [from: Value, to: Value] => {
    const [from, ...to] = text.split('..');
    return [read(flag, from), read(flag, to.length ? to.join('..') : from)];
  };
