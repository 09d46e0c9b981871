import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { launch } from '../../scripts/browser.js';
import { serve } from '../../scripts/serve.js';
import { figure, median, report, timesText } from './measure.js';

/** Isolation gives the page a clock that is fine enough. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const THEMES = ['hedge', 'neon', 'paper'];

const ARROWS = Array(4).fill(['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp']).flat();

/** Its solution has more than 100,000 moves. */
const LONG_SEED = 2;

function reportKeys(work, ours, counter, most) {
  const times = { ours: median(ours), 'our worst': Math.max(...ours), counter: median(counter) };
  report(work, times.ours / times.counter, ['at most', most], timesText(times));
}

export async function browser() {
  const outDir = mkdtempSync(join(tmpdir(), 'maze-bench-'));
  await build({
    configFile: false,
    logLevel: 'error',
    root: fileURLToPath(new URL('page', import.meta.url)),
    plugins: [react()],
    build: { outDir },
  });
  const [site, chromium] = [await serve(outDir, ISOLATED), await launch()];
  const newPage = () => chromium.newPage({ viewport: { width: 1280, height: 800 } });
  let page = await newPage();

  /** Medians of contenders that take turns in a fresh page, after one round to warm up. */
  async function race(rounds, contenders) {
    await page.goto(site.url);
    const times = {};
    for (let round = 0; round <= rounds; round++) {
      for (const [name, callFor] of Object.entries(contenders)) {
        const result = await page.evaluate(
          ([method, ...args]) => window.bench[method](...args),
          callFor(round),
        );
        if (round) (times[name] ??= []).push(...[result].flat());
      }
    }
    return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
  }

  let times = await race(5, {
    ours: (seed) => ['mountMaze', 300, seed],
    lines: (seed) => ['mountLines', 300, seed],
  });
  report(
    'Mount to first paint, a `<line>` a wall / ours, 300²',
    times.lines / times.ours,
    ['at least', 25],
    timesText(times),
  );
  times = await race(5, { one: () => ['mountCode', 450], many: () => ['mountCode', 450, 2] });
  report(
    'A share code to first paint at 450², 101,250 goals / one',
    times.many / times.one,
    ['at most', 3],
    timesText(times),
  );
  times = await race(5, {
    '20²': (seed) => ['moves', 20, seed, 0],
    '1000²': (seed) => ['moves', 1000, seed, 0],
    late: () => ['moves', 1000, LONG_SEED, 100_000],
  });
  report(
    'One move and its frame, 1000² / 20²',
    times['1000²'] / times['20²'],
    ['at most', 1.5],
    timesText(times),
  );
  report('The 100,000th move / the first', times.late / times['1000²'], ['at most', 1.5]);
  times = await race(3, { default: () => ['chaseTicks'], '100²': () => ['chaseTicks', 100] });
  report(
    'Chase: a tick and its frame at 100² / at the default size',
    times['100²'] / times.default,
    ['at most', 2],
    timesText(times),
  );

  const call = (...args) =>
    page.evaluate(([method, ...rest]) => window.bench[method](...rest), args);
  /** Reports the worst of some runs. */
  async function frameRate(work, ...calls) {
    const runs = [];
    for (const each of calls) runs.push(await call(...each));
    report(
      `Frames a second, ${work}`,
      Math.min(...runs.map((gaps) => (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap))),
      ['at least', 55],
      `longest frame ${figure(Math.max(...runs.flat()))} ms`,
    );
  }
  const inEachTheme = (callFor) => [undefined, ...THEMES].map(callFor);
  await frameRate(
    'walking a 1000² maze, worst theme',
    ...inEachTheme((theme) => ['walkingFrames', { theme }]),
  );
  await frameRate('the same in fog, with no theme', ['walkingFrames', { fog: true }]);
  await frameRate(
    'the same in fog, worst theme',
    ...inEachTheme((theme) => ['walkingFrames', { theme, fog: true }]),
  );
  for (const [work, rule] of [
    ['slides on ice', 'ice'],
    ['turns of the Minotaur', 'minotaur'],
  ])
    await frameRate(
      `${work}, worst theme`,
      ...inEachTheme((theme) => ['puzzleFrames', rule, { theme }]),
    );
  for (const name of ['Chase', 'Snake'])
    await frameRate(
      `${name}, worst theme`,
      ...inEachTheme((theme) => ['playingFrames', name, { theme }]),
    );
  for (const shape of ['square', 'hex']) {
    await frameRate(`the lab at 100², Kruskal on ${shape} cells`, [
      'labFrames',
      { algorithm: 'kruskal', shape },
    ]);
    await frameRate(
      `a drag in the editor at 100², ${shape} cells`,
      ['dragFrames', { size: 100, shape }],
      ['dragFrames', { size: 100, shape, seed: 'drag', coins: 8, doors: 4 }, 'hedge'],
    );
  }
  await frameRate('the lab at 100², a search', [
    'labFrames',
    { algorithm: 'prim', solver: 'bfs', startAt: 'search' },
  ]);
  report(
    'Changes to the page in a second, autoplay and the lab off screen',
    (await call('changesOffScreen', 'Snake')) + (await call('changesOffScreen', 'MazeLab')),
    ['at most', 0],
  );

  // Another process. Chromium would sweep up the elements of the rows above during some key, for up to a second.
  await page.close();
  page = await newPage();
  const cdp = await page.context().newCDPSession(page);
  async function timeKeys(name, props, keys = ARROWS) {
    // A fresh page, so that the first key pays for whatever it starts.
    await page.goto(site.url);
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await call('timeKeys', name, props);
    for (const key of keys) {
      await page.keyboard.press(key);
      await page.waitForTimeout(200);
    }
    await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return page.evaluate(() => window.keyTimes);
  }
  for (const name of ['Maze', 'Chase', 'Snake', 'SlidingPuzzle']) {
    const [ours, counter] = [[], []];
    for (const theme of THEMES) {
      ours.push(...(await timeKeys(name, { theme, autoStart: true })));
      counter.push(...(await timeKeys('Counter')));
    }
    reportKeys(`${name}: key to frame / a bare counter, CPU slowed 4 times`, ours, counter, 2.5);
  }
  // Only the first Hint on a page has to search.
  for (const rule of ['ice', 'minotaur', 'switches']) {
    const [ours, counter] = [[], []];
    for (let seed = 0; seed < 5; seed++) {
      ours.push(...(await timeKeys('Maze', { rule, challenge: 1, seed }, ['h'])));
      counter.push(...(await timeKeys('Counter', {}, ['h'])));
    }
    reportKeys(`Hint to frame on a hardest ${rule} puzzle / that counter`, ours, counter, 4);
  }
  console.log(`Chromium ${chromium.version()}`);
  await Promise.all([chromium.close(), site.close()]);
  rmSync(outDir, { recursive: true });
}
