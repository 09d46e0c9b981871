import { describe, expect, test } from 'vitest';
import { eventually, PHONE, withBrowser } from '../support/browser';
import { GAMES } from '../support/games';

const open = withBrowser();
const SCREENS = {
  'a phone': PHONE,
  'a small phone': { ...PHONE, viewport: { width: 320, height: 568 } },
  'a phone on its side': { ...PHONE, viewport: { width: 844, height: 390 } },
  'a desktop': { viewport: { width: 1280, height: 800 } },
};
const WORDS = ['newGame', 'restart', 'undo', 'hint', 'solve', 'pause', 'sound', 'help', 'exit'];
const LONG = Object.fromEntries(
  [...WORDS, 'more', 'easy', 'medium', 'hard', 'numbers', 'peek', 'redo', 'stepBack'].map(
    (name, at) => [
      name,
      ['Rückgängigmachen', 'Nouvelle partie rapide', 'もう一度はじめから'][at % 3],
    ],
  ),
);
const ALL = [
  ['Maze', { coins: 2, doors: 1 }],
  ['Maze', { size: 50 }],
  ['Chase', {}],
  ['Snake', {}],
  ['SlidingPuzzle', {}],
  ['MazeLab', {}],
  ['MazeEditor', {}],
];

const showWithExit = (page, name, props) =>
  page.evaluate((args) => window.show(args[0], { ...args[1], onExit() {} }), [name, props]);

/** Runs in the page: what is wrong with the buttons that are on show. */
function faultsOfButtons() {
  const buttons = [...document.querySelectorAll('button, select')].filter(
    (each) => each.offsetWidth,
  );
  const faults = buttons.flatMap((button) => {
    const box = button.getBoundingClientRect();
    const word = button.querySelector('span');
    const { left, right, bottom } = word?.getBoundingClientRect() ?? {};
    const neighbors = [...button.parentNode.children].filter((each) => each.offsetWidth);
    return [
      Math.min(box.width, box.height) < 43.9 && 'is small',
      (left < box.left + 1 || right > box.right - 1 || bottom > box.bottom + 0.5) && 'overflows',
      word?.scrollWidth > word?.clientWidth + 1 && 'is cut',
      word && neighbors.some((each) => Math.abs(each.offsetWidth - box.width) > 1.5) && 'is uneven',
    ]
      .filter(Boolean)
      .map((fault) => `${button.ariaLabel ?? button.textContent} ${fault}`);
  });
  const toolbar = document.querySelector('[data-part=toolbar]').getBoundingClientRect();
  const bar = document.querySelector('[data-part=toolbar] > *').getBoundingClientRect();
  return bar.bottom > toolbar.bottom + 1 ? [...faults, 'the toolbar overflows'] : faults;
}

test.each(Object.entries(SCREENS))(
  'on %s buttons are equal, hold their words in any language, and are 44 px on a page of small type',
  async (_, screen) => {
    const { page, button } = await open(null, {}, screen);
    const faults = [];
    for (const fontSize of ['', '62.5%']) {
      await page.evaluate(
        (size) => void (document.documentElement.style.fontSize = size),
        fontSize,
      );
      for (const [name, props] of ALL) {
        const labels = fontSize ? { ...LONG, more: 'More' } : undefined;
        await showWithExit(page, name, { ...props, labels });
        if (await button('More').isVisible()) await button('More').click();
        faults.push(...(await page.evaluate(faultsOfButtons)).map((fault) => `${name}: ${fault}`));
        await page.evaluate(() => window.clear());
      }
    }
    expect(faults).toEqual([]);
  },
);

test('nothing is folded on a desktop, and on a phone every button is in the row or behind More', async () => {
  for (const [name, props] of ALL.slice(0, 5)) {
    const shownOn = async (screen) => {
      const { page, part, button } = await open(null, {}, screen);
      await showWithExit(page, name, props);
      const isFolded = await button('More').isVisible();
      if (isFolded) await button('More').click();
      const hidden = part('toolbar').locator('[data-action]:not(:visible)');
      return [isFolded, await hidden.count()];
    };
    expect([await shownOn(SCREENS['a desktop']), await shownOn(PHONE)], name).toEqual([
      [false, 0],
      [true, 0],
    ]);
  }
});

describe.each(GAMES.filter(({ resumes }) => resumes))('while $name is solved', ({ name }) => {
  test.each([
    ['a phone', {}],
    ['the least box', { fit: 'contain', style: { width: 280, height: 280 } }],
  ])('Stop is in view in %s', async (_, props) => {
    const { page, button, status } = await open(
      name,
      { ...props, size: 10, seed: 'a', autoStart: true, autoFocus: true },
      PHONE,
    );
    await page.keyboard.press('v');
    await button('Stop').tap();
    expect(await status()).toBe('playing');
  });
});

test.each(Object.entries(SCREENS))(
  'on %s the message covers nothing and moves nothing',
  async (_, screen) => {
    const { page, part } = await open(null, {}, screen);
    await page.evaluate(() => {
      const grid = window.kit.editMaze(window.kit.parseMaze('.S.G\n....\n....\n....'), {
        items: [{ kind: 'key', cell: { x: 0, y: 0 }, door: 0 }],
        doors: [{ from: { x: 1, y: 0 }, to: { x: 2, y: 0 } }],
      });
      window.show('Maze', { grid });
    });
    const boxes = () =>
      Promise.all(['status', 'board', 'toolbar', 'pad'].map((each) => part(each).boundingBox()));
    const before = await boxes();
    await part('board').press('ArrowRight');
    const said = page.getByText('Locked door right. Purple round key needed.', { exact: true });
    const { x, y, width, height } = await said.boundingBox();
    const covered = before.filter(
      (box) =>
        x < box.x + box.width && box.x < x + width && y < box.y + box.height && box.y < y + height,
    );
    expect([covered, await boxes()]).toEqual([[], before]);
    expect(y + height).toBeLessThanOrEqual(screen.viewport.height);
  },
);

test('Escape closes the menu, and not a dialog that listens on the document', async () => {
  const { page, button } = await open('Maze', {}, PHONE);
  await page.evaluate(() =>
    document.addEventListener('keydown', () => (window.heard = true), true),
  );
  await button('More').tap();
  await page.keyboard.press('Escape');
  await eventually(() => button('Help').isVisible()).toBe(false);
  expect(await page.evaluate(() => window.heard)).toBeUndefined();
});
