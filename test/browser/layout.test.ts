import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import * as kit from 'react-maze-kit';
import { describe, expect, test } from 'vitest';
import { lengthen, PHONE, withBrowser } from '../support/browser';
import { GAMES } from '../support/games';

const open = withBrowser();
const DESKTOP = { viewport: { width: 1280, height: 720 } };

const CROWDED = [
  ['Maze', { shape: 'circle', size: 6, levels: true, coins: 8, doors: 4, timeLimitMs: 60_000 }],
  ['Maze', { size: { cols: 20, rows: 8 } }],
  ['Maze', { size: { cols: 6, rows: 20 } }],
  ['Chase', { mode: 'arcade' }],
  ['Snake', {}],
  ['SlidingPuzzle', {}],
];

/** Runs in the page: what is wrong with the game's layout in a box of this size. */
function faultsIn([width, height]) {
  const app = document.getElementById('app');
  Object.assign(app.style, { width: `${width}px`, height: `${height}px` });
  const box = app.getBoundingClientRect();
  const shown = [
    ...app.querySelectorAll('[data-part=board], [data-part=status] > * > *, [role=group] button'),
  ].filter((each) => each.offsetWidth);
  const rects = shown.map((each) => each.getBoundingClientRect());
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const board = app.querySelector('[data-part=board]');
  const [own, place] = [board, board.parentNode.parentNode].map((each) =>
    each.getBoundingClientRect(),
  );
  const viewBox = board.firstChild.viewBox.baseVal;
  return [
    ...shown.flatMap((each, at) => {
      const { left, top, right, bottom, width: across, height: down } = rects[at];
      return [
        (left < box.left - 1 ||
          top < box.top - 1 ||
          right > box.right + 1 ||
          bottom > box.bottom + 1) &&
          'sticks out',
        rects.some((other, index) => index > at && overlap(rects[at], other)) && 'overlaps',
        each.matches('[data-part=pad] *') && Math.min(across, down) < 43.9 && 'is small',
        each !== board && each.scrollWidth > each.clientWidth + 1 && 'is cut short',
      ]
        .filter(Boolean)
        .map((fault) => `${each.ariaLabel ?? each.textContent} ${fault}`);
    }),
    Math.min(place.width - own.width, place.height - own.height) > 1 && 'the board could be larger',
    Math.max(own.width / width, own.height / height) < 0.33 && 'the board is tiny',
    Math.abs(own.width / own.height / (viewBox.width / viewBox.height) - 1) > 0.02 &&
      'the board is stretched',
  ]
    .filter(Boolean)
    .map((fault) => `${width} x ${height}: ${fault}`);
}

test.each(CROWDED)(
  "the server's HTML of a contained %s of %j fits any box",
  async (name, props) => {
    const { page } = await open(null, {}, DESKTOP);
    const html = renderToString(
      createElement(kit[name], { ...props, fit: 'contain', onExit() {} }),
    );
    await page.evaluate((markup) => void (document.getElementById('app').innerHTML = markup), html);
    const sides = [280, 300, 325, 360, 480, 560, 900];
    const faults = [];
    for (const width of sides)
      for (const height of sides) faults.push(...(await page.evaluate(faultsIn, [width, height])));
    expect(faults).toEqual([]);
  },
);

describe.each(GAMES)('the layout of $name', ({ name }) => {
  test('uses a wide place, and stacks in a narrow column of the same screen', async () => {
    const { page, part } = await open(name, {}, DESKTOP);
    const [board, pad] = [await part('board').boundingBox(), await part('pad').boundingBox()];
    expect([board.height >= 620, pad.x > board.x + board.width, pad.y + pad.height <= 720]).toEqual(
      [true, true, true],
    );
    await page.evaluate(() => void (document.getElementById('app').style.width = '400px'));
    expect((await part('board').boundingBox()).width).toBeCloseTo(400, 0);
  });

  test('keeps its size in a parent that shrinks to fit, and `--maze-max-height` its meaning', async () => {
    const { page, part, show } = await open(name, {}, DESKTOP);
    const before = await part('board').boundingBox();
    for (const css of ['display: inline-block', 'display: flex', 'position: absolute']) {
      await page.evaluate(
        (text) => void (document.getElementById('app').style.cssText = text),
        css,
      );
      expect((await part('board').boundingBox()).height, css).toBeCloseTo(before.height, 0);
    }
    await show(name, { style: { '--maze-max-height': '340px' } });
    const [board, root] = [
      await part('board').boundingBox(),
      await page.locator('[data-game]').boundingBox(),
    ];
    expect([Math.round(board.height), Math.round(root.width - board.width)]).toEqual([340, 0]);
  });

  test('fills what its siblings leave of a flex column', async () => {
    const { page } = await open(name, { fit: 'contain' }, PHONE);
    await page.evaluate(() => {
      const app = document.getElementById('app');
      app.style.cssText = 'display: flex; flex-direction: column; height: 600px';
      app.prepend(document.createElement('header'));
      app.firstChild.style.height = '100px';
    });
    expect((await page.locator('[data-game]').boundingBox()).height).toBe(500);
  });

  test('leaves the shortcuts out of Help on a touch screen', async () => {
    const listed = async (device) => {
      const { page, part } = await open(name, { autoFocus: true }, device);
      await page.keyboard.press('?');
      return part('dialog').getByRole('list').isVisible();
    };
    expect([await listed(PHONE), await listed({})]).toEqual([false, true]);
  });
});

test.each([
  ['Snake', { size: 8, wrap: true, foodCount: 50, speed: 10 }],
  ['Chase', { size: 100, wallDensity: 0, monsters: 0, mode: 'arcade', speed: 10 }],
  ['Maze', { gridText: 'S.#G', timeLimitMs: 600 }],
])('the pad of %s never shifts at 320 px', async (name, props) => {
  const { page, part } = await open(
    name,
    { ...props, autoFocus: true },
    { ...PHONE, viewport: { width: 320, height: 568 } },
  );
  const places = new Set();
  for (const key of ['h', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'p']) {
    places.add(JSON.stringify(await part('pad').boundingBox()));
    await page.keyboard.press(key);
    await page.waitForTimeout(120);
  }
  expect(places.add(JSON.stringify(await part('pad').boundingBox())).size).toBe(1);
});

test.each(CROWDED)('growing figures never move the toolbar of a %s of %j', async (name, props) => {
  for (const viewport of [DESKTOP.viewport, { width: 640, height: 360 }]) {
    const { part } = await open(name, props, { viewport });
    const before = await part('toolbar').boundingBox();
    await part('status')
      .locator('b')
      .evaluateAll((figures) => figures.forEach((figure) => figure.prepend('88')));
    expect(await part('toolbar').boundingBox()).toEqual(before);
  }
});

test('a marker glides to the next cell, and jumps to a far one', async () => {
  const at = (x) => ({ gridText: 'S...G', markers: [{ key: 1, cell: { x, y: 0 }, node: 'M' }] });
  const { page } = await open('Maze', at(0));
  const glides = (x) =>
    page.evaluate((props) => {
      document.getAnimations().forEach((animation) => animation.cancel());
      window.show('Maze', props);
      return document.querySelector('[data-part=marker]').getAnimations().length;
    }, at(x));
  expect([await glides(1), await glides(3)]).toEqual([1, 0]);
});

function contrastOf(colors) {
  const [one, other] = colors.map((color) => {
    const [r, g, b] = color.match(/\d+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  });
  return Math.max(one / other, other / one);
}

test.each([
  ['#000', '#fff'],
  ['#eee', '#111'],
])(
  'with no theme, the snake has a contrast of 3 to 1 on a page of %s on %s',
  async (ink, paper) => {
    const { part } = await open('Snake', { style: { color: ink } });
    const colors = await part('board').evaluate((board, page) => {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d');
      const field = getComputedStyle(board.querySelector('rect')).fill;
      for (const layer of [page, getComputedStyle(board).backgroundColor, field]) {
        canvas.fillStyle = layer;
        canvas.fillRect(0, 0, 1, 1);
      }
      return [
        getComputedStyle(board.querySelector('.rmk-snake')).stroke,
        canvas.getImageData(0, 0, 1, 1).data.join(),
      ];
    }, paper);
    expect(contrastOf(colors)).toBeGreaterThan(3);
  },
);

test('in neon, blocks and the holes of a mask stand out from the floor', async () => {
  async function contrastIn(props) {
    const { part } = await open('Maze', { theme: 'neon', ...props });
    const colors = await part('board').evaluate((board) => {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
      return ['rect', 'g > g[fill]'].map((layer) => {
        canvas.fillStyle = getComputedStyle(board.querySelector(layer)).fill;
        canvas.fillRect(0, 0, 1, 1);
        return canvas.getImageData(0, 0, 1, 1).data.join();
      });
    });
    return contrastOf(colors);
  }
  expect(await contrastIn({ gridText: 'S#.\n..G' })).toBeGreaterThan(3);
  expect(await contrastIn({ mask: ['XXX', 'X.X', 'XXX'] })).toBeGreaterThan(1.3);
});

test.each(['hedge', 'neon', 'paper'])(
  'the walls of %s have a contrast of 3 to 1, and variables win over it',
  async (theme) => {
    const colors = async (name, style) => {
      const { part } = await open(name, { theme, style });
      return part('board').evaluate((board) => [
        getComputedStyle(board.querySelector('[data-part=walls]')).stroke,
        getComputedStyle(board.querySelector('rect')).fill,
      ]);
    };
    for (const name of ['Maze', 'Chase', 'Snake']) {
      expect(contrastOf(await colors(name))).toBeGreaterThan(3);
      expect(await colors(name, { '--maze-wall': 'red', '--maze-background': 'blue' })).toEqual([
        'rgb(255, 0, 0)',
        'rgb(0, 0, 255)',
      ]);
    }
  },
);

test.each([
  ['Snake', { size: 20, autoplay: true }],
  ['MazeLab', { size: 60, autoplay: true }],
])(
  '%s draws nothing while it plays itself off screen, and goes on when it is back',
  async (name, props) => {
    const { page } = await open(name, props, { before: lengthen });
    const changesAt = (top) =>
      page.evaluate(async (y) => {
        const sleep = () => new Promise((wake) => setTimeout(wake, 400));
        scrollTo(0, y);
        await sleep();
        let changed = false;
        new MutationObserver(() => (changed = true)).observe(document.body, {
          subtree: true,
          attributes: true,
          characterData: true,
        });
        await sleep();
        return changed;
      }, top);
    expect([await changesAt(2000), await changesAt(0)]).toEqual([false, true]);
  },
);
