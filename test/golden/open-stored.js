import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import * as kit from 'react-maze-kit';
import { createShelf } from '../../stories/recipes/shelf';

// Opens what visitors have stored, through the public API. It needs a page, but nothing of Node.

/** JSON cannot hold a rule, so a sample names each one. */
const optionsOf = ({ rules, ...options }) => ({
  ...options,
  rules: rules?.map((name) => kit[name]()),
});

function factsOfGame(game, { contest }) {
  const { status, seed, level, position, moves, pieces, best, result } = game;
  const elapsedMs = game.getElapsedMs();
  return {
    status,
    seed,
    level,
    position,
    moves,
    pieces,
    best,
    code: kit.encodeMaze(game.grid),
    route: game.getRoute().join(' '),
    // A contest's clock runs on while this looks at it.
    ...(contest && !result ? { minutes: Math.floor(elapsedMs / 60_000) } : { elapsedMs }),
    ...(result && {
      turns: result.turns.join(' '),
      rule: result.rule,
      recording: result.recording,
    }),
  };
}

/** Props through which a daily maze tells what it shows, and the way to read that off its page. */
function dailyWatcher() {
  const told = {};
  const props = {
    labels: { streak: (days) => String((told.streak = days)) },
    renderActions({ day, moves, elapsedMs, recording }) {
      told.result = { day, moves, elapsedMs, recording };
      return null;
    },
  };
  const weekOn = (page) =>
    [...page.querySelectorAll('[data-outcome]')].map(({ dataset }) => dataset.outcome);
  return [props, (page) => ({ ...told, week: weekOn(page) })];
}

function factsOfShelf(shelf) {
  const { open, grid, mazes } = shelf.getState();
  return { open: open.name, code: kit.encodeMaze(grid), mazes };
}

function whileShown(element, look) {
  const page = document.body.appendChild(document.createElement('div'));
  const root = createRoot(page);
  flushSync(() => root.render(element));
  const facts = look(page);
  root.unmount();
  page.remove();
  return facts;
}

const OPENERS = {
  maze(props) {
    let game;
    const Host = () => void (game = kit.useMaze(optionsOf(props)));
    return whileShown(createElement(Host), () => factsOfGame(game, props));
  },
  daily(props) {
    const [watching, factsOn] = dailyWatcher();
    return whileShown(createElement(kit.DailyMaze, { ...props, ...watching }), factsOn);
  },
  studio: () => factsOfShelf(createShelf(() => kit.blankMaze({ size: 3 }))),
};

/** What a sample of stored.json opens as, at its own moment and with its own storage. */
export function openStored({ opens, props, now, storage = {} }) {
  const realNow = Date.now;
  Date.now = () => Date.parse(now);
  for (const name of ['localStorage', 'sessionStorage']) {
    window[name].clear();
    for (const [key, text] of Object.entries(storage[name] ?? {})) window[name].setItem(key, text);
  }
  try {
    return JSON.parse(JSON.stringify(OPENERS[opens](props)));
  } finally {
    Date.now = realNow;
    localStorage.clear();
    sessionStorage.clear();
  }
}
