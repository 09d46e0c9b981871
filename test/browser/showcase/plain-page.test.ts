import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encodeMaze, generateMaze, ice, portals, solveTurns } from 'react-maze-kit/core';
import { expect, onTestFinished, test } from 'vitest';
import { keyFor } from '../../release/support/route';
import { eventually } from '../../support/browser';
import { withStorybook } from './manager';

const open = withStorybook();

test('the Studio’s code and script make a page that plays its maze, with its rules and its name', async () => {
  const grid = generateMaze({ seed: 5, size: 6, coins: 1, rules: [ice({ snow: 1 }), portals()] });
  const name = '"><b>Zoë & 迷宫</b> &amp;';
  const { page, story, frame, button, close } = await open('draw-a-maze--studio');
  const folder = mkdtempSync(join(tmpdir(), 'maze-site-'));
  onTestFinished(async () => (await close(), rmSync(folder, { recursive: true })));
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);

  await frame().evaluate((code) => void (location.hash = `maze=${code}`), encodeMaze(grid));
  await story.getByText('Shared maze').waitFor();
  await button('Share').click();
  await story.getByLabel('Name').fill(name);
  await button('Copy the code for your site').click();
  await button('Copied').waitFor();
  const html = await page.evaluate(() => navigator.clipboard.readText());
  expect(html).toBe(await story.getByLabel('Code for your site').inputValue());
  const [script] = await Promise.all([
    page.waitForEvent('download'),
    story.getByRole('link', { name: 'save maze.js' }).click(),
  ]);
  await script.saveAs(join(folder, script.suggestedFilename()));
  writeFileSync(join(folder, 'index.html'), html);

  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  const board = page.locator('[data-part=board]');
  expect(await board.getAttribute('aria-label')).toContain(`${name}. `);
  await board.focus();
  for (const turn of solveTurns(grid)) await page.keyboard.press(keyFor(turn));
  expect(await page.locator('[data-game]').getAttribute('data-status')).toBe('won');
});

test('Controls set and remove the element’s attributes, and Code and Actions follow', async () => {
  const { page, story, panel, part, button, close } = await open(
    'put-it-on-your-site--one-script-tag',
  );
  onTestFinished(close);
  await eventually(() => part('coin').count()).toBe(3);
  await panel.locator('#control-lang').selectOption('zh-CN');
  await eventually(() => part('toolbar').textContent()).toMatch(/\p{sc=Han}/u);
  await panel.locator('#control-lang').selectOption('en');
  await panel.locator('#control-theme').selectOption('undefined');
  await eventually(() => story.locator('maze-game').getAttribute('theme')).toBeNull();

  await page.getByRole('tab', { name: 'Code' }).click();
  await eventually(() => panel.textContent()).toContain(
    '<maze-game size="12" coins="3" lang="en"></maze-game>',
  );
  await page.getByRole('tab', { name: /^Actions/ }).click();
  await button('New game').click();
  await eventually(() => panel.textContent()).toContain('game-new-game');
});
