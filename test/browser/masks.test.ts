import { analyzeMaze, generateMaze } from 'react-maze-kit';
import { expect, test } from 'vitest';
import { withBrowser } from '../support/browser';

const open = withBrowser();

test('text becomes a mask that can be solved', async () => {
  const { page } = await open(null);
  const [mask, small] = await page.evaluate(() => [
    window.kit.maskFromText('404'),
    window.kit.maskFromText('I\nI', { size: 12 }),
  ]);
  const runs = (row) => row.match(/X+/g).length;
  // Across the middle: two strokes for each digit.
  expect(runs(mask[Math.round(mask.length * 0.52)])).toBe(6);
  expect([small.length, runs(small.map((row) => row[0]).join(''))]).toEqual([12, 2]);
  expect(analyzeMaze(generateMaze({ seed: 1, mask })).solutionMoves).toBeGreaterThan(
    mask[0].length,
  );
});

test.each(['dark on light', 'cut out', 'inverted'])(
  'a picture that is %s becomes a mask, from any kind of source',
  async (kind) => {
    const { page } = await open(null, {}, { site: 'openSite' });
    const masks = await page.evaluate(async (how) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 200 });
      const pen = canvas.getContext('2d');
      const fill = (color, ...box) => Object.assign(pen, { fillStyle: color }).fillRect(...box);
      if (how !== 'cut out') fill(how === 'inverted' ? '#012' : '#eee', 0, 0, 400, 200);
      fill(how === 'dark on light' ? '#345' : '#fff', 100, 0, 200, 50);
      pen.fillRect(100, 50, 50, 50);
      const blob = await new Promise((done) => canvas.toBlob(done));
      const sources = [
        canvas,
        blob,
        canvas.toDataURL(),
        await createImageBitmap(canvas),
        Object.assign(new Image(), { src: canvas.toDataURL() }),
      ];
      return Promise.all(
        sources.map((source) =>
          window.kit.maskFromImage(source, { size: 4, invert: how === 'inverted' }),
        ),
      );
    }, kind);
    expect(masks).toEqual(Array(5).fill(['XXXX', 'X...']));
  },
);

test('a file that is no picture is refused by name', async () => {
  const { page } = await open(null, {}, { site: 'openSite' });
  const message = await page.evaluate(() =>
    window.kit
      .maskFromImage(new File(['hello'], 'notes.txt'))
      .catch((error) => `${error.code} ${error.message}`),
  );
  expect(message).toMatch(/^invalid-image "notes.txt" could not be read/);
  expect(message).not.toMatch(/CORS|img-src/);
});

test('a font name is used with or without quotes, and what is no font is refused', async () => {
  const { page } = await open(null);
  const [plain, ...results] = await page.evaluate(() =>
    [
      'monospace',
      'Press Start 2P, monospace',
      '"A, 3", Source Sans 3 , monospace',
      'var(--font)',
      '',
    ].map((fontFamily) => {
      try {
        return window.kit.maskFromText('il', { fontFamily });
      } catch (error) {
        return error.message;
      }
    }),
  );
  const refusal = expect.stringMatching(/^fontFamily must be a list of font names/);
  expect(results).toEqual([plain, plain, refusal, refusal]);
});

const PLUS = ['..XX..', '..XX..', 'XXXXXX', 'XXXXXX', '..XX..', '..XX..'];
const plus = (paint) => `<path d="M40 20h20v20h20v20h-20v20h-20v-20h-20v-20h20z" ${paint}/>`;
const svgOf = (shapes, viewBox = '0 0 100 100') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${shapes}</svg>`;
const plate = (fill, radius) => `<rect width="100" height="100" rx="${radius}" fill="${fill}"/>`;

test.each([
  ['on a white icon with round corners', svgOf(plate('#fff', 22) + plus(''))],
  ['on a white disc', svgOf(plate('#fff', 50) + plus(''))],
  ['in white on a dark icon', svgOf(plate('#024', 22) + plus('fill="#fff"')), true],
  [
    'on a large page',
    svgOf(`<rect width="600" height="900" fill="#fff"/>${plus('')}`, '0 0 600 900'),
  ],
  ['cut out in two colours', svgOf(`${plus('fill="#fd0"')}<circle cx="50" cy="50" r="9"/>`)],
])('a figure %s fills the mask', async (...[, svg, invert]) => {
  const { page } = await open(null, {}, { site: 'openSite' });
  const mask = await page.evaluate(
    ([text, inverted]) =>
      window.kit.maskFromImage(new Blob([text], { type: 'image/svg+xml' }), {
        size: 6,
        invert: inverted,
      }),
    [svg, invert],
  );
  expect(mask).toEqual(PLUS);
});

test.each([
  ['light on a dark ground', svgOf(plate('#012', 0) + plus('fill="#fff"'))],
  ['light on a dark icon', svgOf(plate('#024', 22) + plus('fill="#fff"'))],
  [
    'light and small on an uneven dark ground',
    svgOf(
      `<path d="M0 0h600v900H0z" fill="#111"/><path d="M0 500h600v400H0z" fill="#222"/>${plus('fill="#fff"')}`,
      '0 0 600 900',
    ),
  ],
  ['dark on a light ground', svgOf(plate('#eee', 0) + plus(''))],
  ['dark and touching every edge', svgOf(plate('#fff', 0) + plus(''), '20 20 60 60')],
  ['light and cut out', svgOf(plus('fill="#fff"'))],
])('detectGround finds a figure that is %s, and invert takes the rest', async (_, svg) => {
  const { page } = await open(null, {}, { site: 'openSite' });
  const [figure, rest] = await page.evaluate(
    (text) =>
      Promise.all(
        [false, true].map((invert) =>
          window.kit.maskFromImage(new Blob([text], { type: 'image/svg+xml' }), {
            size: 6,
            detectGround: true,
            invert,
          }),
        ),
      ),
    svg,
  );
  expect(figure).toEqual(PLUS);
  expect(rest[0][1]).toBe('X');
});

test('a thin outline is filled, and a thick ring keeps its hole', async () => {
  const { page } = await open(null);
  const [outline, ring] = await page.evaluate(() =>
    Promise.all(
      [1, 100].map((lineWidth) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 600, height: 600 });
        const pen = Object.assign(canvas.getContext('2d'), { lineWidth });
        pen.arc(300, 300, 200, 0, 2 * Math.PI);
        pen.stroke();
        return window.kit.maskFromImage(canvas, { size: 10 });
      }),
    ),
  );
  expect([outline[0][0], outline[5], ring[5]]).toEqual(['.', 'XXXXXXXXXX', 'XX......XX']);
});

test('pixel art is read cell for cell from a Blob, under a strict policy', async () => {
  const { page } = await open(null);
  const rows = ['XXX.X', 'X.X..', 'XXX.X'];
  const mask = await page.evaluate(async (art) => {
    const pen = new OffscreenCanvas(5, 3).getContext('2d');
    art.forEach((row, y) =>
      [...row].forEach((cell, x) =>
        Object.assign(pen, { fillStyle: cell === 'X' ? '#000' : '#fff' }).fillRect(x, y, 1, 1),
      ),
    );
    return window.kit.maskFromImage(await pen.canvas.convertToBlob(), { size: 5 });
  }, rows);
  expect(mask).toEqual(rows);
});

test('a lazy image that is out of view is read', async () => {
  const { page } = await open(null);
  await page.route('**/plus.svg', (route) =>
    route.fulfill({ contentType: 'image/svg+xml', body: svgOf(plus('')) }),
  );
  const mask = await page.evaluate(() => {
    const image = Object.assign(new Image(), { loading: 'lazy', src: '/plus.svg' });
    image.style.marginTop = '50000px';
    document.body.append(image);
    return window.kit.maskFromImage(image, { size: 6 });
  });
  expect(mask).toEqual(PLUS);
});

test('a blank page is refused', async () => {
  const { page } = await open(null, {}, { site: 'openSite' });
  const message = await page.evaluate(
    (text) =>
      window.kit
        .maskFromImage(`data:image/svg+xml,${encodeURIComponent(text)}`)
        .catch((error) => error.message),
    svgOf(plate('#fff', 0)),
  );
  expect(message).toContain('no dark or opaque part');
});
