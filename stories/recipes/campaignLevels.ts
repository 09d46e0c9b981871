import {
  editMaze,
  ice,
  minotaur,
  oneWay,
  parseMaze,
  portals,
  switches,
  type MazeEdit,
  type MazeGrid,
  type RuleList,
  type Theme,
} from 'react-maze-kit';

export interface Level {
  /** It stands in storage keys, so levels can be renamed or reordered. */
  id: string;
  name: string;
  tip: string;
  theme?: Theme;
  grid: MazeGrid;
}

type Place = [x: number, y: number];
const passage = ([x, y]: Place, [toX, toY]: Place) => ({ cell: { x, y }, to: { x: toX, y: toY } });
const arrow = (from: Place, to: Place) => ({ kind: 'arrow', ...passage(from, to) });
/** Switches are numbered from 0 in reading order, and `group` names the gate's. */
const gate = (group: number, from: Place, to: Place) => ({
  kind: 'gate',
  group,
  ...passage(from, to),
});

/** `pieces` names the characters of the text. Text cannot show what lies on a passage. */
function draw(
  rules: RuleList,
  pieces: Record<string, string>,
  text: string,
  onPassages: MazeEdit['pieces'] = [],
): MazeGrid {
  const grid = parseMaze(text, { rules, legend: { coin: 'C', pieces } });
  return editMaze(grid, { pieces: [...grid.pieces, ...onPassages] });
}

export const LEVELS: Level[] = [
  {
    id: 'frost',
    name: 'First frost',
    tip: 'You cannot steer on ice. Which rock lines you up with the flag?',
    grid: draw(
      [ice()],
      {},
      `
      #########
      #S..#...#
      #......##
      #.#.G...#
      #.....#.#
      ##......#
      #...#...#
      #########`,
    ),
  },
  {
    id: 'drifts',
    name: 'Snowdrifts',
    tip: 'Snow stops a slide. Work backwards from the flag.',
    grid: draw(
      [ice()],
      { snow: '*' },
      `
      #########
      ##..##..#
      #..*....#
      #....G#.#
      #.....*.#
      #S#...*.#
      #.......#
      #..##..##
      #########`,
    ),
  },
  {
    id: 'so-near',
    name: 'So near',
    tip: 'To get past a portal, come out of it.',
    theme: 'neon',
    grid: draw(
      [portals()],
      { portal: '123' },
      `
      #########
      #S..1..G#
      #.#######
      #.#12#C.#
      #.####..#
      #..3#3.2#
      #########`,
    ),
  },
  {
    id: 'old-town',
    name: 'The old town',
    tip: 'The streets run one way. You may have to turn your back on the flag.',
    theme: 'paper',
    grid: draw(
      [oneWay()],
      {},
      `
      #########
      #.G.....#
      #.#.#.#.#
      #.......#
      #.#.#.#.#
      #.......#
      #.#.#.#S#
      #.......#
      #########`,
      [
        arrow([2, 1], [3, 1]),
        arrow([1, 3], [2, 3]),
        arrow([6, 3], [7, 3]),
        arrow([5, 4], [5, 5]),
        arrow([2, 5], [3, 5]),
        arrow([4, 5], [5, 5]),
        arrow([3, 7], [4, 7]),
      ],
    ),
  },
  {
    id: 'gatehouse',
    name: 'The gatehouse',
    tip: 'A switch flips each time you step on it, on the way back too.',
    theme: 'paper',
    grid: draw(
      [switches()],
      { switch: 'x' },
      `
      +---+---+---+---+---+
      | x |     G     | x |
      +   +---+   +---+   +
      |       |   |       |
      +   +---+   +---+   +
      | x |           |   |
      +   +   +---+   +   +
      |         S         |
      +---+---+---+---+---+`,
      [gate(0, [2, 2], [2, 1]), gate(1, [2, 1], [2, 0]), gate(2, [4, 2], [4, 1])],
    ),
  },
  {
    id: 'lair',
    name: 'The lair',
    tip: 'He is fast, but never walks away from you. Wait, and lure him behind a wall.',
    theme: 'hedge',
    grid: draw(
      [minotaur()],
      { minotaur: 'M' },
      `
      +---+---+---+---+---+
      |         S         |
      +---+   +   +---+   +
      |   |       |       |
      +   +   +   +   +   +
      |                   |
      +   +   +   +   +   +
      |       |       |   |
      +   +---+   +   +---+
      |             G   M |
      +---+---+---+---+---+`,
    ),
  },
  {
    id: 'black-ice',
    name: 'Black ice',
    tip: 'A slide goes on through a portal, in the same direction.',
    theme: 'neon',
    grid: draw(
      [ice(), portals()],
      { portal: '12' },
      `
      #########
      #..#....#
      #.......#
      #....21##
      #.#2#.#S#
      ##......#
      #1...G..#
      #....#..#
      #########`,
    ),
  },
  {
    id: 'labyrinth',
    name: 'The labyrinth',
    tip: 'He takes no portal, and no gate or arrow stops him. Only walls do.',
    theme: 'hedge',
    grid: draw(
      [minotaur(), oneWay(), portals(), switches()],
      { minotaur: 'M', portal: '1', switch: 'x' },
      `
      +---+---+---+---+---+---+
      |       | x             |
      +   +   +   +   +   +   +
      | M |     G         | 1 |
      +---+   +---+---+---+   +
      |               |       |
      +   +   +---+---+   +   +
      |       |               |
      +   +---+---+---+   +---+
      |   |     S         | 1 |
      +   +   +   +   +   +   +
      |               |       |
      +---+---+---+---+---+---+`,
      [gate(0, [0, 4], [0, 3]), arrow([2, 1], [2, 0])],
    ),
  },
];
