import { formatMaze, generateMaze } from 'react-maze-kit/core';
import { expect, test } from 'vitest';
import { withBrowser } from '../support/browser';

const open = withBrowser();
const PAPERS = ['A4', 'Letter'].flatMap((format) => [{ format }, { format, landscape: true }]);
const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };

async function pagesOnEachPaper(page) {
  const counts = [];
  for (const paper of PAPERS) {
    const pdf = await page.pdf({ ...paper, margin });
    counts.push(pdf.toString('latin1').match(/\/Type \/Page\b/g).length);
  }
  return counts;
}
const onAll = (count) => PAPERS.map(() => count);
const darkWithHeading = (page) =>
  page.evaluate(() => {
    Object.assign(document.body.style, { background: '#111', color: '#eee', colorScheme: 'dark' });
    document.body.prepend(Object.assign(document.createElement('h1'), { textContent: 'Homework' }));
  });

const mazeOptions = [
  { size: { cols: 10, rows: 60 } },
  { size: { cols: 60, rows: 10 } },
  { size: 9, shape: 'circle' },
  { size: 20, weave: 1 },
  { size: 12, shape: 'hex' },
  { size: 3 },
  { size: 12, shape: 'triangle' },
].map((options) => ({ seed: 1, ...options }));

test.each([
  [1, 9],
  [2, 6],
  [4, 3],
  [6, 3],
])(
  'a book with %i to a page prints %i pages on any paper, each maze whole and its answer smaller',
  async (perPage, pages) => {
    const { page } = await open('MazeBook', {
      mazeOptions,
      perPage,
      answers: true,
      ends: 'arrows',
      title: 'A set',
    });
    expect(await pagesOnEachPaper(page)).toEqual(onAll(pages));
    await page.emulateMedia({ media: 'print' });
    for (const [width, height] of [
      [718, 1046],
      [980, 740],
    ]) {
      await page.setViewportSize({ width, height });
      const figures = await page.locator('figure').evaluateAll((all) =>
        all.map((figure) => {
          const sheet = figure.closest('[data-part=sheet]').getBoundingClientRect();
          const boxes = [...figure.querySelectorAll('figcaption, path')].map((each) =>
            each.getBoundingClientRect(),
          );
          return {
            isWhole: boxes.every(
              ({ left, top, right, bottom }) =>
                left >= sheet.left &&
                top >= sheet.top &&
                right <= sheet.right &&
                bottom <= sheet.bottom,
            ),
            width: figure.querySelector('[data-part=walls]').getBoundingClientRect().width,
          };
        }),
      );
      expect(figures.filter(({ isWhole }) => !isWhole)).toEqual([]);
      expect(figures.slice(7).filter((answer, at) => answer.width >= figures[at].width)).toEqual(
        [],
      );
    }
  },
);

const gridText = formatMaze(generateMaze({ seed: 1, size: { cols: 20, rows: 40 } }));

test.each([
  ['MazeDrawing', { gridText }],
  ['MazeDrawing', { gridText, theme: 'neon' }],
  ['Maze', { gridText, visibleCells: 'all' }],
  ['Maze', { theme: 'neon' }],
  ['Chase', {}],
  ['MazeEditor', {}],
  ['MazeLab', {}],
])(
  'from a dark page, %s prints black, with no controls, on the page of its heading',
  async (name, props) => {
    const { page, part } = await open(name, props, { before: darkWithHeading });
    expect(await pagesOnEachPaper(page)).toEqual(onAll(1));
    await page.emulateMedia({ media: 'print' });
    expect(await part('walls').evaluate((walls) => getComputedStyle(walls).stroke)).toBe(
      'rgb(0, 0, 0)',
    );
    expect(await page.locator('button:visible').count()).toBe(0);
  },
);

test('the puzzle book prints itself alone, with its name on every sheet and file', async () => {
  const { page, part, button } = await open('PuzzleBook');
  await page.getByLabel('Mazes, up to').fill('250');
  await page.getByLabel('On a page').selectOption('6');
  await button('New set').click();
  const name = await page.getByLabel("The set's name").inputValue();
  expect(await part('puzzle').count()).toBe(100);
  expect(await part('sheet').filter({ hasText: name }).count()).toBe(17 + 9);
  await page.getByLabel('Mazes, up to').fill('7');
  expect(await pagesOnEachPaper(page)).toEqual(onAll(3));
  await page.getByLabel('Maze to save').selectOption('3');
  const [download] = await Promise.all([page.waitForEvent('download'), button('Save PNG').click()]);
  expect(download.suggestedFilename()).toBe(`${name} - Maze 3.png`);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator(':is(button, input, select):visible').count()).toBe(0);
});

test('a PNG shows what the SVG file shows', async () => {
  const { page } = await open(null, {}, { site: 'openSite' });
  const { size, inked, differing } = await page.evaluate(async () => {
    const { generateMaze, mazeToPng, mazeToSvg } = window.kit;
    const grid = generateMaze({ seed: 1, size: 8, weave: 1, coins: 2, doors: 1 });
    const options = {
      showSolution: true,
      solutionStyle: 'dashed',
      openings: true,
      wallColor: 'navy',
      cellSize: 40,
    };
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(mazeToSvg(grid, options))}`,
    });
    await image.decode();
    const bitmap = await createImageBitmap(await mazeToPng(grid, options));
    const [png, svg] = [bitmap, image].map((source) => {
      const context = new OffscreenCanvas(360, 360).getContext('2d');
      context.drawImage(source, 0, 0);
      return context.getImageData(0, 0, 360, 360).data;
    });
    return {
      size: [bitmap.width, bitmap.height],
      inked: png.filter((value) => value < 128).length,
      differing: png.filter((value, at) => Math.abs(value - svg[at]) > 80).length,
    };
  });
  expect(size).toEqual([360, 360]);
  expect(inked).toBeGreaterThan(20_000);
  expect(differing).toBeLessThan(100);
});

test.each([{ display: 'flex' }, { display: 'grid', placeItems: 'center' }, { padding: '32px' }])(
  'a book is whole on screen and on paper in a body with %o',
  async (style) => {
    const before = (page) =>
      page.evaluate((given) => void Object.assign(document.body.style, given), style);
    const { page, part } = await open(
      'MazeBook',
      { mazeOptions: mazeOptions.slice(0, 1) },
      { before },
    );
    for (const [media, width, least] of [
      ['screen', 340, 240],
      ['screen', 900, 600],
      ['print', 718, 620],
    ]) {
      await page.emulateMedia({ media });
      await page.setViewportSize({ width, height: 1000 });
      expect((await part('sheet').boundingBox()).width).toBeGreaterThan(least);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    expect(await pagesOnEachPaper(page)).toEqual(onAll(1));
  },
);
