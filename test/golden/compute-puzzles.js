import * as kit from 'react-maze-kit/core';

// Everything goes through the public API, and nothing here needs Node, so any engine can run it.

const { builtInRules, defineRule, ice, minotaur, oneWay, portals, switches } = kit;
const FIVE = [ice(), minotaur(), oneWay(), portals(), switches()];
const RING = ['XXXXXXX', 'XXXXXXX', 'XX...XX', 'XX...XX', 'XXXXXXX', 'XXXXXXX'];

/** A host's rule. Its states are long objects, which the maker counts otherwise than numbers. */
const footprints = defineRule({
  name: 'footprints',
  words: { help: 'Never step back, and tread on both plates.' },
  pieces: { plate: { label: 'Plate', on: 'cell', count: 2 } },
  mayTrap: true,
  start: () => ({ cameFrom: null, trodden: [false, false] }),
  allows: ({ to, state }) => to.x !== state.cameFrom?.x || to.y !== state.cameFrom.y,
  enter({ from, to, state, board }) {
    const trodden = state.trodden.map((was, at) => was || board.pieceAt('plate', to)?.group === at);
    return { state: { cameFrom: from, trodden } };
  },
  allowsWin: ({ state }) => state.trodden.every(Boolean),
});

/** Its pieces cannot be stepped on, so the maker judges them otherwise too. */
const rocks = defineRule({
  name: 'rocks',
  words: { help: 'Go round the rocks.' },
  pieces: { rock: { label: 'Rock', on: 'cell', count: 3 } },
  allows: ({ to, board }) => !board.pieceAt('rock', to),
});

const KNOWN_RULES = [...builtInRules, footprints, rocks];

const nameOf = (rules) => rules.map(({ name }) => name).join(' and ');
const pairs = FIVE.flatMap((rule, at) => FIVE.slice(at + 1).map((other) => [rule, other]));

/** The options of each puzzle in the record, by its name there. */
export const PUZZLES = {
  ...Object.fromEntries(FIVE.map((rule) => [rule.name, { rules: [rule] }])),
  ...Object.fromEntries(
    pairs.map((rules, at) => [nameOf(rules), { rules, size: 6, challenge: (at % 3) / 2 }]),
  ),
  'all five': { rules: FIVE, size: 6 },
  'over 100 cells': { rules: [oneWay({ count: 5 })], size: { cols: 14, rows: 9 }, challenge: 0.8 },
  'snow on hexagons': { rules: [ice({ snow: 2 })], shape: 'hex', size: 6, goal: 'farthest' },
  triangles: { rules: [switches({ count: 1 })], shape: 'triangle', size: { cols: 10, rows: 6 } },
  circle: { rules: [portals({ count: 1 }), oneWay()], shape: 'circle', size: 5 },
  masked: { rules: [minotaur({ steps: 3 })], mask: RING, algorithm: 'kruskal' },
  'coins and a door': { rules: [ice()], size: 7, coins: 2, doors: 1 },
  "a host's rule": { rules: [footprints], size: 6 },
  "a host's obstacles": { rules: [rocks], size: 6 },
};

export const puzzleNamed = (name) => kit.generateMaze({ seed: 'golden', ...PUZZLES[name] });

/** A share code holds the whole board. The turns are the ones that Hint and a book's answers give. */
export const factsOfGrid = (grid) => ({
  code: kit.encodeMaze(grid),
  turns: kit.solveTurns(grid).join(' '),
});

/** The seed tells which candidate was picked. */
export function factsOfDay(day, name) {
  const options = kit.dailyOptions(day, { name });
  return { seed: options.seed, code: kit.encodeMaze(kit.generateMaze(options)) };
}

/** What a code opens as, which no checksum of its own would show. */
export function factsOfCode(code) {
  const grid = kit.decodeMaze(code, { rules: KNOWN_RULES });
  return { ...factsOfGrid(grid), pieces: grid.pieces };
}

export const factsOfRecording = (code, recording) =>
  kit.readRecording(kit.decodeMaze(code, { rules: KNOWN_RULES }), recording);

const mapValues = (object, valueOf) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, valueOf(value, name)]));

/** The whole of puzzles.json, worked out again. */
export const computePuzzles = ({ puzzles, days, codes, recordings }) => ({
  puzzles: mapValues(puzzles, (_, name) => factsOfGrid(puzzleNamed(name))),
  days: days.map(({ day, name }) => ({ day, ...(name && { name }), ...factsOfDay(day, name) })),
  codes: mapValues(codes, ({ code }) => factsOfCode(code)),
  recordings: mapValues(recordings, ({ code, recording }) => ({
    code,
    recording,
    run: factsOfRecording(code, recording),
  })),
});
