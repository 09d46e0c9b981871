import * as kit from 'react-maze-kit';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

// Everything goes through the public API, and nothing here needs Node, so any engine can run it.

const ANY_SHAPE = [
  'backtracker',
  'prim',
  'kruskal',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'growing-tree',
];
const SQUARE_ONLY = ['eller', 'sidewinder', 'binary-tree', 'division'];
const ISLANDS = ['XXX..XX', 'X.X..XX', 'XXX....', '.....X.'];

export function hash(value) {
  let [a, b] = [1, 7];
  for (const character of JSON.stringify(value)) {
    a = (a * 31 + character.codePointAt(0)) % 2147483647;
    b = (b * 131 + character.codePointAt(0)) % 2147483629;
  }
  return `${a.toString(36)}-${b.toString(36)}`;
}

/** Covers the cells, the walls, the direction of every passage, the start and the goals. */
export const fingerprintOf = (grid) =>
  hash([
    [
      grid.shape,
      grid.cols,
      grid.rows,
      grid.start.x,
      grid.start.y,
      grid.goals.map(({ x, y }) => [x, y]),
    ],
    [...kit.cellsOf(grid)].map((cell) => [
      cell.x,
      cell.y,
      kit
        .exitsOf(grid, cell)
        .map(({ direction, to }) => `${direction} ${to.x} ${to.y}`)
        .sort(),
    ]),
  ]);

function firstRender(useGame, options) {
  let game;
  renderToString(createElement(() => void (game = useGame(options))));
  return game;
}

export function computeFingerprints() {
  const prints = {};
  const maze = (name, options) =>
    (prints[`maze ${name}`] = fingerprintOf(kit.generateMaze({ seed: 'golden', ...options })));

  for (const seed of ['golden', '', 0, 0.5, 42, '迷宫🐭'])
    maze(`default, seed ${JSON.stringify(seed)}`, { seed });
  maze('large', { size: { cols: 150, rows: 101 } });
  maze('large circle', { shape: 'circle', size: 50 });
  for (const algorithm of SQUARE_ONLY)
    maze(`square ${algorithm}`, { algorithm, size: { cols: 13, rows: 9 } });
  for (const shape of ['square', 'hex', 'triangle', 'circle']) {
    const size = shape === 'circle' ? 7 : { cols: 13, rows: 9 };
    for (const algorithm of ANY_SHAPE) {
      maze(`${shape} ${algorithm}`, { shape, algorithm, size });
      if (shape !== 'circle')
        maze(`${shape} ${algorithm} masked`, { shape, algorithm, mask: ISLANDS, size: 17 });
    }
    maze(`${shape} default`, { shape });
    maze(`${shape} loops, farthest`, {
      shape,
      size,
      loops: 0.6,
      goal: 'farthest',
      start: { x: 2, y: 3 },
    });
    if (shape !== 'circle') maze(`${shape} mask at its own size`, { shape, mask: ISLANDS });
    if (shape !== 'circle') maze(`${shape} mask stretched`, { shape, mask: ISLANDS, size });
  }

  const seed = 'golden';
  for (const difficulty of ['easy', 'medium', 'hard']) {
    prints[`game ${difficulty}`] = fingerprintOf(
      firstRender(kit.useMaze, { seed, difficulty }).grid,
    );
  }
  for (const [name, options] of Object.entries({
    default: {},
    dense: { wallDensity: 0.8, size: 9 },
    corridors: { layout: 'maze' },
  })) {
    prints[`chase ${name}`] = fingerprintOf(firstRender(kit.useChase, { seed, ...options }).grid);
  }
  for (const [name, options] of Object.entries({
    default: {},
    crowded: { size: 8, foodCount: 50 },
  })) {
    const { head, food } = firstRender(kit.useSnake, { seed, ...options });
    prints[`snake ${name}`] = hash([head, ...food].map(({ x, y }) => [x, y]));
  }
  for (const [name, size] of Object.entries({
    default: undefined,
    4: 4,
    '5 x 2': { cols: 5, rows: 2 },
    10: 10,
  })) {
    prints[`puzzle ${name}`] = hash(
      firstRender(kit.useSlidingPuzzle, { seed, size, autoStart: true }).tiles,
    );
  }
  return prints;
}
