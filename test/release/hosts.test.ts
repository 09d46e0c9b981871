import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { launch } from '../../scripts/browser.js';
import { serve } from '../../scripts/serve.js';
import { ROOT, run, startServer } from './support/processes.ts';
import { keyFor, routeOf } from './support/route.ts';

const { folder, tarball, gitUrl } = inject('release');
const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const pinned = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, devDependencies[name]]));

const REACT_19 = pinned('react', 'react-dom', '@types/react', '@types/react-dom');
const REACT_18 = {
  react: '18.3.1',
  'react-dom': '18.3.1',
  '@types/react': '18.3.33',
  '@types/react-dom': '18.3.7',
};
const NEXT = '16.5.3';
const INSTALLED = 'node_modules/react-maze-kit';
const PLAYED = routeOf({ seed: 'host', size: 6 });

let browser: Browser;

async function install(host: string, dependencies: Record<string, string>, ...flags: string[]) {
  mkdirSync(host, { recursive: true });
  writeFileSync(join(host, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  await run(host, 'npm', 'install', '--no-package-lock', ...flags);
}

const tool = (host: string, name: string, ...args: string[]) =>
  run(host, join(host, 'node_modules/.bin', name), ...args);

/** Makes a host that installs the tarball, and runs its checks. */
function describeHost(
  name: string,
  {
    fixture,
    dependencies,
    flags = [],
  }: { fixture: string; dependencies: Record<string, string>; flags?: string[] },
  checks: (host: string) => void,
) {
  const host = join(folder, name.toLowerCase().replace(/\W+/g, '-'));
  describe(name, () => {
    beforeAll(async () => {
      cpSync(join(import.meta.dirname, 'hosts', fixture), host, { recursive: true });
      await install(
        host,
        { ...pinned('typescript'), ...dependencies, 'react-maze-kit': `file:${tarball}` },
        ...flags,
      );
    });
    checks(host);
  });
}

async function open(url: string) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    if (['warning', 'error'].includes(message.type())) complaints.push(message.text());
  });
  await page.goto(url);
  return { page, complaints };
}

async function win(page: Page, id: string, route: string[]) {
  const status = () => page.locator(id).getAttribute('data-status');
  expect(await status()).toBe('ready');
  await page.locator(`${id} [data-part=board]`).focus();
  for (const direction of route) await page.keyboard.press(keyFor(direction));
  await expect.poll(status).toBe('won');
}

async function expectEverythingDrawn(page: Page) {
  expect(await page.locator('[data-part=error]').allTextContents()).toEqual([]);
  for (const game of ['maze', 'chase', 'snake', 'puzzle'])
    expect(
      await page.locator(`[data-game=${game}] [data-part=board]`).first().isVisible(),
      game,
    ).toBe(true);
  expect(
    await page.locator('#drawn').evaluate((svg) => (svg as SVGSVGElement).getBBox().width),
  ).toBeGreaterThan(0);
  // Only the stylesheet makes the root a grid.
  expect(await page.locator('#played').evaluate((root) => getComputedStyle(root).display)).toBe(
    'grid',
  );
}

beforeAll(async () => void (browser = await launch()));
afterAll(() => browser?.close());

// So whatever holds for the tarball in the hosts below holds for a git URL too.
test('a git URL installs the same files as the tarball', async () => {
  const [fromGit, fromTarball] = await Promise.all(
    [gitUrl, `file:${tarball}`].map(async (source, at) => {
      const host = join(folder, `source-${at}`);
      await install(host, { 'react-maze-kit': source });
      const installed = join(host, INSTALLED);
      return Object.fromEntries(
        readdirSync(installed, { recursive: true })
          .filter((file) => statSync(join(installed, file)).isFile())
          .map((file) => [file, readFileSync(join(installed, file), 'utf8')]),
      );
    }),
  );
  expect(Object.keys(fromGit)).toContain(join('dist', 'index.js'));
  expect(fromGit).toEqual(fromTarball);
});

describeHost(
  'Node without React',
  { fixture: 'node', dependencies: pinned('@types/node'), flags: ['--omit=peer'] },
  (host) => {
    test('type-checks and runs the core', async () => {
      for (const absent of ['react', '@types/react'])
        expect(existsSync(join(host, 'node_modules', absent)), absent).toBe(false);
      await tool(host, 'tsc', '--outDir', 'dist');
      expect(JSON.parse(await run(host, process.execPath, 'dist/main.js'))).toEqual({
        route: PLAYED,
        valid: true,
        svg: expect.stringContaining('<svg'),
        refusal: expect.stringContaining('star'),
      });
    });
  },
);

for (const react of [REACT_19, REACT_18]) {
  const dependencies = { ...react, ...pinned('vite', '@vitejs/plugin-react') };
  describeHost(`Vite on React ${react.react}`, { fixture: 'vite', dependencies }, (host) => {
    async function play(url: string) {
      const { page, complaints } = await open(url);
      await expect.poll(() => page.title()).toBe(`React ${react.react}, ref to maze`);
      await expectEverythingDrawn(page);
      await win(page, '#played', PLAYED);
      await expect.poll(() => page.locator('#result').textContent()).toBe(`${PLAYED.length} moves`);
      expect(complaints).toEqual([]);
    }

    test("type-checks, the package's declarations included", () => tool(host, 'tsc'));

    test('builds, and the maze is won', async () => {
      await tool(host, 'vite', 'build');
      const server = await serve(join(host, 'dist'));
      onTestFinished(server.close);
      await play(server.url);
    });

    test('gives no warning in development, under StrictMode', async () => {
      const server = await startServer(host, (port) => [
        'node_modules/.bin/vite',
        '--force',
        '--host=127.0.0.1',
        `--port=${port}`,
        '--strictPort',
      ]);
      onTestFinished(server.close);
      await play(server.url);
    });
  });
}

describeHost(
  'Next.js App Router',
  { fixture: 'next', dependencies: { ...REACT_19, ...pinned('@types/node'), next: NEXT } },
  (host) => {
    async function play(mode: 'start' | 'dev') {
      const server = await startServer(
        host,
        (port) => ['node_modules/.bin/next', mode, '--hostname=127.0.0.1', `--port=${port}`],
        { NODE_OPTIONS: `--import=${pathToFileURL(join(host, 'offline.js'))}` },
      );
      onTestFinished(server.close);

      const html = await (await fetch(server.url)).text();
      const games = [...html.matchAll(/ data-game="(maze|chase|snake|puzzle)"/g)].map(
        ([, game]) => game,
      );
      expect(games.join(' ')).toBe('maze maze maze chase chase snake snake puzzle puzzle');
      expect(html).toContain('<p id="analysis">25 cells</p>');
      expect(html).toContain('<p id="called">最佳：3 步，1 分 1 秒</p>');

      const { page, complaints } = await open(server.url);
      await expect.poll(() => page.title()).toBe('Hydrated');
      await expectEverythingDrawn(page);
      await win(page, '#played', PLAYED);
      await win(page, '#given', routeOf({ seed: 'server', size: 5 }));
      expect(await page.locator('#given [data-part=dialog]').textContent()).toMatch(/迷宫!.*最少/);

      // The second visit hydrates the same HTML over a stored game, and draws another unseeded maze.
      const unseeded = () =>
        page.locator('#unseeded [data-part=walls]').evaluate((walls) => walls.outerHTML);
      const first = await unseeded();
      await page.reload();
      await expect.poll(() => page.title()).toBe('Hydrated');
      await expect.poll(unseeded).not.toBe(first);

      expect(complaints).toEqual([]);
      expect(server.output()).not.toMatch(/error|warning/i);
    }

    test('builds and type-checks, hydrates, and the mazes are won', async () => {
      await tool(host, 'next', 'build');
      await play('start');
    });

    // React compares attributes with the server's only in development.
    test('gives no hydration warning in development', () => play('dev'));
  },
);
