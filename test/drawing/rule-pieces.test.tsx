import { renderToStaticMarkup } from 'react-dom/server';
import {
  blankMaze,
  cellsOf,
  editMaze,
  exitsOf,
  generateMaze,
  ice,
  MazeDrawing,
  mazeToSvg,
  minotaur,
  portals,
  type MazeArtwork,
  type MazeGrid,
} from 'react-maze-kit';
import { describe, expect, it } from 'vitest';
import { distance, type Point } from '../../src/core/geometry/geometry';
import { geometryOf } from '../../src/core/geometry/index';
import { parsePath, placePath } from '../../src/core/geometry/move-path';
import { mazeOf } from '../../src/core/grid';
import { floorArt, pieceArt, shownPieces } from '../../src/core/play/shown';
import { walkerAtStart } from '../../src/core/walk';
import { SHAPES } from '../support/invariants';
import { at, room, ruleThat } from '../core/puzzles';

const partsOf = (svg: string, part: string) =>
  svg.split('\n').filter((line) => line.includes(`data-part="${part}"`));
const textsOf = (lines: string[]) =>
  lines.flatMap((line) => line.match(/>(.*)<\/text>/)?.[1] ?? []);
const answerOf = (grid: MazeGrid) => partsOf(mazeToSvg(grid, { showSolution: true }), 'solution');

it.each([
  ['m1 1 1 0h1v1z', 0, 'M11 21L12 21L13 21L13 22Z'],
  ['M0-1C1 0 2 0 3 0s1 1 2 0', 0.25, 'M11 20C10 21 10 22 10 23S9 24 10 25'],
  ['M0 0a.5.25 0 011e0 0zl1,1 ', 0.5, 'M10 20A0.5 0.25 180 0 1 9 20ZL9 19'],
])('moves and turns the path %s', (d, heading, placed) => {
  expect(placePath(parsePath(d), { at: [10, 20], heading })).toBe(placed);
});

it.each(SHAPES)('turns a piece with its passage, from `cell` to `to`, on %s cells', (shape) => {
  const pointer = ruleThat({
    pieces: { tip: { label: 'Tip', on: 'passage', count: 1, art: () => [{ d: 'M0 .3L0-.3' }] } },
  });
  const blank = blankMaze({ shape, size: 4, walls: 'none' });
  for (const cell of cellsOf(blank)) {
    for (const { to } of exitsOf(blank, cell)) {
      const maze = mazeOf(
        editMaze(blank, { rules: [pointer], pieces: [{ kind: 'tip', cell, to }] }),
      );
      const [piece] = shownPieces(maze, walkerAtStart(maze));
      const [tail, tip] = parsePath(pieceArt(maze, piece)[0]['d']).map(({ points }) => points[0]);
      const { center } = geometryOf(maze.lattice);
      const nearestTo = (point: Point) =>
        [piece.cell, piece.to!].sort(
          (a, b) => distance(center(a), point) - distance(center(b), point),
        )[0];
      expect([nearestTo(tail), nearestTo(tip)]).toEqual([piece.cell, piece.to]);
    }
  }
});

it('draws a floor in every cell that exists, as one path under the walls', () => {
  const blank = blankMaze({ shape: 'hex', mask: ['XXX', 'X.X'] });
  const grid = editMaze(blank, { rules: [ruleThat({ floor: [{ fill: 'tan' }] })] });
  expect(floorArt(mazeOf(grid)).map((part) => part['d'].match(/M/g).length)).toEqual([5]);
  expect(mazeToSvg(grid)).toMatch(/data-part="floor"[^]*data-part="walls"/);
});

it("mixes a see-through floor with a file's background, and leaves it see-through in a page", () => {
  const grid = room(2, 1, { rules: [ruleThat({ floor: [{ fill: '#00f', opacity: 0.2 }] })] });
  const [floor] = partsOf(mazeToSvg(grid, { background: '#ffff00' }), 'floor');
  expect([floor.includes('fill="#cccc33"'), floor.includes('opacity')]).toEqual([true, false]);
  expect(renderToStaticMarkup(<MazeDrawing grid={grid} />)).toContain('opacity="0.2"');
});

it("gives a piece with no art its label's first letter, on both ends of a pair, and keeps text text", () => {
  const rule = ruleThat({
    pieces: {
      well: { label: '🪣 well', on: 'pair', count: 1 },
      '"><i>': { label: 'X', on: 'cell', count: 1, art: () => [{ text: '<b>&', fill: '"><u>' }] },
    },
  });
  const grid = room(4, 1, {
    rules: [rule],
    pieces: [
      { kind: 'well', cell: at(0), to: at(2) },
      { kind: '"><i>', cell: at(1) },
    ],
  });
  const svg = mazeToSvg(grid);
  expect(textsOf(partsOf(svg, 'piece'))).toEqual(['🪣', '🪣', '&#60;b&#62;&#38;']);
  const page = renderToStaticMarkup(<MazeDrawing grid={grid} />);
  expect(page).toContain('>&lt;b&gt;&amp;</text>');
  expect(svg + page).not.toMatch(/<[biu]>/);
});

it('shows the error of a rule that fails in place of a drawing', () => {
  const grid = room(2, 1, { rules: [ruleThat({ floor: [{ d: 'nonsense' }] })] });
  expect(renderToStaticMarkup(<MazeDrawing grid={grid} />)).toMatch(
    /role="alert".*failed in floor/,
  );
});

describe('an answer', () => {
  it('is one line with no numbers where that can be followed', () => {
    expect(answerOf(room(3, 3, { rules: [ice()] }))).toEqual([expect.stringMatching(/^<path/)]);
  });

  it('breaks at a jump, which is dotted', () => {
    const pieces = [{ kind: 'portal', cell: at(1), to: at(5) }];
    const lines = answerOf(room(7, 1, { rules: [portals()], pieces }));
    expect(lines.map((line) => [line.match(/ d="(.*?)"/)![1], /dasharray/.test(line)])).toEqual([
      ['M0.5 0.5L1.5 0.5', false],
      ['M5.5 0.5L6.5 0.5', false],
      ['M1.5 0.5L5.5 0.5', true],
    ]);
  });

  it('numbers its turns where it doubles back, and where it waits', () => {
    const items = [{ kind: 'coin' as const, cell: at(3) }];
    expect(textsOf(answerOf(room(4, 1, { rules: [ice()], goals: [at(1)], items })))).toEqual(['1']);
    const late = ruleThat({
      canWait: true,
      start: () => 0,
      afterTurn: ({ state }) => ({ state: state + 1 }),
      allows: ({ state }) => state >= 2,
    });
    expect(textsOf(answerOf(room(2, 1, { rules: [late] })))).toEqual(['1', '2']);
  });

  it('is left out if there is none', () => {
    const pieces = [{ kind: 'minotaur', cell: at(2) }];
    expect(answerOf(room(4, 1, { rules: [minotaur()], pieces }))).toEqual([]);
  });
});

it('keeps a piece that fills its cell clear of the walls', () => {
  const tiles = ruleThat({
    pieces: { tile: { label: 'Tile', on: 'cell', count: 1, art: () => [{ fill: 'red' }] } },
  });
  const grid = editMaze(blankMaze({ size: 3 }), {
    rules: [tiles],
    pieces: [{ kind: 'tile', cell: at(1, 1) }],
  });
  const [, d] = / d="([^"]+)"/.exec(partsOf(mazeToSvg(grid), 'piece')[0]);
  expect(new Set(parsePath(d).flatMap(({ points }) => points.flat()))).toEqual(new Set([1.1, 1.9]));
});

it.each([undefined, () => null])(
  'a piece whose artwork is %s is still black and white',
  (portal) => {
    const grid = generateMaze({ seed: 1, size: 6, challenge: 0, rules: [portals()] });
    const colorsOf = (artwork?: MazeArtwork) =>
      new Set(
        renderToStaticMarkup(<MazeDrawing grid={grid} artwork={artwork} monochrome />).match(
          /#\w+/g,
        ),
      );
    expect(colorsOf({ pieces: { portal } })).toEqual(colorsOf());
  },
);
