import { checkChoice, checkObject } from '../checks.js';
import { MazeError, refuse } from '../error.js';
import { nameOf } from './reading.js';

/**
 * What the characters of a maze text mean. Each field is a string of characters. A role that is
 * left out keeps its usual characters, less those that another field names.
 */
export interface MazeLegend {
  /** Solid cells. With this, each character is one cell. Default: `#`, `█` or `1`. */
  wall?: string;
  /** Open cells. Default: `.`, a space or `0`. */
  open?: string;
  /** The start. Default: `S`, `s` or `A`. */
  start?: string;
  /** Goals. Default: `G`, `g`, `E` or `e`, or a single `B` or `F`. */
  goal?: string;
  /** Coins, up to 8. Default: none. */
  coin?: string;
}

const ROLES = ['wall', 'open', 'start', 'goal', 'coin'] as const;
const MAX_ROLE_LENGTH = 256;

/** Beside another goal, a B or an F is more likely a box or a fire, so it must be the only one. */
export type Role = keyof MazeLegend | 'onlyGoal';
export type Roles = Readonly<Partial<Record<Role, string>>>;
export type Alphabet = ReadonlyMap<string, Role>;

export const LETTERS: Roles = { start: 'Ss', goal: 'GgEe' };
export const MORE_LETTERS: Roles = { start: 'SsA', goal: 'GgEe', onlyGoal: 'BF' };

/** What a reader is told about the characters: the caller's legend, and the usual letters. */
export interface Meanings {
  readonly legend: MazeLegend;
  readonly letters: Roles;
}

/** Takes out differences that cannot be seen: no-break spaces, and the selector after an emoji. */
export const plainOf = (text: string): string =>
  // `replaceAll` would keep a piece of string for every match, at many times the text's size.
  text
    .split('\u00A0')
    .join(' ')
    .replace(/\uFE0F/g, '');

export function checkLegend(given: MazeLegend): MazeLegend {
  checkObject('legend', given);
  const legend: MazeLegend = {};
  const roleOf = new Map<string, string>();
  for (const [name, value] of Object.entries(given) as [string, unknown][]) {
    const role = checkChoice('Each field of legend', name, ROLES);
    if (value == null) continue;
    if (typeof value !== 'string' || value.length > MAX_ROLE_LENGTH) {
      refuse(`legend.${role}`, `a string of up to ${MAX_ROLE_LENGTH} characters`, value);
    }
    legend[role] = plainOf(value);
    if ((role === 'open' ? /[^\S ]/ : /\s/).test(legend[role])) {
      refuse(`legend.${role}`, 'visible characters, though open may have a space', value);
    }
    for (const character of legend[role]) {
      const other = roleOf.get(character) ?? role;
      if (other !== role) {
        throw new MazeError(
          'invalid-option',
          `legend gives ${nameOf(character)} two roles, ${other} and ${role}; give it one.`,
        );
      }
      roleOf.set(character, role);
    }
  }
  return legend;
}

/** The role of every character in a kind of text, whose own characters are `usual`. */
export function alphabetOf(usual: Roles, { legend, letters }: Meanings): Alphabet {
  const kept = (Object.entries({ ...usual, ...letters }) as [Role, string][]).filter(
    ([role]) => !((role === 'onlyGoal' ? 'goal' : role) in legend),
  );
  return new Map(
    [...kept, ...(Object.entries(legend) as [Role, string][])].flatMap(([role, characters]) =>
      [...characters].map((character) => [character, role] as const),
    ),
  );
}

/** Characters as they stand between the brackets of a regular expression with the `u` flag. */
export const classOf = (characters: Iterable<string>): string =>
  [...characters].map((character) => `\\u{${character.codePointAt(0)!.toString(16)}}`).join('');

/** The end of a message about a stray character. */
export function allowedBy(alphabet: Alphabet): string {
  const shown = [...alphabet].filter(([character, role]) => {
    const capital = character.toUpperCase();
    return capital === character || alphabet.get(capital) !== role;
  });
  const lists = ROLES.flatMap((wanted) => {
    const characters = shown
      .filter(([, role]) => (role === 'onlyGoal' ? 'goal' : role) === wanted)
      .map(([character]) => (character === ' ' ? 'space' : character));
    return characters.length ? `${characters.join(' ')} (${wanted})` : [];
  });
  return `a cell may be ${lists.join(', ')}, or any character that you name in a legend`;
}
