import { callHost } from './callHost.js';

export interface CallbackQueue {
  add(call: () => void): void;
  /** Makes the calls that wait, unless one is being made: the rest then follow when it returns. */
  flush(): void;
}

/** Rules run at once, but the host hears of things in their order, even if its callbacks act. */
export function createCallbackQueue(): CallbackQueue {
  const calls: (() => void)[] = [];
  let flushing = false;
  return {
    add: (call) => void calls.push(call),
    flush() {
      if (flushing) return;
      flushing = true;
      for (let call; (call = calls.shift());) callHost(call);
      flushing = false;
    },
  };
}
