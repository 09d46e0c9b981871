import { act, fireEvent, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { Maze } from 'react-maze-kit';
import { expect, test, vi } from 'vitest';
import { wallsPath } from '../../src/core/geometry/paths';
import { part, parts, play, steer } from '../support/dom';
import { routeThrough } from '../support/games';

vi.mock('../../src/core/geometry/paths', { spy: true });

const viewWidth = () => +part('board').firstChild.getAttribute('viewBox').split(' ')[2];
const elements = () => part('board').querySelectorAll('*').length;

test('a move does not draw the walls again', () => {
  const options = { seed: 'a', size: 30 };
  play('Maze', options);
  expect([wallsPath.mock.calls.length > 0, part('walls').children.length]).toEqual([true, 1]);
  wallsPath.mockClear();
  steer(...routeThrough(options).slice(0, 50));
  expect(wallsPath).not.toHaveBeenCalled();
});

test('a million cells take at most 60 board elements and 25 kB of server HTML', () => {
  expect(renderToString(<Maze size={1000} seed="a" />).length).toBeLessThanOrEqual(25_000);
  play('Maze', { size: 1000, seed: 'a' });
  expect(elements()).toBeLessThanOrEqual(60);
});

test.each(['square', 'hex', 'triangle', 'circle'])(
  'a big %s maze mounts only what is near, trail, solution and fog included',
  (shape) => {
    const options = { shape, size: shape === 'circle' ? 80 : 160, seed: 'a' };
    const far = { key: 'far', cell: { x: 3, y: 40 }, node: null };
    const game = play('Maze', { ...options, showSolution: true, markers: [far] });
    expect(parts('marker')).toEqual([]);
    game.change({ fog: true });
    const route = routeThrough(options).slice(0, -1);
    for (let at = 0; at < route.length; at += 200) {
      act(() => route.slice(at, at + 200).forEach(game.current.move));
      expect(elements()).toBeLessThanOrEqual(60);
      const place = (element) =>
        element
          .getAttribute('transform')
          .match(/-?[\d.]+/g)
          .map(Number);
      const [[x, y], [left, top]] = [place(part('player')), place(part('player').parentNode)];
      expect([x + left, y + top].every((offset) => offset > 0 && offset < viewWidth())).toBe(true);
    }
    expect(game.current.moves).toBe(route.length);
  },
);

test('the view is whole up to 40 cells a side, and follows and zooms beyond', () => {
  const game = play('Maze', { size: 40 });
  expect(viewWidth()).toBe(41);
  game.change({ size: 41 });
  expect(viewWidth()).toBe(22);
  fireEvent.click(screen.getByRole('button', { name: 'Zoom in' }));
  expect(viewWidth()).toBe(15);
  game.change({ size: 41, visibleCells: 'all' });
  expect(viewWidth()).toBe(42);
  game.change({ visibleCells: 7 });
  expect(viewWidth()).toBe(8);
  game.change({ visibleCells: 0 });
  expect(part('error')).toHaveTextContent('visibleCells must be');
});
