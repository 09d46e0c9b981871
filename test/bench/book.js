import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { figure, median, report } from './measure.js';

const JOB = fileURLToPath(new URL('book-job.js', import.meta.url));
const HEAP_MB = 512;
const [FEW, MANY] = [50, 500];
const ROUNDS = 3;

function alone(count) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${HEAP_MB}`, JOB, count],
    { encoding: 'utf8' },
  );
  if (stderr.includes('heap out of memory')) return { ms: Infinity, peakMb: Infinity };
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** The two sizes take turns, so that whatever else the machine does falls on both alike. */
export function book() {
  const rounds = Array.from({ length: ROUNDS }, () => [alone(FEW), alone(MANY)]);
  const medians = (name) => [0, 1].map((at) => median(rounds.map((round) => round[at][name])));
  for (const [work, name, unit] of [
    ['Time', 'ms', 'ms'],
    ['Peak memory', 'peakMb', 'MB'],
  ]) {
    const [few, many] = medians(name);
    const detail = `${figure(many)} ${unit}, ${figure(few)} ${unit}`;
    report(
      `${work} of a bound PDF of ${MANY} mazes / of ${FEW}`,
      many / few,
      ['at most', MANY / FEW],
      detail,
    );
  }
  report(`Peak MB of that PDF of ${MANY} mazes, in a heap of ${HEAP_MB} MB`, medians('peakMb')[1], [
    'at most',
    HEAP_MB,
  ]);
}
