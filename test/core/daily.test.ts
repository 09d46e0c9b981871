import { dailyOptions, dayOf, encodeMaze, generateMaze } from 'react-maze-kit/core';
import { expect, test } from 'vitest';
import { checkDay, THREE_YEARS } from '../support/days';

test.each([
  ['2027-03-14T23:30Z', 'UTC', '2027-03-14'],
  ['2027-03-14T23:30Z', 'Europe/Berlin', '2027-03-15'],
  ['2027-03-14T04:59Z', 'America/New_York', '2027-03-13'],
  ['2027-03-15T04:00Z', 'America/New_York', '2027-03-15'],
  ['2028-02-28T18:15Z', 'Asia/Kathmandu', '2028-02-29'],
  ['2027-12-31T10:00Z', 'Pacific/Kiritimati', '2028-01-01'],
])('%s in %s falls on %s', (moment, timeZone, day) => {
  expect([dayOf(new Date(moment), timeZone), dayOf(Date.parse(moment), timeZone)]).toEqual([
    day,
    day,
  ]);
});

test("with no time zone, the day is the device's own", () => {
  expect(dayOf(new Date(2027, 2, 14, 23, 59))).toBe('2027-03-14');
  expect(dayOf(new Date(2027, 2, 15, 0, 0))).toBe('2027-03-15');
});

test('a bad date, time zone, day or name is refused by name', () => {
  for (const date of [new Date(NaN), '2027-03-14', undefined, null, NaN, {}])
    expect(() => dayOf(date)).toThrow(/^date must be/);
  expect(() => dayOf(0, 'Berlin')).toThrow(
    'timeZone must be the name of a time zone, such as "Europe/Berlin" or "UTC"; got "Berlin".',
  );
  for (const day of ['2027-02-29', '2027-13-01', '2027-3-14', '14.03.2027', '', new Date(), 5])
    expect(() => dailyOptions(day)).toThrow(/^day must be/);
  expect(() => dailyOptions('2027-03-14', 'news')).toThrow(/^options must be/);
  expect(() => dailyOptions('2027-03-14', { name: 4 })).toThrow(/^name must be/);
});

// The release tests check every day of three years.
test.each([0, 7])(
  'the week from day %i has seven kinds of maze, longer each day until the ice of Sunday',
  (first) => {
    const days = THREE_YEARS.slice(first, first + 7);
    const turns = days.slice(0, 6).map((day) => checkDay(day, 'gazette'));
    expect(turns).toEqual([...new Set(turns)].sort((a, b) => a - b));
    const options = days.map((day) => ({ ...dailyOptions(day), seed: '' }));
    expect(new Set(options.map((each) => JSON.stringify(each))).size).toBe(7);
    expect(options[6].rules.map(({ name }) => name)).toContain('ice');
  },
);

test('each day and each name has a maze of its own, and keeps it', () => {
  const codeOf = (day, name) => encodeMaze(generateMaze(dailyOptions(day, { name })));
  const codes = [
    codeOf('2028-02-28'),
    codeOf('2028-02-28', 'a'),
    codeOf('2028-02-28', 'b'),
    codeOf('2028-02-29'),
    codeOf('2028-03-13'),
  ];
  expect(new Set(codes).size).toBe(5);
  expect(codeOf('2028-02-28', 'a')).toBe(codes[1]);
});
