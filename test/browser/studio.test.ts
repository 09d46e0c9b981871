import { expect, test } from 'vitest';
import { eventually, PHONE, withBrowser } from '../support/browser';

const open = withBrowser();

/** Opens a tab of the Studio on a phone. Tabs of one size share their storage. */
async function studio(width, height, before?) {
  const opened = await open('Studio', {}, { ...PHONE, viewport: { width, height }, before });
  const { page, part } = opened;
  return {
    ...opened,
    async tap(...names) {
      for (const name of names) await opened.button(name).tap();
    },
    async tapCell(x, y) {
      await part('board').first().tap({ trial: true });
      const at = await part('board')
        .locator('svg')
        .first()
        .evaluate(
          (svg, point) => new DOMPoint(...point).matrixTransform(svg.getScreenCTM()).toJSON(),
          [x + 0.5, y + 0.5],
        );
      await page.touchscreen.tap(at.x, at.y);
    },
    verdict: () => part('status').first().innerText(),
    names: () => page.getByLabel('Name').evaluateAll((all) => all.map(({ value }) => value)),
  };
}

test('on a phone, an ice level with a portal is drawn, shared, and found again beside an older maze', async () => {
  const { page, tap, tapCell, verdict } = await studio(390, 844);
  await tap('Coin');
  await tapCell(3, 3);
  await tap('New', 'Draw walls in an empty field', 'Ice', 'Goal');
  await tapCell(5, 5);
  await eventually(verdict).toContain('Cannot be won');
  await tap('Portal');
  await tapCell(4, 0);
  await tapCell(2, 5);
  await eventually(verdict).toMatch(/Can be won in\s+1\s+move/);
  await tap('Share');
  await page.getByLabel('Name').fill('Rink');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.close();

  const friend = await studio(360, 640, (other) => other.goto(link));
  await friend.tap('Play');
  await friend.page.keyboard.press('ArrowRight');
  await eventually(friend.status).toBe('won');

  const later = await studio(390, 844);
  await later.tap('Mazes');
  expect(await later.names()).toEqual(['Rink', 'First maze']);
  await later.tap('Open Rink');
  await eventually(later.verdict).toMatch(/Can be won in\s+1\s+move/);
});

test('a second tab follows the edits of the first, and every part fits a narrow screen', async () => {
  const a = await studio(320, 640);
  await a.tap('Coin');
  await a.tapCell(3, 3);
  const b = await studio(320, 640);
  await b.tap('Coin');
  await b.tapCell(5, 5);
  await eventually(() => a.part('coin').count()).toBe(2);
  await a.page.bringToFront();
  await a.tap('Coin');
  await a.tapCell(7, 7);
  for (const name of ['Play', 'Share', 'New', 'Edit', 'Mazes']) {
    await a.tap(name);
    expect(await a.page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
  }
  expect(await a.names()).toEqual(['First maze']);
});
