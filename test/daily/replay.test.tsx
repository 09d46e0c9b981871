import { fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { generateMaze, MazeReplay, minotaur, parseMaze, solveTurns } from 'react-maze-kit';
import { beforeEach, expect, test, vi } from 'vitest';
import { button, cellOf, part, parts, pieces, play, press, wait } from '../support/dom';

const grid = parseMaze('S....G');
const timeline = () => screen.getByRole('slider', { name: 'Timeline' });
const seek = (value) => fireEvent.change(timeline(), { target: { value } });
const column = () => cellOf(part('player')).x;

/** Moves at 1, 2 and 6 seconds. The last is a swipe of three cells. */
function recorded() {
  const game = play('Maze', { grid, contest: true });
  game.call('start');
  for (const [gap, action] of [
    [1000, 'move'],
    [1000, 'move'],
    [4000, 'run'],
  ]) {
    wait(gap);
    game.call(action, 'right');
  }
  game.unmount();
  return game.current.result.recording;
}

beforeEach(() => void vi.useFakeTimers());

test('it waits for Play, goes at the pace of the run, pauses, and plays again from its end', () => {
  render(<MazeReplay grid={grid} recording={recorded()} />);
  wait(3000);
  expect(column()).toBe(0);
  press('Play');
  const columns = [900, 300, 1000, 3000].map((ms) => (wait(ms), column()));
  expect(columns).toEqual([0, 1, 2, 2]);
  press('Pause');
  wait(5000);
  expect([column(), part('status').textContent]).toEqual([2, 'Move 2 of 5 0:05']);
  press('Play');
  wait(1000);
  expect([column(), part('status').textContent]).toEqual([5, 'Move 5 of 5 0:06']);
  press('Play');
  expect(column()).toBe(0);
});

test('a speed scales the pace, and a parent that makes the grid anew restarts nothing', () => {
  const props = { recording: recorded(), autoplay: true };
  const view = render(<MazeReplay grid={grid} {...props} />);
  fireEvent.change(screen.getByRole('combobox', { name: 'Speed' }), { target: { value: 4 } });
  wait(600);
  view.rerender(<MazeReplay grid={parseMaze('S....G')} {...props} />);
  expect(column()).toBe(2);
});

test('the timeline and the step buttons reach every turn, those of one swipe too', () => {
  render(<MazeReplay grid={grid} recording={recorded()} />);
  expect([5, 3, 4, 0].map((turn) => (seek(turn), column()))).toEqual([5, 3, 4, 0]);
  expect(button('Step back')).toHaveAttribute('aria-disabled');
  for (let turn = 0; turn < 4; turn++) press('Step forward');
  press('Step back');
  expect(timeline()).toHaveAttribute('aria-valuetext', 'Move 3 of 5, 0:06');
});

test('each turn shows the coins and pieces as the game did', () => {
  const game = play('Maze', {
    size: 6,
    seed: 'again',
    coins: 1,
    rules: [minotaur()],
    contest: true,
  });
  game.call('start');
  const seen = [pieces()];
  for (const turn of solveTurns(game.current.grid)) {
    game.call(...(turn === 'wait' ? ['wait'] : ['move', turn]));
    seen.push(pieces());
  }
  game.unmount();
  render(<MazeReplay {...game.current.result} />);
  expect(parts('piece')).toHaveLength(1);
  expect(seen.map((_, turn) => (seek(turn), pieces()))).toEqual(seen);
});

test('a recording that does not fit shows an error in place, and a sound one renders on a server', () => {
  const recording = recorded();
  expect(renderToString(<MazeReplay grid={grid} recording={recording} />)).toContain(
    'data-part="walls"',
  );
  const onError = vi.fn();
  render(<MazeReplay grid={generateMaze({ seed: 1 })} recording={recording} onError={onError} />);
  expect(part('error')).toHaveTextContent('cut off, altered, or from another maze');
  expect(onError.mock.calls[0][0].error.code).toBe('invalid-code');
});
