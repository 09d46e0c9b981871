import { dailyOptions, generateMaze, solveTurns } from 'react-maze-kit';
import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../../support/browser';
import { THREE_YEARS } from '../../support/days';
import { KEYS } from '../../support/games';
import { textFaults, viewFaults } from './faults';
import { DESKTOP, SIDEWAYS, UPRIGHT, withStorybook } from './manager';

const openStorybook = withStorybook();
async function open(address, device) {
  const storybook = await openStorybook(address, device);
  onTestFinished(storybook.close);
  return storybook;
}
async function turnTo({ page, frame, part }, day) {
  await page.clock.setFixedTime(`${day}T12:00`);
  await frame().evaluate(() => window.dispatchEvent(new Event('pageshow')));
  await eventually(() => part('status').textContent()).toContain(` ${Number(day.slice(8))} `);
}

// The tests of every story see only the day on which they run.
test.each([
  ['a desktop', DESKTOP],
  ['an upright phone', UPRIGHT],
  ['a sideways phone', SIDEWAYS],
])('on %s, the cover of every kind of day is in view', async (_, device) => {
  const storybook = await open('daily-maze-and-contests--daily-maze', device);
  const faults = async () => [
    ...(await storybook.frame().evaluate(viewFaults, false)),
    ...(await storybook.frame().evaluate(textFaults)),
  ];
  for (const day of THREE_YEARS.slice(0, 14)) {
    await turnTo(storybook, day);
    await expect.poll(faults, { timeout: 10_000, message: day }).toEqual([]);
  }
});

test("the daily maze outlasts a reload and a visit to another story, and is shared from Storybook's frame", async () => {
  const [day] = THREE_YEARS;
  const permissions = ['clipboard-read', 'clipboard-write'];
  const storybook = await open('daily-maze-and-contests--daily-maze', { ...DESKTOP, permissions });
  const { page, story, button, part } = storybook;
  const turns = solveTurns(generateMaze(dailyOptions(day)));
  await turnTo(storybook, day);
  await button('Start').dblclick();
  for (const turn of turns.slice(0, 5)) await page.keyboard.press(KEYS[turn]);
  await storybook.reload();
  await storybook.select('daily-maze-and-contests--a-replay');
  await storybook.select('daily-maze-and-contests--daily-maze');
  await part('board').focus();
  for (const turn of turns.slice(5)) await page.keyboard.press(KEYS[turn]);
  await button('Share').click();
  await story.getByText('Your result is copied.').waitFor();
});
