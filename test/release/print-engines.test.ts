import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { aptInstall, launch } from '../../scripts/browser.js';
import { serve } from '../../scripts/serve.js';
import { boxOf, rasterOf, textsOf } from './print/poppler.ts';
import { need } from './support/engines.ts';
import { ROOT, run } from './support/processes.ts';

const { folder, dist } = inject('release');
const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
const TALL = { width: 1500, height: 1500 };
const SHORT = { width: 1280, height: 500 };

interface Job {
  paper: 'A4' | 'Letter';
  isSideways?: boolean;
  window: { width: number; height: number };
  /** The page's own `@page` rule. */
  rule?: string;
}
type Printer = {
  print: (url: string, file: string, job: Job) => Promise<unknown>;
  close?: () => Promise<void>;
};

const optionsOf = (path: string, { paper, isSideways }: Job) =>
  ({ path, format: paper, landscape: !!isSideways, margin, preferCSSPageSize: true }) as const;

const PRINTERS: Record<string, () => Promise<Printer>> = {
  async Chromium() {
    const browser = await launch();
    return {
      async print(url, file, job) {
        const page = await browser.newPage({ viewport: job.window });
        await page.goto(url);
        await page.pdf(optionsOf(file, job));
      },
      close: () => browser.close(),
    };
  },
  async Firefox() {
    const executablePath = need('firefox-esr', 'firefox-esr', 'firefox');
    const userDataDir = join(folder, 'firefox-printing');
    const browser = await puppeteer.launch({ browser: 'firefox', executablePath, userDataDir });
    const page = await browser.newPage();
    return {
      async print(url, file, job) {
        await page.setViewport(job.window);
        await page.goto(url);
        await page.pdf(optionsOf(file, job));
      },
      close: () => browser.close(),
    };
  },
  async WebKit() {
    const [gjs, xvfb] = [need('gjs', 'gjs'), need('xvfb', 'xvfb-run'), need('xauth', 'xauth')];
    await run(folder, gjs, '-c', "imports.gi.versions.WebKit2 = '4.1'; imports.gi.WebKit2").catch(
      () => aptInstall('gir1.2-webkit2-4.1'),
    );
    const screen = ['--auto-servernum', '--server-args=-screen 0 1600x1600x24'];
    // The printer that writes files goes by its English name.
    const settings = [
      'LC_ALL=C',
      'GTK_PRINT_BACKENDS=file',
      `XDG_CACHE_HOME=${folder}`,
      `XDG_DATA_HOME=${folder}`,
    ];
    const script = join(ROOT, 'test/release/print/webkit.js');
    return {
      print: (url, file, job) =>
        run(
          folder,
          'env',
          ...settings,
          xvfb,
          ...screen,
          gjs,
          '-m',
          script,
          JSON.stringify({ url, file, ...job }),
        ),
    };
  },
};

const JOBS: Job[] = [
  { paper: 'A4', window: TALL },
  { paper: 'Letter', window: SHORT },
  { paper: 'A4', isSideways: true, window: TALL },
  { paper: 'Letter', isSideways: true, window: TALL },
  { paper: 'Letter', window: TALL, rule: '@page { margin: 2.5cm }' },
  { paper: 'A4', window: TALL, rule: '@page { size: A4 landscape; margin: 2cm }' },
];

let site: { url: string; close: () => Promise<void> };
beforeAll(async () => {
  const outDir = join(folder, 'printed-page');
  const alias = {
    'react-maze-kit/styles.css': join(dist, 'styles.css'),
    'react-maze-kit': join(dist, 'index.js'),
  };
  await build({
    configFile: false,
    logLevel: 'error',
    root: join(ROOT, 'test/release/print'),
    resolve: { alias },
    build: { outDir },
  });
  site = await serve(outDir);
});
afterAll(() => site.close());

describe.each(Object.keys(PRINTERS))('%s', (engine) => {
  let printer: Printer;
  beforeAll(async () => void (printer = await PRINTERS[engine]()));
  afterAll(() => printer.close?.());

  test.each(JOBS)('prints each sheet whole, on one page that it fills: %j', async (job) => {
    const file = join(folder, `${engine}-${JOBS.indexOf(job)}.pdf`);
    await printer.print(`${site.url}/?${new URLSearchParams({ rule: job.rule ?? '' })}`, file, job);
    expect(
      textsOf(file).map((text) =>
        text
          .match(/Homework|Maze \d|Page \d of \d/g)
          ?.sort()
          .join(),
      ),
    ).toEqual([
      'Homework,Maze 1,Maze 2,Page 1 of 4',
      'Maze 3,Maze 4,Page 2 of 4',
      'Maze 5,Maze 6,Page 3 of 4',
      'Maze 1,Maze 2,Maze 3,Maze 4,Maze 5,Maze 6,Page 4 of 4',
    ]);
    const page = rasterOf(file, 2, 30);
    const { left, top, right, bottom } = boxOf(page);
    expect(((right - left) * (bottom - top)) / (page.width * page.height)).toBeGreaterThan(
      job.rule ? 0.3 : 0.4,
    );
  });
});
