import { readFileSync } from 'node:fs';
import {
  blankMaze,
  decodeMaze,
  encodeMaze,
  generateMaze,
  parseMaze,
  solveMaze,
} from 'react-maze-kit/core';
import { expect, test } from 'vitest';
import { geometryOf } from '../../src/core/geometry';
import { mazeOf } from '../../src/core/grid';
import { eventually, frames, lengthen, PHONE, scrolled, withBrowser } from '../support/browser';

const open = withBrowser();

/** Opens a component, with ways to point at its board in cells. */
async function editing(name, props, device) {
  const opened = await open(name, props, device);
  const { page, part } = opened;
  const pixelsOf = (points) =>
    part('board')
      .locator('svg')
      .evaluate(
        (svg, all) =>
          all.map((point) => new DOMPoint(...point).matrixTransform(svg.getScreenCTM()).toJSON()),
        points,
      )
      .then((all) => all.map(({ x, y }) => ({ x, y })));
  return {
    ...opened,
    pixelsOf,
    verdict: () =>
      part('status')
        .first()
        .innerText()
        .then((text) => text.replace(/\s+/g, ' ')),
    async drag(...points) {
      const [first, ...rest] = await pixelsOf(points);
      if (device?.hasTouch) {
        await opened.touch('Start', first);
        for (const point of rest) await opened.touch('Move', point);
        return opened.touch('End');
      }
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
  };
}
const blank = (options) => ({ gridCode: encodeMaze(blankMaze(options)) });
const windowWidth = async ({ part }) =>
  +(await part('board').locator('svg').getAttribute('viewBox')).split(' ')[2];

test.each(
  ['square', 'hex', 'triangle', 'circle'].flatMap((shape) => [
    [shape, 'mouse', undefined],
    [shape, 'finger', PHONE],
  ]),
)(
  'a way through %s cells is drawn by %s, as one edit, and the page stays put',
  async (shape, _, device) => {
    const options = { shape, size: shape === 'circle' ? 4 : 6 };
    const editor = await editing('MazeEditor', blank(options), device);
    await lengthen(editor.page);
    const model = generateMaze({ seed: 3, ...options });
    const { lattice } = mazeOf(model);
    const way = solveMaze(model).map(({ x, y }) =>
      geometryOf(lattice).center(lattice.indexOf(x, y)),
    );
    await editor.drag(...way);
    await eventually(editor.verdict).toContain(`Can be won in ${way.length - 1} moves`);
    expect([(await editor.calls('onChange')).length, await scrolled(editor.page)]).toEqual([1, 0]);
    await editor.page.keyboard.press('u');
    await eventually(editor.verdict).toContain('Cannot be won');
  },
);

test.each([undefined, PHONE])(
  'a press opens a wall and closes it, and a drag along the lines builds one',
  async (device) => {
    const { drag, verdict, button } = await editing(
      'MazeEditor',
      blank({ size: 3, walls: 'none' }),
      device,
    );
    await button('Wall').click();
    await drag([0, 1], [2, 1], [2, 0]);
    await eventually(verdict).toBe('Cannot be won yet. 7 cells out of reach.');
    for (let presses = 0; presses < 9; presses++) await drag([1.5, 1.1]);
    await eventually(verdict).toBe('Can be won in 4 moves.');
  },
);

test('two fingers zoom and draw nothing, and a press then lands where it is seen', async () => {
  const editor = await editing('MazeEditor', blank({ size: 60 }), PHONE);
  const { touch, part, middleOf, calls } = editor;
  const { x, y } = await middleOf(part('board'));
  const apart = (by) => [
    { x: x - by, y },
    { x: x + by, y },
  ];
  await touch('Start', apart(20)[0]);
  await touch('Start', ...apart(20));
  for (const by of [60, 120]) await touch('Move', ...apart(by));
  await touch('End');
  await eventually(() => windowWidth(editor)).toBeCloseTo(61 / 6, 0);
  expect(await calls('onChange')).toEqual([]);
  await editor.button('Start').tap();
  await editor.drag([28.5, 31.5]);
  await eventually(editor.position).toEqual({ x: 28, y: 31 });
  await editor.button('Move').tap();
  const before = await middleOf(part('player'));
  await editor.drag([30, 30], [31, 30], [32, 30]);
  await eventually(async () => (await middleOf(part('player'))).x - before.x).toBeGreaterThan(50);
});

test('a second finger disturbs no drag, a cancelled drag draws nothing, and a thumb at rest disables no button', async () => {
  const { touch, pixelsOf, verdict, middleOf, button } = await editing(
    'MazeEditor',
    blank({ size: 4 }),
    PHONE,
  );
  const [a, b, c, other] = await pixelsOf([
    [0.5, 0.5],
    [3.5, 0.5],
    [3.5, 3.5],
    [0.5, 3.5],
  ]);
  await touch('Start', a);
  await touch('Move', b);
  await eventually(verdict).toContain('12 cells');
  await touch('Cancel');
  await eventually(verdict).toContain('15 cells');
  await touch('Start', a);
  await touch('Move', b);
  await touch('Start', b, other);
  await touch('Move', c, other);
  await touch('End');
  await eventually(verdict).toBe('Can be won in 6 moves. 9 cells out of reach.');
  const resting = { x: 4, y: 630 };
  await touch('Start', resting);
  await touch('Start', resting, await middleOf(button('Undo')));
  await touch('End');
  await eventually(verdict).toContain('15 cells');
});

test('a tap straight after a quick stroke counts', async () => {
  const { page, flick, button, middleOf, calls } = await editing(
    'MazeEditor',
    blank({ size: 9 }),
    PHONE,
  );
  const undo = await middleOf(button('Undo'));
  await flick('right');
  await page.touchscreen.tap(undo.x, undo.y);
  await eventually(() => calls('onChange')).toHaveLength(2);
});

const ROUND_THE_CORNER = [
  [0.5, 0.5],
  [3.5, 0.5],
  [3.5, 3.5],
];

test.each(['during', 'just before'])(
  'a palm that lands %s a pen stroke neither draws nor throws the stroke away',
  async (when) => {
    const editor = await editing('MazeEditor', blank({ size: 4 }), PHONE);
    const { page, pen, touch, pixelsOf, verdict, calls } = editor;
    const [a, b, c, palm, slid, heel] = await pixelsOf([
      ...ROUND_THE_CORNER,
      [0.5, 3.5],
      [1.5, 3.5],
      [1.5, 2.1],
    ]);
    if (when === 'just before') await touch('Start', palm);
    await pen('Pressed', a);
    await pen('Moved', b);
    if (when === 'during') await touch('Start', palm);
    await touch('Move', slid);
    await pen('Moved', c);
    await pen('Released', c);
    // A hand that lies on the screen touches it in more places as it rolls.
    await touch('Start', slid, heel);
    await touch('End');
    await frames(page, 3);
    expect([await verdict(), (await calls('onChange')).length]).toEqual([
      'Can be won in 6 moves. 9 cells out of reach.',
      1,
    ]);
    await editor.drag([0.5, 0.5], [0.5, 1.5]);
    await eventually(verdict).toContain('8 cells');
  },
);

test.each([1, 2])(
  'a palm that brushes a button in %i places during a pen stroke does not press it',
  async (places) => {
    const editor = await editing('MazeEditor', blank({ size: 4 }), PHONE);
    const { page, pen, touch, pixelsOf, verdict, middleOf, button } = editor;
    const [a, b, c] = await pixelsOf(ROUND_THE_CORNER);
    const palm = [{ x: 4, y: 630 }, await middleOf(button('Grow maze'))].slice(-places);
    await pen('Pressed', a);
    await pen('Moved', b);
    await touch('Start', ...palm);
    await touch('End');
    await frames(page, 3);
    await pen('Moved', c);
    await pen('Released', c);
    await eventually(verdict).toBe('Can be won in 6 moves. 9 cells out of reach.');
  },
);

test('a curve that is drawn within one frame keeps its corner', async () => {
  const { dragInOneFrame, pixelsOf, verdict } = await editing('MazeEditor', blank({ size: 4 }));
  await dragInOneFrame(...(await pixelsOf([...ROUND_THE_CORNER, [0.5, 3.5]])));
  await eventually(verdict).toBe('Can be won in 6 moves. 6 cells out of reach.');
});

test('a trackpad pinch to twice the size zooms twice', async () => {
  const editor = await editing('MazeEditor', blank({ size: 40 }));
  const whole = await windowWidth(editor);
  await editor.cdp.send('Input.synthesizePinchGesture', {
    ...(await editor.middleOf(editor.part('board'))),
    scaleFactor: 2,
    gestureSourceType: 'mouse',
  });
  await eventually(async () => whole / (await windowWidth(editor))).toBeCloseTo(2, 1);
});

test.each([
  ['the steps of a pinch add up between two renders', 10, { deltaY: -10 * Math.LN2 }, 2],
  ['a notch of the wheel is one step', 1, { deltaY: -120 }, 1.6],
  ['a notch that counts in lines is one step', 1, { deltaY: -3, deltaMode: 1 }, 1.6],
])('with Ctrl, %s', async (_, count, turn, zoom) => {
  const editor = await editing('MazeEditor', blank({ size: 40 }));
  const whole = await windowWidth(editor);
  await editor.part('board').evaluate(
    (board, [times, init]) => {
      while (times--) board.dispatchEvent(new WheelEvent('wheel', { ...init, ctrlKey: true }));
    },
    [count, turn],
  );
  await eventually(async () => whole / (await windowWidth(editor))).toBeCloseTo(zoom, 2);
});

test('the wheel scrolls the page until the board is zoomed, and the keys keep the cursor in view', async () => {
  const editor = await editing('MazeEditor', blank({ size: 40 }));
  const { page, part, button } = editor;
  await lengthen(page);
  await page.mouse.move(250, 250);
  await page.mouse.wheel(0, 40);
  await eventually(() => scrolled(page)).toBe(40);
  for (let steps = 0; steps < 3; steps++) await button('Zoom in').click();
  const before = await scrolled(page);
  for (let steps = 0; steps < 25; steps++) await page.keyboard.press('ArrowDown');
  const [board, cursor] = [await part('board').boundingBox(), await part('cursor').boundingBox()];
  expect(cursor.y > board.y && cursor.y + cursor.height < board.y + board.height).toBe(true);
  await page.mouse.move(250, 250);
  await page.mouse.wheel(0, -100);
  await eventually(async () => (await part('cursor').boundingBox()).y).toBeGreaterThan(
    cursor.y + 90,
  );
  expect(await scrolled(page)).toBe(before);
});

test.each([
  [320, 640],
  [568, 320],
  [640, 360],
  [1280, 720],
])('board and buttons fit a screen of %i x %i', async (width, height) => {
  const { page, part } = await open('MazeEditor', {}, { ...PHONE, viewport: { width, height } });
  const [board, buttons] = [
    await part('board').boundingBox(),
    await part('toolbar').last().boundingBox(),
  ];
  expect(board.width).toBeGreaterThan(0.7 * Math.min(width, height));
  expect(Math.max(board.y + board.height, buttons.y + buttons.height)).toBeLessThanOrEqual(height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    width,
  );
});

/** Rules hold functions, so they are made in the page. */
const offerAllRules = (page, options) =>
  page.evaluate((blankOptions) => {
    const { kit, show, clear } = window;
    const rules = kit.builtInRules.map((rule) => rule());
    clear();
    show('MazeEditor', { rules, defaultGrid: kit.blankMaze(blankOptions) });
  }, options);

test('an ice level with a portal is drawn by touch, on a phone that shows the tools of all five rules', async () => {
  const { page, part, button, drag, verdict } = await editing('MazeEditor', {}, PHONE);
  await offerAllRules(page, { size: 6, walls: 'none' });
  const boxes = await page
    .locator('button')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  expect(
    boxes.filter(({ width, height, bottom }) => Math.min(width, height) < 44 || bottom > 640),
  ).toEqual([]);
  expect((await part('board').boundingBox()).width).toBeGreaterThan(270);
  await button('Ice').tap();
  await button('Wall').tap();
  await drag([3, 0], [3, 3], [3, 6]);
  await eventually(verdict).toContain('Cannot be won');
  await button('Portal').tap();
  await drag([1.5, 0.5]);
  await drag([3.5, 2.5]);
  await eventually(verdict).toContain('Can be won in 2 moves.');
  await drag([3.5, 2.5], [3.5, 4.5], [3.5, 5.5]);
  await eventually(verdict).toContain('Can be won in 1 move.');
});

test('no button moves from under a finger while the maze gains columns', async () => {
  const { button, verdict } = await editing('MazeEditor', blank({ size: 4 }), PHONE);
  await button('Rows & columns').tap();
  const before = await button('Add right').boundingBox();
  for (let taps = 0; taps < 4; taps++) await button('Add right').tap();
  await eventually(verdict).toContain('31 cells');
  expect(await button('Add right').boundingBox()).toEqual(before);
});

test('the right button erases', async () => {
  const { page, part, button, drag, pixelsOf } = await editing('MazeEditor', blank({ size: 4 }));
  await button('Coin').click();
  await drag([1.5, 1.5]);
  await part('coin').waitFor();
  await button('Start').click();
  const [{ x, y }] = await pixelsOf([[1.5, 1.5]]);
  await page.mouse.click(x, y, { button: 'right' });
  await part('coin').waitFor({ state: 'detached' });
});

test.each(['shadow', 'iframe'])('it takes a press and a key in a %s', async (place) => {
  const { page, part } = await open('MazeEditor', {}, { place });
  await part('board').click({ position: { x: 30, y: 30 } });
  await page.keyboard.press('6');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await part('coin').waitFor();
});

test('the studio draws, plays, shares, saves and opens a maze, and a reload keeps it', async () => {
  const { page, button, drag, verdict, status, show } = await editing('Studio');
  await button('New').click();
  await page.getByLabel('Size').selectOption('6');
  await button('Draw the way, then grow a maze').click();
  await button('Play').click();
  await page.getByText('This maze cannot be won yet').waitFor();
  await button('Edit').click();
  await page.locator('[data-part=board]').hover();
  await drag([0.5, 0.5], [5.5, 0.5], [5.5, 5.5]);
  await button('Grow maze').click();
  await page.reload();
  await show('Studio', {});
  expect(await verdict()).toBe('Can be won in 10 moves.');
  await button('Play').click();
  for (const key of ['ArrowRight', 'ArrowDown'])
    for (let steps = 0; steps < 5; steps++) await page.keyboard.press(key);
  await eventually(status).toBe('won');

  await button('Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const saved = async (label) => {
    const [download] = await Promise.all([page.waitForEvent('download'), button(label).click()]);
    return readFileSync(await download.path());
  };
  const text = await saved('Save text');
  expect(encodeMaze(parseMaze(text.toString()))).toBe(encodeMaze(decodeMaze(link.split('=')[1])));
  expect((await saved('Save SVG')).toString()).toMatch(/^<svg/);
  expect((await saved('Save PNG')).toString('latin1', 1, 4)).toBe('PNG');

  const choose = async (buffer) => {
    await button('New').click();
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer });
  };
  await choose(Buffer.from('S?G'));
  await page.getByRole('alert').waitFor();
  await choose(Buffer.from('S..G\r\n####\r\n'));
  await eventually(verdict).toBe('Can be won in 3 moves.');
  await page.goto(link);
  await eventually(verdict).toBe('Can be won in 10 moves.');
  await button('Clear').click();
  await page.reload();
  await show('Studio', {});
  expect(await verdict()).toContain('Cannot be won');
  await button('Mazes').click();
  await button('Open maze').dblclick();
  expect(await verdict()).toBe('Can be won in 3 moves.');
  await page.evaluate(() => localStorage.clear());
});
