import { existsSync } from 'node:fs';
import { MazeError, orRefusal, refuse } from '../core/error.js';
import { decodeMaze } from '../core/formats/share-code.js';
import { parseMaze, type ParseOptions } from '../core/formats/text.js';
import { builtInRules } from '../core/rules/index.js';
import { solveTurns } from '../core/solvers/solve.js';
import type { MazeGrid } from '../core/types.js';
import { fail, type Command, type Flags } from './command.js';
import { checkOutput, checkUtf8, readText, writeWhole } from './files.js';
import { MAZE_FLAGS } from './flags.js';
import { checkFlagsSuit, FILE_FLAGS, pictureFile } from './picture.js';
import { words } from './values.js';

const ROLES = ['wall', 'open', 'start', 'goal', 'coin'];
/** A share code begins with its version, and has letters, which a row of digits has not. */
const SHARE_CODE = /^\d(?=.*[a-z])[\w-]{12,}$/i;

/** Each text gives a role or a kind of piece its characters, or its whole values with commas between them. */
function readLegend(flag: string, ...texts: string[]): ParseOptions['legend'] {
  const roles = new Map<string, string[]>();
  for (const text of texts) {
    const [, role, cells] =
      /^(\w+)=(.+)$/s.exec(text) ?? refuse(flag, 'a role and its characters, such as wall=X', text);
    const values =
      /^[^,]+(,[^,]+)*,?$/.test(cells) && cells.includes(',')
        ? cells.split(',').filter(Boolean)
        : [...cells];
    roles.set(role, [...(roles.get(role) ?? []), ...values]);
  }
  const fields = (areRoles: boolean): Record<string, string[]> =>
    Object.fromEntries([...roles].filter(([name]) => ROLES.includes(name) === areRoles));
  return { ...fields(true), pieces: fields(false) };
}

/** The library advises a legend as a program would write it: `{ wall: 'X', open: [10, 11] }`. */
function withLegendAsFlags(message: string): string {
  return message.replace(/(?<=legend such as )\{.*\}/, (source) =>
    [...source.matchAll(/(\w+): ('(?:\\.|[^'])*'|\[.*?\])/g)]
      .map(([, role, value]) => {
        const inner = value.slice(1, -1);
        const cells =
          value[0] === '[' ? `${inner.replace(/[' ]/g, '')},` : inner.replace(/\\(.)/g, '$1');
        return `--legend '${role}=${cells.replaceAll("'", String.raw`'\''`)}'`;
      })
      .join(' '),
  );
}

function gridOf(text: string, options: ParseOptions): MazeGrid {
  const code = /#maze=([\w-]*)/.exec(text)?.[1] ?? SHARE_CODE.exec(text.trim())?.[0];
  const decoded =
    code === undefined ? undefined : orRefusal(() => decodeMaze(code, { rules: builtInRules }));
  if (decoded && !(decoded instanceof MazeError)) return decoded;
  const parsed = orRefusal(() => parseMaze(text, options));
  return parsed instanceof MazeError
    ? fail(decoded?.message ?? withLegendAsFlags(parsed.message))
    : parsed;
}

const flags = {
  legend: {
    value: 'ROLE=CELLS',
    help: `What characters mean: ${ROLES.join(', ')} or a kind of piece. Repeat it for each role.`,
    repeats: true,
    read: readLegend,
  },
  rules: { ...MAZE_FLAGS.rules, help: 'The rules of a maze text. A share code carries its own.' },
  out: words('FILE', 'Also draws the solution, in an .svg or .pdf file.'),
  ...FILE_FLAGS,
} satisfies Flags;

export const solve: Command<typeof flags> = {
  summary:
    'Prints the fewest moves that win, and their route. MAZE is a file, a share code, or - for standard input.',
  operand: 'MAZE',
  examples: ['maze.txt', 'level.txt --legend wall=X --legend start=@ --out solved.svg'],
  flags,
  async run(values, streams, source) {
    const { out } = values;
    const kind = out === undefined ? 'txt' : checkOutput(out, ['svg', 'pdf']);
    checkFlagsSuit(values, kind);
    const [piece] = Object.keys(values.legend?.pieces ?? {});
    if (piece && !values.rules)
      refuse('--legend', `for one of ${ROLES.join(', ')}, or for a piece of --rules`, piece);
    const isCode = (SHARE_CODE.test(source) || source.includes('#maze=')) && !existsSync(source);
    const text =
      source === '-'
        ? checkUtf8(await streams.readInput(), 'The input')
        : isCode
          ? source
          : readText(source);
    const grid = gridOf(text, values);
    const turns =
      solveTurns(grid) ?? fail('This maze cannot be won: no route leads from its start to a goal.');
    if (kind !== 'txt')
      writeWhole(out!, await pictureFile(grid, { ...values, showSolution: true }, kind));
    streams.stdout.write(
      `${turns.length} move${turns.length === 1 ? '' : 's'}\n${turns.join(' ')}\n`,
    );
  },
};
