import { fireEvent, render } from '@testing-library/react';
import { editMaze, generateMaze, MazeEditor } from 'react-maze-kit';
import { expect, test } from 'vitest';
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
