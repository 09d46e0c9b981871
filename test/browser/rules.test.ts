import { expect, test } from 'vitest';
import { eventually, PHONE, withBrowser } from '../support/browser';
import { KEYS } from '../support/games';

const open = withBrowser();
const at = (x, y = 0) => ({ x, y });

const LEVELS = {
  ice: ['S.....\n#####.\nG.....', []],
  portals: ['S.#....G', [{ kind: 'portal', cell: at(1), to: at(5) }]],
  minotaur: ['G....S...', [{ kind: 'minotaur', cell: at(0) }]],
};

/** Every animation is held still where it begins, so that a test can look at any moment of it. */
async function openLevel(rule, device) {
  const game = await open(null, {}, device);
  await game.page.evaluate(
    ([name, text, pieces]) => {
      const { editMaze, parseMaze, [name]: make } = window.kit;
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        const animation = animate.apply(this, args);
        animation.pause();
        return animation;
      };
      const grid = editMaze(parseMaze(text), { rules: [make()], pieces });
      window.show('Maze', { grid });
    },
    [rule, ...LEVELS[rule]],
  );
  return game;
}

/** Where something is seen at 21 moments of its glide, in pixels. */
const filmOf = (locator) =>
  locator.evaluate((element) => {
    const [animation] = element.getAnimations({ subtree: true });
    const { endTime } = animation.effect.getComputedTiming();
    return Array.from({ length: 21 }, (_, moment) => {
      animation.currentTime = (endTime * moment) / 20;
      const { x, width } = animation.effect.target.getBoundingClientRect();
      return { x: Math.round(x + width / 2), width };
    });
  });

function expectSteadyWayRight(film) {
  const places = film.map(({ x }) => x);
  expect(places).toEqual([...places].sort((a, b) => a - b));
  expect(new Set(places).size).toBeGreaterThan(10);
}

test('a slide glides', async () => {
  const { part } = await openLevel('ice');
  await part('board').press('ArrowRight');
  expectSteadyWayRight(await filmOf(part('player')));
});

test('a portal shrinks the player, carries it across, and sets it down whole', async () => {
  const { part, position } = await openLevel('portals');
  await part('board').press('ArrowRight');
  expect(await position()).toEqual(at(5));
  const film = await filmOf(part('player'));
  expectSteadyWayRight(film);
  expect(Math.min(...film.map(({ width }) => width))).toBeLessThan(film[0].width / 2);
  expect(film.at(-1).width).toBeCloseTo(film[0].width, 0);
});

test('the Minotaur is seen to take his steps, after a tap on Wait', async () => {
  const { button, part, position } = await openLevel('minotaur', PHONE);
  await button('Wait').tap();
  expect(await position('piece')).toEqual(at(2));
  expectSteadyWayRight(await filmOf(part('piece')));
});

test('keys during a glide act at once', async () => {
  const { part, position, status } = await openLevel('ice');
  await part('board').press(KEYS.right);
  await part('board').press(KEYS.down);
  expect(await position()).toEqual(at(5, 2));
  await part('board').press(KEYS.left);
  await eventually(status).toBe('won');
});

test.each(Object.keys(LEVELS))('with reduced motion, nothing glides under %s', async (rule) => {
  const { part, position } = await openLevel(rule, { reducedMotion: 'reduce' });
  const before = await position();
  await part('board').press('ArrowRight');
  expect(await position()).not.toEqual(before);
  expect(
    await part('board').evaluate((board) => board.getAnimations({ subtree: true }).length),
  ).toBe(0);
});

test('beside the button for Help, the message line still says nothing of keys on a phone', async () => {
  const { page, part } = await open(null, {}, PHONE);
  await page.evaluate(() => {
    const { editMaze, ice, oneWay, parseMaze, portals } = window.kit;
    const rules = [ice(), oneWay(), portals()];
    window.show('Maze', { grid: editMaze(parseMaze('S..\n..G'), { rules }) });
  });
  expect(await part('message').innerText()).toMatch(/^You slide.*Help$/s);
  expect(await part('message').innerText()).not.toContain('keys');
});
