/** The time played. */
export interface Clock {
  readonly read: () => number;
  isRunning(): boolean;
  /** Stops the clock at a time. */
  set(elapsedMs: number): void;
  run(running: boolean): void;
}

export function createClock(startMs: number): Clock {
  let banked = startMs;
  let since: number | null = null;
  const read = (): number => banked + (since === null ? 0 : performance.now() - since);
  return {
    read: () => Math.round(read()),
    isRunning: () => since !== null,
    set(elapsedMs) {
      banked = elapsedMs;
      since = null;
    },
    run(running) {
      banked = read();
      since = running ? performance.now() : null;
    },
  };
}
