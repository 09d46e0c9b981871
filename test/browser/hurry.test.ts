import { describe, expect, test } from 'vitest';
import {
  eventually,
  frames,
  freezeTime,
  lengthen,
  PHONE,
  scrolled,
  withBrowser,
} from '../support/browser';
import { GAMES, KEYS } from '../support/games';

// What a hurried player does: a second thumb, one tap too many.

const open = withBrowser();

describe.each(GAMES)('$name in a hurry', ({ name, props, there, ending, realTime }) => {
  test.each(['the pad', 'a swipe'])(
    '%s and the toolbar work while a thumb rests outside the game',
    async (input) => {
      const { cdp, touch, button, part, middleOf, status } = await open(name, props, PHONE);
      const thumb = { x: 4, y: 630 };
      const lift = (point) =>
        cdp.send('Input.dispatchTouchEvent', {
          type: 'touchEnd',
          touchPoints: [{ ...point, id: 1 }],
        });
      await touch('Start', thumb);
      let point = await middleOf(input === 'the pad' ? button(`Move ${there}`) : part('board'));
      await touch('Start', thumb, point);
      if (input === 'a swipe') await touch('Move', thumb, (point = { ...point, x: point.x + 50 }));
      await lift(point);
      await eventually(status).toBe('playing');
      point = await middleOf(button('Restart'));
      await touch('Start', thumb, point);
      await lift(point);
      await eventually(status).toBe('ready');
    },
  );

  test.each(['the board', 'the pad'])('a tap straight after a flick on %s counts', async (on) => {
    const { page, flick, button, part, middleOf, status } = await open(name, props, PHONE);
    const restart = await middleOf(button('Restart'));
    await flick(there, await middleOf(on === 'the pad' ? button(`Move ${there}`) : part('board')));
    expect(await status()).toBe('playing');
    await page.touchscreen.tap(restart.x, restart.y);
    await eventually(status).toBe('ready');
  });

  test('a tap straight after a flick that ends the game counts', async () => {
    const { page, flick, button, middleOf, status } = await open(
      name,
      { ...ending.props, speed: 10, controls: { dialog: false } },
      PHONE,
    );
    const restart = await middleOf(button('Restart'));
    await flick(ending.last);
    await eventually(status).toMatch(/won|lost/);
    await page.touchscreen.tap(restart.x, restart.y);
    await eventually(status).toBe('ready');
  });

  test.each(['during', 'just before'])(
    'a palm that lands %s a swipe by pen is passed over',
    async (when) => {
      const { page, pen, touch, part, middleOf, status } = await open(name, props, PHONE);
      const { x, y } = await middleOf(part('board'));
      if (when === 'just before') await touch('Start', { x, y: y + 60 });
      await pen('Pressed', { x, y });
      if (when === 'during') await touch('Start', { x, y: y + 60 });
      await touch('Move', { x: x + 50, y: y + 60 });
      await frames(page, 3);
      expect(await status()).toBe('ready');
      await pen('Moved', { x: x + 50, y });
      await eventually(status).toBe('playing');
    },
  );

  test('a pen presses a button while a palm comes and goes on the board', async () => {
    const { cdp, pen, touch, button, part, middleOf, status } = await open(name, props, PHONE);
    await part('board').press(KEYS[there]);
    const [restart, palm] = [await middleOf(button('Restart')), await middleOf(part('board'))];
    const heel = { x: palm.x + 40, y: palm.y };
    await pen('Pressed', restart);
    await touch('Start', palm);
    await touch('Start', palm, heel);
    await cdp.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [{ ...heel, id: 1 }],
    });
    expect(await status()).toBe('playing');
    await pen('Released', restart);
    await eventually(status).toBe('ready');
  });

  test('a finger that taps on does not press the result, and one that has paused does', async () => {
    // In a small box the panel lies over the pad.
    const { page, button, middleOf, status, calls } = await open(
      name,
      { ...ending.props, fit: 'contain', speed: 10, style: { height: 280, width: 280 } },
      { ...PHONE, reducedMotion: 'reduce' },
    );
    await button(`Move ${ending.last}`).tap();
    const again = await middleOf(button('Play again'));
    await page.waitForTimeout(700);
    await button('Play again').tap();
    await eventually(status).toBe('ready');
    await page.evaluate(() => window.clear());

    // The same game again, with the last arrow laid just where that button will be.
    await page.evaluate(
      (args) => window.show(...args),
      [name, { ...ending.props, fit: 'contain', speed: 10, style: { height: 280, width: 280 } }],
    );
    const arrow = await middleOf(button(`Move ${ending.last}`));
    await button(`Move ${ending.last}`).evaluate(
      (element, shift) => void (element.style.translate = shift),
      `${again.x - arrow.x}px ${again.y - arrow.y}px`,
    );
    await button(`Move ${ending.last}`).evaluate((element) => void (element.style.zIndex = 2));
    await page.waitForTimeout(700);
    for (let tap = 0; tap < 6; tap++) {
      await page.touchscreen.tap(again.x, again.y);
      await page.waitForTimeout(60);
    }
    expect([await status(), (await calls(ending.callback)).length]).toEqual([
      expect.stringMatching(/won|lost/),
      2,
    ]);
  });

  test('a shortcut wakes the sound', async () => {
    const before = (page) =>
      page.evaluate(() => {
        window.AudioContext = class extends AudioContext {
          constructor() {
            window.woken = super();
          }
        };
      });
    const { page } = await open(name, { ...props, sound: true, autoFocus: true }, { before });
    await page.keyboard.press('l');
    await eventually(() => page.evaluate(() => window.woken?.state)).toBe('running');
  });

  if (!realTime) return;

  test('a swipe over a paused game scrolls the page, and does not resume it', async () => {
    const { page, part, swipe, status } = await open(name, props, { ...PHONE, before: lengthen });
    await part('board').press(KEYS[there]);
    await page.keyboard.press('p');
    await frames(page);
    await swipe('up', undefined, 100);
    await eventually(() => scrolled(page)).toBeGreaterThan(0);
    expect(await status()).toBe('paused');
  });
});

test.each([
  ['the puzzle', 'SlidingPuzzle', GAMES.at(-1).ending.props, 'left'],
  [
    'a flat maze',
    'Maze',
    { gridText: `SG${'#'.repeat(18)}${`\n${'#'.repeat(20)}`.repeat(7)}` },
    'right',
  ],
  [
    'a corridor',
    'Maze',
    { gridText: `SG${'.'.repeat(30)}`, controls: { toolbar: false, status: false } },
    'right',
  ],
])('the result of %s keeps clear of the pad and the stats', async (_, name, props, last) => {
  const { part, button } = await open(name, props, { ...PHONE, reducedMotion: 'reduce' });
  const pad = await part('pad').boundingBox();
  await button(`Move ${last}`).tap();
  const { y, height } = await part('dialog').boundingBox();
  const stats = props.controls ? { y: 0, height: 0 } : await part('status').boundingBox();
  expect([
    y >= stats.y + stats.height,
    y + height <= pad.y,
    await part('pad').boundingBox(),
  ]).toEqual([true, true, pad]);
});

/** Lays a piece over the board that is removed as a pointer moves on it, as an eaten one is. */
const layPassingPiece = (board) =>
  board.evaluate((element) => {
    const piece = element.appendChild(document.createElement('div'));
    Object.assign(piece.style, { position: 'absolute', inset: 0 });
    piece.addEventListener('pointermove', () => piece.remove());
  });

test('a tap counts after a flick whose first element is removed on the way', async () => {
  const { page, flick, button, part, middleOf, status } = await open('Maze', GAMES[0].props, PHONE);
  const restart = await middleOf(button('Restart'));
  await layPassingPiece(part('board'));
  await flick('right');
  expect(await status()).toBe('playing');
  await page.touchscreen.tap(restart.x, restart.y);
  await eventually(status).toBe('ready');
});

test('a palm on the pad stops repeating when a pen lands', async () => {
  const { page, pen, touch, button, part, middleOf, position } = await open(
    'Maze',
    { size: { cols: 39, rows: 1 } },
    { ...PHONE, before: freezeTime },
  );
  await touch('Start', await middleOf(button('Move right')));
  await pen('Pressed', await middleOf(part('board')));
  await page.clock.runFor(1000);
  expect((await position()).x).toBe(1);
});

test('a finger swipes after a pen whose release the board never heard', async () => {
  const { pen, swipe, part, middleOf, position, status } = await open(
    'Maze',
    GAMES[0].props,
    PHONE,
  );
  const { x, y } = await middleOf(part('board'));
  await layPassingPiece(part('board'));
  await pen('Pressed', { x, y });
  for (const by of [5, 40]) await pen('Moved', { x: x + by, y });
  await eventually(status).toBe('playing');
  await pen('Moved', { x: 4, y: 630 });
  await pen('Released', { x: 4, y: 630 });
  const from = await position();
  await swipe('left');
  await eventually(async () => (await position()).x).toBeLessThan(from.x);
});

test('the player follows a drag round a corner that is turned within one frame', async () => {
  const { dragInOneFrame, part, middleOf, status } = await open('Maze', {
    gridText: 'S...\n###.\nG...',
  });
  const [start, goal] = [await middleOf(part('player')), await middleOf(part('goal'))];
  const x = start.x + 1.5 * (goal.y - start.y);
  await dragInOneFrame(start, { x, y: start.y }, { x, y: goal.y }, goal);
  await eventually(status).toBe('won');
});

test("a shaky tap presses the puzzle's Start, and slides a tile", async () => {
  const { page, touch, button, part, middleOf, status, calls } = await open(
    'SlidingPuzzle',
    { seed: 'b' },
    { ...PHONE, reducedMotion: 'reduce' },
  );
  async function shakyTap({ x, y }) {
    await touch('Start', { x, y });
    for (const by of [3, -4, 7]) await touch('Move', { x: x + by, y: y + by });
    await touch('End');
  }
  await shakyTap(await middleOf(button('Start')));
  await eventually(status).toBe('playing');
  await page.waitForTimeout(700);
  await shakyTap(await middleOf(part('board')));
  await eventually(() => calls('onMove')).toHaveLength(1);
});

test("a double click on the puzzle's Start makes no move", async () => {
  // The middle tile of this seed can slide.
  const { page, button, calls, status } = await open(
    'SlidingPuzzle',
    { seed: 'b' },
    { reducedMotion: 'reduce' },
  );
  await button('Start').dblclick();
  expect([await status(), await calls('onMove')]).toEqual(['playing', []]);
  await page.waitForTimeout(700);
  await page.mouse.down();
  await page.mouse.up();
  expect(await calls('onMove')).toHaveLength(1);
});

test('a Ctrl-click on the player, whose release never comes, leaves no drag behind', async () => {
  const { page, cdp, part, middleOf, position } = await open('Maze', { gridText: 'S...G' });
  const { x, y } = await middleOf(part('player'));
  await cdp.send('Input.dispatchMouseEvent', {
    type: 'mousePressed',
    x,
    y,
    button: 'left',
    buttons: 1,
    clickCount: 1,
    modifiers: 2,
  });
  await cdp.send('Input.dispatchMouseEvent', {
    type: 'mouseMoved',
    x: x + 400,
    y,
    button: 'left',
    buttons: 1,
  });
  await frames(page, 2);
  expect(await position()).toEqual({ x: 0, y: 0 });
});
