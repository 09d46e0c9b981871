import { act, fireEvent, render } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import {
  blankMaze,
  decodeMaze,
  editMaze,
  encodeMaze,
  formatMaze,
  generateMaze,
  MazeEditor,
  parseMaze,
  portals,
  solveMaze,
} from 'react-maze-kit';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { cellOf, heard, key, part, press, steer, wait } from '../support/dom';
import { carve, drag, edit, field, message, pointer, rightDrag, verdict } from './editing';

const cutOff = () => +/(\d+) cells/.exec(verdict())[1];

test('a quick drag of the second key moves that key', () => {
  const grid = editMaze(field(6, 2), {
    doors: [0, 1].map((y) => ({ from: { x: 4, y }, to: { x: 5, y } })),
    items: [0, 1].map((door) => ({ kind: 'key', door, cell: { x: 1, y: door } })),
  });
  const { last } = edit({ defaultGrid: grid });
  press('Key');
  pointer('Down', [1.5, 1.5]);
  // Within one `act`, nothing is committed between the two.
  act(() => ['Move', 'Up'].forEach((type) => pointer(type, [3.5, 1.5])));
  expect(last().items.map(({ cell }) => cell)).toEqual([
    { x: 1, y: 0 },
    { x: 3, y: 1 },
  ]);
});

test('Clear leaves a field open, and takes its walls away', () => {
  const { onChange, last } = edit({ defaultGrid: field(5, 5) });
  press('Clear');
  expect(onChange).not.toHaveBeenCalled();
  press('Wall');
  drag([0, 1], [3, 1]);
  press('Clear');
  expect([onChange.mock.calls.length, encodeMaze(last())]).toEqual([2, encodeMaze(field(5, 5))]);
});

test('Grow in a finished maze does not advise wiping it', () => {
  edit({ defaultGrid: generateMaze({ seed: 1, size: 4 }) });
  press('Grow maze');
  expect(message()).toBe('The maze is complete, so there is no room to grow.');
});

describe('the right button', () => {
  test('erases with any tool, all along a drag as one edit, and opens no menu', () => {
    const items = [1, 2, 3].map((x) => ({ kind: 'coin', cell: { x, y: 0 } }));
    const { last, onChange } = edit({ defaultGrid: editMaze(field(5, 2), { items }) });
    rightDrag([1.5, 0.5]);
    expect(last().items).toEqual(items.slice(1));
    press('Move');
    rightDrag([0.5, 0.5], [4.5, 0.5]);
    expect([last().items, onChange.mock.calls.length]).toEqual([[], 2]);
    expect(fireEvent.contextMenu(part('board'), { button: 2 })).toBe(false);
  });

  test.each([
    ['Path', 'all', [0.5, 0.5], [2.5, 0.5]],
    ['Wall', 'none', [0, 1], [2, 1]],
  ])('takes back what %s has drawn', (tool, walls, from, to) => {
    const grid = blankMaze({ size: 3, walls });
    const { last, onChange } = edit({ defaultGrid: grid });
    press(tool);
    drag(from, to);
    rightDrag(from, to);
    const middle = tool === 'Path' ? [1, 1.5] : [1.5, 2];
    drag(middle);
    rightDrag(middle);
    rightDrag(middle);
    expect([encodeMaze(last()), onChange.mock.calls.length]).toEqual([encodeMaze(grid), 4]);
  });
});

describe('Resizing', () => {
  test('keeps the work and the cursor, and is undone like any edit', () => {
    const grid = generateMaze({ seed: 1, size: 4, coins: 1, doors: 1 });
    const { last } = edit({ defaultGrid: grid });
    steer('down');
    press('Rows & columns');
    press('Add right');
    expect([heard(), cellOf(part('cursor'))]).toEqual([
      expect.stringMatching(/^5 wide, 4 high\./),
      { x: 0, y: 1 },
    ]);
    press('Add top');
    expect(solveMaze(last())).toEqual(solveMaze(grid).map(({ x, y }) => ({ x, y: y + 1 })));
    key('u');
    key('u');
    expect(encodeMaze(last())).toBe(encodeMaze(grid));
  });

  test('moves the ends inwards, drops a pair that loses an end, and stops where the ends have no room', () => {
    const pieces = [{ kind: 'portal', cell: { x: 1, y: 0 }, to: { x: 3, y: 0 } }];
    const { last } = edit({
      defaultGrid: editMaze(field(4, 1), { goals: [{ x: 2, y: 0 }], rules: [portals()], pieces }),
    });
    press('Rows & columns');
    for (let presses = 0; presses < 3; presses++) press('Remove right');
    expect([encodeMaze(last()), message()]).toEqual([
      encodeMaze(field(2, 1)),
      'The maze cannot have that size.',
    ]);
  });

  test('adds blocks to blocks, and open cells to a field', () => {
    const { last, change } = edit({ grid: parseMaze('S#G\n...') });
    press('Rows & columns');
    press('Add left');
    expect(formatMaze(last())).toBe('#S#G\n#...\n');
    change({ grid: field(3, 3) });
    press('Add bottom');
    expect(encodeMaze(editMaze(last(), { goals: [{ x: 2, y: 3 }] }))).toBe(encodeMaze(field(3, 4)));
  });
});

describe('a host that holds the maze', () => {
  afterEach(() => void vi.useRealTimers());

  /** `answer` gets each grid, and the way to take it. */
  function host(answer) {
    vi.useFakeTimers();
    const held = { code: '' };
    const first = encodeMaze(blankMaze({ size: 5 }));
    function Host() {
      const [code, setCode] = useState(first);
      const take = (grid) => setCode((held.code = encodeMaze(grid)));
      return <MazeEditor grid={decodeMaze(code)} onChange={({ grid }) => answer(grid, take)} />;
    }
    render(<Host />, { wrapper: StrictMode });
    return () =>
      solveMaze(editMaze(decodeMaze(held.code), { goals: [cellOf(part('cursor'))] }))?.length;
  }
  const late = (grid, take) => setTimeout(take, 300, grid);
  const quickly = (...directions) =>
    directions.forEach((direction) => [carve(direction), wait(90)]);

  test('and answers 300 ms late keeps four quick edits, each a step for Undo', () => {
    const cellsToCursor = host(late);
    quickly('right', 'right', 'down', 'down');
    wait(300);
    expect([cellsToCursor(), cutOff()]).toEqual([5, 20]);
    key('u');
    key('u');
    expect(cutOff()).toBe(22);
    key('y');
    for (let ms = 0; ms < 4000; ms += 200) {
      expect(cutOff()).toBe(21);
      wait(200);
    }
  });

  test('and answers during a drag does not break it off', () => {
    const cellsToCursor = host(late);
    carve('right');
    pointer('Down', [1.5, 0.5]);
    pointer('Move', [3.5, 0.5]);
    wait(300);
    pointer('Up', [3.5, 0.5]);
    wait(300);
    expect(cellsToCursor()).toBe(4);
  });

  test('and answers only the last of several edits loses none', () => {
    let timer;
    const cellsToCursor = host((grid, take) => [clearTimeout(timer), (timer = late(grid, take))]);
    quickly('right', 'right', 'down', 'down');
    wait(300);
    expect(cellsToCursor()).toBe(5);
    key('u');
    expect(cutOff()).toBe(21);
  });

  test.each([
    ['at once', (grid, take) => take(grid), 0],
    ['late', late, 3000],
  ])('and answers %s can still refuse an edit', (_, answer, patience) => {
    const cellsToCursor = host((grid, take) => grid.items.length || answer(grid, take));
    carve('right');
    wait(300);
    key('6', { code: 'Digit6' });
    key('Enter');
    wait(patience);
    expect(part('coin')).toBeNull();
    key('1', { code: 'Digit1' });
    carve('right');
    wait(300);
    expect(cellsToCursor()).toBe(3);
  });
});
