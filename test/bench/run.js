// Runs every part of the benchmark, or those named as arguments.
import { cpus } from 'node:os';
import { book } from './book.js';
import { browser } from './browser.js';
import { generators, solvers } from './core.js';
import { puzzles, rules } from './games.js';
import { maker, makerSeeds } from './maker.js';
import { memory } from './memory.js';
import { scaling } from './scaling.js';
import { search } from './search.js';
import { sizes } from './sizes.js';

const PARTS = {
  generators,
  rules,
  puzzles,
  solvers,
  maker,
  makerSeeds,
  search,
  memory,
  book,
  sizes,
  browser,
  scaling,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !PARTS[name]);
if (unknown)
  throw new Error(
    `There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`,
  );

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log('| Work | Target | Measured | Medians |\n|---|---|---|---|');
for (const name of names) await PARTS[name]();
