import { beforeEach, expect, test, vi } from 'vitest';
import { cellOf, heard, part, parts, play, status, steer, wait } from '../support/dom';

beforeEach(() => void vi.useFakeTimers());

test('a chase tick changes one row of pellets and no wall', () => {
  const onScore = vi.fn();
  play('Chase', { size: 100, wallDensity: 0, seed: 'a', onScore });
  steer('right');
  const observer = new MutationObserver(() => {});
  for (const name of ['walls', 'food'])
    observer.observe(part(name), { subtree: true, attributes: true, childList: true });
  wait(200);
  expect(observer.takeRecords().map(({ target }) => target.getAttribute('d').slice(0, 9))).toEqual([
    'M-.5 50.5',
  ]);
  expect(onScore).toHaveBeenCalledExactlyOnceWith({ score: 2 });
  expect(part('status')).toHaveTextContent('Score 2 9998 pellets left');
});

test('monsters differ in outline, not only in colour', () => {
  play('Chase', { monsters: 6 });
  expect(
    new Set(parts('monster').map((monster) => monster.firstChild.getAttribute('d'))).size,
  ).toBe(5);
});

test.each([
  ['Chase', { wallDensity: 0 }],
  ['Snake', {}],
])('in %s the player moves between cells on every frame', (name, props) => {
  play(name, { ...props, seed: 'a' });
  steer('right');
  wait(170);
  const places = Array.from(
    { length: 20 },
    () => (wait(16), parseFloat(part('player').getAttribute('transform').slice(10))),
  );
  places.slice(1).forEach((x, at) => expect(x - places[at]).toBeCloseTo(16 / 150, 1));
});

test('autoplay runs without focus and in silence, pauses, and gives way to any input', () => {
  const [onScore, onLose] = [vi.fn(), vi.fn()];
  const game = play(
    'Snake',
    { size: 10, seed: 'a', autoplay: true, onScore, onLose },
    { reactStrictMode: true },
  );
  wait(5000);
  expect([status(), heard(), onScore.mock.calls[0]]).toEqual([
    'solving',
    '',
    [{ score: 5, length: 6 }],
  ]);
  expect(game.current.getBody()).toHaveLength(game.current.length);
  expect(game.current.getBody()[0]).toEqual(cellOf(part('player')));
  game.call('pause');
  const { head } = game.current;
  wait(1000);
  expect(game.current.head).toEqual(head);
  steer('up');
  wait(5000);
  expect(onLose).toHaveBeenCalledExactlyOnceWith(
    expect.objectContaining({ assisted: true, seed: 'a' }),
  );
  expect(game.current.best).toBeNull();
});
