import { randomUUID } from 'node:crypto';
import { builtInRules } from 'react-maze-kit';
import { METHODS } from '../../locales/samples';
import { KEYS, routeThrough } from '../../support/games';

const RULES = builtInRules.map((make) => make().name);
const SMALL = { seed: 'a', size: 4 };
const FULL = { seed: 'a', coins: 8, doors: 4, weave: 0.5, fog: true, timeLimitMs: 90_000 };
const EDITOR_REFUSALS = [
  ...['blocksHelp', 'sideHelp', 'outerWall', 'bridgeWall', 'cellTaken', 'lastGoal', 'coinLimit'],
  ...['doorLimit', 'needsDoor', 'needsFloor', 'nothingToErase', 'nothingToGrow', 'sizeLimit'],
  ...['otherEndNext', 'linkNext', 'cannotLink'],
];

/**
 * Runs in the page. Functions cannot be sent there, so labels and rules go by their names. A text that
 * play seldom brings up is put by `says` in place of a label that stands where it would.
 */
function showInPage([name, { rules, says, gridOptions, dayOptions, ...props }, lang]) {
  const { kit, LANGUAGES } = window;
  const labels = { ...LANGUAGES[lang].labels };
  for (const [label, text] of Object.entries(says ?? {}))
    labels[label] = typeof labels[label] === 'function' ? () => text : text;
  if (gridOptions) props.grid = kit.generateMaze(gridOptions);
  if (dayOptions) props.getOptions = () => dayOptions;
  const made = rules && { rules: rules.map((rule) => kit[rule]()) };
  if (document.querySelector('.rmk')) window.clear();
  window.show(name, { ...props, ...made, labels, lang, autoFocus: true, onExit() {} });
}

/** What a scene does to a page in one language. */
export function actionsOn(page, lang) {
  const click = (locator) => locator.last().dispatchEvent('click');
  return {
    show: (name, props = {}) => page.evaluate(showInPage, [name, props, lang]),
    press: (selector) => click(page.locator(selector)),
    pressNamed: (name) => click(page.getByRole('button', { name, exact: true })),
    async walk(route) {
      await page.locator('[data-part=board]').focus();
      for (const direction of route) await page.keyboard.press(KEYS[direction]);
    },
    ended: () => page.waitForSelector('[data-status=won], [data-status=lost]'),
  };
}

/** Together these show every component and panel. Each calls `look` with the name of what is on show. */
export const SCENES = {
  async games({ show, press, look }) {
    for (const [scene, name, props] of [
      ['maze', 'Maze', { difficulty: 'easy' }],
      ['full maze', 'Maze', { ...FULL, size: 50, levels: true }],
      ['hexagons', 'Maze', { seed: 'a', shape: 'hex' }],
      ['five rules', 'Maze', { seed: 'a', size: 7, challenge: 0, rules: RULES }],
      ['chase', 'Chase', { mode: 'arcade', layout: 'maze' }],
      ['snake', 'Snake', { wrap: true }],
      ['puzzle', 'SlidingPuzzle', { seed: 'a', autoStart: true }],
    ]) {
      await show(name, props);
      await look(scene);
      await press('[data-part=toolbar] [aria-expanded]');
      await look(`${scene}, More`);
      await press('[data-action=help]');
      await look(`${scene}, Help`);
    }
  },

  async panels({ show, press, walk, ended, look }) {
    for (const name of ['Chase', 'Snake']) {
      await show(name);
      await walk(['down']);
      await press('[data-action=pause]');
      await look(`${name} paused`);
    }
    await show('Snake', { size: 8, speed: 3 });
    await walk(['right']);
    await ended();
    await look('snake lost');
    await show('SlidingPuzzle');
    await look('puzzle before Start');
    await press('[data-action=exit]');
    await look('exit question');
    await show('SlidingPuzzle', { size: 2, seed: '39', autoStart: true });
    await walk(['left']);
    await ended();
    await look('puzzle won');
  },

  async messages({ page, labels, show, walk, look }) {
    const helps = RULES.map((rule) => labels.rules[rule].help);
    for (const text of [
      ...helps.flatMap((first, at) => helps.slice(at + 1).map((second) => `${first} ${second}`)),
      ...[labels.coinsRule(8), labels.clockRule(90_000), labels.doorsRule, labels.bridgesRule],
      ...[labels.fogRule, labels.growTo(120), labels.cornerKeysHelp],
    ]) {
      await show('Maze', { ...SMALL, says: { mazeHelp: text } });
      await look('advice');
    }
    for (const text of [
      ...[0, 1, 2, 3].map((door) => labels.locked('down-left', labels.key(door))),
      ...[labels.noWinLeft, labels.coinsLeft(8)],
    ]) {
      await show('Maze', { gridText: 'S.#G', says: { noRoute: text } });
      await walk(['right']);
      await page.keyboard.press('h');
      await look('remark');
    }

    const [score, bestScore] = [labels.score(12_500), labels.bestScore(12_500)];
    await show('Chase', { mode: 'arcade', says: { score, bestScore } });
    await look('a high score');
    await show('Maze', { ...FULL, levels: true, says: { moves: labels.moves(1250) } });
    await look('many moves');
  },

  async results({ labels, show, press, pressNamed, walk, ended, look }) {
    await show('Maze', { ...SMALL, levels: true, storageKey: randomUUID() });
    await walk(routeThrough(SMALL));
    await ended();
    await look('result');
    await press('[data-action=restart]');
    await press('[data-action=hint]');
    await walk(routeThrough(SMALL));
    await ended();
    await look('result with bests');
    await pressNamed(labels.route);
    await look('route');
  },

  async contests({ page, labels, show, press, pressNamed, walk, ended, look }) {
    await show('Maze', { ...FULL, size: 12, contest: true });
    await look('contest cover');
    await pressNamed(labels.start);
    await press('[data-action=give-up]');
    await look('give up question');
    await show('Maze', { ...SMALL, contest: true });
    await pressNamed(labels.start);
    await walk(routeThrough(SMALL));
    await ended();
    const { recording } = await page.evaluate(() => window.log.findLast((call) => call.recording));
    await show('MazeReplay', { gridOptions: SMALL, recording });
    await look('replay');
  },

  async daily({ page, labels, show, press, pressNamed, walk, ended, look }) {
    await show('DailyMaze', { storageKey: randomUUID(), dayOptions: SMALL });
    await page.waitForSelector('[data-part=dialog] button');
    await look('daily cover');
    await pressNamed(labels.start);
    await walk(routeThrough(SMALL));
    await ended();
    await look('daily result');
    await press('[data-action=archive]');
    await look('archive');
    await pressNamed(labels.earlierMonth);
    await press('.rmk-calendar > button');
    await look('cover of a past day');
  },

  async lab({ page, labels, show, pressNamed, look }) {
    await show('MazeLab', { solver: 'wall-follower', startAt: 'search', size: 40, loops: 1 });
    await pressNamed(labels.heatMap);
    await page.locator('.rmk-timeline').press('End');
    await look('lab');
    const longest = METHODS.map(labels.explain).sort((a, b) => b.length - a.length)[0];
    await show('MazeLab', { ...SMALL, says: { explain: longest } });
    await look('lab explaining');
  },

  async editorTools({ page, labels, show, pressNamed, look }) {
    for (const [scene, props] of [
      ['editor', {}],
      ['editor with rules', { rules: RULES }],
    ]) {
      await show('MazeEditor', props);
      const tools = page.getByRole('group', { name: labels.tools }).locator('button');
      for (const tool of await tools.all()) {
        await tool.dispatchEvent('click');
        await look(scene);
      }
    }
    await pressNamed(labels.size);
    await look('editor sizing');
  },

  async editorMessages({ labels, show, look }) {
    for (const name of EDITOR_REFUSALS) {
      await show('MazeEditor', { says: { toolHelp: labels[name] } });
      await look('editor refusing');
    }
    for (const [verdict, more] of [
      [labels.winnable(128), labels.cellsCutOff(99)],
      [labels.winnable(128), labels.mayGetStuck],
      [labels.winnable(128), `${labels.canGetStuck} ${labels.cellsCutOff(99)}`],
    ]) {
      await show('MazeEditor', { says: { unwinnable: verdict, cellsCutOff: more } });
      await look('verdict');
    }
    for (const winnable of [labels.tooSlow, labels.ruleFailed]) {
      await show('MazeEditor', { gridOptions: SMALL, says: { winnable } });
      await look('verdict');
    }
  },

  async book({ show, look }) {
    await show('MazeBook', { mazeOptions: Array(6).fill(SMALL), perPage: 6, answers: true });
    await look('book');
  },
};
