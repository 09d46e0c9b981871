import { blankMaze, editMaze, generateMaze, mazeToSvg, parseMaze } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { refusalOf, SHAPES } from '../support/invariants';
import { forAll, generatedGrids } from './arbitraries';

const dataOf = (svg, part) =>
  [...svg.matchAll(new RegExp(`data-part="${part}"`, 'g'))].map(
    ({ index }) => /\sd="([^"]*)"/.exec(svg.slice(svg.lastIndexOf('<', index)))[1],
  );

/** The ends of each line or arc of some absolute path data, and the length of each `h` and `v`. */
function piecesOf(d) {
  let pen;
  return [...d.matchAll(/([MLAhv])([^MLAhv]*)/g)].flatMap(([, command, numbers]) => {
    const values = numbers.split(' ').map(Number);
    if ('hv'.includes(command)) return Array(Math.abs(values[0])).fill([]);
    const from = pen;
    pen = values.slice(-2);
    return command === 'M' ? [] : [[from, pen]];
  });
}
const wallCount = (grid, options) =>
  piecesOf(dataOf(mazeToSvg(grid, options), 'walls').join('')).length;
const gapCount = (grid, options = { openings: true }) => wallCount(grid) - wallCount(grid, options);
const marksOf = (grid, options) =>
  [...mazeToSvg(grid, options).matchAll(/d="([^"]*)" fill="(#e5484d|#2f7df6)"/g)].map(([, d]) =>
    d.includes('a') ? 'dot' : d.includes('l') ? 'diamond' : 'arrow',
  );

it.each(SHAPES)('cuts the outer wall of a %s maze at each end that lies on it', (shape) => {
  const grid = generateMaze({ seed: 1, shape, size: 6 });
  const isRound = shape === 'circle';
  expect(gapCount(grid)).toBe(isRound ? 1 : 2);
  expect(gapCount(grid, { ends: 'arrows' })).toBe(isRound ? 1 : 2);
  expect(gapCount(grid, { ends: 'arrows', openings: false })).toBe(0);
  expect(marksOf(grid, { openings: true })).toEqual(['diamond', 'dot']);
  expect(marksOf(grid, { ends: 'arrows' })).toEqual([isRound ? 'diamond' : 'arrow', 'arrow']);
  expect(marksOf(grid, { ends: 'none', openings: true })).toEqual(isRound ? ['diamond'] : []);
  expect(marksOf(grid, { ends: 'none' })).toEqual([]);
});

it('opens on the outline of a mask, and never into a hole or a block', () => {
  const ring = blankMaze({
    mask: ['.XXXXX.', 'XXXXXXX', 'XXXXXXX', 'XXX.XXX', 'XXXXXXX', 'XXXXXXX'],
  });
  expect(gapCount(editMaze(ring, { start: { x: 3, y: 2 }, goals: [{ x: 2, y: 3 }] }))).toBe(0);
  const notched = blankMaze({ mask: ['XX.XX', 'XX.XX', 'XXXXX', 'XXXXX'] });
  expect(
    gapCount(
      editMaze(notched, {
        start: { x: 2, y: 2 },
        goals: [
          { x: 0, y: 0 },
          { x: 4, y: 3 },
        ],
      }),
    ),
  ).toBe(3);
  expect(gapCount(parseMaze('#####\n#S.G#\n#####'))).toBe(0);
  expect(gapCount(parseMaze('#S###\n#...#\n###G#'))).toBe(2);
});

it('points one arrow in and one out, within the picture', () => {
  const svg = mazeToSvg(blankMaze({ size: 4 }), { ends: 'arrows' });
  const [exit, entrance] = [...svg.matchAll(/d="(M[^"]*L[^"]*)z"/g)].map(([, d]) =>
    piecesOf(d).flat(),
  );
  const [, top, , height] = /viewBox="([^"]*)"/.exec(svg)[1].split(' ').map(Number);
  for (const [arrow, x] of [
    [entrance, 0.5],
    [exit, 3.5],
  ]) {
    // The tip is its lowest point, in line with the gap.
    expect(arrow[0]).toEqual([x, Math.max(...arrow.map(([, y]) => y))]);
    expect(arrow.filter(([, y]) => y < top || y > top + height || (y > 0 && y < 4))).toEqual([]);
  }
});

it('gives any maze its entrance, with sound numbers', () => {
  forAll(generatedGrids, (grid) => {
    expect(mazeToSvg(grid, { ends: 'arrows', showSolution: true })).not.toMatch(/NaN|undefined/);
    expect(gapCount(grid)).toBeGreaterThan(0);
  });
});

it("never lets a circle's solution turn back on itself", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const svg = mazeToSvg(generateMaze({ seed, shape: 'circle', size: 7 }), { showSolution: true });
    const [d] = dataOf(svg, 'solution');
    const steps = piecesOf(d).map(([[x0, y0], [x1, y1]]) => [x1 - x0, y1 - y0]);
    const turns = steps.slice(1).map((b, at) => {
      const a = steps[at];
      return (a[0] * b[0] + a[1] * b[1]) / Math.hypot(...a) / Math.hypot(...b);
    });
    expect(d.match(/M/g)).toHaveLength(1);
    expect(Math.min(...turns)).toBeGreaterThan(-0.7);
  }
});

it('dashes a solution on request', () => {
  const grid = generateMaze({ seed: 1, size: 4 });
  expect(mazeToSvg(grid, { showSolution: true })).not.toContain('dasharray');
  expect(mazeToSvg(grid, { showSolution: true, solutionStyle: 'dashed' })).toContain(
    'stroke-dasharray=',
  );
});

it('keeps every path of a large file short, and loses no wall by that', () => {
  const paths = dataOf(mazeToSvg(blankMaze({ shape: 'hex', size: 300 })), 'walls');
  expect(Math.max(...paths.map((d) => d.length))).toBeLessThan(100_000);
  expect(piecesOf(paths.join(''))).toHaveLength(3 * 300 * 300 + 4 * 300 - 1);
});

it.each([{ ends: 'flags' }, { openings: 'yes' }, { solutionStyle: 'dotted' }])(
  'refuses %o',
  (options) => {
    expect(refusalOf(() => mazeToSvg(blankMaze(), options)).message).toContain(
      Object.keys(options)[0],
    );
  },
);
