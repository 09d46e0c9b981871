import { solveTurns } from 'react-maze-kit';
import { expect, test } from 'vitest';
import { LEVELS } from '../../stories/recipes/campaignLevels';
import { eventually, withBrowser } from '../support/browser';
import { KEYS } from '../support/games';

const open = withBrowser();
async function win({ page }, at) {
  for (const turn of solveTurns(LEVELS[at].grid)) await page.keyboard.press(KEYS[turn]);
}

test('the keys go on to the next level, a second tab sees the stars, and a reload stays put', async () => {
  const other = await open('Campaign');
  const tab = await open('Campaign');
  await tab.part('board').focus();
  await win(tab, 0);
  await tab.button('Next level').click();
  await win(tab, 1);
  await eventually(() => other.page.locator('header').textContent()).toContain('6 of 24 stars');
  expect(await other.button('3. So near, not finished').isEnabled()).toBe(true);

  await tab.page.reload();
  await tab.show('Campaign', {});
  expect(await tab.page.getByRole('heading').textContent()).toBe('Snowdrifts');
  const third = await open('Campaign');
  expect(await third.page.getByRole('heading').textContent()).toBe('So near');
});
