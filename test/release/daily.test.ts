import { expect, test } from 'vitest';
import { checkDay, THREE_YEARS } from '../support/days';

test.each(['2027', '2028', '2029'])('every daily maze of %s keeps the promises', (year) => {
  const days = THREE_YEARS.filter((day) => day.startsWith(year));
  expect(days.length).toBeGreaterThan(360);
  for (const day of days) checkDay(day);
});
