import type { BitReader, BitWriter } from '../bits.js';
import { describe, MazeError, orRefusal, refuse } from '../error.js';
import type { Maze } from '../grid.js';
import { definitionOf, engineOf, isRule, rulesKey } from '../play/engine.js';
import { isPlainObject } from '../play/faults.js';
import type { MazeRule } from '../types.js';

// What share code 3 adds after the fields of code 2. The layout is in docs/sharing.md.
const RULE_COUNT_BITS = 4;
const KIND_BITS = 8;
const PIECE_COUNT_BITS = 13;
const CELL_BITS = 12;
const GROUP_BITS = 12;
const LENGTH_BITS = 16;
const CHARACTER_BITS = 7;

/** What `decodeMaze` takes. */
export interface DecodeOptions {
  /**
   * The rules that the code may name: values, or functions such as `ice`, which are called with the
   * stored options. `builtInRules` lists this package's five. Default: none.
   */
  rules?: readonly (MazeRule | ((options: never) => MazeRule) | false | null | undefined)[];
}

type Known = NonNullable<DecodeOptions['rules']>;
type Write = BitWriter['write'];
type Read = BitReader['read'];
type Reject = (cause: string) => never;

/** JSON can write any character in ASCII. */
function writeJson(json: string, write: Write): void {
  const ascii = json.replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  write(ascii.length, LENGTH_BITS);
  for (let at = 0; at < ascii.length; at++) write(ascii.charCodeAt(at), CHARACTER_BITS);
}

function readJson(read: Read, reject: Reject): unknown {
  const length = read(LENGTH_BITS);
  const text = Array.from({ length }, () => String.fromCharCode(read(CHARACTER_BITS))).join('');
  try {
    return JSON.parse(text);
  } catch {
    return reject('has a name that cannot be read');
  }
}

export function writePieces({ rules = [], pieces = [] }: Maze, write: Write): void {
  write(rules.length, RULE_COUNT_BITS);
  for (const rule of rules) writeJson(rulesKey([rule]), write);
  // Kinds go by name, so a code outlives a change to the order of a rule's kinds.
  const kinds = [...new Set(pieces.map(({ kind }) => kind))];
  write(kinds.length, KIND_BITS);
  for (const kind of kinds) writeJson(JSON.stringify(kind), write);
  write(pieces.length, PIECE_COUNT_BITS);
  for (const { kind, cell, to, group, look } of pieces) {
    write(kinds.indexOf(kind), KIND_BITS);
    write(cell, CELL_BITS);
    write(group, GROUP_BITS);
    write(to !== undefined);
    if (to !== undefined) write(to, CELL_BITS);
    write(look !== undefined);
    if (look !== undefined) writeJson(JSON.stringify(look), write);
  }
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
  const [name, options] = (Array.isArray(stored) ? stored : []) as unknown[];
  if (typeof name !== 'string') reject('has a rule with no name');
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
export function readPieces(maze: Maze, known: Known, read: Read, reject: Reject): Maze {
  const readList = <T>(countBits: number, readOne: () => T): T[] =>
    Array.from({ length: read(countBits) }, readOne);
  const stored = readList(RULE_COUNT_BITS, () => readJson(read, reject));
  const kinds = readList(KIND_BITS, () => readJson(read, reject));
  const readCell = (): unknown => {
    const cell = read(CELL_BITS);
    if (cell >= maze.cells.length) reject('has a piece on a cell that does not exist');
    return maze.lattice.cellAt(cell);
  };
  const pieces = readList(PIECE_COUNT_BITS, () => ({
    kind: kinds[read(KIND_BITS)],
    cell: readCell(),
    group: read(GROUP_BITS),
    to: read() ? readCell() : undefined,
    look: read() ? readJson(read, reject) : undefined,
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
