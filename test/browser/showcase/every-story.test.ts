import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { eventually } from '../../support/browser';
import { controlFaults, textFaults, viewFaults } from './faults';
import { DESKTOP, SIDEWAYS, SMALL_SIDEWAYS, UPRIGHT, withStorybook } from './manager';

const open = withStorybook();
const WELCOME = 'welcome--welcome';

/** Galleries, books and the like, with nothing to play on. */
const WITHOUT_BOARD = [
  'maze--your-own-view',
  'maze--bad-input',
  'mazes-with-rules--challenge',
  'kinds-of-maze--algorithms',
  'kinds-of-maze--shapes',
  'printing--puzzle-book',
  'printing--sheets',
  'in-and-out--drawing',
];
/** Pages that are meant to be scrolled, on which only the game must be in view at first. */
const LONG_PAGES = [WELCOME, 'in-and-out--play-a-file'];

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
    storybook = await open('maze--playground', device);
    await prepare?.(storybook);
  });
  afterAll(() => storybook.close());
  test.for(inject('storyIds'))('%s', async (id, { onTestFailed }) => {
    // A crashed panel stays so, and the next story is not to blame.
    onTestFailed(async () => {
      if (!(await storybook.panel.getByText('This addon has errors').count())) return;
      await storybook.select('maze--playground');
      await storybook.reload();
      await prepare?.(storybook);
    });
    await storybook.select(id);
    await check(storybook, id);
  });
}

async function checkLayout(storybook, id) {
  if (id === 'recipes--in-a-dialog') await storybook.button('Play for a discount').click();
  if (id === 'contests--a-promotion') await storybook.button('Start').click();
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

test.each([
  ['a small sideways phone', SMALL_SIDEWAYS],
  ['an upright phone', UPRIGHT],
])('Welcome, "On a phone" and the race fit %s', async (_, device) => {
  const storybook = await open(WELCOME, device);
  onTestFinished(storybook.close);
  for (const id of [WELCOME, 'maze--on-a-phone', 'recipes--a-race-for-two']) {
    await storybook.select(id);
    await checkLayout(storybook, id);
  }
});

describe('the checks notice', () => {
  const id = 'maze--themes';
  async function openFaultless() {
    const storybook = await open(id);
    onTestFinished(storybook.close);
    await checkControls(storybook);
    await checkLayout(storybook, id);
    return storybook;
  }

  test('an object that is given to a slider', async () => {
    const storybook = await openFaultless();
    await storybook.page.evaluate(
      (storyId) =>
        window.__STORYBOOK_ADDONS_CHANNEL__.emit('updateStoryArgs', {
          storyId,
          updatedArgs: { size: { cols: 10, rows: 12 } },
        }),
      id,
    );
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
