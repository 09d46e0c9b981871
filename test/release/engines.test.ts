import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { serve } from '../../scripts/serve.js';
import fingerprints from '../golden/fingerprints.json';
import puzzles from '../golden/puzzles.json';
import ruleFingerprints from '../golden/rules.json';
import stored from '../golden/stored.json';
import { chromium, firefox, webkit, type Engine } from './support/engines.ts';
import { ROOT } from './support/processes.ts';
import { keyFor, routeOf } from './support/route.ts';

declare const kit;
declare const complaints: string[];
declare const computeFingerprints: () => Record<string, string>;
declare const computeRuleFingerprints: () => Record<string, string>;
declare const computePuzzles: (recorded: object) => object;
declare const openStored: (sample: object) => object;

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
/** The lightness, from 0 to 1, of a panel's text and of its ground. */
function panelLightness() {
  const { color, backgroundColor } = getComputedStyle(
    document.querySelector('[data-part=dialog]')!,
  );
  const canvas = new OffscreenCanvas(1, 1).getContext('2d')!;
  return [color, backgroundColor].map((fillStyle) => {
    Object.assign(canvas, { fillStyle }).fillRect(0, 0, 1, 1);
    return canvas.getImageData(0, 0, 1, 1).data[1] / 255;
  });
}
function middleOf(selector: string) {
  const { left, top, width, height } = document.querySelector(selector)!.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
}
/** Masks of a letter, of a PNG file of a black triangle, and of an SVG file of it that has only a viewBox. */
async function masks() {
  const canvas = new OffscreenCanvas(200, 100);
  const corners = 'M0 0H200L0 100z';
  canvas.getContext('2d')!.fill(new Path2D(corners));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100"><path d="${corners}"/></svg>`;
  const pictures = [await canvas.convertToBlob(), new Blob([svg], { type: 'image/svg+xml' })];
  const all = [
    kit.maskFromText('T'),
    ...(await Promise.all(pictures.map((each) => kit.maskFromImage(each)))),
  ];
  // Whether each has a cell near its top left, top right, bottom left and bottom right.
  return all.map((rows) =>
    [
      [0.1, 0.05],
      [0.8, 0.05],
      [0.1, 0.8],
      [0.8, 0.8],
    ]
      .map(([x, y]) => +(rows[Math.floor(y * rows.length)][Math.floor(x * rows[0].length)] === 'X'))
      .join(''),
  );
}
/** The size of a PNG file, and its colours at a corner, on the outer wall, on the start and on the goal. */
async function pngFacts() {
  const file = await kit.mazeToPng(kit.generateMaze({ seed: 1, size: 4 }), { cellSize: 40 });
  const image = await createImageBitmap(file);
  const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  canvas.drawImage(image, 0, 0);
  const colors = [2, 20, 40, 160].map((at) =>
    canvas.getImageData(at, at, 1, 1).data.slice(0, 3).join(),
  );
  return [file.type, image.width, ...colors];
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
  ['chromium', chromium],
  ['firefox', firefox],
  ['webkit', webkit],
])('the golden files hold in %s as in Node', (_, start) => {
  let engine: Engine;
  beforeAll(async () => {
    engine = await start(folder);
    await engine.open(`${site.url}/?game=maze`);
  });
  afterAll(() => engine?.close());

  test('for the board of every seed', async () => {
    expect(await engine.evaluate(() => computeFingerprints())).toEqual(fingerprints);
    expect(await engine.evaluate(() => computeRuleFingerprints())).toEqual(
      ruleFingerprints.fingerprints,
    );
  });

  test.each(Object.keys(puzzles))('for %s', async (part) => {
    const asked = { puzzles: {}, days: [], codes: {}, recordings: {}, [part]: puzzles[part] };
    const computed = await engine.evaluate(
      (text) => JSON.stringify(computePuzzles(JSON.parse(text))),
      JSON.stringify(asked),
    );
    expect(JSON.parse(computed)).toEqual(asked);
  });

  test.each(stored)('for $title', async (sample) => {
    const opened = await engine.evaluate(
      (text) => openStored(JSON.parse(text)),
      JSON.stringify(sample),
    );
    expect(opened).toEqual(sample.expected);
    expect(await engine.evaluate(() => complaints)).toEqual([]);
  });
});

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

  // Engines differ in how finely they clip a nested <svg>, and no measure of the DOM shows it.
  test("the puzzle's picture stays out of the gaps between tiles", async () => {
    await open('puzzle', 'light');
    const colors = await engine.evaluate(seamColors, await screenshot());
    expect([...new Set(colors)]).toEqual([expect.stringMatching(/^(2\d\d,){3}255$/)]);
  });

  test('masks are made from text and from pictures', async () => {
    await open('maze', 'light');
    expect(await engine.evaluate(masks)).toEqual(['1100', '1110', '1110']);
  });

  test('a maze is saved as a PNG file', async () => {
    await open('maze', 'light');
    expect(await engine.evaluate(pngFacts)).toEqual([
      'image/png',
      200,
      '255,255,255',
      '0,0,0',
      '229,72,77',
      '47,125,246',
    ]);
  });

  if (name === 'firefox')
    test('a finger wins a maze on the pad, swipes, and draws in the editor', async () => {
      const middle = (selector: string) => engine.evaluate(middleOf, selector);
      await open('maze', 'light', SCREENS.phone);
      for (const direction of routeOf(MAZE))
        await engine.touch!(await middle(`[aria-label="Move ${direction}"]`));
      await poll(panelText).toContain(`${routeOf(MAZE).length} moves`);

      for (const game of ['chase', 'snake'] as const) {
        await open(game, 'light', SCREENS.phone);
        const [x, y] = await middle('[data-part=board]');
        await engine.touch!([x, y], [x, y + 25], [x, y + 50]);
        await poll(statusOf).not.toBe('ready');
      }

      await engine.open(`${site.url}/?game=editor`, SCREENS.phone);
      const [start, goal] = [await middle('[data-part=player]'), await middle('[data-part=goal]')];
      await engine.touch!(start, [goal[0], start[1]], goal);
      await poll(() => document.querySelector('[data-part=status]')!.textContent).toContain(
        '18 moves',
      );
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
        const [text, ground] = await engine.evaluate(panelLightness);
        expect(Math.abs(text - ground)).toBeGreaterThan(0.6);
        expect(await engine.evaluate(() => complaints)).toEqual([]);
      });
    });
  });
});
