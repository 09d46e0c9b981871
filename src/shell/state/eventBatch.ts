import { createListeners } from './listeners.js';

export interface EventBatch<Event> {
  add(event: Event): void;
  /** Runs some work. The outermost run ends with `lastWork`, and then tells the listeners of all that was added. */
  readonly during: (work: () => void) => void;
  readonly subscribe: (listener: (events: Event[]) => void) => () => void;
}

/** Gathers the events of one input, so that a run of many cells is one sound and one announcement. */
export function createEventBatch<Event>(lastWork: () => void): EventBatch<Event> {
  const listeners = createListeners<[Event[]]>();
  const events: Event[] = [];
  let depth = 0;
  return {
    add: (event) => void events.push(event),
    during(work) {
      depth++;
      try {
        work();
        if (depth === 1) lastWork();
      } finally {
        if (!--depth) listeners.call(events.splice(0));
      }
    },
    subscribe: listeners.add,
  };
}
