import { act, render } from '@testing-library/react';
import { Activity } from 'react';
import { beforeEach, vi } from 'vitest';

const PAGE_EVENTS = ['storage', 'visibilitychange', 'pagehide', 'pageshow'];
let active;
export const disk = { isFull: false };

/** All tabs share one document here, so each gets page events of its own. */
function separateTabs() {
  vi.useFakeTimers();
  disk.isFull = false;
  for (const target of [window, document]) {
    for (const method of ['addEventListener', 'removeEventListener']) {
      const real = target[method].bind(target);
      vi.spyOn(target, method).mockImplementation((type, ...rest) =>
        PAGE_EVENTS.includes(type) ? active.page[method](type, ...rest) : real(type, ...rest),
      );
    }
  }
  vi.spyOn(document, 'hidden', 'get').mockImplementation(() => active.isHidden);
  const { setItem } = Storage.prototype;
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (...args) {
    if (disk.isFull) throw new DOMException('full', 'QuotaExceededError');
    setItem.apply(this, args);
  });
}

export const withTabs = () => beforeEach(separateTabs);

export function openTab({ useGame, move }, options) {
  const tab = { page: new EventTarget(), isHidden: false, game: null, slid: 0 };
  function Game() {
    tab.game = useGame({ onMove: () => tab.slid++, ...options });
    return null;
  }
  const pageOf = (mode) => (
    <Activity mode={mode}>
      <Game />
    </Activity>
  );
  const within =
    (work) =>
    (...args) => {
      active = tab;
      act(() => void work(...args));
      return tab;
    };
  const fire = (type) => tab.page.dispatchEvent(new Event(type));
  const setHidden = (isHidden, type) => within(() => ((tab.isHidden = isHidden), fire(type)));
  active = tab;
  const view = render(pageOf('visible'), { reactStrictMode: true });
  return Object.assign(tab, {
    act: within((work) => work(tab.game)),
    step: within((pick) => move(tab.game, pick, tab)),
    play(count) {
      for (let at = 0; at < count; at++) tab.step(at);
      return tab;
    },
    hide: setHidden(true, 'visibilitychange'),
    show: setHidden(false, 'visibilitychange'),
    leave: setHidden(true, 'pagehide'),
    comeBack: setHidden(false, 'pageshow'),
    showSilently: within(() => (tab.isHidden = false)),
    hearOfStorage: within(() => fire('storage')),
    putAway: within(() => view.rerender(pageOf('hidden'))),
    bringOut: within(() => view.rerender(pageOf('visible'))),
    close: within(() => view.unmount()),
    /** The moves on screen, as `storedPlay` gives them. */
    playOf() {
      const { store } = tab.game._internals;
      return store.definition.saving
        .progressOf(store.get().state)
        .moves.map((each) => `${each} `)
        .join('');
    },
  });
}
