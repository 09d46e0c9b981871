// Photographs the built Storybook: every story, or those whose ids contain an argument.
import { readFileSync } from 'node:fs';
import { launch } from './browser.js';
import { serve } from './serve.js';

const SCREENS = { phone: { width: 360, height: 700 }, desktop: { width: 1280, height: 800 } };

const wanted = process.argv.slice(2);
const stories = Object.values(
  JSON.parse(readFileSync('storybook-static/index.json', 'utf8')).entries,
).filter(
  ({ type, id }) =>
    type === 'story' && (!wanted.length || wanted.some((part) => id.includes(part))),
);
const site = await serve('storybook-static');
const browser = await launch();
for (const [screen, viewport] of Object.entries(SCREENS)) {
  const page = await browser.newPage({ viewport, hasTouch: screen === 'phone' });
  for (const theme of ['light', 'dark']) {
    for (const { id } of stories) {
      await page.goto(`${site.url}/iframe.html?id=${id}&globals=theme:${theme};a11y.manual:!true`);
      await page.waitForSelector('.page > :not(style)');
      await page.screenshot({ path: `screenshots/${screen}-${theme}/${id}.png` });
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      if (overflow > 0) console.log(`${id} is ${overflow} px too wide on a ${screen}.`);
    }
  }
}
await browser.close();
await site.close();
console.log(`${4 * stories.length} screenshots are in screenshots/.`);
