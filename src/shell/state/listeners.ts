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
