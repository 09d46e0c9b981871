import { fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { generateMaze, MazeLab, solveMaze } from 'react-maze-kit';
import { expect, test, vi } from 'vitest';
import { GENERATORS } from '../../src/core/generators';
import { mazeOf } from '../../src/core/grid';
import { createReplay, sceneAt } from '../../src/lab/replay';
import { part, wait } from '../support/dom';

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const timeline = () => screen.getByRole('slider');
const scrub = (value) => fireEvent.change(timeline(), { target: { value } });

test.each(Object.keys(GENERATORS))(
  'the record of %s leads from a blank board to the real maze',
  (algorithm) => {
    const options = { algorithm, seed: 'a', size: 7, loops: 0.3 };
    const replay = createReplay(options, 'bfs');
    const blank = sceneAt(replay, 0);
    const finished = sceneAt(replay, replay.steps, blank);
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

test.each([
  [{ solver: 'magic' }, 'solver must be'],
  [{ size: 500 }, 'at most 16384 cells'],
  [{ stepsPerSecond: 0 }, 'stepsPerSecond must be'],
])('%j is shown in place', (props, message) => {
  expect(renderToString(<MazeLab {...props} />)).toContain(message);
});
