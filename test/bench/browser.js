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

/** Its solution has more than 100,000 moves. */
const LONG_SEED = 2;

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
  const page = await chromium.newPage({ viewport: { width: 1280, height: 800 } });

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
  times = await race(15, {
    '20²': (seed) => ['mountMaze', 20, seed],
    '1000²': (seed) => ['mountMaze', 1000, seed],
  });
  report(
    'Mount to first paint, 1000² / 20²',
    times['1000²'] / times['20²'],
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

  for (const [work, ...call] of [
    ['walking a 1000² maze', 'walkingFrames'],
    ['the lab at 100², Kruskal', 'labFrames', { algorithm: 'kruskal' }],
    ['the lab at 100², Kruskal on hex', 'labFrames', { algorithm: 'kruskal', shape: 'hex' }],
    [
      'the lab at 100², a search',
      'labFrames',
      { algorithm: 'prim', solver: 'bfs', startAt: 'search' },
    ],
  ]) {
    const gaps = await page.evaluate(([method, ...args]) => window.bench[method](...args), call);
    report(
      `Frames a second, ${work}`,
      (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap),
      ['at least', 55],
      `longest frame ${figure(Math.max(...gaps))} ms`,
    );
  }
  console.log(`Chromium ${chromium.version()}`);
  await Promise.all([chromium.close(), site.close()]);
  rmSync(outDir, { recursive: true });
}
