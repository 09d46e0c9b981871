import { dailyOptions, generateMaze, solveTurns } from 'react-maze-kit';
import { expect, test } from 'vitest';
import { MAZE } from '../../stories/recipes/prizeDesk';
import { eventually, freezeTime, PHONE, withBrowser } from '../support/browser';
import { KEYS, routeThrough } from '../support/games';

const open = withBrowser();
const type = async (page, ways) => {
  for (const way of ways) await page.keyboard.press(KEYS[way]);
};
const fresh = (page) => page.evaluate(() => localStorage.clear());
const MONDAY = '2027-05-03';
const onMonday = async (page) => {
  await fresh(page);
  await page.clock.setFixedTime(`${MONDAY}T12:00`);
};
/** A device of its own keeps the date that a test sets from the other tests. */
const DAILY_PHONE = {
  ...PHONE,
  permissions: ['clipboard-read', 'clipboard-write'],
  before: onMonday,
};

test('a reload, Back and a second tab all find the one attempt, with all the time that has passed', async () => {
  const props = { contest: true, size: 6, seed: 'cup', storageKey: 'cup' };
  const route = routeThrough(props);
  const first = await open('Maze', props, { before: fresh });
  const second = await open('Maze', props);
  await first.page.bringToFront();
  await first.button('Start').click();
  const startedBy = Date.now();
  await type(first.page, route.slice(0, 2));

  await first.page.reload();
  await first.show('Maze', props);
  await first.part('board').focus();
  await type(first.page, route.slice(2, 4));
  await first.page.goto(`${first.page.url()}?elsewhere`);
  await first.page.waitForTimeout(1500);
  await first.page.goBack({ waitUntil: 'commit' });
  await first.page.waitForFunction(() => window.show);
  await first.show('Maze', props);
  expect([await first.status(), await first.button('Start').count()]).toEqual(['playing', 0]);

  await second.page.bringToFront();
  await eventually(second.status).toBe('playing');
  await second.part('board').focus();
  await type(second.page, route.slice(4, -1));
  const atLeast = Date.now() - startedBy;
  await type(second.page, route.slice(-1));
  const [{ elapsedMs, moves }] = await second.calls('onWin');
  expect(moves).toBe(route.length);
  // Each hand-over rounds to a millisecond.
  expect(elapsedMs).toBeGreaterThan(atLeast - 10);
  await eventually(first.status).toBe('won');
  expect(await first.calls('onWin')).toEqual([]);
});

test('by keys alone, Help can be read first, and after Start the board has the keys', async () => {
  const { page, part, status } = await open('Maze', { contest: true, size: 6, seed: 'cup' });
  await part('board').focus();
  await page.keyboard.press('?');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await type(page, routeThrough({ size: 6, seed: 'cup' }));
  expect(await status()).toBe('won');
});

test('the daily maze is won and shared by taps on one phone screen, with nothing cut off', async () => {
  const { page, part, button, middleOf, status } = await open('Daily', {}, DAILY_PHONE);
  const overflow = () =>
    part('dialog').evaluate((panel) => panel.scrollHeight - panel.clientHeight);
  expect(await overflow()).toBe(0);
  await button('Start').tap();
  for (const turn of solveTurns(generateMaze(dailyOptions(MONDAY)))) {
    const { x, y } = await middleOf(button(`Move ${turn}`));
    await page.touchscreen.tap(x, y);
  }
  expect(await status()).toBe('won');
  await button('Share').tap();
  await page.getByText('Your result is copied.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Daily maze · May 3, 2027\n★★★ \d+ moves/,
  );
  expect(await overflow()).toBeLessThanOrEqual(1);
  await button('Archive').tap();
  await eventually(async () => (await button('Monday, May 3: won').boundingBox()).height).toBe(44);
  expect(await overflow()).toBeLessThanOrEqual(1);
});

test("one tap too many on Today's maze does not start it", async () => {
  const { page, button, part, cdp, status } = await open('Daily', {}, DAILY_PHONE);
  await button('Archive').tap();
  await button('Previous month').tap();
  await button('Monday, April 19: not played').tap();
  await page.waitForTimeout(600);
  const { x, y, width, height } = await button('Today’s maze').boundingBox();
  const point = { x: x + width / 2, y: y + height / 2 };
  // The taps state their own times, which a busy machine cannot stretch.
  const began = Date.now() / 1000;
  for (const [step, type] of ['Start', 'End', 'Start', 'End'].entries()) {
    await cdp.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: step % 2 ? [] : [point],
      timestamp: began + step * 0.06,
    });
    if (step !== 1) continue;
    await eventually(() => part('status').textContent()).toContain('May 3');
    expect(
      await page.evaluate((at) => document.elementFromPoint(at.x, at.y).textContent, point),
    ).toBe('Start');
  }
  await page.waitForTimeout(300);
  expect(await status()).toBe('ready');
});

async function startPromotion({ page, button, part }) {
  await button('Start').click();
  await part('walls').waitFor({ state: 'attached' });
  const { seed } = JSON.parse(await page.evaluate(() => localStorage.getItem('prize-desk')));
  return routeThrough({ ...MAZE, seed });
}

test('the promotion gives one code, the same after a reload, and the next customer another maze', async () => {
  const promotion = await open('Promotion', {}, { ...PHONE, before: fresh });
  const { page, part, button, show } = promotion;
  const route = await startPromotion(promotion);
  await page.keyboard.press('v');
  await type(page, route);
  const code = await part('dialog').locator('b').textContent();
  await page.reload();
  await show('Promotion', {});
  expect(await part('dialog').locator('b').textContent()).toBe(code);
  await button('Next customer').click();
  expect(await startPromotion(promotion)).not.toEqual(route);
});

test('there is no coffee when the time is up', async () => {
  const promotion = await open('Promotion', {}, { before: freezeTime });
  await startPromotion(promotion);
  await promotion.page.clock.runFor(91_000);
  await eventually(() => promotion.part('dialog').textContent()).toContain('No coffee this time.');
});

test('the ghost race says who won, and the ghost then runs as the winner did', async () => {
  const { page, part, button } = await open('GhostRace', {}, { before: freezeTime });
  const route = routeThrough({ size: 10, seed: 'race' });
  async function titleAfterWaiting(stepMs) {
    for (let step = 0; step < 3 * route.length && !(await part('dialog').count()); step++)
      await page.clock.runFor(stepMs);
    return part('dialog').getAttribute('aria-label');
  }
  await button('Start').click();
  expect(await titleAfterWaiting(460)).toBe('The ghost won');
  await button('Race again').click();
  await type(page, route);
  expect(await titleAfterWaiting(0)).toBe('You beat the ghost!');
  await button('Race again').click();
  // The winner's run took no time on this clock.
  expect(await titleAfterWaiting(2)).toBe('The ghost won');
});

test("a replay's timeline goes by keyboard, a turn at a time", async () => {
  const { page, part, button, position } = await open('WatchAgain');
  await button('Start').click();
  await type(page, ['right', 'down', 'right', 'down']);
  const end = await position();
  await button('Give up').click();
  await part('dialog').getByRole('button', { name: 'Give up' }).click();
  await button('Watch the replay').click();
  await page.getByRole('slider').press('Home');
  expect(await position()).toEqual({ x: 0, y: 0 });
  await page.keyboard.press('ArrowRight');
  const { x, y } = await position();
  expect(x + y).toBe(1);
  await page.keyboard.press('End');
  expect(await position()).toEqual(end);
});
