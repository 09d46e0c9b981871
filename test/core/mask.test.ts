import fc from 'fast-check';
import { analyzeMaze, cellsOf, generateMaze, type MazeOptions } from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { keyOf, refusalOf } from '../support/invariants';
import { forAll, masks } from './arbitraries';

function outlineOf(options: Omit<MazeOptions, 'seed'>): string[] {
  const grid = generateMaze({ seed: 1, ...options });
  const rows = Array.from({ length: grid.rows }, () => Array(grid.cols).fill('.'));
  for (const { x, y } of cellsOf(grid)) rows[y][x] = 'X';
  return rows.map((row) => row.join(''));
}

describe('the outline', () => {
  it('has a cell for each X, in either case and in rows of any length', () => {
    expect(outlineOf({ mask: ['XxX', 'X', ' '] })).toEqual(['XXX', 'X..', '...']);
  });

  it('is scaled so that a numeric size is its longer side', () => {
    expect(outlineOf({ mask: ['XXX', 'X..'], size: 6 })).toEqual([
      'XXXXXX',
      'XXXXXX',
      'XX....',
      'XX....',
    ]);
    expect(outlineOf({ mask: ['X', 'X'], size: 4 })).toEqual(['XX', 'XX', 'XX', 'XX']);
  });

  it('is stretched to a size with two sides', () => {
    expect(outlineOf({ mask: ['XX', 'X.'], size: { cols: 6, rows: 2 } })).toEqual([
      'XXXXXX',
      'XXX...',
    ]);
  });

  it('keeps every X on every shape', () => {
    forAll(fc.tuple(masks, fc.constantFrom('square', 'hex', 'triangle')), ([mask, shape]) => {
      expect(outlineOf({ mask, shape }).join('/')).toMatch(new RegExp(`^${mask.join('/')}$`));
    });
  });
});

describe('islands', () => {
  it('are joined where they come closest', () => {
    expect(outlineOf({ mask: ['X.....X', 'XX...XX', 'X.....X'] })).toEqual([
      'X.....X',
      'XXXXXXX',
      'X.....X',
    ]);
  });

  it('get one bridge each, and no more', () => {
    const cells = outlineOf({ mask: ['XX.XX', 'XX.XX', '.....', 'XX.XX', 'XX.XX'] }).join('');
    expect(cells.replaceAll('.', '')).toHaveLength(16 + 3);
  });
});

describe('the default start and goal', () => {
  it('move to the nearest cells that exist', () => {
    const { start, goals } = generateMaze({ seed: 1, mask: ['...X', '.XXX', 'XXX.', 'X...'] });
    expect([start, ...goals].map(keyOf)).toEqual(['1,1', '2,2']);
  });

  it('differ whenever there are two cells', () => {
    forAll(masks, (mask) => {
      const { cells, solutionMoves } = analyzeMaze(generateMaze({ seed: 1, mask }));
      expect(solutionMoves! > 0).toBe(cells > 1);
    });
  });
});

describe('a random walk', () => {
  const winding = Array.from({ length: 151 }, (_, y) =>
    y % 2 ? (y % 4 === 1 ? 'X'.padStart(151) : 'X') : 'X'.repeat(151),
  );

  it.each(['wilson', 'aldous-broder'] as const)(
    'by %s gives up on a long thin mask, and names a faster algorithm',
    (algorithm) => {
      const error = refusalOf(() => generateMaze({ seed: 1, algorithm, mask: winding }));
      expect(error.code).toBe('too-slow');
      expect(error.message).toContain('"kruskal"');
    },
  );

  it('is not needed: kruskal carves that mask', () => {
    expect(
      analyzeMaze(generateMaze({ seed: 1, algorithm: 'kruskal', mask: winding })).solutionMoves,
    ).toBeGreaterThan(11_000);
  });

  it.each(['wilson', 'aldous-broder'] as const)(
    'by %s covers the thinnest plain grid',
    (algorithm) => {
      const grid = generateMaze({ seed: 1, algorithm, size: { cols: 1, rows: 2048 } });
      expect(analyzeMaze(grid).solutionMoves).toBe(2047);
    },
  );
});
