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

/** Calls `listener` when the player comes back from another tab, or by Back from another page. */
export const onPageShown = (listener: () => void): (() => void) =>
  allOf(
    listen(document, ['visibilitychange'], () => document.hidden || listener()),
    listen(window, ['pageshow'], listener),
  );

/** Runs an effect whenever an element leaves the screen, and cleans up when it is back. jsdom has no such observer. */
export function whileOffScreen(element: Element, effect: () => () => void): () => void {
  const Observer = element.ownerDocument.defaultView?.IntersectionObserver;
  let cleanUp: (() => void) | undefined;
  const observer =
    Observer &&
    new Observer((entries) => {
      cleanUp?.();
      cleanUp = entries.at(-1)!.isIntersecting ? undefined : effect();
    });
  observer?.observe(element);
  return () => {
    observer?.disconnect();
    cleanUp?.();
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
