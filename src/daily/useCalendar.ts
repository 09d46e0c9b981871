'use client';
import { useEffect, useMemo, useState } from 'react';
import { dayOf } from '../core/days.js';
import { useHydrating } from '../shell/hooks.js';
import { allOf, onPageShown } from '../shell/listeners.js';
import { dayToOpen, type Days } from './history.js';

const MINUTE_MS = 60_000;
/** No day is longer, whatever a country does to its clocks. */
const LONGEST_DAY_MINUTES = 50 * 60;

/** The minutes until the next day, rounded up. They are searched for, since a day may have 23 or 25 hours. */
export function minutesLeftOfDay(now: number, timeZone?: string): number {
  const today = dayOf(now, timeZone);
  const minute = Math.floor(now / MINUTE_MS);
  let [early, late] = [0, LONGEST_DAY_MINUTES];
  while (late - early > 1) {
    const middle = (early + late) >> 1;
    if (dayOf((minute + middle) * MINUTE_MS, timeZone) > today) late = middle;
    else early = middle;
  }
  return late;
}

/** The present time, as of each full minute and each return to the page, and a way to read it anew. */
function useNow(): [now: number, refresh: () => void] {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
    }
    function tick(): void {
      setNow(Date.now());
      wait();
    }
    // A hidden `<Activity>` may have kept the state for hours.
    timer = setTimeout(tick);
    return allOf(onPageShown(tick), () => clearTimeout(timer));
  }, []);
  return [now, () => setNow(Date.now())];
}

export interface Calendar {
  readonly today: string;
  readonly minutesLeft: number;
  /** The day whose maze is shown. */
  readonly day: string;
  readonly open: (day: string) => void;
  /** Looks at the clock, and returns whether it is still `today`. A timer may be late after sleep. */
  readonly confirmToday: () => boolean;
}

/** Which day to show. It is null on a server, which cannot know the visitor's. */
export function useCalendar(days: Days, timeZone: string | undefined): Calendar | null {
  const [now, refresh] = useNow();
  const [shown, setShown] = useState<{ today: string; day: string }>();
  const today = useMemo(() => dayOf(now, timeZone), [now, timeZone]);
  const minutesLeft = useMemo(() => minutesLeftOfDay(now, timeZone), [now, timeZone]);
  if (useHydrating()) return null;

  const day = shown?.today === today ? shown.day : dayToOpen(days, now, timeZone);
  if (shown?.today !== today) setShown({ today, day });
  return {
    today,
    minutesLeft,
    day,
    open: (wanted) => setShown({ today, day: wanted }),
    confirmToday() {
      refresh();
      return dayOf(Date.now(), timeZone) === today;
    },
  };
}
