import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launch } from '../../../scripts/browser.js';
import { serve } from '../../../scripts/serve.js';

export const SCRIPTS = ['maze', 'chase', 'snake', 'puzzle'];

/**
 * Builds the scripts, and returns the way to open a plain page that has them beside it. Every page
 * is under `default-src 'self'`, and any warning, error or violation fails its test.
 */
export function withPlainPages() {
  const folder = mkdtempSync(join(tmpdir(), 'maze-embed-'));
  const contexts = [];
  const problems = [];
  let browser;
  let site;
  let count = 0;
  beforeAll(async () => {
    execFileSync('node', ['scripts/embed.js', folder]);
    writeFileSync(join(folder, 'favicon.ico'), '');
    site = await serve(folder, { 'Content-Security-Policy': "default-src 'self'" });
    browser = await launch();
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), site?.close()]);
    rmSync(folder, { recursive: true });
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(problems.splice(0)).toEqual([]);
  });

  /** The page declares no encoding, as many a plain page does not. `first` is the first game element in it. */
  async function open(body, { scripts = ['maze'], css = '', lang = '', before, ...device } = {}) {
    const name = `page-${++count}`;
    const tags = scripts.map((script) => `<script src="${script}.js"></script>`).join('');
    const html = `<!doctype html><html lang="${lang}"><title>Page</title>
      <meta name="viewport" content="width=device-width">
      <link rel="stylesheet" href="${name}.css">${tags}<body>${body}`;
    const entities = html.replace(/[^\0-\x7f]/gu, (letter) => `&#${letter.codePointAt(0)};`);
    writeFileSync(join(folder, `${name}.html`), entities);
    writeFileSync(join(folder, `${name}.css`), css);

    const context = await browser.newContext({ viewport: { width: 900, height: 800 }, ...device });
    contexts.push(context);
    context.on(
      'console',
      (message) => ['warning', 'error'].includes(message.type()) && problems.push(message.text()),
    );
    context.on('weberror', (error) => problems.push(error.error().stack));
    const page = await context.newPage();
    await before?.(page);
    await page.goto(`${site.url}/${name}.html`);

    const first = page
      .locator('maze-game, chase-game, snake-game, puzzle-game, daily-maze')
      .first();
    return {
      page,
      first,
      part: (partName) => page.locator(`[data-part=${partName}]`),
      button: (label) => page.getByRole('button', { name: label, exact: true }),
      status: () => page.locator('[data-game]').first().getAttribute('data-status'),
      load: (script) => page.addScriptTag({ url: `${script}.js` }),
      /** Sets attributes, and removes those that are null. */
      set: (attributes) =>
        first.evaluate((element, all) => {
          for (const [attribute, text] of Object.entries(all)) {
            if (text === null) element.removeAttribute(attribute);
            else element.setAttribute(attribute, text);
          }
        }, attributes),
      /** The part or the words of the element that has focus, in any shadow root. */
      focused: () =>
        page.evaluate(() => {
          let element = document.activeElement;
          while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
          return element.matches('button')
            ? element.textContent
            : (element.dataset.part ?? element.localName);
        }),
      /** Returns the way to read the events of these types that have reached the document since. */
      async listen(...types) {
        const heard = await page.evaluateHandle((all) => {
          const events = [];
          for (const type of all) {
            document.addEventListener(type, ({ detail }) =>
              events.push({ type, ...detail, grid: undefined, error: detail.error?.message }),
            );
          }
          return events;
        }, types);
        return () => heard.jsonValue();
      },
    };
  }
  return { open, folder, problems };
}
