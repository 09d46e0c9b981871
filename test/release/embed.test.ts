import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { launch } from '../../scripts/browser.js';
import { serve } from '../../scripts/serve.js';
import { generateMaze, ice, solveTurns } from '../../src/core/index.ts';
import { chromium, firefox, webkit, type Engine } from './support/engines.ts';
import { ROOT, run } from './support/processes.ts';
import { keyFor } from './support/route.ts';

declare const heard: string[];
declare const inGame: (tag: string, selector: string) => HTMLElement;

const { folder, tarball } = inject('release');
const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const SCREENSHOTS = join(ROOT, 'screenshots/engines');
const SITE = join(folder, 'plain-page');
const SETTLING_MS = 700;

const turnsOf = (seed: string) => solveTurns(generateMaze({ seed, size: 7, rules: [ice()] }))!;

// These run in the page.
function middleOf(path: string) {
  const [tag, selector] = path.split(' > ');
  const element = selector ? inGame(tag, selector) : document.querySelector(tag)!;
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}
/** A game's status, and what has focus in it. */
function stateOf(tag: string) {
  const focused = document.querySelector(tag)!.shadowRoot!.activeElement as HTMLElement | null;
  const name = focused?.dataset.part ?? focused?.textContent ?? 'nothing';
  return `${inGame(tag, '[data-game]').dataset.status} ${name}`;
}

describe('a plain page', () => {
  let server: Awaited<ReturnType<typeof serve>>;

  beforeAll(async () => {
    // The scripts are taken out of the tarball, as the manual tells.
    cpSync(join(import.meta.dirname, 'hosts/plain'), SITE, { recursive: true });
    await run(SITE, 'tar', '-xzf', tarball, '--strip-components=3', 'package/dist/embed');
    server = await serve(SITE, { 'Content-Security-Policy': "default-src 'self'" });
    mkdirSync(SCREENSHOTS, { recursive: true });
  });
  afterAll(() => server?.close());

  describe.each([
    ['chromium', chromium],
    ['firefox', firefox],
    ['webkit', webkit],
  ])('%s', (name, start) => {
    let engine: Engine;
    beforeAll(async () => {
      engine = await start(SITE);
      console.log(`Testing in ${engine.version}.`);
    });
    afterAll(() => engine?.close());

    async function click(path: string) {
      // A panel takes no press as it appears, since that may be one tap too many.
      await sleep(SETTLING_MS);
      await engine.click(await engine.evaluate(middleOf, path));
    }
    const state = (tag: string) => expect.poll(() => engine.evaluate(stateOf, tag));

    describe.each([
      ['from a file', () => pathToFileURL(join(SITE, 'index.html')).href],
      ["under default-src 'self'", () => `${server.url}/index.html`],
    ])('%s', (_, address) => {
      test('an ice maze is won in the page’s language, and the page hears of it', async () => {
        await engine.open(address());
        await state('maze-game').toBe('ready nothing');
        const look = await engine.evaluate(() => ({
          wall: getComputedStyle(inGame('maze-game', '[data-part=walls]')).stroke,
          arrow: inGame('maze-game', '[data-part=pad] button').offsetHeight,
          board: inGame('maze-game', '[data-part=board] svg').getBoundingClientRect().width,
          words: inGame('maze-game', '[data-part=toolbar]').textContent,
        }));
        expect(look).toMatchObject({ wall: 'rgb(0, 90, 120)', arrow: 48 });
        expect(look.board).toBeGreaterThan(200);
        expect(look.words).toMatch(/^[\p{sc=Han}\s]+$/u);
        writeFileSync(join(SCREENSHOTS, `${name}-plain.png`), await engine.screenshot(), 'base64');

        await click('maze-game > [data-part=board]');
        for (const turn of turnsOf('plain')) await engine.press(keyFor(turn));
        await state('maze-game').toMatch(/^won \p{sc=Han}/u);
        expect(await engine.evaluate(() => heard)).toEqual([`won in ${turnsOf('plain').length}`]);
      });

      test('Snake pauses and resumes by pointer, by key and by the page’s button', async () => {
        await engine.open(address());
        await click('snake-game > [data-part=board]');
        await engine.press('ArrowDown');
        await state('snake-game').toBe('playing board');
        await click('snake-game > [data-part=toolbar] button');
        await state('snake-game').toBe('paused Resume');
        await click('snake-game > [data-part=dialog] button');
        await state('snake-game').toBe('playing board');
        await engine.press('p');
        await state('snake-game').toBe('paused Resume');
        await engine.press('Enter');
        await state('snake-game').toBe('playing board');
        await click('h1');
        await state('snake-game').toBe('paused nothing');
        await click('#resume');
        await state('snake-game').toBe('playing board');

        await engine.evaluate(() => document.body.prepend(document.querySelector('snake-game')!));
        await state('snake-game').toBe('paused nothing');
        expect(await engine.evaluate(() => heard)).toEqual([]);
      });

      test('the chase, the puzzle and the daily maze start', async () => {
        await engine.open(address());
        await click('chase-game > [data-part=board]');
        await engine.press('ArrowDown');
        await state('chase-game').toBe('playing board');
        await click('puzzle-game > .rmk-primary');
        await state('puzzle-game').toMatch(/ board$/);
        await click('daily-maze > [data-part=dialog] button');
        await state('daily-maze').toBe('playing board');
        expect(await engine.evaluate(() => heard)).toEqual([]);
      });
    });
  });
});

describe('a Vue app', () => {
  const host = join(folder, 'vue');
  const tool = (name: string, ...args: string[]) =>
    run(host, join(host, 'node_modules/.bin', name), ...args);

  beforeAll(async () => {
    cpSync(join(import.meta.dirname, 'hosts/vue'), host, { recursive: true });
    const dependencies = {
      vue: '3.5.48',
      'vue-tsc': '3.4.5',
      '@vitejs/plugin-vue': '6.1.2',
      'custom-elements-manifest': '2.1.0',
      vite: devDependencies.vite,
      typescript: devDependencies.typescript,
      'react-maze-kit': `file:${tarball}`,
    };
    writeFileSync(join(host, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
    await run(host, 'npm', 'install', '--no-package-lock');
  });

  test('has the elements’ types without React', async () => {
    expect(existsSync(join(host, 'node_modules/react'))).toBe(false);
    expect(await tool('vue-tsc')).toBe('');
  });

  test('finds a manifest that fits its schema', async () => {
    const installed = join(host, 'node_modules/react-maze-kit');
    const { customElements } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    const manifest = readFileSync(join(installed, customElements), 'utf8');
    writeFileSync(
      join(host, 'manifest.mts'),
      `import type { Package } from 'custom-elements-manifest';\nexport default ${manifest.trim()} satisfies Package;`,
    );
    const options = ['--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext'];
    expect(await tool('tsc', ...options, 'manifest.mts')).toBe('');
    for (const { path } of JSON.parse(manifest).modules)
      expect(existsSync(join(installed, path)), path).toBe(true);
  });

  test('gives a maze as a property, re-renders on every move, and hears the win', async () => {
    await tool('vite', 'build');
    const [site, browser] = [await serve(join(host, 'dist')), await launch()];
    onTestFinished(async () => void (await Promise.all([site.close(), browser.close()])));
    const page = await browser.newPage();
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => complaints.push(message.text()));
    await page.goto(site.url);

    const part = (name: string) => page.locator(`[data-part=${name}]`);
    const view = () => part('board').locator('svg').first().getAttribute('viewBox');
    const [first, ...others] = turnsOf('vue');
    await part('board').press(keyFor(first));
    const near = await view();
    await page.getByText('Show all').click();
    await expect.poll(view).not.toBe(near);
    for (const turn of others) await part('board').press(keyFor(turn));
    const moves = others.length + 1;
    await expect
      .poll(() => page.locator('output').textContent())
      .toBe(`${moves}. Won in ${moves} moves`);
    expect([await part('pad').count(), await part('trail').count()]).toEqual([0, 0]);
    expect(complaints).toEqual([]);
  });
});
