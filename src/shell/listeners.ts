export interface Listeners<Args extends unknown[]> {
  /** Returns the way to remove the listener. */
  readonly add: (listener: (...args: Args) => void) => () => void;
  readonly call: (...args: Args) => void;
}

export function createListeners<Args extends unknown[] = []>(): Listeners<Args> {
  const listeners = new Set<(...args: Args) => void>();
  return {
    add(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    call: (...args) => listeners.forEach((listener) => listener(...args)),
  };
}

/** One way to stop several things. */
export const allOf =
  (...stops: (() => void)[]): (() => void) =>
  () =>
    stops.forEach((stop) => stop());

/** Listens to some events, and returns the way to stop. */
export function listen(
  target: EventTarget,
  types: readonly string[],
  listener: (event: Event) => void,
  capture = false,
): () => void {
  for (const type of types) target.addEventListener(type, listener, capture);
  return () => types.forEach((type) => target.removeEventListener(type, listener, capture));
}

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

/** Tells whenever an element leaves the screen or comes back. jsdom has no such observer. */
export function watchOnScreen(
  element: Element,
  listener: (isOnScreen: boolean) => void,
): () => void {
  const Observer = element.ownerDocument.defaultView?.IntersectionObserver;
  const observer = Observer && new Observer((entries) => listener(entries.at(-1)!.isIntersecting));
  observer?.observe(element);
  return () => {
    observer?.disconnect();
    listener(true);
  };
}

/** Calls the host. What it throws is reported as uncaught, and does not break off the game's work. */
export function callHost(call: () => void): void {
  try {
    call();
  } catch (error) {
    (globalThis.reportError ?? console.error)(error);
  }
}
