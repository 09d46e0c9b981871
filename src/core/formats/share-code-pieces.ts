import { bitsOf, readNumber, writeNumber, type BitReader, type BitWriter } from '../bits.js';
import { describe, MazeError, orRefusal, refuse } from '../error.js';
import type { Maze } from '../grid.js';
import { definitionOf, engineOf, isRule, rulesKey } from '../play/engine.js';
import { frozenJson, isPlainObject } from '../play/json.js';
import { MAX_KINDS, MAX_PIECES, MAX_RULES } from '../play/pieces.js';
import type { MazeRule } from '../types.js';
import type { Reject } from './share-code-items.js';

// What share code 3 adds after the fields of code 2. The layout is in docs/sharing.md.
const CHARACTER_BITS = 7;
/** Enough for the longest options, with every character escaped. */
const LONGEST_TEXT = 65_535;

/** What `decodeMaze` takes. */
export interface DecodeOptions {
  /**
   * The rules that the code may name: values, or functions such as `ice`, which are called with the
   * stored options. `builtInRules` lists this package's five. Default: none.
   */
  rules?: readonly (MazeRule | ((options: never) => MazeRule) | false | null | undefined)[];
}

type Known = NonNullable<DecodeOptions['rules']>;

/** The bits that tell so many things apart. */
const bitsToTell = (count: number): number => bitsOf(Math.max(0, count - 1));

function writeEach<T>(writer: BitWriter, list: readonly T[], writeOne: (item: T) => void): void {
  writeNumber(writer, list.length);
  for (const item of list) writeOne(item);
}

/** JSON can write any character in ASCII. */
function writeJson(writer: BitWriter, json: string): void {
  const ascii = json.replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  writeEach(writer, [...ascii], (character) =>
    writer.write(character.charCodeAt(0), CHARACTER_BITS),
  );
}

export function writePieces({ cells, rules = [], pieces = [] }: Maze, writer: BitWriter): void {
  const { write } = writer;
  const cellBits = bitsToTell(cells.length);
  writeEach(writer, rules, (rule) => writeJson(writer, rulesKey([rule])));
  // Kinds go by name, so a code outlives a change to the order of a rule's kinds.
  const kinds = [...new Set(pieces.map(({ kind }) => kind))];
  writeEach(writer, kinds, (kind) => writeJson(writer, JSON.stringify(kind)));
  writeEach(writer, pieces, ({ kind, cell, to, group, look }) => {
    write(kinds.indexOf(kind), bitsToTell(kinds.length));
    write(cell, cellBits);
    writeNumber(writer, group);
    write(to !== undefined);
    if (to !== undefined) write(to, cellBits);
    write(look !== undefined);
    if (look !== undefined) writeJson(writer, JSON.stringify(look));
  });
}

export function checkKnownRules(known: Known): Known {
  const isUsable = (entry: unknown): boolean =>
    !entry || isRule(entry) || typeof entry === 'function';
  if (!Array.isArray(known) || !known.every(isUsable)) {
    refuse('rules', 'an array of rules, or of functions that make them', known);
  }
  return known;
}

const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A function may since have gained an option, which it then sets to its default. */
const keepsOptions = (made: unknown, stored: unknown): boolean =>
  isPlainObject(made) && (stored === undefined || isPlainObject(stored))
    ? Object.entries(stored ?? {}).every(([name, value]) => sameJson(made[name], value))
    : sameJson(made, stored);

/** Nothing if it throws, as a function may on the options of another rule. */
function madeBy(make: (options: never) => MazeRule, options: unknown): MazeRule | undefined {
  try {
    const rule = make(options as never);
    return isRule(rule) ? rule : undefined;
  } catch {
    return undefined;
  }
}

function findRule(stored: unknown, known: Known, reject: Reject): MazeRule {
  const [name, given] = (Array.isArray(stored) ? stored : []) as unknown[];
  if (typeof name !== 'string') reject('has a rule with no name');
  const options = given === undefined ? given : orRefusal(() => frozenJson('options', given));
  if (options instanceof MazeError) reject('has a rule whose options are too long or too deep');
  let isKnownByName = false;
  for (const entry of known) {
    if (!entry) continue;
    const isMaker = typeof entry === 'function';
    const rule = isMaker ? (madeBy(entry, options) ?? madeBy(entry, undefined)) : entry;
    if (rule?.name !== name) continue;
    if ((isMaker ? keepsOptions : sameJson)(definitionOf(rule).options, options)) return rule;
    isKnownByName = true;
  }
  return reject(
    isKnownByName
      ? `has the rule ${describe(name)} with the options ${describe(options)}, which the rules given to decodeMaze do not make`
      : `has the rule ${describe(name)}, which was not among the rules given to decodeMaze`,
  );
}

/** The maze with the rules and pieces that follow in the code. */
export function readPieces(maze: Maze, known: Known, reader: BitReader, reject: Reject): Maze {
  const { read } = reader;
  function readEach<T>(what: string, most: number, readOne: () => T): T[] {
    const length = readNumber(reader);
    if (length > most) reject(`has ${length} ${what}, and the limit is ${most}`);
    return Array.from({ length }, readOne);
  }
  function readText(): unknown {
    const text = readEach('characters in one text', LONGEST_TEXT, () =>
      String.fromCharCode(read(CHARACTER_BITS)),
    ).join('');
    try {
      return JSON.parse(text);
    } catch {
      return reject('has a name that cannot be read');
    }
  }
  const stored = readEach('rules', MAX_RULES, readText);
  const kinds = readEach('kinds of piece', MAX_RULES * MAX_KINDS, readText);
  const readCell = (): unknown => {
    const cell = read(bitsToTell(maze.cells.length));
    if (cell >= maze.cells.length) reject('has a piece on a cell that does not exist');
    return maze.lattice.cellAt(cell);
  };
  const pieces = readEach('pieces', MAX_PIECES, () => ({
    kind: kinds[read(bitsToTell(kinds.length))],
    cell: readCell(),
    group: readNumber(reader),
    to: read() ? readCell() : undefined,
    look: read() ? readText() : undefined,
  }));
  const rules = stored.map((rule) => findRule(rule, known, reject));
  if (!rules.length || rules.some(({ name }, at) => at && name <= rules[at - 1].name)) {
    reject('does not list one or more rules in the order of their names');
  }
  const ruled = orRefusal(() => engineOf({ rules }).withRules(maze, rules, pieces));
  return ruled instanceof MazeError
    ? reject(`does not fit its rules: ${ruled.message.slice(0, -1)}`)
    : ruled;
}
