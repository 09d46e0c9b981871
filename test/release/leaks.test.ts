import { expect, test } from 'vitest';
import { withBrowser } from '../support/browser';
import { GAMES, KEYS } from '../support/games';

const open = withBrowser();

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
  async ({ name, props, there }) => {
    const { page, cdp } = await open(
      null,
      {},
      { before: (opened) => opened.evaluate(watchTimers) },
    );
    async function cycle(count) {
      const pending = await page.evaluate(
        async ([game, gameProps, key, times]) => {
          for (let at = 0; at < times; at++) {
            window.show(game, {
              ...gameProps,
              storageKey: 'leaks',
              controls: { keyboard: 'global' },
            });
            document.body.dispatchEvent(
              new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, repeat: true }),
            );
            await null;
            window.clear();
          }
          window.log.length = 0;
          // React's development build keeps a measure of each render.
          performance.clearMeasures();
          return window.pending.size;
        },
        [name, props, KEYS[there], count],
      );
      // Chromium holds removed nodes until it has drawn a frame without them.
      await page.screenshot();
      for (let pass = 0; pass < 3; pass++) await cdp.send('HeapProfiler.collectGarbage');
      return {
        pending,
        ...(await cdp.send('Memory.getDOMCounters')),
        heap: (await cdp.send('Runtime.getHeapUsage')).usedSize,
      };
    }
    const [before, after] = [await cycle(200), await cycle(500)];
    expect([after.pending, after.jsEventListeners, after.nodes]).toEqual([
      0,
      before.jsEventListeners,
      before.nodes,
    ]);
    // A single kept game is tens of kilobytes; what remains is the engine compiling hot code.
    expect((after.heap - before.heap) / 500).toBeLessThan(1000);
  },
);
