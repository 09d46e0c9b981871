import { exitsOf } from 'react-maze-kit/core';

/**
 * The mean moves of a player that shares nothing with `effort`, for judging `challenge` on square
 * cells. It takes the passage that ends nearest the goal in a straight line, but one time in five
 * any; it sees dead ends of one cell and keeps out of them; and it retraces its way when stuck.
 *
 * @param {import('react-maze-kit/core').MazeGrid} grid
 */
export function simulatedMoves(grid, walks = 20) {
  const [goal] = grid.goals;
  const away = ({ x, y }) => Math.hypot(x - goal.x, y - goal.y);
  const known = new Map();
  const idOf = ({ x, y }) => y * grid.cols + x;
  function waysFrom(cell) {
    if (!known.has(idOf(cell))) {
      const ways = exitsOf(grid, cell)
        .map(({ to }) => to)
        .filter((to) => !away(to) || exitsOf(grid, to).length > 1);
      known.set(
        idOf(cell),
        ways.sort((a, b) => away(a) - away(b)),
      );
    }
    return known.get(idOf(cell));
  }
  let state = 20_250_101;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;

  let moves = 0;
  for (let walk = 0; walk < walks; walk++) {
    const seen = new Set([idOf(grid.start)]);
    for (const way = [grid.start]; away(way.at(-1)); moves++) {
      const ways = waysFrom(way.at(-1)).filter((to) => !seen.has(idOf(to)));
      const next = ways[random() < 0.2 ? Math.floor(random() * ways.length) : 0];
      if (next) {
        seen.add(idOf(next));
        way.push(next);
      } else {
        way.pop();
      }
    }
  }
  return moves / walks;
}

/** The share of all pairs, one from each list, in which the easier took no fewer moves than the harder. */
export const wrongOrderShare = (easier, harder) =>
  easier.reduce((wrong, moves) => wrong + harder.filter((other) => other <= moves).length, 0) /
  (easier.length * harder.length);
