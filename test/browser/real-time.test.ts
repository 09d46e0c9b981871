import { describe, expect, test } from 'vitest';
import { begin } from '../../src/games/chase/rules';
import { freezeTime, PHONE, withBrowser } from '../support/browser';
import { choose } from '../support/chase-bots';
import { KEYS } from '../support/games';

const open = withBrowser();

describe('Chase, by real keys', () => {
  /** Plays with a bot that reads the pieces from the page. */
  async function playOut(setup, seed, careful) {
    const { page, part, status, calls } = await open(
      'Chase',
      { ...setup, seed, autoFocus: true },
      { before: freezeTime },
    );
    const { maze, pellets } = begin(setup, seed);
    const cellsOf = (name) =>
      part(name).evaluateAll(
        (all, cols) => all.map(({ dataset }) => dataset.y * cols + +dataset.x),
        setup.size,
      );
    for (let ticks = 0; ticks < 400 && !['won', 'lost'].includes(await status()); ticks++) {
      const [cell] = await cellsOf('player');
      pellets[cell] = 0;
      await page.keyboard.press(
        KEYS[choose({ maze, pellets, player: { cell } }, careful ? await cellsOf('monster') : [])],
      );
      await page.clock.runFor(ticks ? 150 : 225);
    }
    return { won: await calls('onWin'), lost: await calls('onLose') };
  }

  test('is won', async () => {
    expect(await playOut({ size: 6, monsters: 1 }, 'a', true)).toMatchObject({
      won: [{ score: 70, seed: 'a', level: 1 }],
      lost: [],
    });
  });

  test('is lost', async () => {
    expect(await playOut({ size: 6, monsters: 10 }, 'a', false)).toMatchObject({
      won: [],
      lost: [{ seed: 'a', level: 1 }],
    });
  });
});

test.each(['keys', 'swipes', 'the pad'])('Snake eats, grows and dies by %s', async (input) => {
  const { page, swipe, button, position, calls, status } = await open(
    'Snake',
    { size: 12, seed: 'a', autoFocus: true },
    { ...PHONE, before: freezeTime },
  );
  const turn = {
    keys: (way) => page.keyboard.press(KEYS[way]),
    swipes: (way) => swipe(way),
    'the pad': async (way) => {
      const { x, y } = await button(`Move ${way}`).boundingBox();
      await page.touchscreen.tap(x + 20, y + 20);
    },
  }[input];
  const opposite = { up: 'down', down: 'up', left: 'right', right: 'left' };
  for (
    let heading = 'right', ticks = 0;
    ticks < 60 && (await calls('onScore')).length < 2;
    ticks++
  ) {
    const [head, food] = [await position(), await position('food')];
    const ways = [
      food.y < head.y && 'up',
      food.y > head.y && 'down',
      food.x < head.x && 'left',
      food.x > head.x && 'right',
    ];
    heading =
      ways.find((way) => way && way !== opposite[heading]) ??
      (heading === 'up' || heading === 'down' ? 'left' : 'up');
    await turn(heading);
    await page.clock.runFor(ticks ? 150 : 225);
  }
  await page.clock.runFor(2000);
  expect([await status(), await calls('onLose')]).toMatchObject([
    'lost',
    [{ score: 10, length: 7, cause: 'wall', seed: 'a' }],
  ]);
});

test('Space, pressed to pause just as the snake dies, leaves the result in view', async () => {
  const { page, status, button } = await open(
    'Snake',
    { size: 8, autoFocus: true },
    { before: freezeTime, reducedMotion: 'reduce' },
  );
  await page.keyboard.press('ArrowRight');
  while ((await status()) !== 'lost') await page.clock.runFor(100);
  await page.keyboard.press('Space');
  expect([await status(), await button('Play again').isVisible()]).toEqual(['lost', true]);
  await page.clock.runFor(1000);
  await page.keyboard.press('Space');
  expect(await status()).toBe('ready');
});
