import { expect, test } from 'vitest';
import { withBrowser } from '../support/browser';

const open = withBrowser();

/** For each game: props to pick from, some of them bad. */
const CHOICES = {
  Maze: {
    size: [undefined, 1, 3, 6, 60, { cols: 2, rows: 5 }, 0],
    shape: ['square', 'square', 'hex', 'triangle', 'circle'],
    loops: [0, 0.5],
    fog: [false, true],
    theme: [undefined, 'hedge'],
    weave: [0, 0, 0, 1],
    doors: [0, 0, 2],
    coins: [0, 1, 3, 9],
    timeLimitMs: [undefined, 400, 2000, 60_000],
    levels: [false, true],
    showSolution: [false, true],
    visibleCells: [undefined, 5],
  },
  Chase: {
    size: [undefined, 5, 7, 2],
    mode: ['classic', 'arcade'],
    layout: ['open', 'maze'],
    monsters: [0, 4, 8, 8],
    speed: [3, 10],
  },
  Snake: {
    size: [8, 9, 12],
    wrap: [false, true],
    autoplay: [false, true],
    foodCount: [1, 30],
    speed: [3, 10],
  },
  SlidingPuzzle: {
    size: [2, 3, { cols: 3, rows: 2 }, 8, 11],
    autoStart: [false, true, true],
    showNumbers: [false, true],
  },
};

/** Runs in the page, with scripted events, since 10,000 real ones would take too long. */
async function monkey([name, ownChoices, actions]) {
  let state = 20_261_225;
  const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
  const pick = (items) => items[below(items.length)];
  // New game draws its seeds from here, so that its boards are the same in every run.
  let seeds = 0;
  crypto.getRandomValues = (words) => words.fill(seeds++);
  const app = document.getElementById('app');
  const all = (selector) => [...app.querySelectorAll(selector)];
  const part = (partName) => app.querySelector(`[data-part=${partName}]`);
  const choices = {
    ...ownChoices,
    seed: [undefined, 1, 2],
    paused: [false, false, false, false, true],
    storageKey: [undefined, 'monkey'],
    sound: [false, false, false, true],
    controls: [
      undefined,
      undefined,
      { keyboard: 'global' },
      { dialog: false },
      { toolbar: ['restart', 'undo'] },
    ],
  };
  let props = { onExit() {}, size: ownChoices.size[2] };
  let statsWhenShown;
  function show() {
    const rules = props.rules?.map((rule) => window.kit[rule]());
    window.show(name, rules ? { ...props, rules } : props);
    statsWhenShown = part('status')?.textContent;
  }

  function pointer(target, type, x, y) {
    const init = {
      bubbles: true,
      cancelable: true,
      pointerId: 1,
      pointerType: 'touch',
      isPrimary: below(9) > 0,
      clientX: x,
      clientY: y,
    };
    target.dispatchEvent(new PointerEvent(`pointer${type}`, init));
  }
  const key = (keys) => () => {
    const code = pick(keys);
    const init = {
      key: code,
      code,
      bubbles: true,
      cancelable: true,
      shiftKey: !below(5),
      repeat: !below(5),
    };
    (below(4) ? (part('board') ?? app) : document.activeElement).dispatchEvent(
      new KeyboardEvent('keydown', init),
    );
  };
  function touch() {
    const target = pick([part('board'), part('player'), ...all('[data-part=pad] button')]);
    if (!target) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    pointer(target, 'down', x + width / 2, y + height / 2);
    for (let moves = below(4); moves--;)
      pointer(target, 'move', x + below(300) - 100, y + below(300) - 100);
    pointer(target, pick(['up', 'up', 'cancel']), x, y);
  }
  const press = () =>
    pick(all('button, [data-tile]'))?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  function change() {
    const prop = pick(Object.keys(choices));
    props = { ...props, [prop]: pick(choices[prop]) };
    show();
  }
  function hide() {
    app.hidden = !below(3);
    Object.defineProperty(document, 'hidden', { value: app.hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    document.activeElement.blur();
  }
  const remount = () => (window.clear(), show());
  const steer = key([
    'ArrowUp',
    'ArrowRight',
    'ArrowDown',
    'ArrowLeft',
    'KeyQ',
    'KeyE',
    'KeyZ',
    'KeyC',
  ]);
  // Time passes when the monkey says, so that how far a game gets does not depend on the machine.
  const [requests, timers] = [new Map(), new Map()];
  const realTimeout = setTimeout;
  // Ids begin above those of the real timers, which may still be cleared.
  let [now, lastId] = [0, 1e6];
  window.requestAnimationFrame = (callback) => (requests.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (request) => requests.delete(request);
  // The clock is taken only where it decides the game. The puzzle's solver needs one that runs, to give up.
  if (choices.timeLimitMs) {
    performance.now = () => now;
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now + 1 });
    window.setTimeout = (callback, ms = 0, ...args) => {
      timers.set(++lastId, { due: now + ms, run: () => callback(...args) });
      return lastId;
    };
    window.clearTimeout = (timer) => timers.delete(timer);
  }
  function frame() {
    for (let frames = 1 + below(5); frames--;) {
      now += 50;
      for (const [timer, { due, run }] of [...timers])
        if (due <= now && timers.delete(timer)) run();
      for (const [request, callback] of [...requests]) if (requests.delete(request)) callback(now);
    }
    return new Promise((resume) => realTimeout(resume));
  }
  const weighted = [
    [steer, 50],
    [touch, 15],
    [press, 8],
    [key([...'uhvplm?+- ', 'Escape', ...(choices.rules ? '..' : '')]), 6],
    [change, 5],
    [hide, 1],
    [remount, 1],
    [frame, 14],
  ];
  const kinds = weighted.flatMap(([act, weight]) => Array(weight).fill(act));

  const statuses = new Set();
  function brokenMaze(status, isOnGoal) {
    const stats = part('status').textContent;
    const [, held = 0, coins = 0] = /(\d)\/(\d) coin/.exec(stats) ?? [];
    const isShut = held < coins;
    const isTimeUp = !!props.timeLimitMs && /\b0:00\b/.test(stats);
    const loss = window.log.splice(0).find(({ callback }) => callback === 'onLose');
    if (isOnGoal && isShut) statuses.add('on a shut goal');
    if (status === 'won' && coins > 0) statuses.add('won with coins');
    if (loss) statuses.add(`lost to ${loss.cause}`);
    if (all('[data-part=coin]').length > coins - held) return 'a coin both held and on the board';
    if (loss?.rule) statuses.add(`lost to ${loss.rule}`);
    if (app.querySelector('[data-kind=minotaur]')) {
      const [player, minotaur] = [part('player'), app.querySelector('[data-kind=minotaur]')].map(
        ({ dataset }) => `${dataset.x},${dataset.y}`,
      );
      return (status === 'lost') !== (player === minotaur) && 'a meeting and the loss disagree';
    }
    if (loss && loss.elapsedMs !== props.timeLimitMs)
      return 'a loss at another time than the limit';
    // A game that was saved with no time left opens so, and is lost at the first input.
    const waits = isTimeUp && stats === statsWhenShown;
    if (!waits && (status === 'lost') !== isTimeUp)
      return `the clock and the loss disagree: ${status}, ${stats}`;
    return (status === 'won') !== (isOnGoal && !isShut) && 'the goal and the win disagree';
  }

  function broken() {
    const { status } = app.firstChild.dataset;
    if (part('error')) return part('board') && 'an error beside a board';
    const cells = (partName) =>
      all(`[data-part=${partName}]`).map(({ dataset }) => `${dataset.x},${dataset.y}`);
    const tiles = cells('tile');
    if (/NaN|undefined|Infinity/.test(app.innerHTML)) return 'a bad number in the markup';
    if (all('[data-part=dialog]').length > 1) return 'two panels';
    if (props.paused && !['paused', 'won', 'lost'].includes(status)) return 'play while paused';
    if (name === 'SlidingPuzzle') {
      const inOrder = all('[data-tile]')
        .map(({ dataset }) => dataset.y * 100 + +dataset.x)
        .every((place, at, places) => !at || place > places[at - 1]);
      return new Set(tiles).size < tiles.length
        ? 'two tiles on a cell'
        : status === 'won' && !inOrder && 'won out of order';
    }
    const [player, ...more] = cells('player');
    // A timed maze is hidden while its clock is stopped.
    const isStopped = status === 'paused' || !!part('dialog');
    if (props.timeLimitMs && isStopped && !part('walls')) return !!player && 'half hidden';
    if (!player || more.length) return 'not one player';
    if (name === 'Maze') return brokenMaze(status, cells('goal').includes(player));
    if (name === 'Snake') return cells('food').includes(player) && 'food on the head';
    return (
      props.mode !== 'arcade' &&
      (status === 'lost') !== cells('monster').includes(player) &&
      'a meeting and the loss disagree'
    );
  }

  show();
  for (let done = 0; done < actions; done++) {
    await pick(kinds)();
    // React renders a scripted event's changes in a microtask.
    await null;
    statuses.add(app.firstChild.dataset.status ?? 'error');
    const fault = broken();
    if (fault) return { done, fault, props: JSON.stringify(props) };
  }
  return { done: actions, statuses: [...statuses] };
}

test.each(Object.keys(CHOICES))(
  '%s stands 10,000 random actions',
  { timeout: 600_000 },
  async (name) => {
    const { page } = await open(null);
    const reached = [
      'ready',
      'playing',
      'paused',
      'error',
      ...{
        Maze: ['won', 'solving', 'lost to time'],
        Chase: ['lost'],
        Snake: ['lost', 'solving'],
        SlidingPuzzle: ['won', 'solving'],
      }[name],
    ];
    expect(await page.evaluate(monkey, [name, CHOICES[name], 10_000])).toEqual({
      done: 10_000,
      statuses: expect.arrayContaining(reached),
    });
  },
);

// Among all the choices above, few games are small and long enough for a monkey to finish.
test('a small Maze with coins and a clock stands 3,000 random actions', async () => {
  const { page } = await open(null);
  const choices = {
    size: [3, { cols: 4, rows: 2 }, { cols: 3, rows: 2 }],
    goal: [
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ],
    coins: [1, 2],
    timeLimitMs: [200, 400, 2000, 60_000],
  };
  expect(await page.evaluate(monkey, ['Maze', choices, 3000])).toEqual({
    done: 3000,
    statuses: expect.arrayContaining(['on a shut goal', 'won with coins', 'lost to time']),
  });
});

test('a Maze with rules stands 2,000 random actions', { timeout: 600_000 }, async () => {
  const { page } = await open(null);
  const choices = {
    size: [6, 5, 5],
    rules: [['ice'], ['minotaur'], ['minotaur', 'portals'], ['oneWay', 'switches']],
    challenge: [0, 0.3],
    fog: [false, true],
    levels: [false, true],
  };
  expect(await page.evaluate(monkey, ['Maze', choices, 2000])).toEqual({
    done: 2000,
    statuses: expect.arrayContaining(['solving', 'lost to minotaur']),
  });
});
