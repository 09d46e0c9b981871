import { createListeners } from './listeners.js';

export interface EventBatch<Event> {
  add(event: Event): void;
  /** Runs some work. The outermost run ends by telling the listeners of all that was added. */
  readonly during: (work: () => void) => void;
  readonly subscribe: (listener: (events: Event[]) => void) => () => void;
}

/** Gathers the events of one input, so that a run of many cells is one sound and one announcement. */
export function createEventBatch<Event>(): EventBatch<Event> {
  const listeners = createListeners<[Event[]]>();
  const events: Event[] = [];
  let depth = 0;
  return {
    add: (event) => void events.push(event),
    during(work) {
      depth++;
      try {
        work();
      } finally {
        if (!--depth && events.length) listeners.call(events.splice(0));
      }
    },
    subscribe: listeners.add,
  };
}
