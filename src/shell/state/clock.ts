export interface Clock {
  read(): number;
  set(elapsedMs: number): void;
  /** While it runs with an alarm, it calls `ring` at that time. */
  run(running: boolean, alarmMs?: number): void;
}

export function createClock(startMs: number, ring: () => void): Clock {
  let banked = startMs;
  let since: number | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const read = (): number => banked + (since === null ? 0 : performance.now() - since);
  return {
    read: () => Math.round(read()),
    set(elapsedMs) {
      banked = elapsedMs;
      since = null;
    },
    run(running, alarmMs) {
      banked = read();
      since = running ? performance.now() : null;
      clearTimeout(timer);
      if (running && alarmMs !== undefined) timer = setTimeout(ring, Math.ceil(alarmMs - banked));
    },
  };
}
