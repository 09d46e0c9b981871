import { directionsOf, generateMaze, solveMaze } from 'react-maze-kit';
import { expect, test } from 'vitest';
import * as controls from '../../stories/controls';
import { eventually, PHONE, withBrowser } from '../support/browser';
import { KEYS, routeThrough, WASD } from '../support/games';

const open = withBrowser();
const type = async (page, ways, keys = KEYS) => {
  for (const way of ways) await page.keyboard.press(keys[way]);
};
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return (
      y + height <= innerHeight + 8 &&
      element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
    );
  });

test('the game in a dialog shows its pad, gives its code, and closes on Exit', async () => {
  const { page, button, part } = await open('InDialog');
  await button('Play for a discount').click();
  expect(await isInView(button('Move down'))).toBe(true);
  await type(page, routeThrough({ size: 8, seed: 'discount' }));
  expect(await part('dialog').textContent()).toContain('AMAZED10');
  await button('Exit').click();
  await part('dialog').getByRole('button', { name: 'Exit' }).click();
  expect(await part('board').isVisible()).toBe(false);
});

test.each([
  ['FullScreen', { size: { cols: 9, rows: 11 }, seed: 'night' }, 'Next level'],
  ['OwnButtons', { size: 8, seed: 'mine' }, 'By the shortest way.'],
])('%s is won by taps on one phone screen', async (name, options, text) => {
  const { page, button, part, middleOf } = await open(name, {}, PHONE);
  const spots = {};
  for (const way of Object.keys(WASD)) {
    expect(await isInView(button(`Move ${way}`))).toBe(true);
    spots[way] = await middleOf(button(`Move ${way}`));
  }
  for (const way of routeThrough(options)) await page.touchscreen.tap(spots[way].x, spots[way].y);
  expect(await part('dialog').textContent()).toContain(text);
});

test.each([['InDialog', 'Play for a discount'], ['OwnButtons']])(
  'V does not win %s',
  async (name, opener) => {
    const { button, part, status } = await open(name);
    if (opener) await button(opener).click();
    await part('board').press('v');
    expect(await status()).toBe('ready');
  },
);

test('a delivery with a hint is not praised', async () => {
  const { page, button, part } = await open('OwnButtons');
  await button('Hint').click();
  await type(page, routeThrough({ size: 8, seed: 'mine' }));
  expect(await part('dialog').textContent()).toContain('With help.');
});

test.each([
  ['RaceForTwo', 'Next race'],
  ['SharedLink', 'Another maze'],
])('in %s, Space after a click on "%s" leaves the game alone', async (name, label) => {
  const { page, button, part } = await open(name);
  await button(label).click();
  await type(page, ['right', 'down']);
  const walls = await part('walls').last().innerHTML();
  await page.keyboard.press('Space');
  expect(await part('walls').last().innerHTML()).toBe(walls);
  expect(await page.locator('[data-status=playing]').count()).toBe(1);
});

const BROKEN = { name: 'broken.png', mimeType: 'image/png', buffer: Buffer.from('no picture') };
const plusOn = (ground, figure) => ({
  name: `${figure}.svg`,
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 5"><path d="M0 0h5v5H0z" fill="${ground}"/><path d="M2 1h1v1h1v1H3v1H2V3H1V2h1z" fill="${figure}"/></svg>`,
  ),
});

test('a photo is named once it has loaded, and a broken file leaves it and its game', async () => {
  const { page, part, button, status } = await open('OwnPhoto', {}, { site: 'openSite' });
  const picker = page.getByLabel('Choose or drop a photo');
  await picker.setInputFiles(plusOn('navy', 'gold'));
  await page.getByText('gold.svg').waitFor();
  await button('Start').click();
  for (const key of ['ArrowLeft', 'ArrowRight']) await part('board').press(key);
  const tiles = () => part('tile').evaluateAll((all) => all.map((tile) => tile.outerHTML));
  const before = await tiles();
  await picker.setInputFiles(BROKEN);
  expect(await page.getByRole('alert').textContent()).toContain('"broken.png" could not be read');
  expect([await status(), await tiles()]).toEqual(['playing', before]);
  expect(await page.getByText('gold.svg').isVisible()).toBe(true);
});

test('a light figure gives the maze of a dark one, and Invert takes its ground', async () => {
  const { page, part } = await open('PictureMaze', {}, { site: 'openSite' });
  const walls = () => part('walls').innerHTML();
  async function wallsFrom(file) {
    await page.getByLabel('Choose a logo').setInputFiles(file);
    await page.getByText(file.name).waitFor();
    return walls();
  }
  const figure = await wallsFrom(plusOn('white', 'black'));
  expect(await wallsFrom(plusOn('black', 'white'))).toBe(figure);
  expect(await wallsFrom(BROKEN)).toBe(figure);
  await page.getByLabel('Invert').click();
  await eventually(walls).not.toBe(figure);
});

test("a bump stops the lesson's program, and a right one leads home", async () => {
  const { page, button, position } = await open('Lesson');
  async function run(program, outcome) {
    await page.getByLabel('Program').fill('');
    await page.getByLabel('Program').pressSequentially(program);
    await button('Run').click();
    await eventually(() => page.getByRole('status').textContent()).toContain(outcome);
  }
  await run('jump', 'does not know "jump"');
  await run(',,,', 'The program is empty.');
  await run('left forward right right forward', 'Bump!');
  await page.waitForTimeout(1000);
  expect(await position()).toEqual({ x: 0, y: 0 });
  const ways = Object.keys(WASD);
  const commands = routeThrough({ size: 4, seed: 'lesson' }).map(
    (way, at, route) =>
      `${['', 'right', '', 'left'][(ways.indexOf(way) - ways.indexOf(route[at - 1] ?? 'right')) & 3]} forward`,
  );
  await run(commands.join('\n'), 'The robot is home.');
});

test('the race for two says who won, whichever board has focus', async () => {
  const { page, part, button } = await open('RaceForTwo');
  await part('board').first().click();
  for (const [race, winner, keys, others] of [
    [1, 'Green', KEYS, WASD],
    [2, 'Red', WASD, KEYS],
  ]) {
    const route = routeThrough({ size: 9, seed: `race ${race}` });
    await type(page, route.slice(0, 5), others);
    await type(page, route, keys);
    expect(await page.getByRole('status').textContent()).toBe(`${winner} wins!`);
    expect(
      (await part('status').allTextContents()).map((text) => parseInt(text)).sort((a, b) => a - b),
    ).toEqual([5, route.length]);
    await button('Next race').click();
  }
});

test('"Let me play" gives the keys back', async () => {
  const { page, button, position, status } = await open('HostControls');
  await button('Walk it for me').click();
  await button('Let me play').click();
  const grid = generateMaze({ size: 15, seed: 'guide' });
  await type(page, directionsOf(grid, solveMaze(grid, { from: await position() })));
  expect(await status()).toBe('won');
});

test('no letter pressed on a link of the 404 page acts on its maze, and the arrows do', async () => {
  const { page, part, status } = await open('NotFound');
  const walls = await part('walls').innerHTML();
  await page.getByRole('link').focus();
  for (const key of 'nrwasd') await page.keyboard.press(key);
  expect([await status(), await part('walls').innerHTML()]).toEqual(['ready', walls]);
  await type(page, ['right', 'down']);
  expect(await status()).toBe('playing');
});

test('a shared link that is cut says so, and a second link in the same tab replaces the message', async () => {
  const { page, part } = await open('SharedLink');
  await eventually(() => page.url()).toContain('#maze=1');
  const [link, walls] = [page.url(), await part('walls').innerHTML()];
  await page.goto(link.replace(/=.*/, '='));
  expect(await page.getByRole('alert').textContent()).toBe('This maze code is empty.');
  await page.goto(link);
  expect(await part('walls').innerHTML()).toBe(walls);
});

test('a typed name is large on a phone, and a text that is too long is refused aloud', async () => {
  const { page, part } = await open('TextMaze', {}, PHONE);
  for (const text of ['Charlotte', 'Happy Birthday']) {
    await page.getByLabel('Your text').fill(text);
    expect((await part('board').boundingBox()).height).toBeGreaterThan(160);
  }
  await page.getByLabel('Your text').fill('x'.repeat(31));
  expect(await page.getByRole('alert').textContent()).toContain('30 letters');
});

test.each([
  ['Maze', 'playgroundControls', { cols: 20, rows: 20 }],
  ['Chase', 'chaseControls', {}],
  ['Snake', 'snakeControls', {}],
  ['SlidingPuzzle', 'puzzleControls', { autoStart: true }],
  ['MazeLab', 'labControls', {}],
])(
  'every control of %s gives a board, by itself and on top of the others',
  async (tag, set, first) => {
    const { page } = await open(null);
    const valuesOf = ({ control, options }) =>
      options?.slice(1) ??
      (control.type === 'range'
        ? [control.min, control.max]
        : { boolean: [true, false], text: ['Q&A', ''], object: [{}, { pad: false }] }[control]);
    const settings = Object.entries(controls[set]).map(([name, control]) => [
      name,
      valuesOf(control),
      control.if?.truthy === undefined && control.if?.arg,
    ]);
    const faults = await page.evaluate(
      ([shown, all, base]) => {
        const found = [];
        function lookWith(args) {
          window.show('Showcase', { tag: shown, args: { seed: 'a', ...args } });
          if (
            !document.querySelector('[data-part=board], [role=img]') ||
            document.querySelector('[data-part=error]')
          )
            found.push(JSON.stringify(args));
          return document.getElementById('app').innerHTML;
        }
        const piled = { ...base };
        // What these do shows only in play.
        const unseen = /^(can|render|facing|speed|autoplay|stepsPerSecond|showTrail)/;
        for (const [name, values, needs] of all) {
          const start = {
            ...base,
            ...{ player: { player: 'arrow' }, coins: { coins: 2 } }[needs],
            ...(name === 'startAt' && { solver: 'bfs' }),
            ...(shown === 'MazeLab' && name !== 'startAt' && { startAt: 'search' }),
          };
          const looks = new Set(
            [undefined, ...values].map((value) => lookWith({ ...start, [name]: value })),
          );
          if (looks.size < 2 && !unseen.test(name)) found.push(`${name} does nothing`);
          for (const value of [...values].reverse())
            lookWith(Object.assign(piled, { [name]: value }));
          if (name === 'grid') delete piled.grid;
        }
        return found;
      },
      [tag, settings, first],
    );
    expect(faults).toEqual([]);
  },
);
