import { cellsOf, exitsOf, parseMaze, solveMaze } from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { contentsOf, keyOf } from '../support/invariants';
import { SAMPLES } from './sample-texts';

const read = (...lines: string[]) => contentsOf(parseMaze(lines.join('\n')));
const endsOf = (...lines: string[]): string => {
  const { start, goals } = read(...lines);
  return `${start} to ${goals.join(' ')}`;
};

describe('posts and walls', () => {
  const plain = ['+---+---+', '| S     |', '+---+   +', '| G     |', '+---+---+'];

  it('gives the cells, passages and ends that are drawn', () => {
    expect(read(...plain)).toEqual({
      shape: 'square',
      size: [2, 2],
      start: '0,0',
      goals: ['0,1'],
      cells: '0,0 1,0 0,1 1,1',
      passages: '0,0 1,0;1,0 1,1;0,1 1,1',
    });
  });

  it.each([
    ['o', ['o---o---o', '| S     |', 'o---o   o', '| G     |', 'o---o---o']],
    ['dots', ['.--.--.', '|S    |', '.--.  .', '| E   |', '.--.--.']],
    ['narrow cells', ['+-+-+', '|S  |', '+-+ +', '|G  |', '+-+-+']],
    [
      'wide cells',
      ['+-----+-----+', '|    S      |', '+-----+     +', '|G          |', '+-----+-----+'],
    ],
  ])('reads the same maze drawn with %s', (_, lines) => {
    expect(read(...lines)).toEqual(read(...plain));
  });

  it('keeps walled-in cells, rows of bare posts and several goals', () => {
    const grid = parseMaze(
      '.--.--.--.\n|G  G |  |\n.  .  .--.\n|        |\n.  .  .  .\n|S       |\n.--.--.--.',
    );
    expect([...cellsOf(grid)]).toHaveLength(9);
    expect(grid.goals.map(keyOf)).toEqual(['0,0', '1,0']);
    expect(exitsOf(grid, { x: 2, y: 0 })).toEqual([]);
    expect(solveMaze(grid)).toHaveLength(3);
  });

  it.each([
    ['no marks', '0,0 to 1,1', ['+-+-+', '|   |', '+ + +', '|   |', '+-+-+']],
    [
      'no marks, and a walled-in corner',
      '1,0 to 1,1',
      ['+-+-+', '| | |', '+-+ +', '|   |', '+-+-+'],
    ],
    ['gaps above and below', '1,0 to 0,1', ['+-+ +', '|   |', '+ + +', '|   |', '+ +-+']],
    ['gaps at the sides, one trimmed', '1,0 to 0,1', ['+-+-+', '|', '+ + +', '    |', '+-+-+']],
    ['one gap', '1,0 to 1,1', ['+-+ +', '|   |', '+ + +', '|   |', '+-+-+']],
    ['one gap, at the last cell', '0,0 to 1,1', ['+-+-+', '|   |', '+ + +', '|   |', '+-+ +']],
    ['an S and a gap', '1,1 to 0,0', ['+ +-+', '|   |', '+ + +', '|  S|', '+-+-+']],
    ['letters, which beat gaps', '1,0 to 0,1', ['+ +-+', '|  S|', '+ + +', '|G  |', '+-+ +']],
    ['letters in the gaps', '0,1 to 1,0', ['+-+G+', '|   |', '+ + +', 'S   |', '+-+-+']],
    [
      'letters outside the gaps',
      '0,1 to 1,0',
      ['   G', '+-+ +', '|   |', '+ + +', '|   |', '+ +-+', ' S'],
    ],
  ])('finds the ends with %s', (_, ends, lines) => {
    expect(endsOf(...lines)).toBe(ends);
  });
});

describe('blocks', () => {
  const plain = ['#####', '#S#G#', '#...#', '#####'];

  it('has a cell for each open character, and a passage between any two that touch', () => {
    expect(read(...plain)).toEqual({
      shape: 'square',
      size: [5, 4],
      start: '1,1',
      goals: ['3,1'],
      cells: '1,1 3,1 1,2 2,2 3,2',
      passages: '1,1 1,2;3,1 3,2;1,2 2,2;2,2 3,2',
    });
  });

  it.each([
    ['spaces and an E', ['#####', '#S#E#', '#   #', '#####']],
    ['full blocks', ['█████', '█S█G█', '█   █', '█████']],
    ['no-break spaces', ['#####', '#S#G#', '#\u00A0\u00A0\u00A0#', '#####']],
    ['spaces between the cells', ['# # # # #', '# S # G #', '# . . . #', '# # # # #']],
    ['digits', ['11111', '1S1G1', '10001', '11111']],
    ['a table', ['1,1,1,1,1', '1,S,1,G,1', '1,0,0,0,1', '1,1,1,1,1']],
    ['tabs', ['1\t1\t1\t1\t1', '1\tS\t1\tG\t1', '1\t0\t0\t0\t1', '1\t1\t1\t1\t1']],
    ['quoted rows', ['"11111",', '"1S1G1",', '"10001",', '"11111"']],
    [
      'an array',
      [
        'const maze = [',
        ' [1, 1, 1, 1, 1],',
        " [1, 'S', 1, 'G', 1],",
        ' [1, 0, 0, 0, 1],',
        ' [1, 1, 1, 1, 1]',
        '];',
      ],
    ],
  ])('reads the same maze written with %s', (_, lines) => {
    expect(read(...lines)).toEqual(read(...plain));
  });

  it('reads doors in a border of blocks, trimmed or not', () => {
    expect(read('#####', '    #', '# #', '#####')).toEqual(
      read('#####', '....#', '#.#..', '#####'),
    );
    expect(read('# #', '# #', '# #')).toEqual(read('#.#', '#.#', '#.#'));
  });

  it('starts and ends on the first and last open cells where marks are missing', () => {
    expect(endsOf('100', '001')).toBe('1,0 to 1,1');
    expect(endsOf('G..', '..#')).toBe('1,0 to 0,0');
    expect(endsOf('#..', '..S')).toBe('2,1 to 1,1');
  });

  it('loads a maze with no route', () => {
    expect(solveMaze(parseMaze('S#.\n.#G'))).toBeNull();
  });
});

it('reads a Moving AI map, in which G and S are ground and not marks', () => {
  expect(read('type octile', 'height 2', 'width 4', 'map', '@.GS', 'TO.W')).toEqual(
    read('#...', '##.#'),
  );
});

describe.each(Object.entries(SAMPLES))('%s, as people save and type it', (_, text) => {
  const eachLine = (change: (line: string) => string): string =>
    text.split('\n').map(change).join('\n');

  it.each([
    ['CRLF', `${text}\n`.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${text}`],
    ['trimmed spaces', eachLine((line) => line.trimEnd())],
    ['trailing spaces', eachLine((line) => `${line} \t `)],
    ['the indentation of a template string', `\n${eachLine((line) => `    ${line}`)}\n  `],
    ['indenting tabs', eachLine((line) => `\t${line}`)],
    ['blank lines around', `\n \n${text}\n\n\n`],
    ['lower case', text.toLowerCase()],
    ['a Markdown fence', `\`\`\`\n${text}\n\`\`\``],
  ])('is the same maze with %s', (_, variant) => {
    expect(read(variant)).toEqual(read(text));
  });

  it('is the same maze with a title above or a note below, touching it or not', () => {
    for (const words of [
      'Maze 1',
      '# Maze',
      '## Level 10',
      'Maze 10 x 10',
      '5 5',
      'Good luck...',
      'Find the exit.',
      'see you',
      'S = start, G = goal',
      '# = wall, . = open',
      '0 = open, 1 = wall',
      'Legend: + post, - wall, | wall',
      'Made 2024-01-10',
      'c0,c1,c2,c3',
      '-------',
      '迷宫',
    ]) {
      for (const gap of ['\n', '\n\n'])
        expect(read(words + gap + text + gap + words), words).toEqual(read(text));
    }
  });
});
