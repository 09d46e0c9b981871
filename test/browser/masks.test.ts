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
      fill(how === 'dark on light' ? '#345' : '#fff', 100, 0, 200, 100);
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
    expect(masks).toEqual(Array(5).fill(['.XX.', '....']));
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
});
