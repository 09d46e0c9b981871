import { render } from '@testing-library/react';
import {
  blankMaze,
  generateMaze,
  ice,
  portals,
  MazeBook,
  MazeDrawing,
  mazeToPng,
  verifyRoute,
  zhCN,
} from 'react-maze-kit';
import { expect, test } from 'vitest';
import { part, parts } from '../support/dom';

const mazesOf = (count, size = 4) =>
  Array.from({ length: count }, (_, seed) => ({ grid: generateMaze({ seed, size }) }));

test.each([
  [1, [1, 1, 1, 1, 1, 1, 1, 4, 3]],
  [2, [2, 2, 2, 1, 6, 1]],
  [4, [4, 3, 7]],
  [6, [6, 1, 7]],
])('with %i to a page, the answers follow on sheets of their own', (perPage, counts) => {
  render(<MazeBook mazes={mazesOf(7)} perPage={perPage} title="Set A" answers />);
  const sheets = parts('sheet');
  expect(sheets.map((sheet) => sheet.querySelectorAll('figure').length)).toEqual(counts);
  sheets.forEach((sheet, at) =>
    expect(sheet).toHaveTextContent(`Set APage ${at + 1} of ${counts.length}`),
  );
  expect(parts('puzzle').filter((puzzle) => part('solution', puzzle))).toEqual([]);
  expect(parts('answer').filter((answer) => part('solution', answer))).toHaveLength(7);
});

test("titles and captions stay text, and the book's own words can be replaced", () => {
  const [first, second] = mazesOf(2);
  render(
    <MazeBook
      mazes={[{ ...first, title: '<b>Mine</b>', caption: 'Go!' }, second]}
      labels={zhCN}
      answers
    />,
  );
  expect(
    [...document.querySelectorAll('figcaption, figure > p')].map((text) => text.textContent),
  ).toEqual(['<b>Mine</b>', 'Go!', '迷宫 2', '答案：<b>Mine</b>', '答案：迷宫 2']);
});

test('a puzzle says how it is played, in the words of its labels, and its answer gives the turns', () => {
  const grids = [
    generateMaze({
      seed: 1,
      size: 6,
      challenge: 0,
      rules: [ice({ snow: 1 }), portals({ count: 1 })],
    }),
    generateMaze({ seed: 1, size: 8, coins: 2, doors: 1, weave: 1 }),
    generateMaze({ seed: 1, size: 4 }),
  ];
  const labels = { rules: { portals: { help: 'Jump!' } } };
  render(<MazeBook mazes={grids.map((grid) => ({ grid }))} labels={labels} answers />);
  expect(
    parts('puzzle').map((puzzle) =>
      [...puzzle.querySelectorAll('li')].map((line) => line.textContent),
    ),
  ).toEqual([
    [
      'Begin on the dot, and reach the diamond.',
      'You slide until something stops you.',
      'Snow stops a slide.',
      'Jump! Step on one, and go on from the other with the same letter.',
    ],
    [
      'Collect both coins to open the goal.',
      'Pick up a key to open the lock that matches it.',
      'At a bridge, go straight on: over it, or under it.',
    ],
    [],
  ]);
  const turns = part('answer')
    .querySelector('p')
    .textContent.split(', ')
    .flatMap((run) => {
      const [turn, times = 1] = run.split('\u00A0×');
      return Array(+times).fill(turn);
    });
  expect(verifyRoute(grids[0], turns)).toBe(true);
  expect(parts('sheet').at(-1)).toHaveTextContent('A dotted line is a jump.');
});

test('a book in the three labels of version 1.1 gains no English, and its answers share their sheets', () => {
  const labels = { mazeNumber: (at) => `${at}`, answerTo: (title) => `=${title}`, sheet: () => '' };
  const mazes = [1, 2, 3, 4].map((seed) => ({
    grid: generateMaze({ seed, coins: 3, doors: 1, weave: 1 }),
  }));
  render(<MazeBook mazes={mazes} perPage={4} answers labels={labels} />);
  expect(document.body.textContent).not.toMatch(/[a-z]/);
  expect(parts('sheet')).toHaveLength(2);
});

test('the imprint stands on every sheet', () => {
  render(<MazeBook mazes={mazesOf(2)} imprint="© Me" />);
  expect(parts('sheet').map((sheet) => sheet.textContent.endsWith('© Me'))).toEqual([true, true]);
});

test.each([
  [{ mazes: undefined }, 'mazes must be an array'],
  [{ mazes: [blankMaze()] }, '{ grid, title, caption }'],
  [{ mazes: Array(501).fill(mazesOf(1)[0]) }, 'at most 500'],
  [{ mazes: [{ grid: blankMaze({ size: 1001 }) }] }, 'at most 1000000 cells'],
  [{ perPage: 3 }, 'perPage must be one of 1, 2, 4, 6'],
  [{ ends: 'flags' }, 'ends must be'],
  [{ player: {} }, 'player must be SVG'],
])('a book refuses %#', (props, message) => {
  render(<MazeBook mazes={mazesOf(1)} {...props} />);
  expect(parts('error').map((error) => error.textContent)).toEqual([
    expect.stringContaining(message),
  ]);
});

test('artwork takes the place of marks, and stands outside an arrow', () => {
  const grid = generateMaze({ seed: 1, size: 4, coins: 2 });
  const markers = [
    { key: 'in', cell: { x: 1, y: 2 }, node: 'M' },
    { key: 'out', cell: { x: 9, y: 9 }, node: 'X' },
  ];
  const props = { grid, markers, player: 'P', goalMarker: 'G', coinMarker: 'C' };
  const { rerender } = render(<MazeDrawing {...props} />);
  const drawn = ['player', 'goal', 'coin', 'marker'].flatMap((name) => parts(name));
  expect(drawn.map((piece) => piece.textContent)).toEqual(['P', 'G', 'C', 'C', 'M']);
  expect(part('player')).toHaveAttribute('transform', 'translate(0.5 0.5) scale(1)');
  rerender(<MazeDrawing {...props} ends="arrows" />);
  expect(part('player')).toHaveAttribute('transform', 'translate(0.5 -2) scale(2)');
  rerender(<MazeDrawing {...props} goalMarker={{ a: 1 }} />);
  expect(part('error')).toHaveTextContent('goalMarker must be SVG');
});

test('a PNG that no canvas can hold is refused with the size that fits', async () => {
  await expect(mazeToPng(blankMaze({ size: 1000 }))).rejects.toThrow(
    '24024 x 24024 pixels is more than a canvas can hold. Set cellSize to 16 or less',
  );
  await expect(mazeToPng(blankMaze())).rejects.toThrow('needs a browser');
});
