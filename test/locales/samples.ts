const DIRECTIONS = [
  'up',
  'right',
  'down',
  'left',
  'up-right',
  'down-right',
  'down-left',
  'up-left',
];
export const METHODS = [
  ...['backtracker', 'prim', 'kruskal', 'wilson', 'aldous-broder', 'hunt-and-kill'],
  ...['growing-tree', 'eller', 'sidewinder', 'binary-tree', 'division'],
  ...['bfs', 'dfs', 'astar', 'wall-follower', 'dead-end-fill'],
];
const TOOLS = ['path', 'wall', 'start', 'goal', 'extraGoal', 'coin', 'door', 'key', 'erase', 'pan'];

const COUNTS = [1, 2, 8];
const TIMES = [1000, 61_000, 120_000];
const NAMES = ['Ⓐ', 'Ⓑ'];
const PLACES = ['①', '②'];
const WAYS = [['up'], ['up', 'left'], ['right', 'down', 'up-left']];
const FLAGS = [true, false];

/** For each label that takes more than counts, the values of each parameter. */
const PARAMETERS = {
  move: [DIRECTIONS],
  time: [TIMES],
  timeTaken: [TIMES],
  bestTime: [TIMES],
  bestRun: [COUNTS, TIMES],
  lies: [NAMES, DIRECTIONS, PLACES],
  standing: [PLACES, [[], ...WAYS]],
  clockRule: [TIMES],
  contestRule: [[undefined, ...TIMES]],
  legs: [WAYS.map((ways) => ways.map((direction, at) => ({ direction, steps: at + 1 })))],
  bump: [DIRECTIONS],
  reached: [NAMES],
  nextStep: [DIRECTIONS],
  numbered: [NAMES, COUNTS],
  barred: [DIRECTIONS],
  key: [[0, 1, 2, 3]],
  locked: [DIRECTIONS, NAMES],
  underBridge: [WAYS],
  slid: [COUNTS, DIRECTIONS],
  blank: [PLACES, WAYS.map((ways) => ways.map((direction, at) => ({ direction, tile: at + 1 })))],
  tileRow: [
    COUNTS,
    [
      [1, 2, 3],
      [7, 0, 8],
    ],
  ],
  nextSlide: [COUNTS, DIRECTIONS],
  nextMaze: [[0, 5], COUNTS],
  explain: [METHODS],
  routeFound: [[null, ...COUNTS]],
  toolName: [TOOLS],
  toolHelp: [TOOLS],
  doorway: [DIRECTIONS, NAMES],
  keyInHand: [NAMES],
  resize: [['top', 'bottom', 'left', 'right', 'ring'], FLAGS],
  sized: [COUNTS, [null, 5, 6]],
  pieceHelp: [['cell', 'passage', 'pair']],
  pairEnd: [NAMES, PLACES],
  inPassage: [NAMES, DIRECTIONS, FLAGS],
  ruleSwitched: [NAMES, FLAGS],
  ruleRefuses: [NAMES],
  answerTo: [NAMES],
  answerTurns: [
    [...DIRECTIONS, 'wait'].flatMap((turn) =>
      COUNTS.map((times) => [
        { turn, times },
        { turn: 'up', times: 1 },
      ]),
    ),
  ],
};

/** Every mix of sample arguments for a label, which is given as its English function. */
export const argumentsFor = (name, { length }) =>
  (PARAMETERS[name] ?? Array(length).fill(COUNTS)).reduce(
    (mixes, values) => mixes.flatMap((mix) => values.map((value) => [...mix, value])),
    [[]],
  );
