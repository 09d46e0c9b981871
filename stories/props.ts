import { generateMaze, type MazeOptions } from 'react-maze-kit';
import { CHOICES, RULES } from './choices';

export type Args = Record<string, unknown>;

/** Options that a maze can do without. Where several clash, the earlier stay. */
const OPTIONAL = [
  'mask',
  'algorithm',
  'loops',
  'start',
  'goal',
  'doors',
  'coins',
  'weave',
  'challenge',
];
/** A larger circle has more cells than the lab takes. */
const MOST_LAB_RINGS = 64;
const GAMES = ['Maze', 'Chase', 'Snake', 'SlidingPuzzle'];
export const DIFFICULTIES: Record<'size' | 'challenge', Args> = {
  size: { easy: 10, medium: 20, hard: 30 },
  challenge: { easy: 0, medium: 0.3, hard: 0.8 },
};

/** The option that a difficulty stands for. */
export const optionOfDifficulty = ({ rules }: { rules?: unknown }) =>
  rules ? 'challenge' : 'size';

/** The names of the rules that are switched on. */
export const rulesIn = (args: Args) =>
  (Object.keys(RULES) as (keyof typeof RULES)[]).filter((name) => args[name]);

/** Leaves out those of a maze's options that do not go with the others, and says why. */
function withoutClashes(
  tag: string,
  { cols, rows, ...props }: Args,
): { props: Args; notes: string[] } {
  const notes: string[] = [];
  const leaveOut = (name: string, why: string) => {
    delete props[name];
    notes.push(`${name} is left out: ${why}`);
  };
  for (const name of ['levels', 'showSolution'])
    if (props.contest && props[name]) leaveOut(name, 'a contest is one maze, with no help.');
  if (props.grid) {
    for (const name of ['seed', 'size', 'shape', 'levels', 'difficulty', ...OPTIONAL])
      delete props[name];
    return {
      props,
      notes: ['grid decides the board by itself, so the options that make one are left out.'],
    };
  }
  if (cols && rows && !props.difficulty)
    props.size = props.shape === 'circle' ? Math.round((+cols + +rows) / 4) : { cols, rows };
  if (tag === 'MazeLab' && props.shape === 'circle' && Number(props.size) > MOST_LAB_RINGS) {
    props.size = MOST_LAB_RINGS;
    notes.push(`size is cut to ${MOST_LAB_RINGS}, to keep a circle within the lab's limit.`);
  }

  const options = {
    seed: 0,
    shape: props.shape,
    size: props.size ?? DIFFICULTIES.size[`${props.difficulty}`],
  } as MazeOptions;
  for (const name of OPTIONAL.filter((each) => each in props)) {
    try {
      generateMaze({ ...options, [name]: props[name] });
      Object.assign(options, { [name]: props[name] });
    } catch (error) {
      leaveOut(name, (error as Error).message);
    }
  }
  return { props, notes };
}

/** The props that a story's args stand for. Both the story and its code are made from them. */
export function propsOf(
  tag: string,
  args: Args,
  storyId?: string,
): { props: Args; notes: string[] } {
  const props = Object.fromEntries(
    Object.entries(args)
      .filter(([name, value]) => value !== undefined && !(name in RULES))
      .map(([name, value]) => [name, CHOICES[name]?.[value as string]?.[0] ?? value]),
  );
  const rules = rulesIn(args);
  if (rules.length) props.rules = rules.map((name) => RULES[name]());
  // Every game shows a best, which only a key can keep. A kept contest could be tried only once.
  if (storyId && GAMES.includes(tag) && !props.contest) props.storageKey = storyId;
  if (props.difficulty) delete props[optionOfDifficulty(props)];
  // Trying each option would make a puzzle for each, so the maze itself says what clashes.
  if (rules.length) return { props, notes: [] };
  return tag === 'Maze' || tag === 'MazeLab' ? withoutClashes(tag, props) : { props, notes: [] };
}
