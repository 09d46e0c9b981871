import { beforeEach, expect, test, vi } from 'vitest';
import { play, steer, wait } from '../support/dom';
import { routeThrough } from '../support/games';
import { fingerprintOf } from './compute.js';
import recorded from './play.json';

// What only play reveals, and what players have stored. Add to the record; never change what is in it.

beforeEach(() => void vi.useFakeTimers());

test.each(recorded.levels)('the levels of $props are as they always were', ({ props, boards }) => {
  const game = play('Maze', { ...props, levels: true });
  const seen = [1, 2, 3].map(() => {
    game.call('nextLevel');
    steer(...routeThrough(game.current.options));
    return fingerprintOf(game.current.grid);
  });
  expect(seen).toEqual(boards);
});

test('the maps of the arcade levels are as they always were', () => {
  const game = play('Chase', {
    seed: 'golden',
    mode: 'arcade',
    size: 5,
    monsters: 0,
    controls: false,
  });
  const maps = new Map();
  for (let turn = 1; game.current.level < 3; turn = (turn * 75) % 65537) {
    game.call('move', ['up', 'right', 'down', 'left'][turn % 4]);
    wait(160);
    maps.set(game.current.level, fingerprintOf(game.current.grid));
  }
  expect([...maps.values()]).toEqual(recorded.chaseMaps);
});

test("Snake's food falls where it always fell", () => {
  const meals = [];
  const game = play('Snake', { seed: 'golden', size: 8, wrap: true, foodCount: 30 });
  steer('down');
  for (let steps = 0; steps < 4; steps++) {
    wait(steps ? 150 : 225);
    meals.push(game.current.food.map(({ x, y }) => `${x}${y}`).join(' '));
  }
  expect(meals).toEqual(recorded.snakeFood);
});

test.each(recorded.stored)(
  'a stored $name record of $props still loads',
  ({ name, props, record, expected }) => {
    localStorage.setItem('kept', record);
    const game = play(name, { ...props, storageKey: 'kept' });
    expect({ ...game.current, elapsedMs: game.current.getElapsedMs() }).toMatchObject(expected);
    expect(expected.best).not.toBeNull();
  },
);
