import { checkChoice, checkObject } from '../checks.js';
import { MazeError, refuse } from '../error.js';
import { kindsOf } from '../play/pieces.js';
import type { MazeRule } from '../types.js';
import { fail, nameOf, type Place } from './reading.js';

/**
 * What the cells of a maze text mean. Each role is a string of characters. Where cells are parted,
 * `parseMaze` also takes a list of whole values, such as `[10, 'C1']`. A role that is left out keeps
 * its usual characters, less those that another field names.
 */
export interface MazeLegend<Cells = string> {
  /** Solid cells. With this, the text is never read as thin walls. Default: `#`, `█` or `1`. */
  wall?: Cells;
  /** Open cells. Default: `.`, a space or `0`. */
  open?: Cells;
  /** The start. Default: `S`, `s` or `A`. */
  start?: Cells;
  /** Goals. Default: `G`, `g`, `E` or `e`, or a single `B` or `F`. */
  goal?: Cells;
  /** Coins, up to 8. Default: none. */
  coin?: Cells;
  /** The pieces of the rules by kind, such as `{ portal: '12' }`. Equal characters pair up. Default: none. */
  pieces?: Readonly<Record<string, Cells>>;
}

const ROLES = ['wall', 'open', 'start', 'goal', 'coin'] as const;
const MAX_ROLE_LENGTH = 256;

export interface PieceRole {
  readonly kind: string;
  readonly isPair: boolean;
}
/** Beside another goal, a B or an F is more likely a box or a fire, so it must be the only one. */
type PlainRole = (typeof ROLES)[number] | 'onlyGoal';
export type Role = PlainRole | PieceRole;
export type Roles = Readonly<Partial<Record<PlainRole, string>>>;
/** The role of each character or whole value. */
export type Alphabet = ReadonlyMap<string, Role>;

/** A legend that has been checked. */
export interface Legend {
  /** The roles that it gives, which lose their usual characters. */
  readonly given: ReadonlySet<Role>;
  readonly named: Alphabet;
}

export const SYMBOLS: Roles = { wall: '#█', open: '. ' };
export const DIGITS: Roles = { wall: '1', open: '0' };
export const LETTERS: Roles = { start: 'Ss', goal: 'GgEe' };
export const MORE_LETTERS: Roles = { start: 'SsA', goal: 'GgEe', onlyGoal: 'BF' };

/** Takes out differences that cannot be seen: no-break spaces, and the selector after an emoji. */
export const plainOf = (text: string): string =>
  // `replaceAll` would keep a piece of string for every match, at many times the text's size.
  text
    .split('\u00A0')
    .join(' ')
    .replace(/\uFE0F/g, '');

export const isCharacter = (value: string): boolean => value.length === 1 || /^.$/u.test(value);

export const hasWholeValues = (alphabet: Alphabet): boolean =>
  ![...alphabet.keys()].every(isCharacter);

export const roleName = (role: Role): string =>
  typeof role === 'object' ? role.kind : role === 'onlyGoal' ? 'goal' : role;

/** Whether a legend can hold it: one visible character or a space, or a short word or number. */
export const isNameable = (value: string): boolean =>
  /^(?:[\S ]|[^\s,;"'[\]{}()]{2,32})$/u.test(value);

function checkValues(name: string, given: unknown, role: Role): string[] {
  if ((typeof given !== 'string' && !Array.isArray(given)) || given.length > MAX_ROLE_LENGTH) {
    refuse(name, `a string of up to ${MAX_ROLE_LENGTH} characters, or a list of as many`, given);
  }
  return [...(typeof given === 'string' ? plainOf(given) : given)].map((entry: unknown) => {
    const value = typeof entry === 'string' || Number.isFinite(entry) ? plainOf(`${entry}`) : '';
    if (/^\s$/.test(value) && !(value === ' ' && role === 'open')) {
      refuse(name, 'visible characters, though open may have a space', given);
    }
    if (!isNameable(value)) {
      const allowed = 'a number, or up to 32 characters with no space, comma, quote or bracket';
      refuse(`Each value of ${name}`, allowed, entry);
    }
    return value;
  });
}

function pieceRoleOf(kind: string, rules: readonly MazeRule[]): PieceRole {
  const kinds = kindsOf(rules);
  const on = kinds.get(kind)?.on;
  if (!on) {
    const known = [...kinds.keys()].map(nameOf).join(', ') || 'none';
    refuse('Each field of legend.pieces', `a kind that the rules have (${known})`, kind);
  }
  if (on === 'passage') {
    throw new MazeError(
      'invalid-option',
      `legend.pieces cannot place ${nameOf(kind)}, which lies on a passage; add it with editMaze.`,
    );
  }
  return { kind, isPair: on === 'pair' };
}

export function checkLegend(legend: MazeLegend<unknown>, rules: readonly MazeRule[] = []): Legend {
  checkObject('legend', legend);
  const given = new Set<Role>();
  const named = new Map<string, Role>();
  function add(name: string, role: Role, values: unknown): void {
    given.add(role);
    for (const value of checkValues(name, values, role)) {
      const other = named.get(value) ?? role;
      if (other !== role) {
        throw new MazeError(
          'invalid-option',
          `legend gives ${nameOf(value)} two roles, ${roleName(other)} and ${roleName(role)}; give it one.`,
        );
      }
      named.set(value, role);
    }
  }
  for (const [name, values] of Object.entries(legend)) {
    const field = checkChoice('Each field of legend', name, [...ROLES, 'pieces'] as const);
    if (field !== 'pieces' && values != null) add(`legend.${field}`, field, values);
  }
  checkObject('legend.pieces', legend.pieces ?? {});
  for (const [kind, values] of Object.entries(legend.pieces ?? {})) {
    if (values != null) add(`legend.pieces.${kind}`, pieceRoleOf(kind, rules), values);
  }
  return { given, named };
}

/** The role of every cell in a kind of text, whose own characters are `usual`. */
export function alphabetOf(usual: Roles, { given, named }: Legend): Alphabet {
  const kept = (Object.entries(usual) as [PlainRole, string][])
    .filter(([role]) => !given.has(role === 'onlyGoal' ? 'goal' : role))
    .flatMap(([role, characters]) => [...characters].map((one) => [one, role] as const));
  return new Map([...kept, ...named]);
}

/** The single characters among some values, to stand between the brackets of a `u` pattern. */
export const classOf = (values: Iterable<string>): string =>
  [...values]
    .filter(isCharacter)
    .map((character) => `\\u{${character.codePointAt(0)!.toString(16)}}`)
    .join('');

/** The end of a message about a stray character. */
export function allowedBy(alphabet: Alphabet): string {
  const lists = new Map<string, string[]>(ROLES.map((role) => [role, []]));
  for (const [value, role] of alphabet) {
    const capital = value.toUpperCase();
    if (capital !== value && alphabet.get(capital) === role) continue;
    const name = roleName(role);
    lists.set(name, [...(lists.get(name) ?? []), value === ' ' ? 'space' : value]);
  }
  const given = [...lists].filter(([, values]) => values.length);
  if (!given.length) return 'only a legend can give it one';
  return `a cell may be ${given.map(([name, values]) => `${values.join(' ')} (${name})`).join(', ')}`;
}

export const stray = (place: Place, value: string, alphabet: Alphabet, more = ''): never =>
  fail(
    place,
    `${nameOf(value)} has no meaning in this maze; ${allowedBy(alphabet)}${more}`,
    'stray',
  );
