import { fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { analyzeMaze, generateMaze, MazeLab, solveMaze } from 'react-maze-kit';
import { expect, test, vi } from 'vitest';
import { GENERATORS } from '../../src/core/generators';
import { mazeOf } from '../../src/core/grid';
import { createReplay, snapshotAt } from '../../src/lab/replay';
import { part, wait } from '../support/dom';

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const timeline = () => screen.getByRole('slider');
const scrub = (value) => fireEvent.change(timeline(), { target: { value } });

test.each(Object.keys(GENERATORS))(
  'the record of %s leads from a blank board to the real maze',
  (algorithm) => {
    const options = { algorithm, seed: 'a', size: 7, loops: 0.3 };
    const replay = createReplay(options, 'bfs');
    const blank = snapshotAt(replay, 0);
    const finished = snapshotAt(replay, replay.steps, blank);
    // Division starts from one open room; the others from cells with every wall standing.
    expect(blank.board.cells[24]).toBe(algorithm === 'division' ? 15 : 0);
    expect(new Set(blank.board.cells).size).toBe(algorithm === 'division' ? 9 : 1);
    expect(finished.board.cells).toEqual(mazeOf(generateMaze(options)).cells);
  },
);

test('it waits, plays, changes speed, pauses and steps', () => {
  vi.useFakeTimers();
  render(<MazeLab stepsPerSecond={10} />, { reactStrictMode: true });
  wait(1000);
  press('Play');
  wait(1050);
  expect(timeline()).toHaveValue('10');
  fireEvent.change(screen.getByRole('combobox'), { target: { value: 16 } });
  wait(1000);
  press('Pause');
  const place = +timeline().value;
  expect(place).toBeCloseTo(175, -1.3);
  wait(1000);
  press('Step back');
  expect(part('status')).toHaveTextContent(`Step ${place - 1} of 399 Walls changed: ${place - 1}`);
  expect(vi.getTimerCount()).toBe(0);
});

test.each(['square', 'hex', 'triangle', 'circle'])(
  'scrubbing a %s lab draws the same picture from either side',
  (shape) => {
    const { container } = render(
      <MazeLab shape={shape} size={12} algorithm="kruskal" solver="astar" />,
    );
    const picture = () => container.querySelector('svg').innerHTML;
    const pictures = [70, timeline().max, 70].map((place) => (scrub(place), picture()));
    expect(pictures[2]).toBe(pictures[0]);
    expect(pictures[1]).not.toBe(pictures[0]);
    scrub(timeline().max);
    expect(part('status')).toHaveTextContent(
      `Route: ${solveMaze(generateMaze({ shape, size: 12, algorithm: 'kruskal', seed: 'lab' })).length - 1} moves`,
    );
    press('Distance from the start');
    expect(part('heat').children).toHaveLength(10);
  },
);

test.each([{}, { weave: 1 }, { challenge: 1, doors: 2 }, { shape: 'hex', mask: ['XX.X', 'XX.X'] }])(
  'Kruskal is said to avoid loops only while it does, with %j',
  (more) => {
    const options = { algorithm: 'kruskal', size: 10, seed: 'a', loops: 0.5, ...more };
    const { cells, cycles } = analyzeMaze(generateMaze(options));
    const { container } = render(<MazeLab {...options} />);
    const wordsAt = (place) => (scrub(place), container.textContent);
    const firstLoop = timeline().max - cycles + 1;
    expect(wordsAt(cells - 1)).toContain('unless that would make a loop');
    expect(wordsAt(cells)).toContain(more.weave ? 'Digs under' : 'to make loops');
    expect(wordsAt(firstLoop - 1)).not.toContain('to make loops');
    expect(wordsAt(firstLoop)).toContain('to make loops');
  },
);

test('a wall follower that circles a loop does not deny that there is a route', () => {
  render(<MazeLab size={9} loops={1} goal={{ x: 4, y: 4 }} solver="wall-follower" />);
  scrub(timeline().max);
  expect(part('status')).toHaveTextContent('Gave up, though a route exists');
});

test('a search counts its own steps, and the carving before it can still be seen', () => {
  render(<MazeLab size={5} algorithm="kruskal" solver="bfs" startAt="search" />);
  const steps = timeline().max - 24;
  expect(part('status')).toHaveTextContent(`Searching Step 0 of ${steps} Cells searched: 0`);
  expect(timeline()).toHaveAttribute('aria-valuetext', `Searching: Step 0 of ${steps}`);
  press('Step back');
  expect(part('status')).toHaveTextContent('Carving Step 23 of 24 Walls changed: 23');
});

test('the heat map marks each searched cell', () => {
  render(<MazeLab size={12} solver="bfs" startAt="search" />);
  press('Distance from the start');
  scrub(+timeline().value + 30);
  const rims = [...screen.getByRole('img').querySelectorAll('[stroke="#fff"]')];
  expect(rims.flatMap((rim) => rim.getAttribute('d').match(/M/g) ?? [])).toHaveLength(30);
});

test.each([
  [{ solver: 'magic' }, 'solver must be'],
  [{ size: 500 }, 'at most 16384 cells'],
  [{ stepsPerSecond: 0 }, 'stepsPerSecond must be'],
])('%j is shown in place', (props, message) => {
  expect(renderToString(<MazeLab {...props} />)).toContain(message);
});
