import fc from 'fast-check';
import {
  cellsOf,
  exitsOf,
  generateMaze,
  parseMaze,
  type MazeGrid,
  type MazeItem,
  type MazeOptions,
} from 'react-maze-kit/core';
import { ALGORITHMS, ANY_SHAPE, keyOf, SHAPES } from '../support/invariants';

/** Checks a property on the same inputs in every run. */
export function forAll<T>(inputs: fc.Arbitrary<T>, check: (input: T) => void, numRuns = 100): void {
  fc.assert(
    fc.property(inputs, (input) => void check(input)),
    { seed: 1, numRuns },
  );
}

const between = (min: number, max: number) => fc.integer({ min, max });

/** Rows of equal length, drawn from the given characters. */
const tableOf = (characters: string) =>
  fc
    .tuple(between(1, 8), between(1, 8))
    .chain(([cols, rows]) =>
      fc.array(
        fc.string({ unit: fc.constantFrom(...characters), minLength: cols, maxLength: cols }),
        { minLength: rows, maxLength: rows },
      ),
    );

export const masks = tableOf('X..').filter(
  (rows) => rows[0].length > 1 && rows.join().includes('X'),
);

export const mazeOptions: fc.Arbitrary<MazeOptions> = fc
  .record({
    seed: fc.nat(),
    shape: fc.constantFrom(...SHAPES),
    algorithm: fc.constantFrom(...ANY_SHAPE),
    loops: fc.constantFrom(0, 0, 0.3, 1),
    size: fc.record({ cols: between(2, 10), rows: between(1, 8) }),
    mask: fc.option(masks, { nil: undefined, freq: 2 }),
  })
  .map(({ size, mask, ...options }) =>
    options.shape === 'circle'
      ? { ...options, size: size.rows }
      : mask
        ? { ...options, mask }
        : { ...options, size },
  );

export const generatedGrids = mazeOptions.map(generateMaze);

/** Blocks with any number of goals, which may be out of reach. */
export const blockGrids = fc
  .tuple(tableOf('......####G'), fc.nat())
  .filter(([rows]) => rows.join('').split('.').length > 2)
  .map(([rows, pick]) => {
    const text = rows.join('\n');
    const open = [...text.matchAll(/\./g)];
    const at = open[pick % open.length].index;
    return parseMaze(`${text.slice(0, at)}S${text.slice(at + 1)}`);
  });

/** Walls at random, so with loops, closed rooms and several goals. */
export const walledGrids = fc
  .tuple(between(1, 7), between(1, 7), fc.nat(), fc.infiniteStream(fc.noBias(between(0, 9))))
  .map(([cols, rows, pick, dice]) => {
    const roll = (): number => dice.next().value;
    const lines = [`+${'--+'.repeat(cols)}`];
    for (let y = 0; y < rows; y++) {
      let [cells, posts] = ['|', '+'];
      for (let x = 0; x < cols; x++) {
        cells += y * cols + x === pick % (cols * rows) ? 'S' : ' ';
        cells += (roll() ? ' ' : 'G') + (x === cols - 1 || roll() < 4 ? '|' : ' ');
        posts += y === rows - 1 || roll() < 4 ? '--+' : '  +';
      }
      lines.push(cells, posts);
    }
    return parseMaze(lines.join('\n'));
  });

export const grids = fc.oneof(generatedGrids, blockGrids, walledGrids);

export const wovenOptions: fc.Arbitrary<MazeOptions> = fc
  .record({
    seed: fc.nat(),
    algorithm: fc.constantFrom(...ALGORITHMS),
    weave: fc.constantFrom(0.4, 1),
    loops: fc.constantFrom(0, 0, 0.5),
    size: fc.record({ cols: between(6, 10), rows: between(6, 9) }),
    goal: fc.constantFrom(undefined, 'farthest' as const),
    mask: fc.constantFrom(undefined, ['XXX.', 'XXXX', '.XXX']),
  })
  .filter(({ mask, algorithm }) => !mask || ANY_SHAPE.includes(algorithm));

export const wovenGrids = wovenOptions.map(generateMaze);

/** Any grid with items and doors put anywhere, as by hand: out of reach, behind their own door, on a loop. */
export const editedGrids = fc
  .tuple(
    fc.oneof(grids, wovenGrids),
    between(0, 4),
    between(0, 4),
    fc.infiniteStream(fc.noBias(fc.nat())),
  )
  .map(([grid, coins, doorCount, dice]): MazeGrid => {
    const takeFrom = <T>(list: T[]): T => list.splice(dice.next().value % list.length, 1)[0];
    const ends = [grid.start, ...grid.goals].map(keyOf);
    const free = [...cellsOf(grid)].filter((cell) => !ends.includes(keyOf(cell)));
    const passages = [...cellsOf(grid)]
      .flatMap((from) => exitsOf(grid, from).map(({ to }) => ({ from, to })))
      .filter(({ from, to }) => keyOf(from) < keyOf(to));
    const length = Math.min(doorCount, passages.length, free.length);
    const doors = Array.from({ length }, () => takeFrom(passages));
    const items = doors.map((_, door): MazeItem => ({ kind: 'key', cell: takeFrom(free), door }));
    while (coins-- && free.length) items.unshift({ kind: 'coin', cell: takeFrom(free) });
    return { ...grid, items, doors };
  });

/** Texts in which up to four stretches are dropped, replaced or added to. */
export const mutationsOf = (
  texts: fc.Arbitrary<string>,
  characters: string,
): fc.Arbitrary<[string, string]> =>
  fc
    .tuple(
      texts,
      fc.array(
        fc.tuple(
          fc.noBias(fc.nat()),
          between(0, 3),
          fc.string({ unit: fc.constantFrom(...characters), maxLength: 2 }),
        ),
        { minLength: 1, maxLength: 4 },
      ),
    )
    .map(([text, edits]) => [
      edits.reduce((edited, [pick, dropped, added]) => {
        const at = pick % (edited.length + 1);
        return edited.slice(0, at) + added + edited.slice(at + dropped);
      }, text),
      text,
    ]);
