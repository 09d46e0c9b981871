// Checks the built package against public mazes with known answers. See docs/formats.md.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { directionsOf, parseMaze, solveMaze } from 'react-maze-kit/core';

const folder = process.env.MAZE_DATA_DIR;
if (!folder || !['micromouse', 'movingai'].every((name) => existsSync(join(folder, name)))) {
  console.error(
    `Set MAZE_DATA_DIR to a folder that holds micromouse/ and movingai/; it is ${folder ? `"${folder}"` : 'unset'}.`,
  );
  process.exit(2);
}

const counts = { passed: 0, failed: 0 };

function check(name, expected, measure) {
  let actual;
  try {
    actual = measure();
  } catch (error) {
    actual = error;
  }
  if (actual === expected) return void counts.passed++;
  counts.failed++;
  console.error(`FAIL ${name}: expected ${expected}, got ${actual}`);
}

const grids = new Map();
function gridOf(...path) {
  const file = join(folder, ...path);
  if (!grids.has(file)) grids.set(file, parseMaze(readFileSync(file, 'utf8')));
  return grids.get(file);
}

/** The rows below a file's first line. A file with none is a failure, since it checks nothing. */
function rowsOf(...path) {
  const file = join(folder, ...path);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').trim().split(/\r?\n/).slice(1) : [];
  if (!lines.length) check(file, 'rows of answers', () => 'none');
  return lines.map((line) => line.split('\t'));
}

/** `directionsOf` throws unless each step of the path follows a passage. */
function describe(grid, ends) {
  const path = solveMaze(grid, ends);
  return `${grid.cols} x ${grid.rows}, ${path ? directionsOf(grid, path).length : 'no'} moves`;
}

for (const [file, cols, rows, moves] of rowsOf('micromouse', 'answers.tsv')) {
  check(file, `${cols} x ${rows}, ${moves} moves`, () => describe(gridOf('micromouse', file)));
}

const scenarios = readdirSync(join(folder, 'movingai')).filter((name) => name.endsWith('.scen'));
if (!scenarios.length) check('movingai', 'a .scen file', () => 'none');
for (const file of scenarios) {
  rowsOf('movingai', file).forEach(([, map, cols, rows, ...numbers], at) => {
    const [fromX, fromY, toX, toY, moves] = numbers.map(Number);
    check(`${file}, line ${at + 2}`, `${cols} x ${rows}, ${moves} moves`, () =>
      describe(gridOf('movingai', map), { from: { x: fromX, y: fromY }, to: { x: toX, y: toY } }),
    );
  });
}

console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed ? 1 : 0;
