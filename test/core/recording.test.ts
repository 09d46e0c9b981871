import fc from 'fast-check';
import {
  decodeMaze,
  editMaze,
  encodeMaze,
  exitsOf,
  generateMaze,
  readRecording,
  solveTurns,
  verifyRoute,
} from 'react-maze-kit/core';
import { expect, test } from 'vitest';
import { createBitWriter, writeList, writeNumber } from '../../src/core/bits';
import { mazeOf } from '../../src/core/grid';
import { writeRecording } from '../../src/core/recording';
import { forAll, grids, mutationsOf, wovenGrids } from './arbitraries';
import { gridsWithRules, room, ruleThat } from './puzzles';

const record = (grid, turns, timesMs, won = true) =>
  writeRecording(mazeOf(grid), { won, turns, timesMs });
function timesOf(gaps) {
  let time = 0;
  return gaps.map((gap) => (time += gap));
}
const steady = (turns) => turns.map((_, at) => 217 * at + 3);

const grid = generateMaze({ seed: 'tape', size: 8, coins: 2 });
const best = solveTurns(grid);
const recording = record(grid, best, steady(best));

test('a recording gives back its turns and their exact times, also on the grid from a share code', () => {
  const anyGrid = fc.oneof(
    fc.oneof(grids, wovenGrids).map((each) => ({ grid: each, rules: [] })),
    gridsWithRules,
  );
  let wins = 0;
  forAll(fc.tuple(anyGrid, fc.infiniteStream(fc.nat(4000))), ([{ grid, rules }, gaps]) => {
    const solution = solveTurns(grid);
    const turns = solution ?? [];
    const run = { won: !!solution, turns, timesMs: timesOf([...gaps.take(turns.length)]) };
    const text = writeRecording(mazeOf(grid), run);
    expect(text).toMatch(/^r1[\w-]+$/);
    for (const same of [grid, decodeMaze(encodeMaze(grid), { rules })])
      expect(readRecording(same, text)).toEqual(run);
    wins += +run.won;
  });
  expect(wins).toBeGreaterThan(50);
});

test('the order of the goals makes no other grid', () => {
  const goals = [
    { x: 2, y: 0 },
    { x: 1, y: 0 },
  ];
  const one = room(3, 1, { goals });
  const other = editMaze(one, { goals: [...goals].reverse() });
  expect(readRecording(other, record(one, ['right'], [5]))?.won).toBe(true);
});

test('200 turns take at most 600 characters however slow they are, and no time comes back shorter', () => {
  const waits = ruleThat({ canWait: true });
  const hex = editMaze(generateMaze({ seed: 1, size: 9, shape: 'hex' }), { rules: [waits] });
  const [{ direction: there, to }] = exitsOf(hex, hex.start);
  const back = exitsOf(hex, to).find((exit) => exit.to.x + exit.to.y === 0).direction;
  const turns = Array.from({ length: 50 }, () => [there, 'wait', 'wait', back]).flat();
  const gaps = fc
    .nat(23)
    .chain((bits) => fc.array(fc.noBias(fc.nat(2 ** bits)), { minLength: 200, maxLength: 200 }));
  forAll(gaps, (each) => {
    const timesMs = timesOf(each);
    const text = record(hex, turns, timesMs, false);
    expect(text.length).toBeLessThanOrEqual(600);
    const errors = readRecording(hex, text).timesMs.map((time, at) => time - timesMs[at]);
    const meanGap = timesMs.at(-1) / 200;
    expect(Math.min(...errors)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...errors)).toBeLessThanOrEqual(meanGap < 2000 ? 0 : meanGap / 500);
  });
});

test('a very long run gets coarser times, so that it can still be read', () => {
  const turns = Array.from({ length: 60_000 }, (_, at) => (at % 2 ? 'left' : 'right'));
  const hall = room(3, 1, {});
  expect(readRecording(hall, record(hall, turns, steady(turns), false)).turns).toHaveLength(60_000);
});

test('a recording that is cut anywhere, or changed in any way, gives null', () => {
  for (let length = 0; length < recording.length; length++)
    expect(readRecording(grid, recording.slice(0, length))).toBeNull();
  forAll(
    mutationsOf(fc.constant(recording), 'Aar10_-=+/%é'),
    ([changed, whole]) => expect(readRecording(grid, changed) === null).toBe(changed !== whole),
    2000,
  );
});

test('a recording fits no other grid, even one on which its turns win', () => {
  const easier = editMaze(grid, { items: [] });
  const turns = solveTurns(easier);
  const moved = editMaze(easier, { goals: [...easier.goals, { x: 7, y: 0 }] });
  expect(verifyRoute(moved, turns)).toBe(true);
  expect(readRecording(moved, record(easier, turns, steady(turns)))).toBeNull();
});

test('turns that the maze does not allow, or a win that is not reached, give null under a sound checksum', () => {
  expect(readRecording(grid, record(grid, ['up'], [1], false))).toBeNull();
  expect(readRecording(grid, record(grid, ['wait'], [1], false))).toBeNull();
  const short = best.slice(0, -1);
  expect(readRecording(grid, record(grid, short, steady(short)))).toBeNull();
  expect(readRecording(grid, record(grid, short, steady(short), false)).won).toBe(false);
});

test('any bits under sound checksums give null or a run that the maze allows', () => {
  const open = room(2, 2, {});
  const header = atob(
    record(open, [], [], false).slice(2).replaceAll('-', '+').replaceAll('_', '/'),
  ).slice(4, 8);
  let runs = 0;
  const turns = fc.array(fc.constantFrom(0, 2, 2, 4, 4, 6, 9), { maxLength: 2 });
  forAll(
    fc.tuple(fc.boolean(), fc.oneof(turns, fc.nat(2 ** 31 - 2)), fc.uint8Array({ maxLength: 4 })),
    ([won, listOrLength, rest]) => {
      const writer = createBitWriter();
      for (const character of header) writer.write(character.charCodeAt(0), 8);
      writer.write(won);
      (Array.isArray(listOrLength) ? writeList : writeNumber)(writer, listOrLength);
      for (const byte of rest) writer.write(byte, 8);
      const run = readRecording(open, `r1${writer.toText()}`);
      if (!run) return;
      runs++;
      expect(run.timesMs).toEqual(run.timesMs.filter(Number.isSafeInteger).sort((a, b) => a - b));
      expect(run.timesMs).toHaveLength(run.turns.length);
      if (run.won) expect(verifyRoute(open, run.turns)).toBe(true);
    },
    3000,
  );
  expect(runs).toBeGreaterThan(10);
});

test('white space round a recording is passed over, up to the limit of 100,000 characters', () => {
  expect(readRecording(grid, ` ${recording}\r\n`).turns).toEqual(best);
  expect(readRecording(grid, recording.padEnd(100_000))).not.toBeNull();
  expect(readRecording(grid, recording.padEnd(100_001))).toBeNull();
});

test('what is no string gives null, and a bad grid throws', () => {
  for (const other of [undefined, null, 7, [recording], {}])
    expect(readRecording(grid, other)).toBeNull();
  expect(() => readRecording({}, recording)).toThrow('grid must be a MazeGrid');
});
