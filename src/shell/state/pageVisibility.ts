import { allOf, listen } from './listeners.js';

/** Calls `listener` when the page is hidden or unloaded. A phone may end a hidden page with no further word. */
export const onPageHidden = (listener: () => void): (() => void) =>
  allOf(
    listen(document, ['visibilitychange'], () => document.hidden && listener()),
    listen(window, ['pagehide'], listener),
  );

/** Calls `listener` when the player comes back from another tab or window. */
export const onPageShown = (listener: () => void): (() => void) =>
  allOf(
    listen(document, ['visibilitychange'], () => document.hidden || listener()),
    listen(window, ['focus'], listener),
  );
