import { expect, test } from 'vitest';
import { eventually, withBrowser } from '../support/browser';
import { GAMES, KEYS } from '../support/games';

const open = withBrowser();

/** Props under which a game's clock keeps a timer of its own. */
const RUNNING_ALARM = { Maze: { timeLimitMs: 600_000 } };

/** Keeps the set of timers and frame requests that are still to run. */
function watchTimers() {
  window.pending = new Set();
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, ...rest) => {
      const id = realStart(
        (...args) => (
          start !== 'setInterval' && window.pending.delete(start + id),
          callback(...args)
        ),
        ...rest,
      );
      window.pending.add(start + id);
      return id;
    };
    window[stop] = (id) => (window.pending.delete(start + id), realStop(id));
  }
}

test.each(GAMES)(
  '$name leaks no listener, timer, node or heap in 500 mounts',
  { timeout: 300_000 },
  async ({ name, props, there, realTime }) => {
    const { page, cdp } = await open(
      null,
      {},
      { before: (opened) => opened.evaluate(watchTimers) },
    );
    async function cycle(count) {
      const { pending, statuses } = await page.evaluate(
        async ([game, gameProps, key, times]) => {
          const reached = new Set();
          for (let at = 0; at < times; at++) {
            window.show(game, {
              ...gameProps,
              storageKey: 'leaks',
              controls: { keyboard: 'global' },
            });
            // A waiting game ignores a repeat, but a repeat is what holds an announcement back on a timer.
            for (const repeat of [false, true])
              document.body.dispatchEvent(
                new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, repeat }),
              );
            await null;
            reached.add(document.querySelector('[data-game]').dataset.status);
            // Every other game is left while it plays itself, if it can, since only then does it tick.
            const solve = at % 2 && document.querySelector('[data-action=solve]');
            if (solve) {
              solve.click();
              // The puzzle's solver needs a turn. No frame may show the game meanwhile, or Chromium may hold its nodes.
              document.body.hidden = true;
              await new Promise((resume) => setTimeout(resume));
              document.body.hidden = false;
              reached.add(document.querySelector('[data-game]').dataset.status);
            }
            window.clear();
            // A saved game would open where the last one stopped, and in the end be over.
            localStorage.clear();
          }
          window.log.length = 0;
          // React's development build keeps a measure of each render.
          performance.clearMeasures();
          return { pending: window.pending.size, statuses: [...reached] };
        },
        [name, { ...props, ...RUNNING_ALARM[name] }, KEYS[there], count],
      );
      expect(statuses).toEqual(realTime ? ['playing'] : ['playing', 'solving']);
      return pending;
    }
    async function measure() {
      // Chromium holds removed nodes until it has drawn a frame without them.
      await page.screenshot();
      for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
      return {
        ...(await cdp.send('Memory.getDOMCounters')),
        heap: (await cdp.send('Runtime.getHeapUsage')).usedSize,
      };
    }
    await cycle(200);
    const before = await measure();
    expect(await cycle(500)).toBe(0);
    let after;
    // On a busy machine the last games may be let go late. A leak never goes.
    await eventually(async () => {
      after = await measure();
      return ['jsEventListeners', 'nodes'].filter((count) => after[count] > before[count]);
    }).toEqual([]);
    // A single kept game is tens of kilobytes; what remains is the engine compiling hot code.
    expect((after.heap - before.heap) / 500).toBeLessThan(1000);
  },
);
