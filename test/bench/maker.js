import { builtInRules, editMaze, generateMaze, solveTurns } from 'react-maze-kit/core';
import { brokenPromises } from '../core/naive-play.js';
import { median, race, report, timesText } from './measure.js';

const FIVE = builtInRules.map((make) => make());
const PAIRS = FIVE.flatMap((rule, at) => FIVE.slice(at + 1).map((other) => [rule, other]));
const CHALLENGES = [0, 0.3, 0.6, 1];
/** The median turns wanted at the least challenge, from and to, and at the greatest. */
const LENGTHS = { ice: [5, 10, 30], minotaur: [12, 22, 55] };

const turnsOf = (grid) => solveTurns(grid).length;

function lengths(rule) {
  const puzzles = CHALLENGES.map((challenge) =>
    Array.from({ length: 31 }, (_, seed) => generateMaze({ seed, challenge, rules: [rule] })),
  );
  const medians = puzzles.map((grids) => median(grids.map(turnsOf)));
  report(
    `${rule.name}: least rise in median turns between challenges ${CHALLENGES.join(', ')}`,
    Math.min(...medians.slice(1).map((turns, at) => turns - medians[at])),
    ['at least', 1],
    medians.join(', '),
  );
  if (LENGTHS[rule.name]) {
    const [least, most, hard] = LENGTHS[rule.name];
    report(`${rule.name}: median turns at challenge 0`, medians[0], ['at least', least]);
    report('The same', medians[0], ['at most', most]);
    report(`${rule.name}: median turns at challenge 1`, medians.at(-1), ['at least', hard]);
  }
  if (rule.name === 'minotaur') {
    const ratioOf = (grid) => turnsOf(grid) / turnsOf(editMaze(grid, { rules: [], pieces: [] }));
    report(
      'Turns of a hard Minotaur puzzle / of its walls without him',
      median(puzzles.at(-1).map(ratioOf)),
      ['at least', 2.5],
    );
  }
}

export function maker() {
  FIVE.forEach(lengths);
  const makers = FIVE.map((rule) => [
    rule.name,
    (seed) => generateMaze({ seed, challenge: 1, rules: [rule] }),
  ]);
  const { plain, ...times } = race(
    { plain: (seed) => generateMaze({ seed, size: 1000 }), ...Object.fromEntries(makers) },
    { rounds: 15 },
  );
  for (const [name, ms] of Object.entries(times)) {
    const detail = timesText({ [name]: ms, plain });
    report(
      `Making a hard ${name} puzzle / a plain 1000² maze`,
      ms / plain,
      ['at most', 12],
      detail,
    );
  }
}

/** With all its 1,000 seeds it takes over an hour. `MAZE_SEEDS` asks for fewer. */
export function makerSeeds() {
  const count = Number(process.env.MAZE_SEEDS ?? 1000);
  for (const rules of [...FIVE.map((rule) => [rule]), ...PAIRS]) {
    const failures = Array.from({ length: count }, (_, seed) => {
      try {
        const challenge = CHALLENGES[seed % CHALLENGES.length];
        const broken = brokenPromises(generateMaze({ seed, challenge, rules }), rules);
        return broken.length ? [`${seed}: ${broken}`] : [];
      } catch (error) {
        return [`${seed}: ${error.message}`];
      }
    }).flat();
    const names = rules.map(({ name }) => name).join(' and ');
    report(
      `Seeds of ${count} that fail for ${names}`,
      failures.length,
      ['at most', 0],
      failures[0],
    );
  }
}
