import { fireEvent, render } from '@testing-library/react';
import { StrictMode } from 'react';
import { blankMaze, MazeEditor } from 'react-maze-kit';
import { vi } from 'vitest';
import { key, part } from '../support/dom';
import { KEYS } from '../support/games';

export const carve = (...directions) =>
  directions.forEach((direction) => key(KEYS[direction], { shiftKey: true }));
export const verdict = () => part('status').textContent.trim();
export const message = () => part('message').textContent;
export const field = (cols, rows) => blankMaze({ size: { cols, rows }, walls: 'none' });

export function edit(props) {
  const onChange = vi.fn();
  const element = (more) => (
    <StrictMode>
      <MazeEditor onChange={onChange} {...props} {...more} />
    </StrictMode>
  );
  const { rerender } = render(element());
  return {
    onChange,
    last: () => onChange.mock.lastCall[0].grid,
    change: (more) => rerender(element(more)),
  };
}

/** A pointer's event at a point of the board, which is given 100 px a cell. */
export function pointer(type, [x, y], init = {}) {
  const board = part('board');
  const [left, top, width, height] = board.firstChild
    .getAttribute('viewBox')
    .split(' ')
    .map((cells) => 100 * cells);
  board.getBoundingClientRect = () => ({ left, top, width, height });
  const place = { clientX: 100 * x, clientY: 100 * y };
  fireEvent[`pointer${type}`](board, { pointerId: 1, pointerType: 'mouse', ...place, ...init });
}

const dragWith =
  (button) =>
  (first, ...rest) => {
    pointer('Down', first, { button });
    for (const point of rest) pointer('Move', point);
    pointer('Up', rest.at(-1) ?? first, { button });
  };
/** With one point, a press. */
export const drag = dragWith(0);
export const rightDrag = dragWith(2);
