import { describe, expect, test } from 'vitest';
import { eventually, frames, PHONE, withBrowser } from '../support/browser';
import { GAMES, KEYS } from '../support/games';

const open = withBrowser();

/** Notes every audio context, and the state that it was in when each note was made. */
const listen = (page) =>
  page.evaluate(() => {
    Object.assign(window, { contexts: [], notes: [] });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
      createOscillator() {
        window.notes.push(this.state);
        return super.createOscillator();
      }
    };
  });
const audio = (page) =>
  page.evaluate(() => ({
    contexts: window.contexts.map(({ state }) => state),
    notes: window.notes,
  }));

describe.each(GAMES)('the sound of $name', ({ name, props, there, back, ending }) => {
  test('waits for a gesture, plays only while running, and ends with the component', async () => {
    const { page, part } = await open(name, { ...props, sound: true }, { before: listen });
    await frames(page);
    expect(await audio(page)).toEqual({ contexts: [], notes: [] });
    await part('board').press(KEYS[there]);
    await eventually(async () => (await audio(page)).contexts).toEqual(['running']);
    await part('board').press(KEYS[back]);
    await eventually(async () => new Set((await audio(page)).notes)).toEqual(new Set(['running']));
    await page.evaluate(() => window.clear());
    await eventually(async () => (await audio(page)).contexts).toEqual(['closed']);
  });

  test('opens only once the first key has had its frame, and not if the game has gone by then', async () => {
    const { page, part } = await open(name, { ...props, sound: true }, { before: listen });
    const countsAfter = (gone) =>
      part('board').evaluate(
        async (board, [key, gone]) => {
          board.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
          if (gone) window.clear();
          await new Promise(requestAnimationFrame);
          const inFrame = window.contexts.length;
          await new Promise((done) => setTimeout(done, 50));
          return [inFrame, window.contexts.length];
        },
        [KEYS[there], gone],
      );
    expect(await countsAfter(true)).toEqual([0, 0]);
    await page.evaluate((args) => window.show(...args), [name, { ...props, sound: true }]);
    expect(await countsAfter(false)).toEqual([0, 1]);
  });

  test('starts by touch too, and the button mutes it', async () => {
    const { page, button } = await open(
      name,
      { ...props, sound: true },
      { ...PHONE, before: listen },
    );
    await button(`Move ${there}`).tap();
    await eventually(async () => (await audio(page)).contexts).toEqual(['running']);
    await button('Sound').tap();
    const { notes } = await audio(page);
    await button(`Move ${back}`).tap();
    await frames(page, 20);
    expect(await audio(page)).toEqual({ contexts: ['closed'], notes });
  });

  test('gives real samples when it is rendered offline', async () => {
    const before = (page) =>
      page.evaluate(() => {
        window.offline = new OfflineAudioContext(1, 44100, 44100);
        Object.defineProperty(window.offline, 'state', { value: 'running' });
        window.AudioContext = function () {
          return Object.assign(window.offline, { resume: async () => {}, close: async () => {} });
        };
      });
    const { page, part, calls } = await open(name, { ...ending.props, sound: true }, { before });
    await part('board').press(KEYS[ending.last]);
    await eventually(() => calls(ending.callback)).toHaveLength(1);
    const { peak, tail, crossings } = await page.evaluate(async () => {
      const samples = (await window.offline.startRendering()).getChannelData(0);
      const loudest = (some) => some.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      return {
        peak: loudest(samples),
        tail: loudest(samples.slice(-4000)),
        crossings: samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0).length,
      };
    });
    expect([peak > 0.1, peak < 1, crossings > 100, tail]).toEqual([true, true, true, 0]);
  });
});

test('sound is on by default in Chase alone', async () => {
  const on = [];
  for (const { name } of GAMES)
    on.push(await (await open(name)).button('Sound').getAttribute('aria-pressed'));
  expect(on).toEqual(['false', 'true', 'false', 'false']);
});
