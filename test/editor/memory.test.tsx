import { act, fireEvent, render, waitFor } from '@testing-library/react';
import { blankMaze, editMaze, generateMaze, MazeEditor, oneWay } from 'react-maze-kit';
import { expect, test, vi } from 'vitest';
import { bufferBytesKeptBy } from '../support/memory';

const grid = generateMaze({ seed: 1, size: 64, coins: 8, doors: 4 });
/** What solving that maze takes: 54 searches, of 8 bytes a cell. */
const SEARCHES = 54 * 8 * 64 ** 2;

test('the history keeps no searches, neither of its edits nor of where Undo has led', async () => {
  const { getByRole, rerender } = render(<MazeEditor grid={grid} />);
  const show = (next) =>
    rerender(<MazeEditor grid={next} onChange={(event) => show(event.grid)} />);
  const kept = await bufferBytesKeptBy(() => {
    for (let x = 1; x <= 12; x++) show(editMaze(grid, { start: { x, y: 0 } }));
    const undo = getByRole('button', { name: 'Undo' });
    for (let step = 0; step < 10; step++) fireEvent.click(undo);
  });
  expect(kept).toBeLessThan(4 * SEARCHES);
});

test('nor does it keep the tables that rules are played by', async () => {
  const ruled = editMaze(blankMaze({ size: 64 }), { rules: [oneWay()] });
  /** The table of one maze's passages: 8 directions, of 2 bytes a cell. */
  const table = 8 * 2 * 64 ** 2;
  const { container, getByText } = render(<MazeEditor defaultGrid={ruled} />);
  await waitFor(() => getByText('Cannot be won yet.'));
  const board = container.querySelector('[data-part=board]');
  const kept = await bufferBytesKeptBy(() => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    for (let edits = 0; edits < 20; edits++)
      fireEvent.keyDown(board, { key: 'ArrowRight', shiftKey: true });
    act(() => void vi.runAllTimers());
    vi.useRealTimers();
  });
  expect(kept).toBeLessThan(10 * table);
});
