import {
  builtInRules,
  decodeMaze,
  editMaze,
  ice,
  minotaur,
  parseMaze,
  portals,
  solveMaze,
  type MazeGrid,
} from 'react-maze-kit';

export const GAMES = ['Maze', 'Chase', 'Snake'] as const;

export const ROLES = [
  { role: 'wall', label: 'Walls', usual: '# 1' },
  { role: 'open', label: 'Open', usual: '. 0 space' },
  { role: 'start', label: 'Start', usual: 'S A' },
  { role: 'goal', label: 'Goal', usual: 'G E B F' },
  { role: 'coin', label: 'Coins', usual: 'none' },
] as const;

/** Arrows and gates lie between cells, so only a link or a code can bring the other two rules. */
export const RULES = [
  { rule: ice(), label: 'Ice', kind: 'snow', piece: 'Snow', usual: '*' },
  { rule: portals(), label: 'Portals', kind: 'portal', piece: 'Pairs', usual: 'xyz' },
  { rule: minotaur(), label: 'Minotaur', kind: 'minotaur', piece: 'His cell', usual: 'M' },
] as const;

export interface Form {
  game: (typeof GAMES)[number];
  text: string;
  fileName?: string;
  /** The labels of the rules that are on. */
  rules: string[];
  /** What was typed for each role and kind of piece. */
  legend: Partial<Record<string, string>>;
}

export type Level = { grid: MazeGrid; note?: string } | { map: string } | { error: string };

/** The share code in a link, or standing alone. One row of a maze in digits is no code. */
export function codeIn(text: string): string | undefined {
  const line = text.trim();
  const isCode = /^\d[\w-]{7,}$/.test(line) && !/^[01SGE]+$/i.test(line);
  return isCode ? line : /[#&]maze=([\w-]*)/.exec(text)?.[1];
}

/** A chase map has walls of %, or its player in a row of map characters. A legend overrules that. */
const isChaseMap = ({ text, legend }: Form): boolean =>
  !legend.wall &&
  !legend.start &&
  (/^ *%%%+\s/m.test(text) || /^(?=.*[%#.])(?=.*p)[%#.opg1-4 ]+$/im.test(text));

/** Characters, or whole values in brackets, as the kit's advice writes them: [10, 'C1']. */
const valuesOf = (typed = '') =>
  /^\[.+\]$/.test(typed.trim()) ? (typed.match(/[^\s,'"[\]]+/g) ?? []) : typed || undefined;

function gridOf({ text, rules, legend }: Form): MazeGrid {
  const code = codeIn(text);
  if (code !== undefined) return decodeMaze(code, { rules: builtInRules });
  if (/^https?:\S+$/.test(text.trim()))
    throw new Error('This link holds no maze. One that does ends in #maze= and a code.');
  const chosen = RULES.filter(({ label }) => rules.includes(label));
  const pieces = chosen.map(({ kind, usual }) => [kind, valuesOf(legend[kind]) ?? usual] as const);
  return parseMaze(text, {
    rules: chosen.map(({ rule }) => rule),
    legend: {
      ...Object.fromEntries(ROLES.map(({ role }) => [role, valuesOf(legend[role])])),
      pieces: Object.fromEntries(pieces),
    },
  });
}

const UNWINNABLE =
  'This maze has no route from the start to the goal. Are its walls and open cells the right way round, and do its rules let the player through?';

/** What the chosen game is to play, or what is wrong. Chase and Snake give their own refusals. */
export function readLevel(form: Form): Level {
  const { game, text } = form;
  if (game === 'Chase' && isChaseMap(form)) return { map: text };
  try {
    const grid = gridOf(form);
    if (game === 'Maze') return solveMaze(grid) ? { grid } : { error: UNWINNABLE };
    return {
      grid: editMaze(grid, { rules: [], pieces: [] }),
      note: `${game} plays the walls alone, without goals, items or rules.`,
    };
  } catch (error) {
    const advice = isChaseMap(form) ? 'This looks like a map for Chase: choose that game. ' : '';
    return { error: advice + (error as Error).message };
  }
}
