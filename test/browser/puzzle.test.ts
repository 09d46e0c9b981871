import { solvePuzzle } from 'react-maze-kit';
import { expect, test } from 'vitest';
import { shuffled } from '../../src/games/puzzle/rules/tiles';
import { eventually, PHONE, withBrowser } from '../support/browser';
import { KEYS } from '../support/games';

const open = withBrowser();

/** Reads a screenshot's pixels in the page, which can decode it. */
const pixelsOf = async (page, locator) =>
  page.evaluate(
    async (base64) => {
      const picture = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${base64}`)).blob(),
      );
      const pen = new OffscreenCanvas(200, 200).getContext('2d');
      pen.drawImage(picture, 0, 0, 200, 200);
      return [...pen.getImageData(0, 0, 200, 200).data];
    },
    (await locator.screenshot()).toString('base64'),
  );

test.each(['clicks', 'keys', 'taps', 'swipes'])('it is won by %s', async (input) => {
  const touches = input === 'taps' || input === 'swipes';
  const { page, button, swipe, calls } = await open(
    'SlidingPuzzle',
    { seed: 'a' },
    { ...(touches && PHONE), reducedMotion: 'reduce' },
  );
  await button('Start').click();
  const tiles = shuffled(3, 3, 'a');
  const { moves } = await solvePuzzle({ tiles, cols: 3 });
  for (const tile of moves) {
    const [from, to] = [tiles.indexOf(tile), tiles.indexOf(0)];
    const way = { 1: 'right', '-1': 'left', 3: 'down', '-3': 'up' }[to - from];
    [tiles[from], tiles[to]] = [0, tile];
    if (input === 'keys') await page.keyboard.press(KEYS[way]);
    else if (input === 'swipes') await swipe(way);
    else await page.locator(`[data-tile="${tile}"]`)[touches ? 'tap' : 'click']();
  }
  await eventually(() => calls('onWin')).toMatchObject([
    { moves: moves.length, assisted: false, seed: 'a' },
  ]);
});

test.each([
  ['png', 900, 300],
  ['png', 300, 900],
  ['svg', 900, 300],
  ['svg with only a viewBox', 900, 300],
])('a circle in a %s of %i x %i stays round', async (type, width, height) => {
  const { page, part, show } = await open(null, {}, { site: 'openSite' });
  const image = await page.evaluate(
    async ([kind, w, h]) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${kind.endsWith('viewBox') ? '' : `width="${w}" height="${h}"`} viewBox="0 0 ${w} ${h}"><rect width="${w}" height="${h}" fill="#0f0"/><circle cx="${w / 2}" cy="${h / 2}" r="90" fill="#f00"/></svg>`;
      const url = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
      if (kind !== 'png') return url;
      const picture = Object.assign(new Image(), { src: url });
      await picture.decode();
      const canvas = new OffscreenCanvas(w, h);
      canvas.getContext('2d').drawImage(picture, 0, 0);
      return URL.createObjectURL(await canvas.convertToBlob());
    },
    [type, width, height],
  );
  await show('SlidingPuzzle', { image, size: { cols: 4, rows: 3 }, controls: false });
  await eventually(() => part('board').textContent()).toBe('');
  const box = await part('board').boundingBox();
  const pixels = await pixelsOf(page, part('board'));
  const red = [...Array(40_000).keys()].filter(
    (at) => pixels[4 * at] > 200 && pixels[4 * at + 1] < 60,
  );
  const extent = (along, side) =>
    ((Math.max(...red.map(along)) - Math.min(...red.map(along))) * side) / 200;
  expect(
    extent((at) => at % 200, box.width) / extent((at) => Math.floor(at / 200), box.height),
  ).toBeCloseTo(1, 1);
});

test('a picture that fails is reported once, and numbered tiles stay playable', async () => {
  const { part, calls } = await open(
    'SlidingPuzzle',
    { image: 'data:image/png;base64,AAAA', autoStart: true },
    { site: 'openSite' },
  );
  await eventually(() => calls('onError')).toMatchObject([
    { error: expect.stringContaining('could not be loaded') },
  ]);
  for (const key of ['ArrowUp', 'ArrowDown']) await part('board').press(key);
  expect([await part('board').textContent(), (await calls('onMove')).length > 0]).toEqual([
    '12345678',
    true,
  ]);
});

test.each([3, 5, 10])(
  'no two tiles of the built-in picture look alike at %i a side',
  async (size) => {
    const { page, part } = await open(
      'SlidingPuzzle',
      { size, controls: false },
      { site: 'openSite' },
    );
    const pixels = await pixelsOf(page, part('board'));
    const side = 200 / size;
    const samples = (tile) =>
      [...Array(64).keys()].map((at) => {
        const [x, y] = [
          (tile % size) + ((at % 8) + 1) / 9,
          Math.floor(tile / size) + (Math.floor(at / 8) + 1) / 9,
        ].map((place) => Math.floor(place * side));
        return pixels.slice(4 * (200 * y + x), 4 * (200 * y + x) + 3);
      });
    const tiles = Array.from({ length: size * size - 1 }, (_, tile) => samples(tile));
    const differing = (a, b) =>
      a.filter((color, at) => color.some((channel, c) => Math.abs(channel - b[at][c]) > 16)).length;
    const alike = tiles.flatMap((a, first) =>
      tiles.flatMap((b, second) =>
        second > first && differing(a, b) < 6 ? [[first + 1, second + 1]] : [],
      ),
    );
    expect(alike).toEqual([]);
  },
);

test('a tile takes the presses on all of its square, and none beside it', async () => {
  const { part } = await open('SlidingPuzzle', { seed: 'a', autoStart: true });
  const strays = await part('tile').evaluateAll(
    (tiles) =>
      tiles.filter((tile) => {
        const { x, y, width } = tile.getBoundingClientRect();
        const corners = [
          [0.05, 0.05],
          [0.95, 0.05],
          [0.05, 0.95],
          [0.95, 0.95],
        ];
        return corners.some(
          ([across, down]) =>
            !tile.contains(document.elementFromPoint(x + across * width, y + down * width)),
        );
      }).length,
  );
  expect(strays).toBe(0);
});
