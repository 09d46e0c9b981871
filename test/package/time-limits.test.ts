import { generateMaze } from 'react-maze-kit';
import { expect, test } from 'vitest';
import { LIMIT_MS, MAZE } from '../../stories/recipes/prizeDesk';
import { AWholeGame } from '../../stories/Play.stories';
import { newcomerMoves } from '../support/newcomer.js';

/** Taps on the arrows, with no key held and no swipe. */
const MOVES_A_SECOND = 2;

test.each([
  ['Coins, keys and a clock', AWholeGame.args],
  ['A promotion', { ...MAZE, seed: 'roast', timeLimitMs: LIMIT_MS }],
])('a modelled newcomer wins "%s" in four first tries out of five', (_, props) => {
  const tries = newcomerMoves(generateMaze(props));
  const wins = tries.filter((moves) => (1000 * moves) / MOVES_A_SECOND < props.timeLimitMs);
  expect(wins.length / tries.length).toBeGreaterThan(0.8);
});
