export interface Clock {
  read(): number;
  set(elapsedMs: number): void;
  run(running: boolean): void;
}

export function createClock(startMs = 0): Clock {
  let banked = startMs;
  let since: number | null = null;
  const read = (): number => banked + (since === null ? 0 : performance.now() - since);
  return {
    read: () => Math.round(read()),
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
