// What `memory.js` measures. Each job runs in a process of its own, and prints one number.
import { writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  blankMaze,
  defineRule,
  editMaze,
  generateMaze,
  mazeToSvg,
  solveMaze,
  solveTurns,
} from 'react-maze-kit/core';

const MB = 1e6;

async function bytesInUse() {
  globalThis.gc();
  // Buffers are freed a little after the collection that finds them dead.
  await sleep(50);
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** What is still in use after some work, while its result lives. */
async function bytesKeptBy(work) {
  const before = await bytesInUse();
  globalThis.result = await work();
  return (await bytesInUse()) - before;
}

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const withItems = (size, seed) => generateMaze({ size, seed, loops: 0.5, coins: 8, doors: 4 });

function solved(grid) {
  solveMaze(grid);
  return grid;
}

/** A function that shows one of our components, by name, in a page of jsdom. */
async function openPage() {
  const { JSDOM } = await import('jsdom');
  const { window } = new JSDOM('<main></main>', { pretendToBeVisual: true });
  Object.assign(globalThis, { window, document: window.document, IS_REACT_ACT_ENVIRONMENT: true });
  globalThis.navigator ??= window.navigator;
  const { act, createElement } = await import('react');
  const { createRoot } = await import('react-dom/client');
  const components = await import('react-maze-kit');
  const root = createRoot(window.document.querySelector('main'));
  return async (name, props) => {
    await act(() => root.render(createElement(components[name], props)));
    const refusal = window.document.querySelector('[data-part="error"]');
    if (refusal) throw new Error(refusal.textContent);
  };
}

/** One cell in three is missing, and no two of those touch, which gives hexagons more walls than a full board has. */
const holes = (size) =>
  times(size, (y) => times(size, (x) => ((x + 2 * (y % 2)) % 3 ? 'X' : '.')).join(''));

const JOBS = {
  async bytesPerCell() {
    const make = (seed) => solved(generateMaze({ seed, size: 1000 }));
    make(-1);
    return (await bytesKeptBy(() => times(10, make))) / (10 * 1000 ** 2);
  },

  async solvedGrids() {
    return (await bytesKeptBy(() => times(20, (seed) => solved(withItems(128, seed))))) / MB;
  },

  async editorHistory() {
    const show = await openPage();
    const grid = withItems(128, 1);
    const taken = [...grid.goals, ...grid.items.map(({ cell }) => cell)];
    const starts = times(256, (at) => ({ x: at % 16, y: Math.floor(at / 16) }))
      .filter((cell) => !taken.some(({ x, y }) => x === cell.x && y === cell.y))
      .slice(0, 201);
    const edit = async () => {
      for (const start of starts) await show('MazeEditor', { grid: editMaze(grid, { start }) });
    };
    return (await bytesKeptBy(edit)) / MB;
  },

  async book() {
    const show = await openPage();
    const mazes = times(15, (seed) => ({ grid: withItems(256, seed) }));
    return (await bytesKeptBy(() => show('MazeBook', { mazes, answers: true }))) / MB;
  },

  peakToSolve(options) {
    solveMaze(generateMaze({ seed: 1, ...options }));
    return process.resourceUsage().maxRSS / 1024;
  },

  peakToGiveUp(kind, hasCoin) {
    const stateOf =
      {
        objects: (steps) => ({ steps }),
        'long text': (steps) => ({ steps, padding: '迷'.repeat(9000) }),
      }[kind] ?? ((steps) => steps);
    const endless = (at) =>
      defineRule({
        name: `endless ${at}`,
        words: { help: '' },
        start: () => stateOf(0),
        enter: ({ state, to }) => ({ state: stateOf((state.steps ?? state) + 1 + to.x * 4099) }),
        allowsWin: () => false,
      });
    const rules = times(kind === 'fifteen rules' ? 15 : 1, endless);
    const items = hasCoin ? [{ kind: 'coin', cell: { x: 1, y: 0 } }] : [];
    try {
      solveTurns(editMaze(blankMaze({ size: 64, walls: 'none' }), { rules, items }));
    } catch (error) {
      if (error.code === 'too-slow') return process.resourceUsage().maxRSS / 1024;
    }
    throw new Error('The search did not give up.');
  },

  svgFile(options, look) {
    const mask = options.mask === 'holes' ? holes(options.size) : undefined;
    const svg = mazeToSvg(generateMaze({ seed: 1, ...options, mask }), look);
    writeFileSync(devNull, svg);
    return svg.length / MB;
  },
};

const [job, inputs] = process.argv.slice(2);
process.stdout.write(String(await JOBS[job](...JSON.parse(inputs))));
