import { addDays, dayOf } from '../core/days.js';
import { createListeners, listen, allOf, onPageShown } from '../shell/listeners.js';
import { slotsFor, type Texts } from '../shell/storage/slots.js';
import { createWriteGuard } from '../shell/storage/writing.js';

// The layout of the history is in docs/daily.md.

export type DayResult = readonly [
  outcome: 'won' | 'won-late' | 'lost',
  moves: number,
  elapsedMs: number,
  stars: number,
];
export type DayEntry = DayResult | readonly [outcome: 'begun', startedAt: number];
export type Days = Readonly<Partial<Record<string, DayEntry>>>;

export const resultOf = (entry: DayEntry | undefined): DayResult | undefined =>
  entry?.[0] === 'begun' ? undefined : entry;

/** An attempt that runs over midnight has this long to count for its day. */
const GRACE_MS = 3_600_000;

/**
 * Whether an attempt counts for its own day. Once the next day has been played it is too late,
 * whatever the device's date says.
 */
export const isOnTime = (
  days: Days,
  day: string,
  startedAt: number,
  elapsedMs: number,
  timeZone?: string,
): boolean =>
  !days[addDays(day, 1)] && dayOf(startedAt + Math.max(0, elapsedMs - GRACE_MS), timeZone) <= day;

/** The day to open on: that of the latest attempt under way, unless it looks abandoned, and else today. */
export function dayToOpen(days: Days, now: number, timeZone?: string): string {
  const today = dayOf(now, timeZone);
  const [latest] = Object.entries(days)
    .flatMap(([day, entry]) =>
      entry?.[0] === 'begun' && day <= today ? { day, startedAt: entry[1] } : [],
    )
    .sort((a, b) => b.startedAt - a.startedAt);
  if (!latest) return today;
  const elapsedMs = now - latest.startedAt;
  const goesOn =
    elapsedMs < GRACE_MS || isOnTime(days, latest.day, latest.startedAt, elapsedMs, timeZone);
  return goesOn ? latest.day : today;
}

/** The days won in a row, each on its own date. Until today's attempt is over, the run may end yesterday. */
export function streakOf(days: Days, today: string): number {
  let day = resultOf(days[today]) ? today : addDays(today, -1);
  // A traveller may have played a later day already.
  while (day >= today && resultOf(days[addDays(day, 1)])) day = addDays(day, 1);
  let streak = 0;
  while (days[addDays(day, -streak)]?.[0] === 'won') streak++;
  return streak;
}

/** A day keeps its first entry, unless that is only a beginning. */
function merged(all: readonly Days[]): Days {
  const days: Record<string, DayEntry | undefined> = {};
  for (const [day, entry] of all.flatMap((each) => Object.entries(each))) {
    if (!days[day] || (!resultOf(days[day]) && resultOf(entry))) days[day] = entry;
  }
  return days;
}

/** The `storageKey` of one day's contest. */
export const keyOfDay = (storageKey: string, day: string): string => `${storageKey}/${day}`;

/** An attempt is ten times the size of its result, so only this many days of finished ones are kept. */
const KEPT_ATTEMPT_DAYS = 7;

function removeOldAttempts(storageKey: string, days: Days, latestDay: string): void {
  const prefix = keyOfDay(storageKey, '');
  const oldest = addDays(latestDay, -KEPT_ATTEMPT_DAYS);
  for (const key of Object.keys(localStorage)) {
    const day = key.startsWith(prefix) && key.slice(prefix.length).split('/')[0];
    if (day && day < oldest && resultOf(days[day])) localStorage.removeItem(key);
  }
}

/** What a visitor has played. If storage is blocked or full, it lasts as long as the page. */
export interface History {
  /** The same object for as long as nothing changes. */
  readonly read: () => Days;
  readonly subscribe: (listener: () => void) => () => void;
  add(day: string, entry: DayEntry): void;
}

export function historyFor(storageKey: string, onError: (error: Error) => void): History {
  const slots = slotsFor<Days>(`${storageKey}/history`, 'days');
  const listeners = createListeners();
  const tryWrite = createWriteGuard(onError);
  /** What this tab has added. Two tabs may write at the same instant, so it adds that again if it goes missing. */
  let own: Days = {};
  let last: { texts: Texts; own: Days; stored: Days; days: Days } | undefined;

  function readTexts(): Texts {
    try {
      return slots.read();
    } catch {
      return [];
    }
  }
  function refresh(): NonNullable<typeof last> {
    const texts = readTexts();
    if (last?.own !== own || texts.some((text, slot) => text !== last!.texts[slot])) {
      const stored = merged(slots.contentsOf(texts));
      last = { texts, own, stored, days: merged([stored, own]) };
    }
    return last;
  }
  function sync(): void {
    const { stored, days } = refresh();
    const unstored = Object.keys(own).filter((day) => days[day] !== stored[day]);
    if (
      unstored.length &&
      tryWrite(() => slots.replace((found) => slots.textOf(merged([...found, own]))))
    )
      removeOldAttempts(storageKey, refresh().stored, unstored[0]);
    listeners.call();
  }

  return {
    read: () => (last ?? refresh()).days,
    subscribe(listener) {
      refresh();
      return allOf(listeners.add(listener), listen(window, ['storage'], sync), onPageShown(sync));
    },
    add(day, entry) {
      own = merged([own, { [day]: entry }]);
      sync();
    },
  };
}
