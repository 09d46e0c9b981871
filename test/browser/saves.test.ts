import { expect, test } from 'vitest';
import { eventually, withBrowser } from '../support/browser';
import { KEYS, routeThrough } from '../support/games';

const open = withBrowser();

test('a tab that stood open, reloaded or returned to, goes on from where another tab left off', async () => {
  const props = { size: 3, seed: 'tabs', levels: true, storageKey: 'tabs', autoFocus: true };
  const [reloaded, returned, played] = [
    await open('Maze', props),
    await open('Maze', props),
    await open('Maze', props),
  ];
  for (const idle of [reloaded, returned])
    await idle.page.keyboard.press(KEYS[routeThrough(props)[0]]);
  for (const way of routeThrough(props)) await played.page.keyboard.press(KEYS[way]);
  await played.button('Next level').click();
  await played.page.goto('about:blank');

  await reloaded.page.reload();
  await reloaded.show('Maze', props);
  await returned.page.evaluate(() => dispatchEvent(new Event('focus')));
  for (const tab of [reloaded, returned])
    await eventually(() => tab.part('status').textContent()).toContain('Level 2');
});

test('the game in the URL outlives a reload, follows a second link, and says when one is cut', async () => {
  const { page, show, part, button } = await open('GameInUrl');
  const seen = async () => [
    await part('walls').innerHTML(),
    await part('player').getAttribute('transform'),
  ];
  async function saveBy(act) {
    const before = page.url();
    await act();
    await eventually(() => page.url()).not.toBe(before);
    await page.waitForTimeout(500);
    return [page.url(), await seen()];
  }
  const [link, first] = await saveBy(async () => {
    for (const key of ['ArrowRight', 'ArrowDown']) await part('board').press(key);
  });
  await page.reload();
  await show('GameInUrl', {});
  expect(await seen()).toEqual(first);

  await saveBy(() => button('New game').click());
  await page.goto(link);
  await eventually(seen).toEqual(first);
  await page.goto(link.slice(0, -4));
  await eventually(() => page.getByRole('status').textContent()).toBe(
    'This save is cut off or altered.',
  );
  expect(await seen()).toEqual(first);
});

test('Back to a page from the back/forward cache goes on from what the next page played', async () => {
  const props = { size: 15, seed: 'n', storageKey: 'back', autoFocus: true };
  const route = routeThrough(props);
  const { page, show, part } = await open('Maze', props);
  async function walk(from, to) {
    for (const way of route.slice(from, to)) await page.keyboard.press(KEYS[way]);
  }
  await walk(0, 3);
  await page.evaluate(() => void (window.isFirstPage = true));
  await page.goto(`${page.url()}?next`);
  await show('Maze', props);
  await walk(3, 43);
  await page.goBack({ waitUntil: 'commit' });
  await eventually(() => page.evaluate(() => window.isFirstPage).catch(() => false)).toBe(true);
  const moves = () => page.evaluate(() => document.querySelector('[data-part=status]').textContent);
  await eventually(moves).toContain('43 moves');
  await walk(43, 44);
  await page.reload();
  await show('Maze', props);
  expect(await part('status').textContent()).toContain('44 moves');
});
