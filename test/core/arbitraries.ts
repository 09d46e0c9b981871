import fc from 'fast-check';
import { generateMaze, parseMaze, type MazeOptions } from 'react-maze-kit/core';
import { ANY_SHAPE, SHAPES } from '../support/invariants';

/** Checks a property on the same inputs in every run. */
export function forAll<T>(inputs: fc.Arbitrary<T>, check: (input: T) => void, numRuns = 200): void {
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
