/* eslint-disable no-restricted-globals -- Date does only the calendar's sums here, and no clock is read. */
import { refuse } from './error.js';

const DAY_MS = 86_400_000;

/** Noon in UTC, which a formatter that is set to UTC shows as that day. */
export const dateOfDay = (day: string): Date => new Date(`${day}T12:00Z`);

export const addDays = (day: string, count: number): string =>
  new Date(dateOfDay(day).getTime() + count * DAY_MS).toISOString().slice(0, 10);

/** From 0 for Monday to 6 for Sunday. */
export const weekdayOf = (day: string): number => (dateOfDay(day).getUTCDay() + 6) % 7;

/** Goes up by one each Monday. */
export const weekNumberOf = (day: string): number =>
  Math.floor((dateOfDay(day).getTime() - dateOfDay('0001-01-01').getTime()) / (7 * DAY_MS));

export function checkDay(day: string): string {
  // An engine may read 30 February as 2 March.
  const isDay =
    typeof day === 'string' &&
    /^(?!0000)\d{4}-\d\d-\d\d$/.test(day) &&
    dateOfDay(day).getUTCDate() === Number(day.slice(8));
  return isDay ? day : refuse('day', 'a day of the calendar, such as "2027-03-14"', day);
}

function calendarIn(timeZone: string | undefined): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  } catch {
    refuse('timeZone', 'the name of a time zone, such as "Europe/Berlin" or "UTC"', timeZone);
  }
}

/** The day on which a moment falls, as `'2027-03-14'`. Without `timeZone`, it goes by the device's own. */
export function dayOf(date: Date | number, timeZone?: string): string {
  const isMoment =
    typeof date !== 'string' && date != null && !Number.isNaN(new Date(date).getTime());
  if (!isMoment) refuse('date', 'a valid Date, or a number of milliseconds', date);
  const parts = calendarIn(timeZone ?? undefined).formatToParts(date);
  const [year, month, day] = ['year', 'month', 'day'].map(
    (name) => parts.find(({ type }) => type === name)!.value,
  );
  return `${year.padStart(4, '0')}-${month}-${day}`;
}
