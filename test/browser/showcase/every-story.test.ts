import axe from 'axe-core';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { eventually } from '../../support/browser';
import { controlFaults, textFaults, viewFaults } from './faults';
import { DESKTOP, SIDEWAYS, SMALL_SIDEWAYS, UPRIGHT, withStorybook } from './manager';

const open = withStorybook();
const WELCOME = 'welcome--welcome';

/** Galleries, books and the like, with nothing to play on. */
const WITHOUT_BOARD = [
  'make-it-your-own--your-own-view',
  'put-it-on-your-site--bad-input',
  'how-mazes-are-made--side-by-side',
  'print-a-book--puzzle-book',
  'print-a-book--sheets',
  'print-a-book--drawing',
];
/** Pages that are meant to be scrolled, on which only the game must be in view at first. */
const LONG_PAGES = [WELCOME, 'draw-a-maze--play-a-file'];
/** What a story shows only once its controls are changed. */
const SETTINGS = Object.entries({
  'play-a-maze--difficulty': [{ levels: true, size: 4 }],
  'play-a-maze--a-whole-game': [
    { shape: 'hex', size: 11, doors: 4, loops: 0 },
    { coins: 0, doors: 0, timeLimitMs: 45_000, theme: 'neon', sound: true },
  ],
  'play-a-maze--shapes': [{ shape: 'hex' }, { weave: 0, loops: 0.5, goal: 'farthest' }],
  'play-a-maze--a-million-cells': [{ size: 14 }, { fog: false }],
  'play-a-maze--playground': [{ cols: 10, rows: 12, fit: 'contain' }],
  'puzzles-from-rules--five-rules': [
    ...['ice', 'portals', 'oneWay', 'switches', 'minotaur'].map((rule) => ({
      ice: false,
      portals: false,
      [rule]: true,
    })),
    { challenge: 0.7 },
  ],
  'put-it-on-your-site--one-script-tag': [
    { rules: 'ice', lang: 'de' },
    ...['daily-maze', 'chase-game', 'snake-game', 'puzzle-game'].map((tag) => ({ tag })),
  ],
  'draw-a-maze--editor': [
    { defaultGrid: 'a circle with coins and a door' },
    { defaultGrid: 'blocks' },
  ],
  'more-games--pellet-chase': [{ mode: 'classic' }, { mode: 'classic', layout: 'open' }],
  'more-games--snake-game': [{ wrap: true, foodCount: 3 }, { autoplay: true }],
  'more-games--sliding': [{ size: 4, showNumbers: true, autoStart: true }],
  'how-mazes-are-made--step-by-step': [
    { shape: 'circle', size: 12, solver: 'dead-end-fill', startAt: 'search' },
    { size: 100, algorithm: 'kruskal' },
  ],
  'how-mazes-are-made--side-by-side': [{ compare: 'shapes' }, { compare: 'challenge' }],
}).flatMap(([id, settings]) => settings.map((args) => [id, args]));

/** Storybook lays itself out a moment after a story, so a fault counts only if it stays. */
const expectNo = (faults) => expect.poll(faults, { timeout: 10_000, interval: 50 }).toEqual([]);

async function layoutFaults({ frame }, id) {
  const hidden = await frame().evaluate(viewFaults, LONG_PAGES.includes(id));
  const excused = WITHOUT_BOARD.includes(id) ? 'There is no board' : undefined;
  return [...hidden.filter((fault) => fault !== excused), ...(await frame().evaluate(textFaults))];
}

/** Runs a check on every story, in one page. */
function onEveryStory(device, check, prepare) {
  let storybook;
  beforeAll(async () => {
    storybook = await open('play-a-maze--playground', device);
    await prepare?.(storybook);
  });
  afterAll(() => storybook.close());
  test.for(inject('storyIds'))('%s', async (id, { onTestFailed }) => {
    // A crashed panel stays so, and the next story is not to blame.
    onTestFailed(async () => {
      if (!(await storybook.panel.getByText('This addon has errors').count())) return;
      await storybook.select('play-a-maze--playground');
      await storybook.reload();
      await prepare?.(storybook);
    });
    await storybook.select(id);
    await check(storybook, id);
  });
}

async function checkLayout(storybook, id) {
  if (id === 'put-it-on-your-site--in-a-dialog')
    await storybook.button('Play for a discount').click();
  if (id === 'daily-maze-and-contests--a-promotion') await storybook.button('Start').click();
  await expectNo(() => layoutFaults(storybook, id));
}

const checkControls = (storybook) => eventually(() => controlFaults(storybook)).toEqual([]);

describe('on a desktop, Controls renders, all is in view and no text overlaps', () => {
  onEveryStory(DESKTOP, async (storybook, id) => {
    await checkControls(storybook);
    await checkLayout(storybook, id);
  });
});

describe('on a sideways phone, all is in view and no text overlaps', () => {
  onEveryStory(SIDEWAYS, checkLayout);
});

describe('on a sideways phone, Controls opens beside the story', () => {
  onEveryStory(
    SIDEWAYS,
    async (storybook) => {
      await checkControls(storybook);
      expect(await storybook.frame().evaluate(() => innerHeight)).toBeGreaterThan(300);
    },
    ({ page }) => page.getByRole('button', { name: 'Show addon panel' }).click(),
  );
});

describe.each([
  ['a desktop', DESKTOP],
  ['a sideways phone', SIDEWAYS],
])('on %s, other settings are in view too, and pass axe-core', (_, device) => {
  let storybook;
  beforeAll(async () => {
    storybook = await open(WELCOME, device);
    await storybook.frame().evaluate(axe.source);
  });
  afterAll(() => storybook.close());
  test.each(SETTINGS)('%s with %j', async (id, args) => {
    await storybook.select(id);
    await storybook.setArgs(args);
    await checkLayout(storybook, id);
    // A story is part of a page, so it needs no landmark.
    const { violations } = await storybook
      .frame()
      .evaluate(() => window.axe.run('.page', { rules: { region: { enabled: false } } }));
    expect(violations).toEqual([]);
  });
});

test.each([
  ['a small sideways phone', SMALL_SIDEWAYS],
  ['an upright phone', UPRIGHT],
])('Welcome, "Filling a phone" and the race fit %s', async (_, device) => {
  const storybook = await open(WELCOME, device);
  onTestFinished(storybook.close);
  for (const id of [
    WELCOME,
    'put-it-on-your-site--filling-a-phone',
    'play-a-maze--a-race-for-two',
  ]) {
    await storybook.select(id);
    await checkLayout(storybook, id);
  }
});

describe('the checks notice', () => {
  const id = 'make-it-your-own--themes';
  async function openFaultless() {
    const storybook = await open(id);
    onTestFinished(storybook.close);
    await checkControls(storybook);
    await checkLayout(storybook, id);
    return storybook;
  }

  test('an object that is given to a slider', async () => {
    const storybook = await openFaultless();
    await storybook.setArgs({ size: { cols: 10, rows: 12 } });
    await eventually(() => controlFaults(storybook)).toEqual(['Controls has crashed']);
  });

  test('what is out of view, covered, tiny, missing or printed over', async () => {
    const storybook = await openFaultless();
    const cover = "{ content: ''; position: fixed; inset: 0; z-index: 99 }";
    for (const [where, css, fault] of [
      [storybook.frame(), '[data-part=pad] { translate: 0 100vh }', /"Move up" is \d+ px out of/],
      [storybook.frame(), `.page::after ${cover}`, /"Move up" is under <div>/],
      [storybook.page, `body::after ${cover}`, /"board" is under Storybook/],
      [storybook.frame(), '[data-part=board] { scale: 0.1 }', /"board" is only/],
      [storybook.frame(), '[data-part=board] { display: none !important }', /no board/],
      [storybook.frame(), '[data-part=status] * { position: fixed; inset: 0 }', /overlaps "0:00"/],
    ]) {
      const style = await where.addStyleTag({ content: css });
      await eventually(async () => (await layoutFaults(storybook, id)).join('\n')).toMatch(fault);
      await style.evaluate((element) => element.remove());
    }
  });
});
