import { randomInt } from 'node:crypto';
import { refuse } from '../core/error.js';
import type { PictureOptions } from '../core/geometry/picture.js';
import type { Algorithm, MazeOptions, Shape } from '../core/types.js';
import { localeOf, tagFor } from '../locales/tags.js';
import type { AllLabels } from '../locales/types.js';
import { fail, type Flags, type Streams, type ValuesOf } from './command.js';
import { readBytes, readText } from './files.js';
import {
  color,
  number,
  onOrOff,
  readCell,
  readPaper,
  readRules,
  readSize,
  words,
} from './values.js';

// The flags that two or more commands share.

export const MAZE_FLAGS = {
  seed: words('TEXT', 'The same seed gives the same result. Default: a new one, which is printed.'),
  size: {
    value: 'N',
    help: 'Cells a side, or 20x30, or the rings of a circle. Default: 20, or 10 with rules.',
    read: readSize,
  },
  shape: words<Shape>('NAME', 'square (the default), hex, triangle or circle.'),
  algorithm: words<Algorithm>(
    'NAME',
    'backtracker (the default), prim, kruskal, wilson and others.',
  ),
  challenge: number('How hard it is, from 0 to 1.'),
  loops: number('The share of dead ends to open, from 0 to 1.'),
  weave: number('How often passages cross on bridges, from 0 to 1.'),
  coins: number('Coins to collect, up to 8.'),
  doors: number('Locked doors, each with a key, up to 4.'),
  rules: {
    value: 'LIST',
    help: 'Any of ice, portals, oneWay, switches and minotaur, as in ice:snow=4,portals.',
    repeats: true,
    read: readRules,
  },
  mask: {
    value: 'FILE',
    help: 'An outline: rows of text with X where a cell exists.',
    read: (_, path) =>
      readText(path)
        .trimEnd()
        .split(/\r*\n|\r/)
        .map((row) => row.trimEnd()),
  },
  start: { value: 'X,Y', help: 'Where the player starts, counted from 0.', read: readCell },
  goal: {
    value: 'X,Y',
    help: 'Where the player must go, or farthest.',
    read: (flag, text): MazeOptions['goal'] => (text === 'farthest' ? text : readCell(flag, text)),
  },
} satisfies Flags;

export const PICTURE_FLAGS = {
  title: words('TEXT', 'The name of the maze or the book.'),
  ends: words<NonNullable<PictureOptions['ends']>>('NAME', 'marks (the default), arrows or none.'),
  openings: onOrOff('Cuts the outer wall at the ends. With arrows, --no-openings keeps it shut.'),
  monochrome: onOrOff('Draws in black, white and grey.'),
  wallWidth: number('In cells. Default: 0.12.'),
  solutionWidth: number('In cells. Default: 0.2, or 0.4 for a solid line in black and white.'),
  solutionStyle: words<NonNullable<PictureOptions['solutionStyle']>>(
    'NAME',
    'solid (the default) or dashed.',
  ),
  wallColor: color('A name such as navy, or "#1f66d6".'),
  background: color('A colour, or none. Default: white.'),
  startColor: color('Default: red.'),
  goalColor: color('Default: blue.'),
  solutionColor: color('Default: green.'),
} satisfies Flags;

export const SVG_FLAGS = {
  cellSize: number('The width of a cell in an SVG file. Default: 24 px.'),
  unit: words<'px' | 'mm' | 'in'>('NAME', 'The unit of that: px (the default), mm or in.'),
} satisfies Flags;

const LANGUAGES: Record<string, () => Promise<AllLabels>> = {
  en: async () => (await import('../locales/en.js')).en,
  de: async () => (await import('../locales/de.js')).de,
  es: async () => (await import('../locales/es.js')).es,
  fr: async () => (await import('../locales/fr.js')).fr,
  ja: async () => (await import('../locales/ja.js')).ja,
  'pt-BR': async () => (await import('../locales/pt-BR.js')).ptBR,
  'zh-CN': async () => (await import('../locales/zh-CN.js')).zhCN,
};
const TAGS = Object.keys(LANGUAGES);
/** The built-in font lacks their characters. */
const NEED_A_FONT = ['ja', 'zh-CN'];

function readLanguage(flag: string, text: string): string {
  const locale = localeOf(text);
  return (locale && tagFor(locale, TAGS)) ?? refuse(flag, `one of ${TAGS.join(', ')}`, text);
}

/** The words of the language that the flags ask for. */
export function labelsOf({ lang = 'en', font }: ValuesOf<typeof PDF_FLAGS>): Promise<AllLabels> {
  if (!font && NEED_A_FONT.includes(lang))
    fail(`--lang ${lang} needs --font, with a font that has the characters of that language.`);
  return LANGUAGES[lang]();
}

export const PDF_FLAGS = {
  lang: {
    value: 'TAG',
    help: `For a PDF: its language, one of ${TAGS.join(', ')}. The default is en, and ${NEED_A_FONT.join(' and ')} need --font.`,
    read: readLanguage,
  },
  paper: {
    value: 'SIZE',
    help: 'For a PDF: a4 (the default), letter, 6x9 (inches) or 148x210mm.',
    read: readPaper,
  },
  font: {
    value: 'FILE',
    help: 'For a PDF: a TrueType, OpenType or WOFF font. Default: Noto Sans.',
    read: (_, path) => readBytes(path),
  },
} satisfies Flags;

export const drawSeed = (): string => String(randomInt(1e8, 1e9));

/** It goes to standard error, since standard output may hold the maze. */
export const tellSeed = (seed: string, { stderr }: Streams): unknown =>
  stderr.write(`Seed: ${seed}\n`);
