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
