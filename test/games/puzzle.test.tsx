import { act, fireEvent, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { cellOf, heard, key, part, parts, play, status, steer, wait } from '../support/dom';
import { GAMES } from '../support/games';

beforeEach(() => void vi.useFakeTimers());

/** Its blank starts in the middle. */
const { props } = GAMES.find(({ name }) => name === 'SlidingPuzzle');
const tile = (number) => document.querySelector(`[data-tile="${number}"]`);
const settle = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));

test('it shows the picture in order until Start, and the clock waits for the first move', () => {
  const onStart = vi.fn();
  const game = play('SlidingPuzzle', { seed: props.seed, onStart });
  steer('right');
  expect([game.current.tiles, parts('tile').length]).toEqual([[1, 2, 3, 4, 5, 6, 7, 8, 0], 8]);
  fireEvent.click(screen.getByRole('button', { name: 'Start' }));
  wait(2000);
  expect([game.current.tiles[4], game.current.getElapsedMs(), onStart.mock.calls.length]).toEqual([
    0, 0, 1,
  ]);
  expect(part('board')).toHaveFocus();
  steer('right');
  wait(2000);
  expect(part('status')).toHaveTextContent('1 move 0:02');
});

test('an arrow pushes a tile the way it points, and a press slides a whole run', () => {
  const onMove = vi.fn();
  const game = play('SlidingPuzzle', { ...props, onMove });
  const [corner, , , left, , right] = game.current.tiles;
  fireEvent.click(tile(corner));
  steer('right');
  expect(cellOf(tile(left))).toEqual({ x: 1, y: 1 });
  expect(heard()).toMatch(
    new RegExp(
      `^${left} slid right. Blank: Row 2, column 1. Can slide: \\d up, ${corner} down, ${left} left.$`,
    ),
  );
  fireEvent.click(tile(right));
  expect(onMove.mock.calls.map(([move]) => [move.moves, move.tile, move.direction])).toEqual([
    [1, left, 'right'],
    [2, left, 'left'],
    [3, right, 'left'],
  ]);
  game.call('undo');
  expect([game.current.moves, game.current.tiles[4]]).toEqual([2, 0]);
});

test('the board can be read row by row', () => {
  const { tiles } = play('SlidingPuzzle', props).current;
  key('l');
  const second = `Row 2: ${tiles[3]}, blank, ${tiles[5]}.`;
  expect(heard()).toContain(second);
  expect(screen.getAllByRole('listitem')[1]).toHaveTextContent(second);
});

test.each([3, { cols: 7, rows: 5 }])('following hints reaches the end (%j)', async (size) => {
  const game = play('SlidingPuzzle', { ...props, size, controls: false });
  for (let hints = 0; status() !== 'won' && hints < 2000; hints++) {
    game.call('hint');
    while (!part('hint')) await settle(10);
    game.call('slide', +heard().match(/slide (\d+)/)[1]);
  }
  expect(game.current.result).toMatchObject({ assisted: true });
});

test('Solve plays 10 x 10 to an assisted win, and any move takes over', async () => {
  const [onMove, onWin] = [vi.fn(), vi.fn()];
  const game = play('SlidingPuzzle', { size: 10, seed: 'a', onMove, onWin });
  game.call('autoSolve');
  await settle(500);
  steer('up');
  const { moves } = game.current;
  await settle(500);
  expect([status(), game.current.moves, moves > 5]).toEqual(['playing', moves, true]);
  onMove.mockClear();
  game.call('autoSolve');
  await settle(100);
  wait(15_000);
  expect(onWin).toHaveBeenCalledExactlyOnceWith({
    assisted: true,
    seed: 'a',
    moves: game.current.moves,
    elapsedMs: expect.any(Number),
  });
  expect(onMove).not.toHaveBeenCalled();
});

test('a peek shows the whole picture until the next move, and numbers are optional', () => {
  const game = play('SlidingPuzzle', props);
  const whole = () => part('board').querySelectorAll(':scope > svg > use').length;
  key('p');
  expect([whole(), part('board').textContent]).toEqual([1, '']);
  steer('right');
  game.change({ showNumbers: true });
  expect([whole(), part('board').textContent]).toEqual([0, '12345678']);
  game.call('restart');
  expect(whole()).toBe(0);
});
