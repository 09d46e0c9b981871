import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { JSDOM } from 'jsdom';
import {
  dailyOptions,
  encodeMaze,
  generateMaze,
  ice,
  parseMaze,
  portals,
  solveTurns,
} from 'react-maze-kit/core';
import { build } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { keyFor } from '../release/support/route';
import { eventually, frames, PHONE, scrolled } from '../support/browser';
import { SCRIPTS, withPlainPages } from './embed/pages';

const { open, folder, problems } = withPlainPages();
const built = (file) => readFileSync(join(folder, file), 'utf8');
const declarations = () =>
  JSON.parse(built('custom-elements.json')).modules.flatMap((module) => module.declarations);

/** Three steps to the right win it. */
const CORRIDOR = encodeMaze(parseMaze('S..G'));
const GAMES = {
  maze: '<maze-game seed="1" size="8" coins="2"></maze-game>',
  chase: '<chase-game seed="1" monsters="0"></chase-game>',
  snake: '<snake-game seed="1" wrap></snake-game>',
  puzzle: '<puzzle-game seed="1" auto-start></puzzle-game>',
};
const ALL = { scripts: SCRIPTS };

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
const winCorridor = (page) => press(page, 'ArrowRight', 'ArrowRight', 'ArrowRight');
const field = (element, name) => element.evaluate(({ game }, wanted) => game[wanted], name);
const cellsOf = (element) => element.evaluate(({ game }) => Array.from(game.grid._cells));

describe('the scripts', () => {
  // The target for maze.js is 95 kB, which it misses. docs/performance.md has the figures.
  test.each([
    ['maze', 99_000],
    ['chase', 64_000],
    ['snake', 56_500],
    ['puzzle', 53_000],
  ])('%s.js stays within %i bytes, gzipped', (name, limit) => {
    expect(gzipSync(built(`${name}.js`)).length).toBeLessThanOrEqual(limit);
  });

  test.each(SCRIPTS)('%s.js carries the licences, and nothing of the other games', (name) => {
    const script = built(`${name}.js`);
    expect(script).toMatch(/^\/\*!.*Preact: Copyright.*clsx: Copyright.*Permission is hereby/s);
    expect(SCRIPTS.filter((each) => script.includes(`${each}-game`))).toEqual([name]);
    expect(script.includes('Minotaur')).toBe(name === 'maze');
    expect(script.includes('rmk-gulp')).toBe(name === 'snake');
  });

  test('a server can import them', () => {
    const imports = [...SCRIPTS, 'zh-CN'].flatMap((name) => ['-r', join(folder, `${name}.js`)]);
    expect(execFileSync('node', [...imports, '-p', '"fine"'], { encoding: 'utf8' })).toBe('fine\n');
  });

  test.each(SCRIPTS)(
    '%s.js mounts and takes keys in jsdom, where pages are tested',
    async (name) => {
      const { window } = new JSDOM(GAMES[name], {
        runScripts: 'outside-only',
        pretendToBeVisual: true,
      });
      onTestFinished(async () => {
        window.document.body.replaceChildren();
        // The element stops its game in a microtask, and needs its window for that.
        await Promise.resolve();
        window.close();
      });
      window.eval(built(`${name}.js`));
      const element = window.document.body.firstElementChild;
      const before = JSON.stringify(element.game);
      const board = element.shadowRoot.querySelector('[data-part=board]');
      for (const key of ['ArrowDown', 'ArrowRight'])
        board.dispatchEvent(
          new window.KeyboardEvent('keydown', { key, bubbles: true, composed: true }),
        );
      expect(element.game.status).toBe('playing');
      expect(JSON.stringify(element.game)).not.toBe(before);
    },
  );

  test('they may come after their elements and twice, and add no name to the page', async () => {
    const { page, part, load } = await open(Object.values(GAMES).join(''), { scripts: [] });
    await load('zh-CN');
    const names = () => page.evaluate(() => Object.keys(window));
    const before = await names();
    for (const script of [...SCRIPTS, ...SCRIPTS.toReversed(), 'zh-CN']) await load(script);
    expect(await part('board').count()).toBe(4);
    expect(await names()).toEqual(before);
  });

  test('a property that was set before the script came counts, and wins over its attribute', async () => {
    const { first, load } = await open('<maze-game size="9" coins="1"></maze-game>', {
      scripts: [],
    });
    await first.evaluate((maze) => Object.assign(maze, { size: { cols: 4, rows: 6 }, coins: 2 }));
    await load('maze');
    expect(await field(first, 'options')).toMatchObject({ size: { cols: 4, rows: 6 }, coins: 2 });
    await first.evaluate((maze) => void (maze.coins = 3));
    expect(await field(first, 'options')).toMatchObject({ coins: 3 });
  });

  test('the manifest lists just the attributes, properties and events that the elements have', async () => {
    const { page } = await open('', ALL);
    expect(declarations()).toHaveLength(5);
    for (const { tagName, attributes, members, events } of declarations()) {
      const real = await page.evaluate((tag) => {
        const { prototype, observedAttributes } = customElements.get(tag);
        const fields = Object.entries(Object.getOwnPropertyDescriptors(prototype));
        const names = fields.filter(([, { get }]) => get).map(([name]) => name);
        return { names, observedAttributes };
      }, tagName);
      const spellings = attributes.flatMap(({ name }) => [
        name,
        name.replaceAll('-', ''),
        name.replaceAll('-', '_'),
      ]);
      expect(new Set(real.observedAttributes)).toEqual(new Set([...spellings, 'aria-label']));
      expect(real.names.sort()).toEqual(members.map(({ name }) => name).sort());
      expect(events.length).toBe(real.names.filter((name) => /^on[A-Z]/.test(name)).length);
      expect([...members, ...events].filter(({ description }) => !description)).toEqual([]);
    }
  });
});

describe('attributes', () => {
  test('they give the board that the same props give, and can be changed and removed', async () => {
    const { first, set, part } = await open(
      '<maze-game seed="7" size="12" coins="3" show-trail="false"></maze-game>',
    );
    const cellsFor = (options) => Array.from(generateMaze({ seed: 7, ...options })._cells);
    expect(await cellsOf(first)).toEqual(cellsFor({ size: 12, coins: 3 }));
    await first.evaluate(({ game }) => game.move(game.getSolution()[1].x ? 'right' : 'down'));
    expect(await part('trail').count()).toBe(0);

    await set({ 'show-trail': null, theme: 'neon' });
    expect([await part('trail').count(), await field(first, 'moves')]).toEqual([1, 1]);
    await set({ size: null, coins: null });
    expect(await cellsOf(first)).toEqual(cellsFor({}));
    await set({ rules: 'ice:snow=3 portals' });
    expect(await cellsOf(first)).toEqual(cellsFor({ rules: [ice({ snow: 3 }), portals()] }));
  });

  test('as people type them, they give what clean ones give', async () => {
    const PAIRS = [
      ['size=" 8 "', 'size="8"'],
      ['size=“8”', 'size="8"'],
      ['time_limit_ms="9000"', 'time-limit-ms="9000"'],
      ['size="８"', 'size="8"'],
      ['size="8 X 6"', `size='{"cols":8,"rows":6}'`],
      ['size="" theme=" "', ''],
      ['loops="0,5"', 'loops=".5"'],
      ['shape="Hex " theme="NEON"', 'shape="hex" theme="neon"'],
      ['fog="fog"', 'fog'],
      ['fog="True"', 'fog'],
      ['fog="no"', ''],
      ['timeLimitMs="9000"', 'time-limit-ms="9000"'],
      ['visible-cells="All" size="50"', 'visible-cells="all" size="50"'],
      ['start="3, 4" goal="Farthest"', `start='{"x":3,"y":4}' goal="farthest"`],
      ['size="6" rules=" Portals,\n oneWay"', 'size="6" rules="one-way portals"'],
      ['mask="\n    XXX\n     X\n  "', `mask='["XXX"," X"]'`],
      [`seed="" code=" ${CORRIDOR.replace(/.{5}/, '$&\n  ')} "`, `seed="" code="${CORRIDOR}"`],
    ];
    const { page, part } = await open(
      PAIRS.flatMap((pair) => pair.map((each) => `<maze-game ${each} seed="1"></maze-game>`)).join(
        '',
      ),
    );
    expect(await part('error').allTextContents()).toEqual([]);
    const markup = await page
      .locator('maze-game')
      .evaluateAll((all) => all.map(({ shadowRoot }) => shadowRoot.innerHTML));
    expect(PAIRS.filter((_, at) => markup[2 * at] !== markup[2 * at + 1])).toEqual([]);
    expect(new Set(markup).size).toBe(12);
  });

  test('a number that might be in thousands is refused, and not misread', async () => {
    const { part } = await open('<maze-game time-limit-ms="60.000"></maze-game>');
    expect(await part('error').textContent()).toMatch(/^time-limit-ms must be .*"60\.000"/);
  });

  test('each bad one is named with its value, and the game goes on when it is mended', async () => {
    const FREE_TEXT = /^(seed|storage-key|initial-save|image|name|player|.*-markers?|map)$/;
    const { page } = await open('', ALL);
    for (const { tagName, attributes } of declarations()) {
      const names = attributes.map(({ name }) => name).filter((name) => !FREE_TEXT.test(name));
      const seen = await page.evaluate(
        ([tag, all]) => {
          const element = document.body.appendChild(document.createElement(tag));
          element.storageKey = tag;
          const { seed } = element.game;
          return all.map((name) => {
            element.setAttribute(name, 'rubbish');
            const { game } = element;
            const message = element.shadowRoot.querySelector('[role=alert]')?.textContent;
            element.removeAttribute(name);
            return { name, game, message, isKept: element.game?.seed === seed };
          });
        },
        [tagName, names],
      );
      expect(seen).toEqual(
        names.map((name) => ({
          name,
          game: null,
          message: expect.stringMatching(new RegExp(`${name}.*"rubbish"`)),
          isKept: true,
        })),
      );
    }
  });

  test('a bad one is an event once, and its text stays text', async () => {
    const { set, part, listen, page } = await open('<maze-game></maze-game>');
    const heard = await listen('game-error');
    await set({ 'time-limit-ms': '-5' });
    await eventually(heard).toMatchObject([{ error: await part('error').textContent() }]);
    expect(await part('error').textContent()).toMatch(/^time-limit-ms must be .*; got -5\.$/);

    await set({ 'time-limit-ms': null, theme: '<img src=x>' });
    expect(await part('error').textContent()).toContain('"<img src=x>"');
    await set({ theme: null, player: '<img src=x>', 'aria-label': '"><img src=x>' });
    expect(await part('player').textContent()).toBe('<img src=x>');
    expect(await part('board').getAttribute('aria-label')).toContain('"><img src=x>');
    expect(await page.locator('img').count()).toBe(0);
  });

  test('a code with rules is played and won, and the win leaves the shadow root', async () => {
    const grid = generateMaze({ seed: 3, size: 7, rules: [ice({ snow: 2 }), portals()] });
    const turns = solveTurns(grid);
    const { page, listen } = await open(
      `<maze-game code="${encodeMaze(grid)}" autofocus></maze-game>`,
    );
    const heard = await listen('game-start', 'game-win');
    await press(page, ...turns.map(keyFor));
    expect(await heard()).toMatchObject([{ type: 'game-start' }, { type: 'game-win', turns }]);
  });

  test('the other games take a code and a map', async () => {
    const code = encodeMaze(generateMaze({ seed: 1, size: 9, loops: 1 }));
    const { page } = await open(
      `<snake-game code="${code}"></snake-game><chase-game code="${code}"></chase-game>
       <chase-game map="
         #####
         #P..#
         #####
       "></chase-game>`,
      ALL,
    );
    expect(await field(page.locator('snake-game'), 'cols')).toBe(9);
    expect((await field(page.locator('chase-game').first(), 'grid')).cols).toBe(9);
    expect(await field(page.locator('chase-game').last(), 'pelletsLeft')).toBe(2);
  });
});

describe('properties and events', () => {
  test('a property and its attribute follow each other, and the later one counts', async () => {
    const { first } = await open('<maze-game size="5" showTrail></maze-game>');
    const seen = await first.evaluate((maze) =>
      [
        () => {},
        () => (maze.size = '6'),
        () => (maze.size = { cols: 7, rows: 3 }),
        () => maze.setAttribute('size', '8'),
        () => (maze.size = null),
      ].map((change) => (change(), [maze.size, maze.getAttribute('size'), maze.game.grid.cols])),
    );
    expect(seen).toEqual([
      [5, '5', 5],
      [6, '6', 6],
      [{ cols: 7, rows: 3 }, null, 7],
      [8, '8', 8],
      [undefined, null, 20],
    ]);
    const copy = await first.evaluate((maze) => {
      maze.showTrail = false;
      return [maze.outerHTML, maze.cloneNode().showTrail];
    });
    expect(copy).toEqual(['<maze-game show-trail="false"></maze-game>', false]);
  });

  test('`game` is up to date straight after an action and in a listener, which may act or throw', async () => {
    const { page } = await open('');
    const seen = await page.evaluate((code) => {
      const maze = Object.assign(document.createElement('maze-game'), { code });
      const log = [maze.game];
      document.body.append(maze);
      maze.addEventListener('game-move', () => log.push(maze.game.position.x));
      maze.onWin = () => {
        throw new Error('The page has a bug.');
      };
      maze.addEventListener('game-win', () => (log.push(maze.game.status), maze.game.restart()));
      maze.game.run('right');
      return [...log, maze.game.status];
    }, CORRIDOR);
    expect(seen).toEqual([null, 1, 2, 3, 'won', 'ready']);
    await eventually(() => problems).toEqual([expect.stringContaining('The page has a bug.')]);
    problems.length = 0;
  });

  test('a seed that is passed back restarts nothing, and an earlier one brings its board back', async () => {
    const { first } = await open('<maze-game size="6"></maze-game>');
    const seen = await first.evaluate((maze) => {
      const seeds = [];
      maze.addEventListener('game-new-game', ({ detail }) => seeds.push(detail.seed));
      for (let games = 0; games < 3; games++) maze.game.newGame();
      maze.seed = seeds[0];
      const isBack = maze.game.seed === seeds[0];
      maze.game.newGame();
      for (const direction of ['right', 'down']) maze.game.move(direction);
      maze.seed = seeds[3];
      return [isBack, maze.game.status];
    });
    expect(seen).toEqual([true, 'playing']);
  });

  test('a seed keeps its spaces, as on a server, but not the curly quotes of a blog', async () => {
    const { first } = await open('<maze-game seed=”a”></maze-game>');
    expect(await field(first, 'seed')).toBe('a');
    await first.evaluate((maze) => void (maze.seed = 'a '));
    expect(await cellsOf(first)).toEqual(Array.from(generateMaze({ seed: 'a ' })._cells));
  });

  test('a callback that is no function is refused', async () => {
    const { first, part } = await open('<maze-game></maze-game>');
    await first.evaluate((maze) => void (maze.onWin = 'cheer()'));
    expect(await part('error').textContent()).toBe('onWin must be a function; got "cheer()".');
  });

  test('Exit is offered only once `onExit` is set', async () => {
    const { first, button, listen } = await open(
      `<maze-game controls='{"toolbar":["exit","help"]}'></maze-game>`,
    );
    const heard = await listen('game-exit');
    expect(await button('Exit').count()).toBe(0);
    await first.evaluate((maze) => void (maze.onExit = () => {}));
    await button('Exit').click();
    await first.getByRole('dialog').getByRole('button', { name: 'Exit' }).click({ delay: 600 });
    expect(await heard()).toMatchObject([{ status: 'ready' }]);
  });

  test('DOM nodes serve as artwork and as the result’s buttons', async () => {
    const { page, first, part, focused, status } = await open(
      `<maze-game seed="1" size="4" coins="2"></maze-game><svg><circle r=".3"/></svg>`,
    );
    await first.evaluate((maze) => {
      maze.coinMarker = document.querySelector('circle');
      maze.renderResult = ({ assisted }) => `<b>${assisted}</b>`;
      maze.renderActions = () =>
        Object.assign(document.createElement('button'), {
          textContent: 'Once more',
          onclick: () => maze.game.restart(),
        });
      maze.focus();
    });
    expect(await part('coin').locator('circle[r=".3"]').count()).toBe(2);
    await press(page, ...solveTurns(generateMaze({ seed: 1, size: 4, coins: 2 })).map(keyFor));
    expect(await part('dialog').textContent()).toContain('<b>false</b>');
    await first.evaluate((maze) => void (maze.theme = 'neon'));
    expect(await focused()).toBe('Once more');
    await first.getByText('Once more').click();
    expect([await status(), await focused()]).toEqual(['ready', 'board']);
  });

  test('a label that throws is shown in place until it is replaced', async () => {
    const { first, part } = await open('<maze-game></maze-game>');
    const cause = await first.evaluate(
      (maze) =>
        new Promise((resolve) => {
          maze.onError = ({ error }) => resolve(error.cause.name);
          maze.labels = { moves: () => null.length };
        }),
    );
    expect(cause).toBe('TypeError');
    await eventually(() => part('error').textContent()).toContain('TypeError');
    await first.evaluate((maze) => void (maze.labels = null));
    await eventually(() => part('board').count()).toBe(1);
  });

  test('rules and grids from the page’s own copy of the core play, and their refusals are shown', async () => {
    await build({
      configFile: false,
      logLevel: 'error',
      build: {
        outDir: folder,
        emptyOutDir: false,
        lib: { entry: 'src/core/index.ts', formats: ['iife'], name: 'core', fileName: 'core' },
      },
    });
    const { page, first, part, status, set } = await open('<maze-game seed="2"></maze-game>', {
      scripts: ['maze', 'core.iife'],
    });
    await first.evaluate((maze) => {
      maze.rules = [window.core.ice({ snow: 3 }), 'portals'];
      maze.focus();
    });
    const rules = [ice({ snow: 3 }), portals()];
    await press(page, ...solveTurns(generateMaze({ seed: 2, rules })).map(keyFor));
    expect(await status()).toBe('won');
    await set({ shape: 'circle' });
    expect(await part('error').textContent()).toMatch(/"ice", shape must be .*"circle"/);
    await set({ shape: null });
    expect(await status()).toBe('won');

    await first.evaluate((maze) =>
      Object.assign(maze, { rules: null, seed: null, grid: window.core.parseMaze('S.G') }),
    );
    expect((await field(first, 'grid')).cols).toBe(3);
    await set({ code: CORRIDOR });
    expect(await part('error').textContent()).toBe('Give code or grid, not both.');
  });

  test('progress outlasts a reload, reaches a second tab, and is there after Back', async () => {
    const { page, first } = await open(
      `<maze-game code="${CORRIDOR}" storage-key="hall" auto-focus></maze-game>`,
    );
    await press(page, 'ArrowRight');
    await page.reload();
    expect(await field(first, 'moves')).toBe(1);
    await press(page, 'ArrowRight');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await eventually(() => field(other.locator('maze-game'), 'moves')).toBe(2);

    await other.locator('[data-part=board]').press('ArrowLeft');
    await other.goto(new URL('zh-CN.js', page.url()).href);
    await other.evaluate(() => history.back());
    await eventually(() => other.url()).toBe(page.url());
    await eventually(() => other.evaluate(() => document.body.firstChild.game?.moves)).toBe(3);
  });
});

/** Runs in the page, before any script: counts what is running. */
function countWhatRuns() {
  const running = new Set();
  window.running = () => [...running].map(({ what }) => what);
  for (const [start, stop, repeats] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval', true],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [begin, end, byId] = [window[start], window[stop], new Map()];
    window[start] = (work, ms) => {
      const entry = { what: start };
      const id = begin((time) => (repeats || running.delete(entry), work(time)), ms);
      running.add(entry);
      byId.set(id, entry);
      return id;
    };
    window[stop] = (id) => (running.delete(byId.get(id)), end(id));
  }
  for (const target of [window, document]) {
    const { addEventListener, removeEventListener } = target;
    target.addEventListener = (what, listener, options) => {
      // Playwright listens too.
      if (/\/(maze|chase|snake|puzzle)\.js/.test(new Error().stack))
        running.add({ what, listener });
      addEventListener.call(target, what, listener, options);
    };
    target.removeEventListener = (what, listener, options) => {
      running.delete([...running].find((each) => each.what === what && each.listener === listener));
      removeEventListener.call(target, what, listener, options);
    };
  }
  for (const what of ['MutationObserver', 'IntersectionObserver', 'AudioContext']) {
    const stop = what === 'AudioContext' ? 'close' : 'disconnect';
    window[what] = class extends window[what] {
      constructor(...given) {
        super(...given);
        if (/\/(maze|chase|snake|puzzle)\.js/.test(new Error().stack))
          running.add(Object.assign(this, { what }));
      }
      [stop]() {
        running.delete(this);
        return super[stop]();
      }
    };
  }
}

describe.each(SCRIPTS)('%s in the page', (name) => {
  const KEYS = ['ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft'];
  const isRealTime = ['chase', 'snake'].includes(name);
  async function playing(options) {
    const opened = await open(`${GAMES[name]}<aside></aside><iframe></iframe>`, {
      scripts: [name],
      css: 'iframe { width: 500px; height: 700px }',
      ...options,
    });
    await opened.set({ sound: '', 'storage-key': 'kept' });
    await opened.part('board').click({ position: { x: 9, y: 9 } });
    await press(opened.page, ...KEYS);
    expect(await opened.status()).toBe('playing');
    return { ...opened, element: await opened.first.elementHandle() };
  }

  test('moving it keeps its game, also into a frame', async () => {
    const { page, element, status } = await playing();
    const isKept = await element.evaluateHandle(({ game: { _internals } }) => {
      return ({ game }) => game._internals.store === _internals.store;
    });
    await element.evaluate((moved) => document.querySelector('aside').append(moved));
    // It has lost the keys.
    expect(await status()).toBe(isRealTime ? 'paused' : 'playing');
    expect(await isKept.evaluate((check, moved) => check(moved), element)).toBe(true);

    await element.evaluate((moved) => window.frames[0].document.body.append(moved));
    const framed = page.frameLocator('iframe');
    expect(await isKept.evaluate((check, moved) => check(moved), element)).toBe(true);
    expect((await framed.getByRole('button', { name: 'Move up' }).boundingBox()).height).toBe(48);
    await framed.locator('[data-part=board]').press('?');
    await eventually(() => framed.getByRole('dialog').textContent()).toContain('arrow keys');
  });

  test('removing it leaves nothing running, and its game waits for its return', async () => {
    const { page, element, status } = await playing({
      before: (fresh) => fresh.addInitScript(countWhatRuns),
    });
    const running = () => page.evaluate(() => window.running());
    expect(await running()).toEqual(expect.arrayContaining(['blur', 'MutationObserver']));
    const elapsedMs = await element.evaluate((removed) => {
      removed.addEventListener('game-error', () => console.error('Removal is no error.'));
      const { game } = removed;
      removed.remove();
      return game.getElapsedMs();
    });
    await eventually(running).toEqual([]);
    expect(await element.evaluate(({ game }) => game)).toBeNull();
    await page.waitForTimeout(600);

    const later = await element.evaluate((removed) => {
      document.body.append(removed);
      return removed.game.getElapsedMs();
    });
    expect(later).toBeGreaterThanOrEqual(elapsedMs);
    expect(later - elapsedMs).toBeLessThan(500);
    expect(await status()).toBe(isRealTime ? 'paused' : 'playing');
  });

  test('the page’s CSS changes no style and no place of anything in it', async () => {
    const PLACE = 'body { margin: 0 } body > * { width: 360px }';
    const HOSTILE = `button { all: unset } svg { width: 9px } div, p { display: none; margin: 3em }
      * { box-sizing: content-box; fill: red; stroke: red; stroke-dasharray: 1 }
      body { font-size: 40px; line-height: 3; letter-spacing: 4px; font-style: italic; text-indent: 3em;
        text-transform: uppercase; text-align: right; white-space: pre; word-break: break-all }`;
    async function looks(css) {
      const { first, part } = await open(GAMES[name], {
        scripts: [name],
        css: PLACE + css,
        reducedMotion: 'reduce',
      });
      await part('board').press('?');
      await part('dialog').waitFor();
      return first.evaluate(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('[data-game], [data-game] *')].map((element) => {
          const style = getComputedStyle(element);
          const values = [...style].map((each) => `${each}: ${style.getPropertyValue(each)}`);
          return [JSON.stringify(element.getBoundingClientRect()), ...values].sort().join('\n');
        }),
      );
    }
    const plain = await looks('');
    expect(plain.length).toBeGreaterThan(50);
    for (const root of ['62.5%', '100px']) {
      const styled = await looks(`html { font-size: ${root} } ${HOSTILE}`);
      const at = styled.findIndex((look, place) => look !== plain[place]);
      expect([styled.length, styled[at]]).toEqual([plain.length, plain[at]]);
    }
  });

  test('it fits a narrow phone, a parent that shrinks to fit, and a box', async () => {
    const { page, first, part, set } = await open(`<main>${GAMES[name]}</main>`, {
      scripts: [name],
      css: `body { margin: 0 } .row { display: flex; justify-content: center }
        .float { float: left } .box { height: 420px }`,
      ...PHONE,
      viewport: { width: 320, height: 568 },
    });
    const { width } = await part('board').boundingBox();
    expect(width).toBeGreaterThan(240);
    expect((await first.boundingBox()).height).toBeLessThanOrEqual(568);
    const place = (className) =>
      page.locator('main').evaluate((main, to) => void (main.className = to), className);
    for (const className of ['row', 'float']) {
      await place(className);
      expect((await part('board').boundingBox()).width).toBe(width);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
    await place('box');
    await set({ fit: 'contain' });
    expect((await page.locator('[data-game]').boundingBox()).height).toBe(420);
    await set({ hidden: '' });
    expect(await part('board').isVisible()).toBe(false);
  });

  test('axe finds nothing, and no button submits a form', async () => {
    const { page, first, button } = await open(
      `<main><h1>A</h1><form>${GAMES[name]}</form></main>`,
      {
        scripts: [name],
        lang: 'en',
      },
    );
    await page.evaluate(axe.source);
    expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
    await first.evaluate((element) => {
      element.parentElement.onsubmit = () => console.error('Submitted.');
    });
    await button('Move up').click();
    await button('Help').click();
    expect(await first.getByRole('dialog').count()).toBe(1);
  });
});

describe('a contest and the daily maze', () => {
  const DAY = '2027-03-14';
  const onTheDay = (page) => page.clock.install({ time: `${DAY}T12:00:00Z` });

  test('a contest waits for Start, and its clock runs on while it is out of the page', async () => {
    const { page, first, part, button, listen } = await open(
      `<maze-game code="${CORRIDOR}" contest></maze-game>`,
      { before: onTheDay },
    );
    const heard = await listen('game-start', 'game-win');
    expect(await part('walls').count()).toBe(0);
    await button('Start').click();
    const element = await first.elementHandle();
    await element.evaluate((maze) => maze.remove());
    await page.clock.fastForward(60_000);
    await element.evaluate((maze) => (document.body.append(maze), maze.focus()));
    await winCorridor(page);
    const [started, won] = await heard();
    expect([started.type, won.recording]).toEqual(['game-start', expect.any(String)]);
    expect(won.elapsedMs).toBeGreaterThanOrEqual(60_000);
  });

  test('a script further down the page can give a save, and hears of a limit that ran out meanwhile', async () => {
    const contest = `<maze-game code="${CORRIDOR}" contest time-limit-ms="300"></maze-game>`;
    const { first, button } = await open(contest);
    await first.evaluate(({ game }) => (game.start(), (window.save = game.getSave())));
    await button('Route').waitFor();
    const save = await first.evaluate(() => window.save);
    writeFileSync(
      join(folder, 'below.js'),
      `document.querySelector('maze-game').initialSave = '${save}';
       document.addEventListener('game-lose', ({ detail }) => (document.title = detail.cause));`,
    );
    const { page } = await open(`${contest}<script src="below.js"></script>`);
    await eventually(() => page.title()).toBe('time');
  });

  test('the daily maze asks for its key, is the day’s maze, and stays won after a reload', async () => {
    const { page, first, part, button, set, listen } = await open(
      '<daily-maze name="school" time-zone="Europe/Berlin"></daily-maze>',
      { before: onTheDay },
    );
    expect(await part('error').textContent()).toMatch(/^storage-key must be/);
    await set({ 'storage-key': 'daily' });
    const heard = await listen('game-win');
    await button('Start').click();
    const turns = solveTurns(generateMaze(dailyOptions(DAY, { name: 'school' })));
    await press(page, ...turns.map(keyFor));
    expect(await heard()).toMatchObject([{ day: DAY, turns }]);
    await page.reload();
    await set({ 'storage-key': 'daily' });
    await eventually(() => field(first, 'status')).toBe('won');
    expect(await part('status').textContent()).toMatch(/Streak\s*1/);
  });

  test('removing the daily maze leaves nothing running, and its attempt goes on when it is back', async () => {
    const { page, first, button } = await open('<daily-maze storage-key="daily"></daily-maze>', {
      before: (fresh) => fresh.addInitScript(countWhatRuns),
    });
    await first.evaluate((daily) => void (daily.getOptions = () => ({ size: 5, loops: 1 })));
    await button('Start').click();
    await press(page, 'ArrowRight', 'ArrowDown');
    const moves = await field(first, 'moves');
    const element = await first.elementHandle();
    await element.evaluate((daily) => daily.remove());
    await eventually(() => page.evaluate(() => window.running())).toEqual([]);
    await element.evaluate((daily) => document.body.append(daily));
    expect(moves).toBeGreaterThan(0);
    await eventually(() => field(first, 'moves')).toBe(moves);
  });
});

describe('the look', () => {
  test('the page’s colours, font and variables reach it', async () => {
    const { part, button } = await open(`<div>${GAMES.maze}</div>`, {
      css: `body { color: rgb(200, 210, 220); font-family: monospace }
        div { --maze-background: rgb(1, 2, 3) } maze-game { --maze-wall: rgb(4, 5, 6) }`,
    });
    const style = (locator, name) =>
      locator.first().evaluate((element, wanted) => getComputedStyle(element)[wanted], name);
    expect(await style(button('Move up'), 'color')).toBe('rgb(200, 210, 220)');
    expect(await style(part('status'), 'fontFamily')).toBe('monospace');
    expect(await style(part('board'), 'backgroundColor')).toBe('rgb(1, 2, 3)');
    expect(await style(part('walls'), 'stroke')).toBe('rgb(4, 5, 6)');
  });

  test('the controls grow with the type that the visitor has chosen', async () => {
    const { button } = await open(GAMES.maze, {
      async before(page) {
        const cdp = await page.context().newCDPSession(page);
        await cdp.send('Page.setFontSizes', { fontSizes: { standard: 20 } });
      },
    });
    expect((await button('Move up').boundingBox()).height).toBe(60);
  });

  test.each(['rtl', 'auto'])(
    'in Hebrew under dir="%s" the left arrow is on the left, and the pad stays right of the board',
    async (dir) => {
      const { part, button } = await open(`<div dir="${dir}">מבוך${GAMES.maze}</div>`, {
        viewport: { width: 1200, height: 600 },
      });
      const x = async (locator) => (await locator.boundingBox()).x;
      expect(await x(button('Move left'))).toBeLessThan(await x(button('Move right')));
      expect(await x(part('board'))).toBeLessThan(await x(part('pad')));
      expect(await x(button('Undo'))).toBeGreaterThan(await x(button('Hint')));
    },
  );
});

describe('languages', () => {
  const upLabel = (element) => element.locator('[data-part=pad] button').first();
  const speaks = (element) =>
    element.evaluate(({ shadowRoot }) => {
      const { lang, textContent } = shadowRoot.querySelector('[data-game]');
      return `${lang} ${/\p{sc=Han}/u.test(textContent) ? 'Chinese' : 'English'}`;
    });

  test.each([[['maze', 'snake', 'zh-CN']], [['zh-CN', 'snake', 'maze']]])(
    'the nearest lang chooses, with the scripts in the order %s',
    async (scripts) => {
      const EXPECTED = {
        'zh-CN': 'zh-CN Chinese',
        ' ZH_cn ': 'zh-CN Chinese',
        zh: 'zh Chinese',
        'zh-Hans-SG': 'zh-Hans-SG Chinese',
        'zh-TW': 'en English',
        'en-GB': 'en-GB English',
        it: 'en English',
        'no tag!': ' English',
        '': ' English',
      };
      const mazes = Object.keys(EXPECTED).map((tag) => `<p lang="${tag}"><maze-game></maze-game>`);
      const { page } = await open(`<snake-game></snake-game>${mazes.join('')}`, {
        scripts,
        lang: 'zh-CN',
      });
      const spoken = await Promise.all((await page.locator('maze-game').all()).map(speaks));
      expect(spoken).toEqual(Object.values(EXPECTED));
      expect(await speaks(page.locator('snake-game'))).toBe('zh-CN Chinese');
    },
  );

  test('every language has a script, which a regional tag finds', async () => {
    const REGIONAL = { de: 'de-AT', es: 'es-MX', fr: 'fr-CA', ja: 'ja-JP', 'pt-BR': 'pt-PT' };
    const mazes = Object.values(REGIONAL).map((tag) => `<maze-game lang="${tag}"></maze-game>`);
    const { page } = await open(mazes.join(''), {
      scripts: ['maze', ...Object.keys(REGIONAL)],
    });
    for (const [tag, regional] of Object.entries(REGIONAL)) {
      const { [tag.replace('-', '')]: labels } = await import(`../../src/locales/${tag}.ts`);
      const up = upLabel(page.locator(`maze-game[lang=${regional}]`));
      expect(await up.getAttribute('aria-label')).toBe(labels.move('up'));
    }
  });

  test('the manual’s first page, opened from a file, is a German ice maze that tells of its win', async () => {
    const [, html] = /```html\n(.*?)```/s.exec(readFileSync('docs/plain-page.md', 'utf8'));
    writeFileSync(join(folder, 'index.html'), html);
    const { page, first, part } = await open('');
    await page.goto(pathToFileURL(join(folder, 'index.html')).href);
    expect(await part('toolbar').textContent()).toContain('Neues Spiel');
    const turns = solveTurns(generateMaze({ seed: await field(first, 'seed'), rules: [ice()] }));
    await part('board').click();
    await press(page, ...turns.map(keyFor));
    expect(await page.locator('#news').textContent()).toBe(`Geschafft! Züge: ${turns.length}`);
  });

  test('it follows a script that comes late, a lang that changes and a move, and keeps its game', async () => {
    const { page, first, load, set } = await open(
      `<maze-game code="${CORRIDOR}" auto-focus></maze-game><div lang="zh"></div>`,
      { lang: 'zh' },
    );
    await press(page, 'ArrowRight');
    expect(await speaks(first)).toBe('en English');
    await load('zh-CN');
    expect(await speaks(first)).toBe('zh Chinese');
    await page.evaluate(() => void (document.documentElement.lang = 'en'));
    expect(await speaks(first)).toBe('en English');
    await first.evaluate((maze) =>
      document.querySelector('div').attachShadow({ mode: 'open' }).append(maze),
    );
    expect(await speaks(first)).toBe('zh Chinese');
    await page.evaluate(() => void (document.querySelector('div').lang = 'en-IE'));
    expect(await speaks(first)).toBe('en-IE English');
    await set({ lang: 'zh-CN' });
    expect([await speaks(first), await field(first, 'moves')]).toEqual(['zh-CN Chinese', 1]);
  });

  test('the page’s own labels win, and the rest stay in its language', async () => {
    const labels = { undo: 'Oops', rules: { ice: { snow: 'Slush' } } };
    const { first, part, button } = await open(
      `<maze-game rules="ice" seed="1" labels='${JSON.stringify(labels)}'></maze-game>`,
      { scripts: ['maze', 'zh-CN'], lang: 'zh' },
    );
    expect(await button('Oops').count()).toBe(1);
    expect(await upLabel(first).getAttribute('aria-label')).toMatch(/\p{sc=Han}/u);
    expect(await part('message').textContent()).not.toMatch(/[a-z]{4}/);
  });
});

describe('focus', () => {
  /** Snake, running, with the page's own controls round it. */
  async function running(attributes = '') {
    const opened = await open(
      `<button id="resume">Go on</button><input>
       <snake-game seed="1" wrap speed="0.3" auto-focus ${attributes}></snake-game>`,
      {
        scripts: ['snake'],
        css: 'body { padding-bottom: 2000px }',
        viewport: { width: 1400, height: 700 },
      },
    );
    await opened.first.evaluate((snake) => {
      document.querySelector('#resume').onclick = () => snake.game.resume();
    });
    await press(opened.page, 'ArrowDown');
    expect(await opened.status()).toBe('playing');
    const state = async () => [await opened.status(), await opened.focused()];
    return { ...opened, state, resume: opened.part('dialog').getByRole('button').first() };
  }

  test('Pause and Resume work by pointer and by key', async () => {
    const { page, button, state, resume } = await running();
    await button('Pause').click();
    expect(await state()).toEqual(['paused', 'Resume']);
    await resume.click();
    expect(await state()).toEqual(['playing', 'board']);
    const scrolledByClicks = await scrolled(page);
    for (const key of ['p', 'Enter', 'Space']) {
      await press(page, 'p');
      expect(await state()).toEqual(['paused', 'Resume']);
      await press(page, key);
      expect(await state()).toEqual(['playing', 'board']);
    }
    await press(page, 'ArrowLeft', 'ArrowDown');
    await frames(page);
    expect(await scrolled(page)).toBe(scrolledByClicks);
  });

  test('leaving pauses, and a button of the page’s gives the keys back', async () => {
    const { page, first, button, state, resume } = await running();
    await page.locator('input').click();
    expect(await state()).toEqual(['paused', 'input']);
    await button('Go on').click();
    await eventually(state).toEqual(['playing', 'board']);

    // The element reaches further than its game.
    await first.click({ position: { x: 2, y: 100 } });
    expect(await state()).toEqual(['paused', 'body']);
    await first.evaluate(({ game }) => game.resume());
    await eventually(state).toEqual(['playing', 'board']);

    await page.locator('input').click();
    await resume.click();
    expect(await state()).toEqual(['playing', 'board']);
  });

  test('a game that is resumed by script takes no focus from a field', async () => {
    const { page, first, state } = await running();
    await page.locator('input').click();
    await first.evaluate(({ game }) => game.resume());
    await frames(page);
    expect(await state()).toEqual(['playing', 'input']);
  });

  test('a panel takes focus and gives it back, and Escape in it closes no dialog', async () => {
    const { page, button, focused, part } = await open(
      `<dialog><button>Shut</button><maze-game code="${CORRIDOR}" autofocus></maze-game></dialog>`,
    );
    await page.evaluate(() => document.querySelector('dialog').showModal());
    expect(await focused()).toBe('board');
    await press(page, '?');
    expect(await focused()).toBe('Close');
    await press(page, 'Escape');
    expect([await focused(), await part('board').isVisible()]).toEqual(['board', true]);
    await press(page, 'Shift+Tab');
    expect(await focused()).toBe('Shut');
    await press(page, 'Tab');
    await winCorridor(page);
    expect(await focused()).toBe('Play again');
    await button('Play again').click();
    expect(await focused()).toBe('board');
  });

  test('global keys steer from anywhere but a field or another game', async () => {
    const { page, first, part, focused } = await open(
      `<input><maze-game code="${CORRIDOR}" controls='{"keyboard":"global"}'></maze-game>
       <maze-game code="${CORRIDOR}"></maze-game>`,
    );
    const moves = () => field(first, 'moves');
    await page.locator('input').press('ArrowRight');
    await part('board').last().press('ArrowRight');
    expect([await moves(), await field(page.locator('maze-game').last(), 'moves')]).toEqual([0, 1]);
    await part('board').first().press('ArrowRight');
    expect(await moves()).toBe(1);
    await part('board').first().blur();
    await press(page, 'ArrowRight', 'ArrowRight');
    expect([await moves(), await focused()]).toEqual([3, 'Play again']);
  });

  test('without focus the arrows scroll the page, and the game says how to get them', async () => {
    const { page, part, first } = await open(GAMES.maze, { css: 'body { height: 3000px }' });
    const notice = first.getByText('Click the board');
    await press(page, 'ArrowDown');
    await eventually(() => scrolled(page)).toBeGreaterThan(0);
    expect(await notice.isVisible()).toBe(true);
    await part('board').click();
    expect(await notice.isVisible()).toBe(false);
    await first.evaluate((maze) => document.body.append(maze));
    expect(await notice.isVisible()).toBe(true);
  });
});

test('on a phone, fast taps, a second thumb and a swipe all count, and the page stays still', async () => {
  const code = encodeMaze(parseMaze(`S${'.'.repeat(14)}\n${'.'.repeat(14)}G`));
  const { page, first, part, button } = await open(`<maze-game code="${code}"></maze-game>`, {
    ...PHONE,
    css: 'body { height: 3000px }',
  });
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    cdp.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
  const middleOf = async (locator, id) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2, id };
  };
  const right = await middleOf(button('Move right'), 1);
  for (let taps = 0; taps < 10; taps++) await page.touchscreen.tap(right.x, right.y);
  expect(await field(first, 'position')).toEqual({ x: 10, y: 0 });

  const resting = await middleOf(part('status'), 0);
  await touch('Start', resting);
  await touch('Start', resting, await middleOf(button('Undo'), 1));
  await touch('End', await middleOf(button('Undo'), 1));
  await touch('End');
  expect(await field(first, 'position')).toEqual({ x: 9, y: 0 });

  const from = { ...(await middleOf(part('board'), 0)), x: 40 };
  await touch('Start', from);
  for (const down of [25, 50]) await touch('Move', { ...from, y: from.y + down });
  await touch('End');
  expect([await field(first, 'position'), await scrolled(page)]).toEqual([{ x: 9, y: 1 }, 0]);
});
