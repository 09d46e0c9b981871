import { expect, test } from 'vitest';
import { factsOfCode, factsOfDay, factsOfRecording } from './compute-puzzles.js';
import { codes, days, recordings } from './puzzles.json';

// Add to the record; never change what is in it.

test.each(days)('the daily maze of $day is as it always was', ({ day, name, ...facts }) => {
  expect(factsOfDay(day, name)).toEqual(facts);
});

test.each(Object.entries(codes))(
  'share code 3 of %s opens, and is written the same',
  (_, facts) => {
    expect(factsOfCode(facts.code)).toEqual(facts);
  },
);

test.each(Object.entries(recordings))('the recording of %s is read', (_, sample) => {
  expect(factsOfRecording(sample.code, sample.recording)).toEqual(sample.run);
});
