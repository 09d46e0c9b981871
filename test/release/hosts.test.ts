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
import { gzipSync } from 'node:zlib';
import type { Browser, Page, Response } from 'playwright';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { launch } from '../../scripts/browser.js';
import { serve } from '../../scripts/serve.js';
import { bundle } from '../support/bundle.js';
import { ROOT, run, startServer } from './support/processes.ts';
import { keyFor, routeOf } from './support/route.ts';

const { folder, tarball, gitUrl, dist } = inject('release');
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
const NEXT_DEPENDENCIES = { ...REACT_19, ...pinned('@types/node'), next: NEXT };
const INSTALLED = 'node_modules/react-maze-kit';
const PLAYED = routeOf({ seed: 'host', size: 6 });
/** A label that only the maze has, and then one of each thing that a page with a maze has no use for. */
const MARKS = [
  'Find the way through the maze',
  'Pellet chase',
  'The snake hit',
  'Sliding puzzle',
  'Daily maze',
  'Maze lab',
  'Maze editor',
  'Answer: ',
  'The Minotaur caught',
  '迷宫',
  'Labyrinth',
];
/** `Maze` as Vite bundles it, gzipped and without React. */
const mazeBytes = async () => (await bundle(['Maze'], dist)).bytes;
/** Next.js has another minifier, and gzips its chunks apart. */
const NEXT_OVERHEAD = 1.05;
/** Preact with its compat layer, and the recipe's own code. */
const PREACT_PAGE_BYTES = 10_000;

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
  const scripts: Response[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response);
  });
  await page.goto(url);
  /** All the JavaScript that the page has loaded, and its size when each file is gzipped. */
  async function loaded() {
    const bodies = await Promise.all(scripts.map((script) => script.body()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
    return { code: bodies.join(), bytes };
  }
  return { page, complaints, loaded };
}

async function startNext(host: string, mode: 'start' | 'dev') {
  const offline = pathToFileURL(join(import.meta.dirname, 'hosts/next/offline.js'));
  const server = await startServer(
    host,
    (port) => ['node_modules/.bin/next', mode, '--hostname=127.0.0.1', `--port=${port}`],
    { NODE_OPTIONS: `--import=${offline}` },
  );
  onTestFinished(server.close);
  return server;
}

async function win(page: Page, id: string, route: string[]) {
  const status = () => page.locator(id).getAttribute('data-status');
  expect(await status()).toBe('ready');
  await page.locator(`${id} [data-part=board]`).focus();
  for (const direction of route) await page.keyboard.press(keyFor(direction));
  await expect.poll(status).toBe('won');
}

/** Wins a maze of unknown seed by the arrow keys, with a hand on the wall. */
async function followWall(page: Page) {
  const ways = ['up', 'right', 'down', 'left'];
  const read = () =>
    page.locator('[data-game]').evaluate(async (root) => {
      await new Promise((resolve) => setTimeout(resolve));
      const { x, y } = root.querySelector<SVGElement>('[data-part=player]')!.dataset;
      return { place: `${x},${y}`, isWon: root.dataset.status === 'won' };
    });
  let now = await read();
  for (let way = 0; !now.isWon;) {
    const before = now.place;
    await page.keyboard.press(keyFor(ways[way]));
    now = await read();
    way = (way + (now.place === before ? 3 : 1)) % 4;
  }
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
      expect(await page.locator('[data-game=chase]').textContent()).toContain('Pontos 0');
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

describeHost('Next.js App Router', { fixture: 'next', dependencies: NEXT_DEPENDENCIES }, (host) => {
  async function playTranslated(url: string) {
    const html = await (await fetch(url)).text();
    expect(html).toContain('<h1>Labyrinth: 1.200 Züge</h1>');
    for (const word of ['Tipp', 'Hint', 'Pista', 'Indice', 'ヒント', 'Dica'])
      expect(html).toContain(`>${word}<`);

    const { page, complaints } = await open(url);
    await expect.poll(() => page.title()).toBe('Hydrated');
    await win(page, '#de', PLAYED);
    expect(await page.locator('#de [data-part=dialog]').textContent()).toContain(
      `Gewonnen!${PLAYED.length} Züge`,
    );
    expect(complaints).toEqual([]);
  }

  async function play(mode: 'start' | 'dev') {
    const server = await startNext(host, mode);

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
    await playTranslated(`${server.url}/translated`);
    expect(server.output()).not.toMatch(/error|warning/i);
  }

  test('builds and type-checks, hydrates, and the mazes are won', async () => {
    await tool(host, 'next', 'build');
    await play('start');
  });

  // React compares attributes with the server's only in development.
  test('gives no hydration warning in development', () => play('dev'));

  test('does the same when it is built with webpack, as the manual advises', async () => {
    const config = 'next.config.js';
    cpSync(join(import.meta.dirname, 'hosts/next-small', config), join(host, config));
    await tool(host, 'next', 'build', '--webpack');
    await play('start');
  });
});

describeHost(
  'Next.js with one maze',
  { fixture: 'next-small', dependencies: NEXT_DEPENDENCIES },
  (host) => {
    test.each(['webpack', 'turbopack'])(
      'built with %s, it loads Maze and no more',
      async (name) => {
        await tool(host, 'next', 'build', `--${name}`);
        const server = await startNext(host, 'start');
        const without = await (await open(server.url)).loaded();
        const { page, complaints, loaded } = await open(`${server.url}/maze`);
        await page.waitForSelector('[data-part=board]:focus');
        await win(page, '#played', PLAYED);

        const { code, bytes } = await loaded();
        expect(MARKS.filter((mark) => code.includes(mark))).toEqual([MARKS[0]]);
        expect(bytes - without.bytes).toBeLessThan((await mazeBytes()) * NEXT_OVERHEAD);
        expect(complaints).toEqual([]);
      },
    );
  },
);

describeHost(
  'Vite on Preact',
  { fixture: 'preact', dependencies: pinned('preact', 'vite') },
  (host) => {
    test('the 404 page is won with no React installed, and adds little to Maze', async () => {
      expect(existsSync(join(host, 'node_modules/react'))).toBe(false);
      for (const file of ['NotFound.tsx', 'recipe.css'])
        cpSync(join(ROOT, 'stories/recipes', file), join(host, file));
      await tool(host, 'vite', 'build');
      const server = await serve(join(host, 'dist'));
      onTestFinished(server.close);

      const { page, complaints, loaded } = await open(server.url);
      await page.waitForSelector('[data-status=ready]');
      await followWall(page);
      expect(await page.locator('[data-part=dialog]').textContent()).toContain('the way out');
      const { bytes } = await loaded();
      expect(bytes).toBeLessThan((await mazeBytes()) + PREACT_PAGE_BYTES);
      expect(complaints).toEqual([]);
    });
  },
);
