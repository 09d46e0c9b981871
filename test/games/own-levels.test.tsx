import { screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { heard, key, part, play, press, status, steer, wait } from '../support/dom';

beforeEach(() => void vi.useFakeTimers());

const TUNNEL = '%%%%%%%%%\nP  .%..  \n%%%%%%%%%';
const RING = 'S.....\n.####.\n......';
const xOf = (element) => parseFloat(element.getAttribute('transform').slice(10));

test('in a tunnel the player leaves by one edge as it comes in by the other, and is told', () => {
  play('Chase', { map: TUNNEL });
  steer('left');
  for (let frames = 0; frames < 20 && part('player').dataset.x === '0'; frames++) wait(16);
  wait(48);
  const entering = xOf(part('player'));
  expect(entering).toBeGreaterThan(8.5);
  expect(entering).toBeLessThan(9.5);
  expect(entering + xOf(part('player').lastChild)).toBeCloseTo(entering - 9);
  expect(heard()).toContain('Through the tunnel.');
});

test('looking round tells the way to walk, and leaves out a monster that is walled in', () => {
  play('Chase', { map: '%%%%%%%%%\nP    .%. \n%%%%%%%%%\n%G%%%%%%%\n%%%%%%%%%' });
  key('l', { code: 'KeyL' });
  expect(heard()).toContain('Open: right, left.');
  expect(heard()).toContain('Pellet: left. Row 2, column 8.');
  expect(heard()).not.toContain('Monster');
});

test.each([
  [{ map: TUNNEL }, [true, false]],
  [{ map: '%%%%%\n%P.o%\n%%%%%' }, [false, true]],
  [{ map: '%%%%%\n%P..%\n%%%%%', mode: 'arcade' }, [false, false]],
])('Help tells of tunnels and power pellets only where there are some: %j', (props, shown) => {
  play('Chase', props);
  press('Help');
  const text = screen.getByRole('dialog').textContent;
  expect([/tunnel/.test(text), /big pellet/.test(text)]).toEqual(shown);
});

test('Snake on a grid names the length that wins, and the ways that are open', () => {
  play('Snake', { gridText: RING });
  expect(part('message')).toHaveTextContent('Reach length 10 to win.');
  key('l', { code: 'KeyL' });
  expect(heard()).toContain('Row 1, column 2. Open: right.');
});

test.each([
  ['Chase', { map: TUNNEL }],
  ['Snake', { gridText: RING }],
])('on a level of the host, New game of %s is Restart', (name, props) => {
  const [onNewGame, onRestart] = [vi.fn(), vi.fn()];
  const game = play(name, { ...props, onNewGame, onRestart });
  expect(screen.queryByRole('button', { name: 'New game' })).toBeNull();
  steer('right');
  wait(200);
  game.call('newGame', { size: 9 });
  expect([status(), onNewGame.mock.calls.length, onRestart.mock.calls.length]).toEqual([
    'ready',
    0,
    1,
  ]);
});

test('a map that is typed another way goes on, and another map begins anew', () => {
  const game = play('Chase', { map: TUNNEL });
  steer('right');
  game.change({ map: `\n${TUNNEL.replaceAll('%', '#')}\n` });
  expect(status()).toBe('playing');
  game.change({ map: TUNNEL.replace('P ', 'P.') });
  expect([status(), game.current.pelletsLeft]).toEqual(['ready', 4]);
});

test.each([
  ['Chase', { map: '%P..%' }, { map: '%P.o%' }],
  [
    'Snake',
    { gridText: RING, foodCount: 9 },
    { gridText: RING.replace('####', '###.'), foodCount: 9 },
  ],
])('%s keeps a best for each level, and finds it again', (name, level, other) => {
  const bestOn = (props, run = () => {}) => {
    const game = play(name, { ...props, storageKey: 'levels' });
    run();
    game.unmount();
    return game.current.best;
  };
  localStorage.clear();
  const best = bestOn(level, () => (steer('right'), wait(2000)));
  expect(best.score).toBeGreaterThan(0);
  expect([bestOn(other), bestOn(level)]).toEqual([null, best]);
});
