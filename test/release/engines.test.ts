import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { serve } from '../../scripts/serve.js';
import fingerprints from '../golden/fingerprints.json';
import ruleFingerprints from '../golden/rules.json';
import { firefox, webkit, type Engine } from './support/engines.ts';
import { ROOT } from './support/processes.ts';
import { keyFor, routeOf } from './support/route.ts';

declare const complaints: string[];
declare const computeFingerprints: () => Record<string, string>;
declare const computeRuleFingerprints: () => Record<string, string>;

const { folder, dist } = inject('release');
const SCREENSHOTS = join(ROOT, 'screenshots/engines');
const SCREENS = { phone: { width: 375, height: 667 }, desktop: { width: 1280, height: 800 } };
const MAZE = { seed: 'engines', size: 8 };
const PROPS = {
  maze: MAZE,
  chase: { seed: 'engines' },
  snake: { seed: 'engines' },
  puzzle: { seed: 'engines', autoStart: true },
};
type GameName = keyof typeof PROPS;

// These run in the page.
const statusOf = () => document.querySelector<HTMLElement>('[data-game]')?.dataset.status;
const focusedPart = () => (document.activeElement as HTMLElement).dataset.part;
const panelText = () => document.querySelector('[data-part=dialog]')?.textContent;
const places = () =>
  [...document.querySelectorAll<HTMLElement>('[data-part=player], [data-part=tile]')]
    .map(({ dataset }) => `${dataset.x},${dataset.y}`)
    .join(' ');
const isAnimating = () =>
  document
    .getAnimations()
    .some(
      (animation) =>
        animation.playState === 'running' && animation.effect!.getTiming().iterations !== Infinity,
    );
const painted = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
/** The colours of a screenshot at the middle of each edge between the cells of a 3 x 3 board. */
async function seamColors(png: string) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  canvas.drawImage(image, 0, 0);
  const { left, top, width } = document.querySelector('[data-part=board]')!.getBoundingClientRect();
  const at = (x: number, y: number) =>
    canvas.getImageData(left + (x * width) / 3, top + (y * width) / 3, 1, 1).data.join();
  return [1, 2].flatMap((seam) =>
    [0.5, 1.5, 2.5].flatMap((along) => [at(seam, along), at(along, seam)]),
  );
}
function measure() {
  const board = document.querySelector('[data-part=board]')!;
  const { width, height } = board.getBoundingClientRect();
  const viewBox = board.querySelector('svg')!.viewBox.baseVal;
  const walls = board.querySelector('[data-part=walls]');
  const { scrollWidth, clientWidth } = document.documentElement;
  return {
    stretch: width / height / (viewBox.width / viewBox.height),
    share: Math.max(width / innerWidth, height / innerHeight),
    overflow: scrollWidth - clientWidth,
    bottom: document.querySelector('[data-game]')!.getBoundingClientRect().bottom,
    wallPaint: walls && getComputedStyle(walls).stroke,
  };
}

let site: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  const outDir = join(folder, 'page');
  await build({
    configFile: false,
    logLevel: 'error',
    root: join(import.meta.dirname, 'page'),
    // The package as it is shipped, since the build rewrites its stylesheet.
    resolve: { alias: { 'react-maze-kit': dist } },
    build: { outDir },
  });
  site = await serve(outDir);
  mkdirSync(SCREENSHOTS, { recursive: true });
});
afterAll(() => site?.close());

describe.each([
  ['firefox', firefox],
  ['webkit', webkit],
])('%s', (name, start) => {
  let engine: Engine;
  const poll = <T>(script: () => T) => expect.poll(() => engine.evaluate(script));

  async function open(game: GameName, scheme: string, { width, height } = SCREENS.desktop) {
    const query = new URLSearchParams({ game, scheme, props: JSON.stringify(PROPS[game]) });
    await engine.open(`${site.url}/?${query}`, { width, height });
    await poll(() => [innerWidth, innerHeight]).toEqual([width, height]);
    await poll(focusedPart).toBe('board');
  }

  async function screenshot() {
    await poll(isAnimating).toBe(false);
    await engine.evaluate(painted);
    return engine.screenshot();
  }

  beforeAll(async () => {
    engine = await start(folder);
    console.log(`Testing in ${engine.version}.`);
  });
  afterAll(() => engine?.close());

  test('every seed gives the board that it gives in Node', async () => {
    await open('maze', 'light');
    expect(await engine.evaluate(() => computeFingerprints())).toEqual(fingerprints);
    expect(await engine.evaluate(() => computeRuleFingerprints())).toEqual(ruleFingerprints.fingerprints);
  });

  // Engines differ in how finely they clip a nested <svg>, and no measure of the DOM shows it.
  test("the puzzle's picture stays out of the gaps between tiles", async () => {
    await open('puzzle', 'light');
    const colors = await engine.evaluate(seamColors, await screenshot());
    expect([...new Set(colors)]).toEqual([expect.stringMatching(/^(2\d\d,){3}255$/)]);
  });

  describe.each(Object.entries(SCREENS))('%s', (screen, size) => {
    describe.each(['light', 'dark'])('%s', (scheme) => {
      test.each(Object.keys(PROPS) as GameName[])('%s fits and takes keys', async (game) => {
        async function shoot(moment: string) {
          writeFileSync(
            join(SCREENSHOTS, `${name}-${screen}-${scheme}-${game}-${moment}.png`),
            await screenshot(),
            'base64',
          );
        }

        await open(game, scheme, size);
        await shoot('ready');
        const layout = await engine.evaluate(measure);
        expect(layout.stretch).toBeCloseTo(1, 1);
        expect(layout.share).toBeGreaterThan(0.6);
        expect(layout.overflow).toBe(0);
        expect(layout.bottom).toBeLessThanOrEqual(size.height);
        // An engine that cannot read var() in an attribute leaves the stroke at `none`.
        if (game !== 'puzzle') expect(layout.wallPaint).toMatch(/^(rgb|color|currentcolor)/i);

        if (game === 'maze') {
          for (const direction of routeOf(MAZE)) await engine.press(keyFor(direction));
          await poll(statusOf).toBe('won');
          await poll(panelText).toContain(`${routeOf(MAZE).length} moves`);
        } else {
          expect(await engine.evaluate(statusOf)).toBe('ready');
          const before = await engine.evaluate(places);
          await engine.press('ArrowDown');
          await poll(places).not.toBe(before);
          await engine.press('?');
          await poll(panelText).toContain('arrow keys');
        }
        await shoot('panel');
        expect(await engine.evaluate(() => complaints)).toEqual([]);
      });
    });
  });
});
