import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../../support/browser';
import { KEYS, routeThrough } from '../../support/games';
import { SIDEWAYS, UPRIGHT, withStorybook } from './manager';

const openStorybook = withStorybook();
async function open(address, device) {
  const storybook = await openStorybook(address, device);
  onTestFinished(storybook.close);
  return storybook;
}
const wallsOf = ({ part }) => part('walls').innerHTML();
const sceneOf = async (storybook) => [
  await wallsOf(storybook),
  await storybook.part('player').getAttribute('transform'),
];
const addressOf = ({ page }) => page.url().split('/story/')[1];
const controlOf = ({ panel }, name) =>
  panel.getByRole('row').filter({ has: panel.page().getByRole('cell', { name, exact: true }) });
async function codeOf({ panel }) {
  await panel.getByRole('tab', { name: 'Code' }).click();
  return panel.locator('pre').first().innerText();
}
async function type({ page }, ways) {
  for (const way of ways) await page.keyboard.press(KEYS[way]);
}
/** Presses a button of a game's toolbar, which may be folded away. */
async function useTool({ button }, name) {
  if (!(await button(name).isVisible())) await button('More').click();
  await button(name).click();
}

test.each([
  ['play-a-maze--playground', 'cols'],
  ['play-a-maze--playground', 'rows'],
  ['play-a-maze--difficulty', 'size'],
])('in %s, the control %s changes the board and the code', async (id, name) => {
  const storybook = await open(id);
  const walls = await wallsOf(storybook);
  await controlOf(storybook, name).getByRole('slider').fill('7');
  await eventually(() => wallsOf(storybook)).not.toBe(walls);
  await eventually(() => codeOf(storybook)).toMatch(/size=\{(7|.*:7\b.*)\}/);
});

test.each([
  ['play-a-maze--difficulty', 'Hard', 'difficulty="hard"'],
  ['make-it-your-own--themes', 'New game', 'size={12}'],
  ['puzzles-from-rules--five-rules', 'Hard', 'difficulty="hard"'],
])('in %s, the code and the address give the board after %s', async (id, tool, attribute) => {
  const storybook = await open(id);
  const first = await wallsOf(storybook);
  await useTool(storybook, tool);
  await eventually(() => addressOf(storybook)).toContain('seed:');
  const [, seed] = /seed:(\w+)/.exec(addressOf(storybook));
  await eventually(() => codeOf(storybook)).toContain(`seed="${seed}"`);
  expect(await codeOf(storybook)).toContain(attribute);
  expect(await wallsOf(await open(addressOf(storybook)))).toBe(await wallsOf(storybook));

  await storybook.panel.getByRole('tab', { name: 'Controls' }).click();
  await storybook.panel.getByRole('button', { name: 'Reset controls' }).click();
  await eventually(() => wallsOf(storybook)).toBe(first);
});

test('a rule that is switched on in Controls joins the board, the code and the address', async () => {
  const storybook = await open('puzzles-from-rules--five-rules');
  await controlOf(storybook, 'minotaur').getByText('True').click();
  const minotaurs = () => storybook.story.locator('[data-part=piece][data-kind=minotaur]').count();
  await eventually(minotaurs).toBe(1);
  await eventually(() => codeOf(storybook)).toContain('rules={[ice(), portals(), minotaur()]}');
  await eventually(() => addressOf(storybook)).toContain('minotaur');
  await storybook.reload();
  await eventually(minotaurs).toBe(1);
});

test('the code of a drawing follows its controls, and a recipe opens on its own file', async () => {
  const storybook = await open('print-a-book--drawing&args=theme:neon');
  await storybook.select('make-it-your-own--a-lesson');
  await eventually(() => storybook.panel.innerText()).toContain('export function Lesson');
  await storybook.select('print-a-book--drawing');
  await controlOf(storybook, 'theme').getByRole('combobox').selectOption('paper');
  await eventually(() => codeOf(storybook)).toContain('theme="paper"');
});

test.each([
  ['an open map', 'layout:open;size:!undefined;monsters:!undefined;seed:pellets'],
  ['corridors', 'monsters:2;seed:halls'],
])('a classic chase on %s keeps its best over a reload', async (_, args) => {
  const storybook = await open(`more-games--pellet-chase&args=mode:classic;${args}`);
  const best = async () => +/Best\s*(\d+)/.exec(await storybook.part('status').textContent())[1];
  await storybook.part('board').focus();
  await eventually(
    async () => (await type(storybook, ['left', 'up', 'right']), best()),
  ).toBeGreaterThan(0);
  const reached = await best();
  await storybook.reload();
  await eventually(best).toBeGreaterThanOrEqual(reached);
});

test("the game is in Storybook's own address, for a reload, Back and another visitor", async () => {
  const storybook = await open('put-it-on-your-site--keep-in-url');
  await storybook.part('board').focus();
  await type(storybook, ['right', 'down']);
  await eventually(() => addressOf(storybook)).toContain('#game=');
  const scene = await sceneOf(storybook);
  await eventually(async () => sceneOf(await open(addressOf(storybook)))).toEqual(scene);
  await storybook.reload();
  expect(await sceneOf(storybook)).toEqual(scene);

  await storybook.select('put-it-on-your-site--share-a-link');
  await eventually(() => addressOf(storybook)).toContain('#maze=');
  const shared = await wallsOf(storybook);
  await storybook.page.getByRole('button', { name: /Light page/ }).click();
  await storybook.page.getByRole('option', { name: 'Dark page' }).click();
  await eventually(() => addressOf(storybook)).toMatch(/theme:dark.*#maze=[\w-]+$/);
  await storybook.reload();
  expect(await storybook.story.locator('.page.dark').count()).toBe(1);
  expect(await wallsOf(storybook)).toBe(shared);
  await storybook.page.goBack();
  await eventually(() => sceneOf(storybook)).toEqual(scene);
});

test('a shared maze does not follow the visitor into the Studio', async () => {
  const storybook = await open('draw-a-maze--studio');
  const own = await wallsOf(storybook);
  await storybook.select('put-it-on-your-site--share-a-link');
  await storybook.select('draw-a-maze--studio');
  expect(await wallsOf(storybook)).toBe(own);
});

test.each([
  ['A 404 page', 'put-it-on-your-site--not-found-page', 'put-it-on-your-site--in-a-dialog'],
  ['A race for two', 'play-a-maze--a-race-for-two', 'play-a-maze--without-sight'],
])('"%s" hears keys at once, and says when it no longer does', async (name, id, neighbour) => {
  const storybook = await open(neighbour);
  const { page, story } = storybook;
  const notice = story.getByText('Click here to play by keys.');
  await page.getByRole('link', { name }).click();
  await notice.waitFor({ state: 'attached' });
  await eventually(() => notice.isVisible()).toBe(false);
  expect(addressOf(storybook)).toContain(id);
  await type(storybook, ['right', 'down']);
  await eventually(() => story.locator('[data-status=playing]').count()).toBe(1);
  await page.getByRole('searchbox').click();
  await notice.click();
  await eventually(() => notice.isVisible()).toBe(false);
});

test('a phone that is turned keeps its sidebar within reach and its story in view', async () => {
  const { page, frame } = await open('make-it-your-own--themes', SIDEWAYS);
  await page.setViewportSize(UPRIGHT.viewport);
  await page.getByRole('button', { name: 'Open navigation menu' }).waitFor();
  await page.setViewportSize(SIDEWAYS.viewport);
  await eventually(() => frame().evaluate(() => [innerWidth, innerHeight > 300])).toEqual([
    844,
    true,
  ]);
});

test('a maze keeps its best over a reload', async () => {
  const storybook = await open('make-it-your-own--themes');
  const route = routeThrough({ size: 12, seed: 'garden' });
  await storybook.part('board').focus();
  await type(storybook, route);
  await storybook.part('dialog').waitFor();
  await storybook.reload();
  await eventually(() => storybook.part('dialog').textContent()).toMatch(/Best/);
});

test('a link of a dark Welcome opens its story dark, and Back returns', async () => {
  const { page, story } = await open('welcome--welcome');
  await page.getByRole('button', { name: /Light page/ }).click();
  await page.getByRole('option', { name: 'Dark page' }).click();
  await story.locator('.page.dark').getByRole('link', { name: 'Write your own' }).click();
  await story.locator('.page.dark .own-rule').waitFor();
  // A page from the back/forward cache has no load event, and Playwright loses its frames.
  await page.goBack({ waitUntil: 'commit' });
  await eventually(() =>
    page.evaluate(() => frames[0].document.querySelector('.front h1')?.textContent),
  ).toBe('react-maze-kit');
});

test('Reference has a table of props for each component that it names', async () => {
  const { page, story } = await open('welcome--welcome');
  await page.getByRole('link', { name: 'Reference' }).click();
  await story.getByRole('heading', { name: 'SlidingPuzzle' }).waitFor();
  const components = await story.getByRole('heading', { level: 2 }).count();
  await eventually(() => story.getByRole('table').count()).toBe(components);
});

test('a shape that a rule does not suit gives a message, and the next shape a board', async () => {
  const storybook = await open('puzzles-from-rules--five-rules');
  const shape = controlOf(storybook, 'shape').getByRole('combobox');
  await shape.selectOption('triangle');
  expect(await storybook.part('error').textContent()).toContain('With the rule "ice"');
  await shape.selectOption('hex');
  await storybook.part('board').waitFor();
});

test('with `levels`, a win at a difficulty leads to the next level, which outlasts a reload', async () => {
  const storybook = await open('play-a-maze--difficulty&args=levels:!true');
  await storybook.part('board').focus();
  await type(storybook, routeThrough({ size: 10, seed: 'three' }));
  await storybook.button('Next level').click();
  await eventually(() => storybook.part('status').textContent()).toMatch(/Level\s*2/);
  await storybook.reload();
  expect(await storybook.part('status').textContent()).toMatch(/Level\s*2/);
});
