import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { aptInstall } from '../../scripts/browser.js';
import { LANGUAGES, TAGS } from '../locales/languages';
import { eventually, PHONE, withBrowser } from '../support/browser';
import { faultsOfWords } from './languages/faults';
import { actionsOn, SCENES } from './languages/scenes';

const FONT_FILES = {
  'fonts-dejavu-core': 'truetype/dejavu/DejaVuSans.ttf',
  'fonts-liberation': 'truetype/liberation/LiberationSans-Regular.ttf',
  'fonts-noto-cjk': 'opentype/noto/NotoSansCJK-Regular.ttc',
};
const missing = Object.keys(FONT_FILES).filter(
  (name) => !existsSync(`/usr/share/fonts/${FONT_FILES[name]}`),
);
// Other systems come with the second font of each list below, and with Chinese and Japanese.
if (missing.length) aptInstall(...missing);

/** About the widest font that a page would choose, and an ordinary one. */
const FONTS = ['"DejaVu Sans", Verdana', '"Liberation Sans", Arial'];
/** With a keyboard there are more words: the keys in Help, and under the editor. */
const NARROW_WINDOW = { viewport: PHONE.viewport };

const open = withBrowser();

async function faultsOf(scenes, lang, device) {
  const { page } = await open(null, {}, { ...device, reducedMotion: 'reduce' });
  await page.evaluate(() => void (document.body.style.margin = '12px'));
  const faults = new Set();
  async function look(scene) {
    for (const font of FONTS) {
      await page.evaluate((family) => void (document.body.style.fontFamily = family), font);
      for (const fault of await page.evaluate(faultsOfWords))
        faults.add(`${scene}, in ${font}: ${fault}`);
    }
  }
  for (const scene of scenes)
    await scene({ ...actionsOn(page, lang), page, labels: LANGUAGES[lang], look });
  return [...faults];
}

describe.each(TAGS)('in %s at 360 px, no word is cut or overlaps another', (lang) => {
  test('on a phone', { timeout: 240_000 }, async () => {
    expect(await faultsOf(Object.values(SCENES), lang, PHONE)).toEqual([]);
  });

  test('with a keyboard', async () => {
    expect(await faultsOf([SCENES.games, SCENES.editorTools], lang, NARROW_WINDOW)).toEqual([]);
  });
});

test.each([
  ['is broken', { undo: 'Rückgängigmachen' }],
  ['is cut', { mazeHelp: 'Finde den Weg. '.repeat(20) }],
  ['is cut', { moves: 'Bewegungen'.repeat(6) }],
])('the check sees a word that %s', async (fault, says) => {
  const scene = async ({ show, look }) => {
    await show('Maze', { says });
    await look('maze');
  };
  expect((await faultsOf([scene], 'de', PHONE)).join()).toContain(fault);
});

test('the check sees a word that lies on another', async () => {
  const { page } = await open('Maze', {}, PHONE);
  await page.locator('.rmk-stat').evaluateAll((stats) => {
    for (const { style } of stats)
      Object.assign(style, { position: 'absolute', left: 0, margin: 0 });
  });
  expect((await page.evaluate(faultsOfWords)).join()).toContain('lies on');
});

test('a visitor picks any language for any game, and a game goes on in the new one', async () => {
  const { page, part, position } = await open('AnyLanguage', {}, PHONE);
  await part('board').focus();
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  const place = await position();
  for (const lang of TAGS) {
    await page.getByLabel('Language').selectOption(lang);
    await eventually(() => part('toolbar').textContent()).toContain(LANGUAGES[lang].hint);
    expect(await page.locator('[data-game]').getAttribute('lang')).toBe(lang);
    expect(await position()).toEqual(place);
  }
  await page.getByLabel('Language').selectOption('de');
  for (const name of ['dailyMaze', 'chase', 'snake', 'puzzle', 'editor', 'lab']) {
    await page.getByLabel('Game', { exact: true }).selectOption(name);
    await page.locator(`[aria-label^="${LANGUAGES.de[name]}"]`).first().waitFor();
    expect(await page.evaluate(faultsOfWords), name).toEqual([]);
  }
});
