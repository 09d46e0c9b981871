import { readFileSync } from 'node:fs';
import { formatMaze, generateMaze } from 'react-maze-kit/core';
import { expect, test } from 'vitest';
import { marksOf } from '../pdf/marks';
import { eventually, withBrowser } from '../support/browser';

const open = withBrowser();
const PAPERS = ['A4', 'Letter'].flatMap((format) => [{ format }, { format, landscape: true }]);
const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };

async function pagesOnEachPaper(page) {
  const counts = [];
  for (const paper of PAPERS) {
    const pdf = await page.pdf({ ...paper, margin });
    // A page can be there and yet be blank. One with words on it names a font.
    expect(pdf.includes('/FontDescriptor')).toBe(true);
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

// The first two mazes are so fine that their answers need more room than the rest.
test.each([
  [1, 10],
  [2, 7],
  [4, 5],
  [6, 5],
])(
  'a book with %i to a page prints %i pages on any paper, each maze whole and each answer as large as its place',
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
            fillsItsWidth: figure.querySelector('svg').clientWidth >= figure.clientWidth - 1,
          };
        }),
      );
      expect(figures.filter(({ isWhole }) => !isWhole)).toEqual([]);
      expect(figures.filter(({ fillsItsWidth }) => !fillsItsWidth)).toEqual([]);
    }
  },
);

test('no line of a book prints thinner than 0.75 pt', async () => {
  const fine = [{ size: 32 }, { size: 14, coins: 2, doors: 1 }].flatMap((options) =>
    Array(6).fill({ seed: 1, ...options }),
  );
  const { page } = await open('MazeBook', { mazeOptions: fine, perPage: 6, answers: true });
  await page.emulateMedia({ media: 'print' });
  for (const [width, height] of [
    [718, 1046],
    [980, 740],
  ]) {
    await page.setViewportSize({ width, height });
    const points = await page
      .locator('figure path[stroke-width]:not([stroke-width="0"])')
      .evaluateAll((paths) =>
        paths.map(
          (path) => 0.75 * parseFloat(getComputedStyle(path).strokeWidth) * path.getScreenCTM().a,
        ),
      );
    expect(points.length).toBeGreaterThan(100);
    expect(Math.min(...points)).toBeGreaterThanOrEqual(0.75);
  }
});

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

const forgetful = { before: (page) => page.evaluate(() => localStorage.clear()) };
const made = (page) => page.getByRole('status').filter({ hasText: 'moves' }).waitFor();
const wallsOf = (page) =>
  page
    .locator('[data-part=puzzle] [data-part=walls]')
    .evaluateAll((all) => all.map((path) => path.getAttribute('d')));

test('the puzzle book prints itself alone, with its name on every sheet and file', async () => {
  const { page, part, button } = await open('PuzzleBook', {}, forgetful);
  await page.getByLabel('Mazes, up to').fill('250');
  await page.getByLabel('On a page').selectOption('6');
  await button('New set').click();
  const name = await page.getByLabel("The set's name").inputValue();
  await made(page);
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

test('the puzzle book keeps its mazes as it grows, and its form over a reload', async () => {
  const { page, part, show } = await open('PuzzleBook', {}, forgetful);
  await page.getByLabel('Level').selectOption('easy');
  await page.getByLabel('Cells').selectOption('circle');
  await page.getByLabel('Mazes, up to').fill('12');
  await made(page);
  const twelve = await wallsOf(page);
  const [, first] = /takes (\d+)/.exec(await page.getByRole('status').textContent());
  expect(+first).toBeGreaterThan(10);

  await page.getByLabel('Mazes, up to').fill('13');
  await page.reload();
  await show('PuzzleBook', {});
  await made(page);
  expect((await wallsOf(page)).slice(0, -1)).toEqual(twelve);
  expect(await part('sheet').first().textContent()).toContain(
    'name "Twisty Garden 12", mazes 13, level easy, cells circle, rule none, bridges off',
  );
});

test('the puzzle book passes over stored fields that its form cannot hold', async () => {
  const stored = JSON.stringify({
    level: 'dire',
    count: '-3',
    perPage: 2,
    name: 'Kept',
    shape: 'circle',
    rule: 'ice',
  });
  const before = (page) =>
    page.evaluate((text) => localStorage.setItem('puzzle-book', text), stored);
  const { page, part } = await open('PuzzleBook', {}, { before });
  await made(page);
  expect(await part('sheet').first().textContent()).toContain(
    'name "Kept", mazes 1, level medium, cells square, rule ice',
  );
});

test('the puzzle book downloads one PDF for a double click, and says why it cannot bind a thin one', async () => {
  const { page, button } = await open('PuzzleBook', {}, forgetful);
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await page.getByLabel('Paper').selectOption('6 x 9 in');
  await page.getByLabel('Binding').selectOption('bound');
  await made(page);
  await button('Download PDF').click();
  await eventually(() => page.getByRole('alert').textContent()).toContain('Use 17 mazes or more');

  await page.getByLabel('Mazes, up to').fill('17');
  await made(page);
  await button('Download PDF').dblclick();
  await eventually(() => downloads.length).toBe(1);
  const { pages, file, inks } = marksOf(readFileSync(await downloads[0].path()));
  expect([pages, [...inks], file.includes('/MediaBox [0 0 432 648]')]).toEqual([24, ['g'], true]);
  expect(downloads.map((each) => each.suggestedFilename())).toEqual(['Twisty Garden 12.pdf']);
});

test.each([{ background: 'var(--paper)' }, { wallColor: 'navvy' }])(
  'a PNG refuses %o by name',
  async (options) => {
    const { page } = await open(null);
    const message = await page.evaluate(
      (given) =>
        window.kit.mazeToPng(window.kit.blankMaze(), given).catch((error) => error.message),
      options,
    );
    const [[name, color]] = Object.entries(options);
    expect(message).toMatch(new RegExp(`^${name} must be a colour that a canvas can read`));
    expect(message).toContain(color);
  },
);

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
