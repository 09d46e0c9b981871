import { CHOICES, type RULES } from './choices';
import { ALGORITHMS } from './recipes/algorithms';

// Each control offers only values that its prop takes. A prop with no control here gets none.

const range = (min: number, max: number, step = 1) =>
  ({ control: { type: 'range', min, max, step } }) as const;
const select = (...options: unknown[]) =>
  ({ control: 'select', options: [undefined, ...options] }) as const;
const choices = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, select(...Object.keys(CHOICES[name]))]));
const switches = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, { control: 'boolean' } as const]));

/** Some of a set of controls: those that a story is about. */
export const only = (controls: object, ...names: string[]) =>
  Object.fromEntries(Object.entries(controls).filter(([name]) => names.includes(name)));

const looks = { theme: select('hedge', 'neon', 'paper'), ...choices('labels', 'style') };

const game = {
  seed: { control: 'text' },
  ...looks,
  fit: select('width', 'contain'),
  controls: { control: 'object' },
  ...switches('paused', 'sound'),
  ...choices('children', 'renderResult', 'renderActions'),
} as const;

const board = {
  size: range(2, 100),
  shape: select('square', 'hex', 'triangle', 'circle'),
  algorithm: select(...ALGORITHMS),
  loops: range(0, 1, 0.05),
  weave: range(0, 1, 0.1),
  challenge: select(0, 0.25, 0.5, 0.75, 1),
  ...choices('mask', 'start', 'goal'),
};

const facing = { ...select('flip', 'rotate'), if: { arg: 'player' } };

/** A difficulty is a size, or with rules a challenge, so their controls make way for it. */
const withoutDifficulty = { if: { arg: 'difficulty', truthy: false } };

export const mazeControls = {
  ...board,
  size: { ...board.size, ...withoutDifficulty },
  coins: range(0, 8),
  doors: range(0, 4),
  timeLimitMs: select(15_000, 45_000, 90_000, 300_000),
  coinMarker: { ...choices('coinMarker').coinMarker, if: { arg: 'coins' } },
  difficulty: select('easy', 'medium', 'hard'),
  ...switches('contest', 'levels', 'showSolution', 'fog', 'showTrail'),
  visibleCells: select(7, 11, 21, 41, 'all'),
  ...choices('grid', 'player', 'goalMarker', 'artwork', 'markers', 'canWin', 'canMove'),
  facing,
  ...game,
};

export const difficultyControls = {
  // Here it is the difficulty that makes way, once a size is set.
  difficulty: { ...mazeControls.difficulty, if: { arg: 'size', exists: false } },
  size: board.size,
  ...only(mazeControls, 'levels', 'showSolution', 'showTrail', 'seed'),
};

const RULE_HELP: Record<keyof typeof RULES, string> = {
  ice: 'You slide until something is in the way.',
  portals: 'Step on one end, and come out of the other.',
  oneWay: 'An arrow can be passed in its own direction only.',
  switches: 'A switch opens and shuts the gates of its number.',
  minotaur: 'He takes two steps for each of yours, but walls fool him. You may wait.',
};

export const ruleControls = {
  // A switch for each, since Storybook cannot read a list of ticks back from its address.
  ...Object.fromEntries(
    Object.entries(RULE_HELP).map(([name, help]) => [
      name,
      { control: 'boolean', description: `${help} Adds \`${name}()\` to \`rules\`.` } as const,
    ]),
  ),
  challenge: { ...select(0, 0.3, 0.5, 0.7, 1), ...withoutDifficulty },
  difficulty: mazeControls.difficulty,
  // Larger puzzles take seconds each, and a slider asks for one at every step.
  size: range(5, 12),
  shape: board.shape,
  coins: range(0, 4),
  doors: range(0, 2),
  timeLimitMs: mazeControls.timeLimitMs,
  ...switches('levels', 'showSolution', 'fog', 'sound'),
  seed: game.seed,
  theme: looks.theme,
} as const;

const side = (description: string) => ({ ...range(2, 100), description, ...withoutDifficulty });

/** For any maze that is not square. A slider takes one number, and `{ cols, rows }` would crash the panel. */
export const playgroundControls = {
  cols: side('Sets `size.cols`; of a circle, with `rows`, its width.'),
  rows: side('Sets `size.rows`.'),
  ...Object.fromEntries(Object.entries(mazeControls).filter(([name]) => name !== 'size')),
};

export const labControls = {
  ...board,
  size: range(2, 128),
  seed: game.seed,
  solver: select('bfs', 'dfs', 'astar', 'wall-follower', 'dead-end-fill'),
  startAt: select('carving', 'search'),
  stepsPerSecond: range(1, 1000),
  ...switches('autoplay'),
  ...looks,
};

export const chaseControls = {
  size: range(5, 40),
  mode: select('classic', 'arcade'),
  layout: select('open', 'maze'),
  wallDensity: { ...range(0, 1, 0.05), if: { arg: 'layout', neq: 'maze' } },
  monsters: range(0, 8),
  speed: range(0.25, 3, 0.25),
  ...choices('player', 'monsterMarkers'),
  facing,
  ...game,
};

// Even sizes only, which `autoplay` needs.
export const snakeControls = {
  size: range(8, 60, 2),
  foodCount: range(1, 50),
  speed: range(0.25, 3, 0.25),
  ...switches('wrap', 'autoplay'),
  ...choices('foodMarker'),
  ...game,
};

export const puzzleControls = {
  size: range(2, 10),
  ...switches('autoStart', 'showNumbers'),
  ...game,
};

export const editorControls = {
  defaultGrid: { control: 'radio', options: Object.keys(CHOICES.defaultGrid) },
  theme: looks.theme,
};

const picture = {
  ends: select('marks', 'arrows', 'none'),
  solutionStyle: select('solid', 'dashed'),
  wallWidth: range(0.02, 0.6, 0.02),
  solutionWidth: range(0.02, 0.6, 0.02),
  ...switches('openings', 'monochrome'),
};

export const bookControls = {
  title: { control: 'text' },
  perPage: select(1, 2, 4, 6),
  ...switches('answers'),
  ...picture,
} as const;

export const drawingControls = {
  theme: looks.theme,
  ...switches('showSolution'),
  ...picture,
  ...Object.fromEntries(
    ['wallColor', 'background', 'startColor', 'goalColor', 'solutionColor'].map((name) => [
      name,
      { control: 'color' } as const,
    ]),
  ),
};
