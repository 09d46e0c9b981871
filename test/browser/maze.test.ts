import { directionsOf, exitsOf, formatMaze, generateMaze, solveMaze } from 'react-maze-kit';
import { describe, expect, test } from 'vitest';
import { eventually, frames, PHONE, withBrowser } from '../support/browser';
import { KEYS, routeThrough } from '../support/games';

const open = withBrowser();

const BOARDS = {
  square: { size: 8 },
  hex: { shape: 'hex', size: 6 },
  triangle: { shape: 'triangle', size: { cols: 10, rows: 6 } },
  circle: { shape: 'circle', size: 5 },
  masked: { mask: ['XXX..XX', 'X.X..XX', 'XXX..XX'] },
};

describe.each(Object.entries(BOARDS))('a %s maze is won', (_, board) => {
  const options = { ...board, seed: 'play' };
  const grid = generateMaze(options);
  const route = routeThrough(options);
  const expectWin = async (calls) =>
    expect(await calls('onWin')).toMatchObject([{ route, assisted: false }]);

  test('by keys', async () => {
    const { page, calls } = await open('Maze', { ...options, autoFocus: true });
    for (const way of route) await page.keyboard.press(KEYS[way]);
    await expectWin(calls);
  });

  test('by touches on the pad', async () => {
    const { page, button, middleOf, calls } = await open('Maze', options, PHONE);
    const spots = {};
    for (const way of new Set(route)) spots[way] = await middleOf(button(`Move ${way}`));
    for (const way of route) await page.touchscreen.tap(spots[way].x, spots[way].y);
    await expectWin(calls);
  });

  test('by swipes, each of which ends at a junction', async () => {
    const { part, middleOf, swipe, position, status, calls } = await open('Maze', options, PHONE);
    const middle = await middleOf(part('board'));
    for (let from = grid.start; (await status()) !== 'won';) {
      const player = await middleOf(part('player'));
      // Away from the player, where a press would drag.
      await swipe(directionsOf(grid, solveMaze(grid, { from }))[0], {
        x: player.x < middle.x ? 290 : 70,
        y: middle.y,
      });
      from = await position();
      if ((await status()) !== 'won') expect(exitsOf(grid, from).length).toBeGreaterThan(2);
    }
    await expectWin(calls);
  });

  test.each(['mouse', 'finger'])('by dragging the player with a %s', async (pointer) => {
    const path = solveMaze(grid);
    const markers = path.map((cell, key) => ({ key, cell, node: null }));
    const { page, part, touch, calls } = await open(
      'Maze',
      { ...options, markers },
      pointer === 'mouse' ? {} : PHONE,
    );
    const [first, ...rest] = await part('marker').evaluateAll((all) =>
      all.map((marker) => ({ x: marker.getScreenCTM().e, y: marker.getScreenCTM().f })),
    );
    if (pointer === 'mouse') await page.mouse.move(first.x, first.y).then(() => page.mouse.down());
    else await touch('Start', first);
    for (const spot of rest)
      await (pointer === 'mouse' ? page.mouse.move(spot.x, spot.y) : touch('Move', spot));
    await frames(page, 2);
    await expectWin(calls);
  });
});

test('a player who only hears the name and the live region explores a 10 x 10 maze and wins', async () => {
  const { page } = await open('Maze', { size: 10, seed: 'dark', autoFocus: true });
  const hear = () => page.locator('[aria-live]').textContent();
  const opposite = { up: 'down', down: 'up', left: 'right', right: 'left' };
  const [tried, wayBack] = [new Map(), []];
  let said = await page.getByRole('application').getAttribute('aria-label');
  await page.keyboard.press('l');
  expect(await hear()).toContain('Goal: down-right. Row 10, column 10.');
  for (let moves = 0; moves < 200 && !said.includes('You won'); moves++) {
    const [, place, ways] = said.match(/(Row \d+, column \d+)\. Open: (.*)\./);
    if (!tried.has(place))
      tried.set(
        place,
        ways.split(', ').filter((way) => way !== wayBack.at(-1)),
      );
    const onward = tried.get(place).pop();
    await page.keyboard.press(KEYS[onward ?? wayBack.pop()]);
    if (onward) wayBack.push(opposite[onward]);
    said = await hear();
  }
  expect(said).toContain('You won');
});

test('a run glides round its bends, never through a wall', async () => {
  const { page } = await open('Maze', { gridText: 'S...\n###.\nG...', autoFocus: true });
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, timing) {
      window.way = keyframes.map(({ transform }) =>
        transform
          .match(/[\d.]+/g)
          .map(Math.floor)
          .join(''),
      );
      return animate.call(this, keyframes, timing);
    };
  });
  await page.keyboard.press('Shift+ArrowRight');
  expect(await page.evaluate(() => window.way.join(' '))).toBe('00 10 20 30 31 32 22 12 02');
});

test('a bump is seen and felt', async () => {
  const { page, button } = await open('Maze', { size: 5 }, PHONE);
  await button('Restart').tap();
  await page.evaluate(() => {
    window.felt = [];
    navigator.vibrate = () =>
      window.felt.push(
        document.getAnimations().filter(({ effect }) => effect.target.closest('[data-part=player]'))
          .length,
      );
  });
  await button('Move up').tap();
  expect(await page.evaluate(() => window.felt)).toEqual([1]);
});

test('fog hides the far walls', async () => {
  const corner = async (props) => {
    const { page, part } = await open('Maze', { size: 14, ...props });
    const { x, y, width } = await part('board').boundingBox();
    return page.screenshot({
      clip: { x: x + width / 2, y: y + width / 2, width: width / 3, height: width / 3 },
    });
  };
  const same = async (fog) =>
    (await corner({ seed: 1, fog })).equals(await corner({ seed: 2, fog }));
  expect([await same(true), await same(false)]).toEqual([true, false]);
});

test('a real reload resumes the game', async () => {
  const props = { size: 8, storageKey: 'k', autoFocus: true };
  const { page, show, position, part } = await open('Maze', props);
  for (const key of 'dsdsdsds') await page.keyboard.press(key);
  const seen = async () => [
    await position(),
    await part('walls').innerHTML(),
    (await part('trail').innerHTML()).match(/M[^M"]+/g)?.sort(),
  ];
  const before = await seen();
  await page.reload();
  await show('Maze', props);
  expect(await seen()).toEqual(before);
});

test('the route can be copied from the result panel', async () => {
  const { page, button } = await open(
    'Maze',
    { gridText: 'S.G', autoFocus: true },
    { permissions: ['clipboard-read', 'clipboard-write'] },
  );
  await page.keyboard.press('Shift+ArrowRight');
  await button('Route').click();
  await button('Copy').click();
  await button('Copied').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('(0, 0) (1, 0) (2, 0)');
});

test('a chosen file of posts and walls is played to the win', async () => {
  const options = {
    seed: 'contest',
    size: 16,
    loops: 0.3,
    start: { x: 0, y: 15 },
    goal: { x: 8, y: 8 },
  };
  const { page, part, status } = await open('FromFile');
  const text = `\uFEFFFinal round\n\n${formatMaze(generateMaze(options))}`
    .replaceAll('+', 'o')
    .replaceAll('\n', '\r\n');
  await page
    .getByLabel('A maze file')
    .setInputFiles({ name: 'final.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await eventually(() => part('player').getAttribute('data-y')).toBe('15');
  await part('board').focus();
  for (const way of routeThrough(options)) await page.keyboard.press(KEYS[way]);
  expect(await status()).toBe('won');
});
