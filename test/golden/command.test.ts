import { expect, it } from 'vitest';
import { manifestOf } from '../../scripts/embed-manifest.js';
import { book, riseOf } from '../../src/cli/book';
import { flagOf, readArguments } from '../../src/cli/command';
import { maze } from '../../src/cli/maze';
import { risingMazes } from '../../src/cli/rising';
import { solve } from '../../src/cli/solve';
import { fingerprintOf } from '../../src/core/fingerprint';
import { mazeOf } from '../../src/core/grid';
import { books, flags } from './command.json';
import elements from './elements.json';

// Add to the records; never change what is in them.

const namesOf = (all: { name: string }[]) => all.map(({ name }) => name).sort();

it.each(Object.entries({ maze, solve, book }))(
  '%s has the flags that it always had',
  (name, command) => {
    expect(Object.keys(command.flags).map(flagOf).sort()).toEqual(flags[name]);
  },
);

it.each(Object.entries(books))('book %s has the mazes that it always had', (line, recorded) => {
  const { values } = readArguments('book', book, line.split(' '));
  const mazes = risingMazes(riseOf(values, values.seed, values.count));
  const next = () => fingerprintOf(mazeOf(mazes.next().value));
  expect(Array.from({ length: values.count }, next)).toEqual(recorded);
});

// test/browser/embed.test.ts holds the real elements to this manifest.
it('the elements have the tags, attributes, properties and events that they always had', () => {
  const declared = manifestOf(['maze', 'chase', 'snake', 'puzzle'])
    .modules.flatMap(({ declarations }) => declarations)
    .map(({ tagName, attributes, members, events }) => [
      tagName,
      { attributes: namesOf(attributes), properties: namesOf(members), events: namesOf(events) },
    ]);
  expect(Object.fromEntries(declared)).toEqual(elements);
});
