import { exitsOf } from 'react-maze-kit/core';

const idOf = ({ x, y }) => `${x},${y}`;

/**
 * The moves of many modelled first tries at a square maze with coins and doors. The player plans
 * nothing: it heads in a straight line for the nearest thing to pick up, takes any turn one time in
 * five, retraces its way when stuck, and forgets the maze at each find. It is a model, not a study.
 *
 * @param {import('react-maze-kit/core').MazeGrid} grid
 */
export function newcomerMoves(grid, tries = 500) {
  let state = 20_250_101;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;

  return Array.from({ length: tries }, () => {
    let [left, moves, here] = [grid.items, 0, grid.start];
    const isLocked = (from, to) =>
      left.some(({ kind, door }) => {
        const ends = kind === 'key' ? [grid.doors[door].from, grid.doors[door].to].map(idOf) : [];
        return ends.includes(idOf(from)) && ends.includes(idOf(to));
      });
    for (;;) {
      const wanted = left.length ? left.map(({ cell }) => cell) : grid.goals;
      const away = ({ x, y }) => Math.min(...wanted.map((to) => Math.hypot(x - to.x, y - to.y)));
      const seen = new Set([idOf(here)]);
      for (const way = [here]; away(here); moves++) {
        const ways = exitsOf(grid, here)
          .map(({ to }) => to)
          .filter((to) => !seen.has(idOf(to)) && !isLocked(here, to))
          .sort((a, b) => away(a) - away(b));
        const next = ways[random() < 0.2 ? Math.floor(random() * ways.length) : 0];
        if (next) way.push(next);
        else way.pop();
        here = way.at(-1);
        seen.add(idOf(here));
      }
      if (!left.length) return moves;
      left = left.filter(({ cell }) => idOf(cell) !== idOf(here));
    }
  });
}
