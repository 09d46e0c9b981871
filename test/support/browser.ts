import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { launch } from '../../scripts/browser.js';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const VECTORS = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
  'up-right': [0.7, -0.7],
  'down-right': [0.7, 0.7],
  'down-left': [-0.7, 0.7],
  'up-left': [-0.7, -0.7],
};

/** Waits for a value, for long enough on a busy machine. */
export const eventually = (read) => expect.poll(read, { timeout: 15_000, interval: 25 });

/**
 * Gives a file of tests its Chromium, and returns the way to open a page in it. Every page runs in
 * StrictMode under `default-src 'self'`, and any warning, error or violation fails its test.
 */
export function withBrowser() {
  let browser;
  let problems = [];
  const pages = [];
  const contexts = new Map();
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(pages.splice(0).map((page) => page.close()));
    const found = problems;
    problems = [];
    expect(found).toEqual([]);
  });

  /** A new context costs more than the average test, so pages on the same device share one, and its storage. */
  async function contextFor(device, ownClock) {
    const key = JSON.stringify(device) + (ownClock ? contexts.size : '');
    if (!contexts.has(key)) {
      contexts.set(
        key,
        await browser.newContext({ viewport: { width: 900, height: 800 }, ...device }),
      );
      // A context's window closes with its last page.
      if (!ownClock) await contexts.get(key).newPage();
    }
    return contexts.get(key);
  }

  return async function open(
    name,
    props = {},
    { place, before, site = 'strictSite', ...device } = {},
  ) {
    const page = await (await contextFor(device, before === freezeTime)).newPage();
    pages.push(page);
    page.on(
      'console',
      (message) => ['warning', 'error'].includes(message.type()) && problems.push(message.text()),
    );
    page.on('pageerror', (error) => problems.push(error.stack));
    await page.goto(inject(site));
    await before?.(page);
    const show = (shown, shownProps) =>
      page.evaluate((args) => window.show(...args), [shown, shownProps, place]);
    if (name) await show(name, props);
    const cdp = await page.context().newCDPSession(page);
    const scope = place === 'iframe' ? page.frameLocator('iframe') : page;
    const part = (partName) => scope.locator(`[data-part=${partName}]`);
    const middleOf = async (locator) => {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const touch = (type, ...points) =>
      cdp.send('Input.dispatchTouchEvent', {
        type: `touch${type}`,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });

    return {
      page,
      cdp,
      show,
      part,
      touch,
      middleOf,
      /** `type` is 'Pressed', 'Moved' or 'Released'. */
      pen: (type, point) =>
        cdp.send('Input.dispatchMouseEvent', {
          type: `mouse${type}`,
          ...point,
          pointerType: 'pen',
          button: 'left',
          buttons: +(type !== 'Released'),
          clickCount: 1,
        }),
      /** Drags the mouse through all the points within one frame, which only a script can be sure of. */
      async dragInOneFrame(first, ...rest) {
        await page.mouse.move(first.x, first.y);
        await page.mouse.down();
        await part('board').evaluate((board, points) => {
          const moveTo = ({ x, y }, more) =>
            new PointerEvent('pointermove', {
              bubbles: true,
              pointerId: 1,
              pointerType: 'mouse',
              buttons: 1,
              clientX: x,
              clientY: y,
              ...more,
            });
          const coalescedEvents = points.map((point) => moveTo(point));
          board.dispatchEvent(moveTo(points.at(-1), { coalescedEvents }));
        }, rest);
        await cdp.send('Input.dispatchMouseEvent', {
          type: 'mouseReleased',
          ...rest.at(-1),
          button: 'left',
        });
      },
      button: (label) => scope.getByRole('button', { name: label, exact: true }),
      status: () => scope.locator('[data-game]').getAttribute('data-status'),
      calls: (callback) =>
        page.evaluate((wanted) => window.log.filter((call) => call.callback === wanted), callback),
      position: (partName = 'player') =>
        part(partName)
          .first()
          .evaluate(({ dataset }) => ({ x: +dataset.x, y: +dataset.y })),
      async swipe(direction, from, length = 48) {
        const { x, y } = from ?? (await middleOf(part('board')));
        const [dx, dy] = VECTORS[direction];
        await touch('Start', { x, y });
        for (const share of [0.5, 1])
          await touch('Move', { x: x + dx * length * share, y: y + dy * length * share });
        await touch('End');
      },
      /** A swipe that is quick enough to fling. It states its own times, which a busy machine cannot stretch. */
      async flick(direction, from, length = 120) {
        const { x, y } = from ?? (await middleOf(part('board')));
        const [dx, dy] = VECTORS[direction];
        const began = Date.now() / 1000 - 0.05;
        for (const [step, type] of ['Start', 'Move', 'Move', 'Move', 'Move', 'End'].entries()) {
          const far = (length * step) / 4;
          await cdp.send('Input.dispatchTouchEvent', {
            type: `touch${type}`,
            touchPoints: type === 'End' ? [] : [{ x: x + dx * far, y: y + dy * far }],
            timestamp: began + step * 0.008,
          });
        }
      },
    };
  };
}

/** Makes the page long, so that it can scroll. */
export const lengthen = (page) =>
  page.evaluate(() => void (document.body.style.paddingBottom = '3000px'));
export const scrolled = (page) => page.evaluate(() => window.scrollY);
export const frames = (page, count = 10) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** Puts the page's time in the test's hands. */
export async function freezeTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}
