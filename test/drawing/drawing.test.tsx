import { render, screen } from '@testing-library/react';
import { generateMaze, maskFromText, MazeDrawing, mazeToSvg } from 'react-maze-kit';
import { expect, test } from 'vitest';
import { part, play } from '../support/dom';
import { wallPiecesOf } from '../support/wall-pieces';

test.each(['square', 'hex', 'triangle', 'circle'])(
  'the drawing, the file and the game share one %s picture',
  (shape) => {
    const grid = generateMaze({ seed: 'a', shape, size: 6 });
    // Called as a plain function, which would throw if it used a hook.
    const { container } = render(MazeDrawing({ grid, showSolution: true, title: '<b>Mine</b>' }));
    expect(screen.getByRole('img', { name: '<b>Mine</b>' })).toBeInTheDocument();
    const [walls, solution] = ['walls', 'solution'].map((name) => part(name).getAttribute('d'));
    expect(mazeToSvg(grid, { showSolution: true })).toContain(`d="${walls}"`);
    expect(mazeToSvg(grid, { showSolution: true })).toContain(`d="${solution}"`);
    container.hidden = true;
    play('Maze', { grid });
    const inGame = part('walls', part('board')).firstChild.getAttribute('d');
    expect(wallPiecesOf(inGame)).toEqual(wallPiecesOf(walls));
  },
);

test('a theme’s further strokes follow the colour and the width that are given for walls', () => {
  const grid = generateMaze({ seed: 1, size: 3 });
  render(<MazeDrawing grid={grid} theme="neon" wallColor="navy" wallWidth={0.2} />);
  const glow = document.querySelector('.rmk-flourish');
  expect(glow).toHaveAttribute('stroke', 'navy');
  expect(glow).toHaveAttribute('stroke-width', 'calc(0.2 * 2)');
});

test('a bad grid is shown in place', () => {
  render(<MazeDrawing grid={null} />);
  expect(part('error')).toHaveTextContent('grid must be a MazeGrid');
});

test('making a mask says that it needs a browser', () => {
  expect(() => maskFromText('404')).toThrow('needs a browser');
  expect(() => maskFromText('  ')).toThrow('not all blank');
});
