import { act, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  blankMaze,
  decodeMaze,
  encodeMaze,
  formatMaze,
  generateMaze,
  MazeEditor,
  parseMaze,
  solveMaze,
  directionsOf,
  zhCN,
} from 'react-maze-kit';
import { expect, test, vi } from 'vitest';
import { button, cellOf, heard, key, part, parts, press, steer } from '../support/dom';
import { carve, edit, verdict } from './editing';

const corridor = blankMaze({ size: { cols: 5, rows: 1 }, walls: 'none' });

test.each(['square', 'hex', 'triangle', 'circle'])(
  'a %s maze is drawn and grown by keys alone',
  (shape) => {
    const model = generateMaze({ seed: 2, shape, size: 4 });
    const way = directionsOf(model, solveMaze(model));
    const { onChange, last } = edit({ defaultGrid: blankMaze({ shape, size: 4 }) });
    expect(verdict()).toMatch(/^Cannot be won yet\. \d+ cells out of reach\.$/);
    carve(...way);
    expect(onChange).toHaveBeenCalledTimes(way.length);
    expect(heard()).toMatch(new RegExp(`Open: .* Goal\\. Can be won in ${way.length} moves`));
    press('Grow maze');
    expect(verdict()).toBe(`Can be won in ${way.length} moves.`);
    expect(solveMaze(last())).toEqual(solveMaze(model));
    press('Grow maze');
    expect(heard()).toContain('no room to grow');
  },
);

test('pieces are placed, refused with a reason, and erased', () => {
  const { last } = edit({ defaultGrid: corridor });
  press('Coin');
  key('Enter');
  expect(screen.getAllByText('Something stands there already.')).toHaveLength(2);
  steer('right', 'right');
  press('Start');
  key('Enter');
  press('Door');
  carve('right');
  expect(heard()).toContain('Door right: Purple round key. Can be won in 6 moves.');
  expect(cellOf(part('key'))).toEqual({ x: 0, y: 0 });
  steer('right');
  key('8', { code: 'Digit8' });
  key(' ');
  expect(verdict()).toBe('Cannot be won yet. 2 cells out of reach.');
  expect(part('unreachable').innerHTML).toContain('M3 0h2v1h-2z');
  expect(heard()).toContain('Purple round key. Out of reach.');
  key('Delete');
  expect([last().doors, last().items]).toEqual([[], []]);
  press('Add goal');
  key('Enter');
  expect(last().goals.map(({ x }) => x)).toEqual([3, 4]);
  key('Enter');
  steer('right');
  key('Enter');
  expect(heard()).toContain('A maze needs one goal');
});

test('closing the passage of a door takes its key too, and Undo brings both back', () => {
  const grid = generateMaze({ seed: 1, size: { cols: 9, rows: 1 }, doors: 2 });
  const { last } = edit({ defaultGrid: grid });
  const [{ from, to }] = grid.doors;
  steer(...Array(Math.min(from.x, to.x)).fill('right'));
  press('Wall');
  carve('right');
  expect([last().doors, last().items.map(({ door }) => door)]).toEqual([[grid.doors[1]], [0]]);
  key('z', { code: 'KeyZ', ctrlKey: true });
  expect(encodeMaze(last())).toBe(encodeMaze(grid));
});

test('in a grid of blocks, whole cells come and go', () => {
  const { last } = edit({ defaultGrid: parseMaze('S#G\n###') });
  carve('right');
  press('Wall');
  steer('down');
  key('Enter');
  expect(formatMaze(last())).toBe('S.G\n#.#\n');
});

test('Undo and Redo walk through the edits, and a new edit ends Redo', () => {
  const { onChange } = edit();
  const cutOff = () => +/(\d+) cells/.exec(verdict())[1];
  press('Undo');
  expect(onChange).not.toHaveBeenCalled();
  carve('right', 'right', 'down');
  press('Undo');
  key('u');
  expect(cutOff()).toBe(98);
  key('y');
  expect(cutOff()).toBe(97);
  press('Clear');
  expect([cutOff(), button('Redo').ariaDisabled]).toEqual([99, 'true']);
  press('Undo');
  expect(cutOff()).toBe(97);
});

test('a page that holds the maze as a code loses no history, and its own change can be undone', () => {
  function Host() {
    const [code, setCode] = useState(encodeMaze(blankMaze({ size: 2 })));
    return (
      <form onSubmit={() => expect.unreachable()}>
        <MazeEditor grid={decodeMaze(code)} onChange={({ grid }) => setCode(encodeMaze(grid))} />
        <button type="button" onClick={() => setCode(encodeMaze(corridor))}>
          Other
        </button>
      </form>
    );
  }
  render(<Host />);
  carve('right', 'down');
  press('Other');
  expect(verdict()).toBe('Can be won in 4 moves.');
  press('Undo');
  expect(verdict()).toContain('Can be won in 2 moves.');
  press('Undo');
  press('Undo');
  expect([verdict(), button('Undo').ariaDisabled]).toEqual([
    'Cannot be won yet. 3 cells out of reach.',
    'true',
  ]);
});

test('a change that the page does not take is not shown', () => {
  const { onChange } = edit({ grid: corridor });
  press('Clear');
  expect(onChange).toHaveBeenCalledOnce();
  expect([verdict(), button('Undo').ariaDisabled]).toEqual(['Can be won in 4 moves.', 'true']);
});

test('bad input is shown in place, and costs no work', () => {
  const onError = vi.fn();
  const { change } = edit({ onError });
  carve('right');
  change({ theme: 'plaid' });
  expect(part('error')).toHaveTextContent('theme must be one of');
  change({ grid: blankMaze({ size: 129 }) });
  expect(part('error')).toHaveTextContent('at most 16384 cells');
  change();
  expect([verdict(), onError.mock.calls.length]).toEqual([
    'Cannot be won yet. 98 cells out of reach.',
    2,
  ]);
});

test('the arrows never scroll the page, and other keys are left to it', () => {
  edit();
  expect([key('ArrowUp'), key('ArrowLeft', { shiftKey: true })]).toEqual([false, false]);
  expect([key('Tab'), key('r', { ctrlKey: true }), key('ArrowLeft', { altKey: true })]).toEqual([
    true,
    true,
    true,
  ]);
  expect(fireEvent.keyDown(button('Coin'), { key: 'Enter' })).toBe(true);
});

test('it hydrates without a warning or a style attribute, and speaks Chinese', () => {
  const element = (
    <MazeEditor
      defaultGrid={generateMaze({ seed: 1, shape: 'circle', size: 4, coins: 2 })}
      labels={zhCN}
    />
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(element);
  expect(container.innerHTML).not.toContain('style=');
  let root;
  act(() => void (root = hydrateRoot(container, element)));
  steer('down');
  expect(parts('coin')).toHaveLength(2);
  expect(container.textContent.replaceAll('Shift', '')).not.toMatch(/[a-z]/);
  act(() => root.unmount());
  container.remove();
});

test('defaultTool is chosen at first, is read once, and must be a tool', () => {
  const onError = vi.fn();
  const { change } = edit({ defaultTool: 'wall', onError });
  change({ defaultTool: 'coin' });
  expect(document.querySelector('[data-tool]').dataset.tool).toBe('wall');
  change({ defaultTool: 'brush' });
  expect(onError.mock.lastCall[0].error.message).toContain('defaultTool');
});
