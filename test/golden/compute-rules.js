import { generateMaze } from 'react-maze-kit/core';
import { fingerprintOf, hash } from './compute.js';

const RING = ['XXXXX', 'XXXXX', 'XX.XX', 'XXXX.'];

/** Covers the items and the doors too, in their order. */
export const fingerprintWithRules = (grid) =>
  hash([
    fingerprintOf(grid),
    grid.items.map(({ kind, cell, door }) => [kind, cell.x, cell.y, door]),
    grid.doors.map(({ from, to }) => [from.x, from.y, to.x, to.y]),
  ]);

/** The boards of `coins`, `doors`, `challenge` and `weave`. Nothing here needs Node, so any engine can run it. */
export function computeRuleFingerprints() {
  const prints = {};
  const maze = (name, options) =>
    (prints[name] = fingerprintWithRules(generateMaze({ seed: 'golden', size: 12, ...options })));

  for (const shape of ['square', 'hex', 'triangle', 'circle']) {
    maze(`${shape} coins`, { shape, coins: 3 });
    maze(`${shape} doors`, { shape, doors: 2 });
    maze(`${shape} most items, loops, farthest`, {
      shape,
      coins: 8,
      doors: 4,
      loops: 0.6,
      goal: 'farthest',
    });
    for (const challenge of [0, 0.5, 1])
      maze(`${shape} challenge ${challenge}`, { shape, challenge });
    if (shape !== 'circle')
      maze(`${shape} masked`, { shape, mask: RING, coins: 2, doors: 3, challenge: 0.3 });
  }
  for (const algorithm of ['backtracker', 'kruskal', 'division']) {
    for (const weave of [0.4, 1]) maze(`${algorithm} weave ${weave}`, { algorithm, weave });
  }
  maze('corridor', { size: { cols: 9, rows: 1 }, coins: 2, doors: 3 });
  maze('large', { size: 100, coins: 8, doors: 4, weave: 0.5 });
  maze('everything', {
    size: 20,
    mask: RING,
    weave: 1,
    loops: 0.3,
    coins: 4,
    doors: 4,
    challenge: 0.8,
    goal: 'farthest',
  });
  return prints;
}
