import { blankMaze, generateMaze, mazeToSvg, minotaur, type MazeGrid } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { geometryOf } from '../../src/core/geometry/index';
import { parsePath } from '../../src/core/geometry/move-path';
import { wallsPath } from '../../src/core/geometry/paths';
import { wholeBox } from '../../src/core/geometry/tiles';
import { mazeOf } from '../../src/core/grid';
import { refusalOf, SHAPES } from '../support/invariants';
import { wallPiecesOf } from '../support/wall-pieces';
import { editedGrids, forAll, generatedGrids } from './arbitraries';
import { room, ruleThat } from './puzzles';

const groupOf = (svg: string, name: string): string =>
  new RegExp(`<g id="${name}">([^]*?)</g>`).exec(svg)?.[1] ?? '';
const dataOf = (svg: string, name: string): string =>
  [...groupOf(svg, name).matchAll(/ d="(.*?)"/g)].map(([, d]) => d).join('');
const strokesIn = (d: string): number => d.split('M').length - 1;

/** For each set of lines that hang together, half of its odd corners, or else one. */
function fewestStrokes(pieces: string[][]): number {
  const others = new Map<string, string[]>();
  for (const [a, b] of pieces) {
    others.set(a, [...(others.get(a) ?? []), b]);
    others.set(b, [...(others.get(b) ?? []), a]);
  }
  let fewest = 0;
  for (const first of others.keys()) {
    const corners = new Set([first]);
    for (const corner of corners) for (const other of others.get(corner)!) corners.add(other);
    fewest += Math.max(1, [...corners].filter((each) => others.get(each)!.length % 2).length / 2);
    for (const corner of corners) others.delete(corner);
  }
  return fewest;
}

function checkWalls(grid: MazeGrid, most = 1): void {
  const d = dataOf(mazeToSvg(grid), 'walls');
  const pieces = wallPiecesOf(d);
  const maze = mazeOf(grid);
  // The game draws its walls another way, tile by tile.
  expect(pieces.join('\n')).toBe(
    wallPiecesOf(wallsPath(maze, wholeBox(geometryOf(maze.lattice)))).join('\n'),
  );
  expect(new Set(pieces.map(String)).size).toBe(pieces.length);
  expect(strokesIn(d)).toBeLessThanOrEqual(most * fewestStrokes(pieces));
}

it('draws every wall once, in the fewest strokes', () => {
  forAll(generatedGrids, (grid) => checkWalls(grid));
  forAll(editedGrids, (grid) => checkWalls(grid));
});

it.each(SHAPES)(
  'comes close to the fewest on a wide %s maze, which is joined in parts',
  (shape) => {
    const size = shape === 'circle' ? 66 : { cols: 280, rows: 12 };
    checkWalls(generateMaze({ seed: 1, shape, size }), 1.1);
  },
);

it('puts each part in a named group, and leaves out a frame that is not painted', () => {
  const grid = generateMaze({ seed: 1, size: 6, coins: 1 });
  const namesWith = (background?: string) =>
    [...mazeToSvg(grid, { showSolution: true, background }).matchAll(/<g id="(\w+)"/g)].map(
      ([, name]) => name,
    );
  expect(namesWith()).toEqual(['background', 'solution', 'walls', 'ends', 'items']);
  expect(namesWith('none')).toEqual(['solution', 'walls', 'ends', 'items']);
  expect(mazeToSvg(grid, { background: 'none' })).not.toContain('M-0.5 -0.5');
});

it.each([
  [{ unit: 'mm', cellSize: 7.5 }, 'width="37.5mm" height="22.5mm"'],
  [{ unit: 'in' }, 'width="1.25in" height="0.75in"'],
  [{ unit: 'px' }, 'width="120" height="72"'],
] as const)('takes its size from %o', (options, size) => {
  expect(mazeToSvg(blankMaze({ size: { cols: 4, rows: 2 } }), options)).toContain(size);
});

it('gives every stroked path the opacity that ImageMagick 7 needs', () => {
  const svg = mazeToSvg(generateMaze({ seed: 1, size: 6, doors: 1 }), { showSolution: true });
  const stroked = svg.split('\n').filter((line) => / stroke="#/.test(line));
  expect(stroked.length).toBeGreaterThan(5);
  expect(stroked.filter((line) => !line.includes('stroke-opacity="1"'))).toEqual([]);
});

it.each([
  'url(/x.svg#a)',
  'URL( "https://example.invalid/a" )',
  'var(--a, url(x.svg))',
  String.raw`u\72l(x.svg)`,
  'url(#a) url(b)',
])('refuses the colour %s, in the options and in the art of a rule', (color) => {
  expect(refusalOf(() => mazeToSvg(blankMaze(), { goalColor: color })).message).toMatch(
    /^goalColor must .* outside the file/,
  );
  const grid = room(2, 1, { rules: [ruleThat({ floor: [{ fill: color }] })] });
  expect(refusalOf(() => mazeToSvg(grid)).message).toContain('the art of "floor"');
});

it('still takes a colour that points into the page round the picture', () => {
  expect(mazeToSvg(blankMaze(), { wallColor: 'url(#bricks)' })).toContain('stroke="url(#bricks)"');
});

it.each([{ unit: 'cm' }, { solutionWidth: 0 }, { monochrome: 'yes' }])('refuses %o', (options) => {
  expect(refusalOf(() => mazeToSvg(blankMaze(), options as never)).message).toContain(
    Object.keys(options)[0],
  );
});

it.each([
  ['coins', { coins: 3 }],
  ['a rule', { rules: [minotaur()] }],
])('leads a solution that doubles back for %s from gap to gap, unbroken', (_, options) => {
  const grid = generateMaze({ seed: 1, size: 8, ...options });
  const [line, ...arrowheads] = dataOf(
    mazeToSvg(grid, { showSolution: true, openings: true }),
    'solution',
  )
    .split(/(?=M)/)
    .filter((d) => !d.includes('a'))
    .map((d) => parsePath(d).flatMap(({ points }) => points));
  expect([line[0], line.at(-1)]).toEqual([
    [0.38, 0],
    [7.38, 8],
  ]);
  expect(new Set(arrowheads.map(({ length }) => length))).toEqual(new Set([3]));
});

it('draws the solution as wide as it is told', () => {
  expect(
    groupOf(
      mazeToSvg(generateMaze({ seed: 1 }), { showSolution: true, solutionWidth: 0.5 }),
      'solution',
    ),
  ).toContain('stroke-width="0.5"');
});

it('has only greys in monochrome, whatever the colours of the options and of the art', () => {
  const floor = [
    { fill: 'tan', opacity: 0.3 },
    { d: 'M0 0h.2', stroke: 'rgb(1 2 3)' },
  ];
  const check = (grid: MazeGrid) => {
    const svg = mazeToSvg(grid, { monochrome: true, showSolution: true, wallColor: 'red' });
    const colors = [...svg.matchAll(/ (?:fill|stroke)="(.*?)"/g)].map(([, color]) => color);
    expect(colors.filter((color) => !/^(none|#(\w{1,2})\2\2)$/.test(color))).toEqual([]);
    expect(svg).not.toMatch(/opacity="0/);
  };
  forAll(generatedGrids, check);
  check(room(2, 1, { rules: [ruleThat({ floor })] }));
});
