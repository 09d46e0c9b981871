import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import * as kit from 'react-maze-kit';
import { describe, expect, test } from 'vitest';
import { eventually, frames, lengthen, PHONE, scrolled, withBrowser } from '../support/browser';
import { GAMES, KEYS, routeThrough } from '../support/games';
import { wallPiecesOf } from '../support/wall-pieces';

const open = withBrowser();
const hasFocus = (locator) =>
  locator.evaluate((element) => element.getRootNode().activeElement === element);

describe.each(GAMES)('$name in a real page', ({ name, props, there, ending }) => {
  test('with focus arrows never scroll the page, and without it they do', async () => {
    const { page, part } = await open(name, props, { before: lengthen });
    await part('board').focus();
    for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down('ArrowDown');
    await page.keyboard.up('ArrowDown');
    await page.keyboard.press('Space');
    await frames(page);
    expect(await scrolled(page)).toBe(0);
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press('ArrowDown');
    await eventually(() => scrolled(page)).toBeGreaterThan(0);
  });

  test('pressing the board, the pad or the toolbar leaves the keys working, with no scroll or pause', async () => {
    const { page, part, button, status, middleOf } = await open(name, props, { before: lengthen });
    await page.evaluate(() => window.scrollTo(0, 25));
    for (const target of [
      button(`Move ${there}`),
      part('board'),
      button('Sound'),
      part('status'),
    ]) {
      const { x, y } = await middleOf(target);
      await page.mouse.click(x, Math.max(y, 10));
      expect([await hasFocus(part('board')), await status(), await scrolled(page)]).toEqual([
        true,
        'playing',
        25,
      ]);
    }
  });

  test('it keeps its sides under dir="rtl"', async () => {
    const { page, button, part, middleOf } = await open(name, props);
    const picture = () => part('board').screenshot();
    const before = await picture();
    await page.evaluate(() => void (document.dir = 'rtl'));
    expect((await middleOf(button('Move left'))).x).toBeLessThan(
      (await middleOf(button('Move right'))).x,
    );
    expect((await picture()).equals(before)).toBe(true);
  });

  test.each(['shadow', 'iframe', 'hidden'])(
    'it plays to the end when mounted in: %s',
    async (place) => {
      const hide = (hidden) => (page) =>
        page.evaluate((value) => void (document.getElementById('app').hidden = value), hidden);
      const { page, part, button, calls } = await open(
        name,
        ending.props,
        place === 'hidden' ? { before: hide(true) } : { place },
      );
      await hide(false)(page);
      await button('Restart').click();
      expect((await part('board').boundingBox()).width).toBeGreaterThan(200);
      await page.keyboard.press(KEYS[ending.last]);
      await eventually(() => calls(ending.callback)).toHaveLength(1);
      await eventually(() => hasFocus(button('Play again'))).toBe(true);
      await page.keyboard.press('Enter');
      expect(await hasFocus(part('board'))).toBe(true);
    },
  );

  test('server HTML hydrates under a strict policy, and nothing shifts', async () => {
    const unseeded = { ...props, seed: undefined };
    const html = renderToString(createElement(kit[name], unseeded));
    const { page, part, status } = await open(null);
    await page.evaluate((markup) => void (document.getElementById('app').innerHTML = markup), html);
    const box = await part('board').boundingBox();
    await page.evaluate((args) => window.hydrate(...args), [name, unseeded, html]);
    await eventually(() => part('board').evaluate((board) => board.style.touchAction)).toBe('none');
    expect(await part('board').boundingBox()).toEqual(box);
    await part('board').focus();
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'])
      await page.keyboard.press(key);
    expect(await status()).toBe('playing');
  });

  test.each([
    [320, 568],
    [568, 320],
    [844, 390],
  ])('board, pad and toolbar fit a screen of %i x %i', async (width, height) => {
    const { page, part, button } = await open(name, {}, { ...PHONE, viewport: { width, height } });
    await page.evaluate((shown) => window.show(shown, { onExit() {} }), name);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    for (const each of ['board', 'pad', 'toolbar']) {
      const box = await part(each).boundingBox();
      expect([box.x >= 0, box.x + box.width <= width, box.y + box.height <= height], each).toEqual([
        true,
        true,
        true,
      ]);
    }
    const rows = await part('toolbar').evaluate((toolbar) =>
      [...toolbar.querySelectorAll('button')]
        .filter((each) => each.offsetWidth)
        .map((each) => each.offsetTop),
    );
    // Beside the board it takes as many rows as there is room for.
    if (height > width) expect(new Set(rows).size).toBe(1);
    const { width: across, height: down } = await button('Move up').boundingBox();
    expect(Math.min(across, down)).toBeGreaterThanOrEqual(44);
    if (await button('More').isVisible()) await button('More').tap();
    await button('Exit').tap();
    await button('Keep playing').tap();
  });

  test('`autoFocus` holds in a dialog that opens later', async () => {
    const wrap = (page) =>
      page.evaluate(() =>
        document.body
          .appendChild(document.createElement('dialog'))
          .append(document.getElementById('app')),
      );
    const { page, part } = await open(name, { ...props, autoFocus: true }, { before: wrap });
    await page.evaluate(() => document.querySelector('dialog').showModal());
    expect(await hasFocus(part('board'))).toBe(true);
  });

  test('the board scales with its container', async () => {
    const { page, part } = await open(name, props, { viewport: { width: 1200, height: 1400 } });
    for (const width of [240, 700]) {
      await page.evaluate(
        (px) => void (document.getElementById('app').style.width = `${px}px`),
        width,
      );
      expect((await part('board').boundingBox()).width).toBeCloseTo(width, 0);
    }
  });

  test('it is legible and playable with no stylesheet', async () => {
    const before = (page) =>
      page.evaluate(() => document.querySelector('link[rel=stylesheet]').remove());
    const { page, part, swipe, calls } = await open(name, ending.props, { ...PHONE, before });
    expect((await part('board').boundingBox()).width).toBe(344);
    expect(
      await page
        .locator('[data-part=walls], [data-part=board] rect')
        .first()
        .evaluate((drawn) => getComputedStyle(drawn).stroke + getComputedStyle(drawn).fill),
    ).toContain('rgb');
    await swipe(ending.last);
    await eventually(() => calls(ending.callback)).toHaveLength(1);
  });

  test('under reduced motion nothing glides', async () => {
    const glides = async (reducedMotion) => {
      const { page, part } = await open(name, props, { reducedMotion });
      await page.evaluate(() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...args) {
          window.glided = true;
          return animate.apply(this, args);
        };
        new MutationObserver((changes) => {
          window.glided ||= changes.some(({ target }) =>
            /translate\(\d+\.[^5]/.test(target.getAttribute('transform')),
          );
        }).observe(document.body, { subtree: true, attributeFilter: ['transform'] });
      });
      await part('board').press(KEYS[there]);
      await frames(page, 30);
      return page.evaluate(() => !!window.glided);
    };
    expect([await glides('no-preference'), await glides('reduce')]).toEqual([true, false]);
  });

  test('under forced colours the buttons have edges, and the walls take the text colour', async () => {
    const { page, button } = await open(
      name,
      { ...props, style: { '--maze-wall': '#eee' } },
      { forcedColors: 'active' },
    );
    expect(await button('Move up').evaluate((each) => getComputedStyle(each).borderTopWidth)).toBe(
      '1px',
    );
    expect(
      await page
        .locator('[data-part=board] svg')
        .first()
        .evaluate((picture) => getComputedStyle(picture).getPropertyValue('--maze-wall')),
    ).toMatch(/canvastext/i);
  });

  test.each(['light', 'dark'])(
    'its panels pass the accessibility check on a %s page',
    async (theme) => {
      const { page, part } = await open(name, ending.props, {
        site: 'openSite',
        reducedMotion: 'reduce',
      });
      // No `color-scheme`: many dark sites never declare one.
      if (theme === 'dark')
        await page.addStyleTag({ content: 'body { background: #111; color: #eee }' });
      await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
      await part('board').focus();
      for (const keys of [['?'], ['Escape', KEYS[ending.last]]]) {
        for (const key of keys) await page.keyboard.press(key);
        await part('dialog').waitFor();
        const { violations } = await page.evaluate(() => window.axe.run('[data-game]'));
        expect(violations.map(({ id }) => id)).toEqual([]);
      }
    },
  );
});

test('with no seed, the browser draws its own maze after hydration, and the walls drawn are those that block', async () => {
  const html = renderToString(createElement(kit.Maze, { size: 5 }));
  const { page, part, calls, button } = await open(null);
  await page.evaluate((markup) => window.hydrate('Maze', { size: 5 }, markup), html);
  const walls = () => part('walls').locator('path').getAttribute('d');
  await eventually(async () => html.includes(await walls())).toBe(false);
  await part('board').focus();
  for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  const [{ seed }] = await calls('onStart');
  const [, inFile] = /"walls" d="(.*?)"/.exec(kit.mazeToSvg(kit.generateMaze({ seed, size: 5 })));
  expect(wallPiecesOf(await walls())).toEqual(wallPiecesOf(inFile));
  await button('Restart').click();
  for (const way of routeThrough({ seed, size: 5 })) await page.keyboard.press(KEYS[way]);
  expect(await calls('onWin')).toHaveLength(1);
});
