import {
  blankMaze,
  GameArrows,
  GameBoard,
  GameMessage,
  GameStats,
  generateMaze,
  ice,
  minotaur,
  oneWay,
  parseMaze,
  portals,
  switches,
  type MazeResult,
} from 'react-maze-kit';

/** A value that cannot be typed into a control, and the code that stands for it. */
type Choice = readonly [value: unknown, code?: string];

const square: Choice = [
  <rect key="square" x={-0.25} y={-0.25} width={0.5} height={0.5} fill="#8e4ec6" />,
  '<rect x={-0.25} y={-0.25} width={0.5} height={0.5} fill="#8e4ec6" />',
];
const arrow: Choice = [
  <path key="arrow" d="M.36 0-.3.3-.14 0-.3-.3z" fill="#d6409f" />,
  '<path d="M.36 0-.3.3-.14 0-.3-.3z" fill="#d6409f" />',
];
const artwork = { square, arrow, emoji: ['🐭'] } as const;
const TEXT = 'S..#...\n##.#.#.\n.....#G';
const BLOCKS = '#########\n#S..#...#\n###.#.#.#\n#.....#G#\n#########';

/** The rules that Controls can switch on, by the names of their functions. */
export const RULES = { ice, portals, oneWay, switches, minotaur };

/** For each prop, what its control offers. The story's arg is the name of a choice. */
export const CHOICES: Record<string, Record<string, Choice>> = {
  mask: {
    heart: [['.XX.XX.', 'XXXXXXX', 'XXXXXXX', '.XXXXX.', '..XXX..', '...X...']],
    ring: [['XXXXX', 'XXXXX', 'XX.XX', 'XXXXX', 'XXXXX']],
  },
  start: { '{ x: 4, y: 5 }': [{ x: 4, y: 5 }], '{ x: 2, y: 2 }': [{ x: 2, y: 2 }] },
  goal: { farthest: ['farthest'], '{ x: 3, y: 4 }': [{ x: 3, y: 4 }] },
  grid: { 'from text': [parseMaze(TEXT), `parseMaze(${JSON.stringify(TEXT)})`] },
  defaultGrid: {
    blank: [blankMaze({ size: 12 }), 'blankMaze({ size: 12 })'],
    'a circle with coins and a door': [
      generateMaze({ seed: 1, shape: 'circle', size: 7, coins: 3, doors: 1 }),
      "generateMaze({ seed: 1, shape: 'circle', size: 7, coins: 3, doors: 1 })",
    ],
    blocks: [parseMaze(BLOCKS), `parseMaze(${JSON.stringify(BLOCKS)})`],
  },
  player: artwork,
  goalMarker: artwork,
  coinMarker: artwork,
  foodMarker: artwork,
  artwork: { emoji: [{ floor: '·', key: '🗝️', door: '🚪' }] },
  monsterMarkers: { emoji: [['👾', '👻']] },
  markers: {
    star: [[{ key: 'star', cell: { x: 1, y: 2 }, node: '⭐', label: 'A star' }]],
  },
  canWin: { never: [() => false, '() => false'] },
  canMove: {
    'never left': [
      ({ direction }: { direction: string }) => direction !== 'left',
      "({ direction }) => direction !== 'left'",
    ],
  },
  renderResult: {
    'one line': [
      ({ seed }: MazeResult) => `That was ${seed}.`,
      '({ seed }) => `That was ${seed}.`',
    ],
  },
  renderActions: {
    'a link': [() => <a href="#shop">To the shop</a>, '() => <a href="#shop">To the shop</a>'],
  },
  children: {
    'arrows on top': [
      <>
        <GameArrows />
        <GameBoard />
        <GameMessage />
        <GameStats />
      </>,
      '<><GameArrows /><GameBoard /><GameMessage /><GameStats /></>',
    ],
  },
  labels: {
    reworded: [
      { newGame: 'Another', restart: 'From the top', pause: 'Wait', play: 'Go', won: 'Hooray!' },
    ],
  },
  style: { 'thick purple walls': [{ '--maze-wall': '#8e4ec6', '--maze-wall-width': 0.3 }] },
};

/** The code of each value that JSON cannot write. */
export const CODE = new Map(
  Object.values(CHOICES).flatMap((choices) =>
    Object.values(choices).map(([value, code]) => [value, code]),
  ),
);
