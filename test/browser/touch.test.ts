import { describe, expect, test } from 'vitest';
import {
  eventually,
  frames,
  freezeTime,
  lengthen,
  PHONE,
  scrolled,
  VECTORS,
  withBrowser,
} from '../support/browser';
import { GAMES } from '../support/games';

const open = withBrowser();
const CORRIDOR = { size: { cols: 39, rows: 1 } };

describe.each(GAMES)('$name by touch', ({ name, props, there, back, ending, realTime }) => {
  test('a swipe on a live board moves the player and not the page', async () => {
    const { page, swipe, status } = await open(name, props, { ...PHONE, before: lengthen });
    await swipe(there);
    await swipe('up', undefined, 100);
    await frames(page);
    expect([await status(), await scrolled(page)]).toEqual(['playing', 0]);
  });

  test.each(['swipe is off', 'the game is over'])('the page scrolls when %s', async (why) => {
    const over = why === 'the game is over';
    const shown = over
      ? { ...ending.props, controls: { dialog: false } }
      : { ...props, controls: { swipe: false } };
    const { page, swipe, calls } = await open(name, shown, { ...PHONE, before: lengthen });
    if (over) await swipe(ending.last);
    await eventually(() => calls(ending.callback)).toHaveLength(+over);
    await frames(page);
    await swipe('up', undefined, 100);
    await eventually(() => scrolled(page)).toBeGreaterThan(0);
    expect(await calls('onStart')).toHaveLength(+over);
  });

  /** A real-time game takes each input on its next tick, where the place of the player shows it. */
  async function inputsTaken({ page, position, calls }, count, input) {
    const ways = [back, there];
    let taken = 0;
    for (let at = 0; at < count; at++) {
      const way = ways[(at + +!realTime) % 2];
      const from = realTime && (await position());
      await input(way);
      if (!realTime) continue;
      await page.clock.runFor(at ? 150 : 225);
      const { x, y } = await position();
      taken += +(`${[x - from.x, y - from.y]}` === `${VECTORS[way]}`);
    }
    return realTime ? taken : (await calls('onMove')).length;
  }
  const before = realTime ? freezeTime : undefined;

  test('ten fast taps are ten inputs, with no zoom', async () => {
    const opened = await open(name, props, { ...PHONE, before });
    const { page, button, middleOf } = opened;
    const spots = {};
    for (const way of [there, back]) spots[way] = await middleOf(button(`Move ${way}`));
    const taken = await inputsTaken(opened, 10, (way) =>
      page.touchscreen.tap(spots[way].x, spots[way].y),
    );
    expect([taken, await page.evaluate(() => visualViewport.scale)]).toEqual([10, 1]);
  });

  test('Enter and Space on a pad button are one input each', async () => {
    const opened = await open(name, props, { before });
    const input = (way) => opened.button(`Move ${way}`).press(way === there ? 'Enter' : 'Space');
    expect(await inputsTaken(opened, 2, input)).toBe(2);
  });

  test("a pad set to 'touch' shows on a touch screen alone", async () => {
    const shown = async (device) =>
      (await open(name, { controls: { pad: 'touch' } }, device)).part('pad').isVisible();
    expect([await shown(PHONE), await shown({})]).toEqual([true, false]);
  });
});

// The pad is shared, and a corridor is where its repeats can be counted.
describe('the pad', () => {
  test('ten taps on one button are ten moves', async () => {
    const { page, button, middleOf, position } = await open('Maze', CORRIDOR, PHONE);
    const { x, y } = await middleOf(button('Move right'));
    for (let tap = 0; tap < 10; tap++) await page.touchscreen.tap(x, y);
    await frames(page);
    expect([(await position()).x, await page.evaluate(() => visualViewport.scale)]).toEqual([
      10, 1,
    ]);
  });

  test.each(['End', 'Cancel'])(
    'holding repeats, a second thumb takes over, and both stop on touch%s',
    async (how) => {
      const { page, button, middleOf, touch, position } = await open('Maze', CORRIDOR, {
        ...PHONE,
        before: freezeTime,
      });
      const [right, left] = [
        await middleOf(button('Move right')),
        await middleOf(button('Move left')),
      ];
      await touch('Start', right);
      await page.clock.runFor(300);
      expect((await position()).x).toBe(1);
      await page.clock.runFor(500);
      expect((await position()).x).toBe(6);
      await touch('Start', right, left);
      await page.clock.runFor(500);
      await touch(how);
      await page.clock.runFor(1000);
      expect((await position()).x).toBe(3);
    },
  );

  test('a long press selects no text and opens no menu', async () => {
    const { page, button, middleOf, touch, position } = await open('Maze', CORRIDOR, PHONE);
    await touch('Start', await middleOf(button('Move right')));
    await eventually(async () => (await position()).x).toBeGreaterThan(9);
    await touch('End');
    expect(await page.evaluate(() => getSelection().toString())).toBe('');
    expect(
      await button('Move right').evaluate((each) =>
        each.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })),
      ),
    ).toBe(false);
  });

  test('a tap that wins the game does not press the panel that opens under it', async () => {
    const { page, button, middleOf, touch, status } = await open(
      'Maze',
      { size: { cols: 2, rows: 1 } },
      PHONE,
    );
    await page.evaluate(() => document.addEventListener('click', () => (window.clicked = true)));
    await touch('Start', await middleOf(button('Move right')));
    await touch('End');
    await frames(page);
    expect([await status(), await page.evaluate(() => window.clicked)]).toEqual(['won', undefined]);
  });
});

test("the toolbar's menu closes on Escape, and when play goes on", async () => {
  const { page, button } = await open('Maze', {}, PHONE);
  for (const leave of [() => page.keyboard.press('Escape'), () => button('Move down').tap()]) {
    await button('More').tap();
    expect(await button('Hard').isVisible()).toBe(true);
    await leave();
    expect(await button('Hard').isVisible()).toBe(false);
  }
});
