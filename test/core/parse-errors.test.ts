import fc from 'fast-check';
import { MazeError, parseMaze, type MazeGrid } from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { contentsOf, faultsOf, refusalOf } from '../support/invariants';
import { forAll, mutationsOf } from './arbitraries';
import { SAMPLES } from './sample-texts';

const MAP = 'type octile\nheight 2\nwidth 3\nmap\n';

it.each([
  ['nothing', '', 1, 1, 'no maze found'],
  ['prose', '\n  Dear reader', 2, 3, 'no maze found'],
  ['a word made of marks', 'see', 1, 1, 'no maze found'],
  ['an unknown kind of maze with a page number', 'XXX\nX X\nXXX\n\n10', 1, 1, '"X" has no meaning'],
  ['a wall out of line', '+--+--+\n|S  |G|\n+--+--+', 2, 5, 'found "|"'],
  ['half a wall', '+--+--+\n|S    |\n+- +  +\n|G    |\n+--+--+', 3, 3, '2 of "-"'],
  ['a missing post', '+--+--+\n|S    |\n+-----+\n|G    |\n+--+--+', 3, 4, 'a post'],
  ['an unknown letter', '+--+--+\n|S  X |\n+--+--+', 2, 5, 'found "X"'],
  ['a long row of cells', '+--+--+\n|S  G | |\n+--+--+', 2, 9, 'the row to end'],
  ['uneven indentation', '  +-+-+\n |S G|\n  +-+-+', 2, 2, 'indentation'],
  ['no last row of posts', '+-+-+\n|S  |\n+ + +\n|  G|', 4, 1, 'whole row of posts'],
  [
    'a note on the last row of posts',
    '+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+ the last row',
    5,
    7,
    '"t" has no meaning',
  ],
  ['three gaps', '+ + +\n|   |\n+-+ +\n|   |\n+-+ +', 5, 4, 'one gap too many'],
  ['a letter outside a closed wall', ' S\n+-+-+\n|   |\n+-+-+', 1, 2, 'outside the maze'],
  ['two mazes of posts', '+-+-+\n|   |\n+-+-+\n\n+-+-+\n|   |\n+-+-+', 4, 1, 'two mazes'],
  ['two starts', 'S.#\n.SG', 2, 2, 'a second S'],
  ['a short row', 'S..#\n.#.\n...G', 2, 4, 'has 3 cells, but the first has 4'],
  ['a long row of digits', '0 0\n0 1 0', 2, 5, 'has 3 cells, but the first has 2'],
  ['a typo in a block', '#####\n#S*G#\n#####', 2, 3, '"*" has no meaning'],
  ['a note on the first row', 'S..#  <- start here\n.#..\n...G', 1, 7, '"<" has no meaning'],
  ['NaN in the first row', 'NaN,0,1\n1,0,1\n1,0,0', 1, 1, '"N" has no meaning'],
  ['other digits in the last row', '0 0 0 0 0\n0 1 1 1 0\n0 0 2 2 3', 3, 5, '"2" has no meaning'],
  ['code on one line', '[[0,0,1],[1,0,1],[1,0,0]];', 1, 8, 'each row a line of its own'],
  ['a lost last line break', '1,0,0,1\n1,0,0,1\n1,0,0,11,0,0,1', 3, 1, 'a line break'],
  ['a lost first line break', '1,0,0,11,0,0,1\n1,0,0,1\n1,0,0,1', 1, 1, 'a line break'],
  ['a column of numbers', '# a b\n#\n# note\n5\n# more\n-1\n0\n1\n-1', 7, 1, 'no maze found'],
  ['a 0 and a 1 under a heading', 'values\n0\n1', 2, 1, 'no maze found'],
  ['a list of edges', '0 1\n1 0\n2 3\n3 4\n4 5', 1, 1, 'no maze found'],
  ['NaN in JSON', '[[0,NaN],[0,0]]', 1, 1, 'not JSON'],
  ['a spreadsheet error', '#DIV/0!,0,1\n1,0,0\n0,1,0', 1, 1, '"#" has no meaning'],
  ['a fraction', '0.0,1.0\n0.0,0.5\n0.0,0.0', 2, 6, '"." has no meaning'],
  ['one block too many in line 1', '######\n#S G#\n#   #\n#####', 1, 6, '6 cells, but most have 5'],
  ['one digit too few in line 1', '0,0\n0,1,0\n0,0,0', 1, 4, '2 cells, but most have 3'],
  ['one dash too many in line 1', '+---+--+\n|S    |\n+--+  +\n|G    |\n+--+--+', 1, 4, 'a post'],
  ['a B beside a goal', 'S.B.G', 1, 3, 'only if there is no other'],
  ['two of F', 'S.F\n.#F', 1, 3, 'only if there is no other'],
  ['an A beside an S', 'S.A.G', 1, 3, 'one start'],
  ['a typo among underscores', ' ___\n|_ ?|\n|___|', 2, 4, '"?" has no meaning'],
  ['underscores with no roof', '|_  |\n|___|', 1, 1, 'a roof'],
  ['two mazes of underscores', ' ___\n|_  |\n|___|\n\n ___\n|_  |\n|___|', 4, 1, 'a second one'],
  ['strokes that do not meet', '┌───┐\n│ │ │\n├─╴ │\n└───┘', 2, 3, 'does not meet'],
  ['walls of other characters', '%%%%%\n%P .%\n%%%%%', 1, 1, 'give a legend'],
  ['an empty value', '0,0,,1\n1,0,0,', 1, 4, 'not parted evenly'],
  ['spaces with no border', 'S  #\n # G\n#  #', 1, 2, 'breaks the border'],
  ['blocks that are cut short', '#######\n#S  G #\n#     #', 3, 5, 'breaks the border'],
  ['a blank line among blocks', 'S.#\n..#\n\n#..\n#.G', 4, 1, 'broken by a gap'],
  ['blocks only', '###\n###', 1, 1, 'no open cell'],
  ['a map with too few rows', `${MAP}...`, 6, 1, 'ends after 1'],
  ['a map with too many rows', `${MAP}...\n...\n...`, 7, 1, 'there are more'],
  ['a map with a short row', `${MAP}...\n..`, 6, 3, 'the header says 3'],
  ['unknown terrain', `${MAP}...\n.?.`, 6, 2, '"?" is no terrain'],
  ['a map with no width', 'type octile\nheight 2\nmap\n..', 3, 1, 'a height and a width'],
])('names the line, the column and the cause for %s', (_, text, line, column, cause) => {
  const { code, message } = refusalOf(() => parseMaze(text));
  expect(code).toBe('invalid-text');
  expect(message).toMatch(new RegExp(`^Line ${line}, column ${column}: `));
  expect(message).toContain(cause);
});

it.each([
  ['first', '##*##\n#S.G#\n#...#\n#####'],
  ['middle', '#####\n#S*G#\n#...#\n#####'],
  ['last', '#####\n#S.G#\n#...#\n##*##'],
])('names a stray character in the %s row, those allowed, and the legend', (_, text) => {
  expect(refusalOf(() => parseMaze(text)).message).toMatch(
    /: "\*" has no meaning in this maze; a cell may be # █ \(wall\), \. space \(open\), S A \(start\), G E B F \(goal\)\. For other cells, give a legend such as \{ open: '\.\*' \}\.$/,
  );
});

it.each([
  ['[[0,1],[0,2]]', 'Row 2, cell 2: "2" has no meaning'],
  ['[[0,1],[0,10]]', 'Row 2, cell 2: "10" has no meaning'],
  ['[[0,1,null],[0,0,null]]', 'Row 1, cell 3: expected one digit or character, found null'],
  ['[[[0],[1]],[[0],[0]]]', 'Row 1, cell 1: expected one digit or character, found [0]'],
  ['[[0,1],[0]]', 'Row 2, cell 2: this row has 1 cells, but the first has 2'],
  ['[[0,1],0]', 'Row 2, cell 1: expected a row of cells, found 0'],
  ['[[]]', 'Row 1, cell 1: this maze has no open cell'],
])('names the row and the cell for the JSON %s', (text, message) => {
  expect(refusalOf(() => parseMaze(text)).message).toContain(message);
});

describe('limits', () => {
  it.each([
    ['a row of 2,049 blocks', '.'.repeat(2049), '2049 x 1 cells, and the limit is 2048'],
    ['2,049 rows of posts', `${'+-+\n| |\n'.repeat(2049)}+-+`, '1 x 2049 cells'],
    [
      'a header that asks for too much',
      'type octile\nheight 99999999\nwidth 9\nmap',
      'the limit is 2048',
    ],
    ['2,049 rows of JSON', JSON.stringify(Array(2049).fill([0])), 'the limit is 2048'],
    ['a row of JSON of 2,049', JSON.stringify([Array(2049).fill(0)]), 'the limit is 2048'],
    ['2,049 rows of underscores', ` _\n${'| |\n'.repeat(2048)}|_|`, '1 x 2049 cells'],
    ['a table far too wide', `0,0\n${'0,'.repeat(5000)}\n0,0`, 'the limit is 2048'],
    ['2,049 fractions', '0.0,'.repeat(2049), 'the limit is 2048'],
    ['too many lines', 'a\n'.repeat(100_001), 'the limit is 100000 lines'],
    ['too long a line', '1,'.repeat(40_000), 'the limit is 65536 characters a line'],
    ['too much text', '#'.repeat(2 ** 26 + 1), 'the limit is 64 MiB'],
  ])('refuses %s', (_, text, cause) => {
    expect(refusalOf(() => parseMaze(text)).message).toContain(cause);
  });

  it('reads 2,048 cells a side', () => {
    expect(parseMaze('.'.repeat(2048)).cols).toBe(2048);
    expect(parseMaze(`${'+-+\n| |\n'.repeat(2048)}+-+`).rows).toBe(2048);
  });
});

function gridOrNull(text: string): MazeGrid | null {
  try {
    return parseMaze(text);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    expect(error.message).toMatch(/^Line [1-9]\d*, column [1-9]\d*: /);
    return null;
  }
}

it.each(Object.entries(SAMPLES))(
  'never reads %s with one stray character as another maze',
  (_, text) => {
    const clean = contentsOf(parseMaze(text));
    for (let at = 0; at <= text.length; at++) {
      for (const typo of 'x*2') {
        for (const dropped of [0, 1]) {
          const typed = text.slice(0, at) + typo + text.slice(at + dropped);
          const grid = gridOrNull(typed);
          if (grid) expect(contentsOf(grid), typed).toEqual(clean);
        }
      }
    }
  },
);

it('gives a valid grid or a placed error for any mutation of a maze', () => {
  let accepted = 0;
  forAll(
    mutationsOf(fc.constantFrom(...Object.values(SAMPLES)), '+-|o.#█ \n\r\tSGe019,[]@x🐭'),
    ([text]) => {
      const grid = gridOrNull(text);
      if (!grid) return;
      accepted++;
      expect(faultsOf(grid, 'valid')).toEqual([]);
    },
    2500,
  );
  expect(accepted).toBeGreaterThan(50);
});
