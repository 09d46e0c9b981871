import { parseMaze, solveMaze, type MazeLegend } from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { contentsOf, keyOf, refusalOf } from '../support/invariants';

/** A slash is a line break. */
const read = (text: string, legend?: MazeLegend) =>
  parseMaze(text.replaceAll('/', '\n'), { legend });

function summaryOf(text: string, legend?: MazeLegend): string {
  const grid = read(text, legend);
  const { size, start, goals } = contentsOf(grid);
  return `${size.join(' x ')}, ${start} to ${goals.join(' ')} in ${solveMaze(grid)!.length - 1}`;
}

describe('doors in a border of blocks', () => {
  it.each([
    '#####/#   #/  #  /#   #/#####',
    '#####/#   #/  #/#   #/#####',
    '#####/#...#/..#../#...#/#####',
    '11111/10001/00100/10001/11111',
  ])('are the ends of %s', (text) => {
    expect(summaryOf(text)).toBe('5 x 5, 0,2 to 4,2 in 6');
  });

  it.each([
    ['in reading order', '#####/#..../#...#/....#/#####', '4,1 to 0,3 in 6'],
    ['for a missing goal', '#####/#..S#/....#/#...#/#####', '3,1 to 0,2 in 4'],
    ['for a missing start', '#####/#...#/#..../#G..#/#####', '4,2 to 1,3 in 4'],
    ['beside a letter in a door', '#####/#...#/....S/#...#/#####', '4,2 to 0,2 in 4'],
    ['for no letter that is given', '#####/#S.G#/...../#...#/#####', '1,1 to 3,1 in 2'],
    ['only if there are two', '#####/#...#/...../#...#/##.##', '1,1 to 2,4 in 4'],
  ])('stand in %s', (_, text, summary) => {
    expect(summaryOf(text)).toBe(`5 x 5, ${summary}`);
  });
});

it.each([
  ['A and B', '####/#A #/##B#/####', '4 x 4, 1,1 to 2,2 in 2'],
  ['A and B with no border', 'B    #/#### #/A    #', '6 x 3, 0,2 to 0,0 in 10'],
  ['A and B with trimmed rows', ' #B  /A  ##/## ##', '5 x 3, 0,1 to 2,0 in 3'],
  ['S and F', 'S.#/#.F', '3 x 2, 0,0 to 2,1 in 3'],
  ['S and F among posts', '+-+-+/|F S|/+-+-+', '2 x 1, 1,0 to 0,0 in 1'],
  ['columns headed A and B', 'A,B/0,1/0,0', '2 x 2, 0,0 to 1,1 in 2'],
  ['a number over a table', '1./0,0,1/1,0,0', '3 x 2, 0,0 to 2,1 in 3'],
  ['a heading of one letter', 'A/S.#/#.G', '3 x 2, 0,0 to 2,1 in 3'],
])('finds the ends with %s', (_, text, summary) => {
  expect(summaryOf(text)).toBe(summary);
});

it.each([
  ['JSON on one line', '[[0,1],[0,0]]'],
  ['indented JSON', JSON.stringify(JSON.parse('[[0,1],[0,0]]'), null, 2)],
  ['JSON strings', '["S#",".G"]'],
  ['JSON characters', '[["S","#"],[".","G"]]'],
  ['fractions', '0.0,1.0/0.0,0.0'],
  ['a printed NumPy array', '[[0. 1.]/ [0. 0.]]'],
  ['a saved NumPy array', '0.000e+00 1.000e+00/0.000e+00 0.000e+00'],
  ['an empty line after every row', '0,1//0,0//'],
  ['an empty line after every row, and a title', 'Maze//0,1//0,0//'],

  ['exponents', '0E-01,1E+00/0E+00,0'],
  ['JSON in a Markdown fence', '```json/[[0,1],[0,0]]/```'],
  ['symbols in a table', '.\t#/.\t.'],
])('reads %s', (_, text) => {
  expect(contentsOf(read(text))).toEqual(contentsOf(read('01/00')));
});

it('passes over an empty line in a CSV file, unless it may part two mazes', () => {
  expect(summaryOf('0,1//0,0/1,0')).toBe('2 x 3, 0,0 to 1,2 in 3');
  expect(refusalOf(() => read('0,1/0,0//0,0/1,0')).message).toContain('a second one begins');
});

describe('thin walls', () => {
  it.each([
    ['underscores', ' ___/|_  |/|___|'],
    ['underscores with gaps at the posts', ' _ _/|_  |/|_ _|'],
    ['underscores with dots at the posts', '._._./|_. |/|_._|'],
    ['underscores, two to a cell', '_______/|__   |/|_____|'],
    ['box-drawing characters', '┌───┐/├─╴ │/└───┘'],
    ['heavy and round strokes', '╭━━━━━╮/┣━━╸  ┃/╰━━━━━╯'],
    ['double strokes and lines of cells', '╔═══╦═══╗/║       ║/╠═══╬   ╣/║       ║/╚═══╩═══╝'],
  ])('reads %s', (_, text) => {
    expect(contentsOf(read(text))).toEqual(contentsOf(read('+-+-+/|   |/+-+ +/|   |/+-+-+')));
  });

  it('takes long corridors for narrow cells, and not for wide ones with typing errors', () => {
    const shelf = `├${'─'.repeat(93)}╴ │/`;
    expect(read(`┌${'─'.repeat(95)}┐/${shelf.repeat(3)}└${'─'.repeat(95)}┘`).cols).toBe(48);
  });

  it.each([
    ['gaps among underscores', ' _/|_  |/| __|', '1,0 to 0,1 in 2'],
    ['letters among underscores', '_______/|G_   |/|S____|', '0,1 to 0,0 in 3'],
    ['gaps among strokes', '┌─╴ ╷/├─╴ │/╵ ╶─┘', '1,0 to 0,1 in 2'],
    ['letters among strokes', '┌───┐/│G  │/├─╴ │/│S  │/└───┘', '0,1 to 0,0 in 3'],
  ])('finds the ends with %s', (_, text, summary) => {
    expect(summaryOf(text)).toBe(`2 x 2, ${summary}`);
  });
});

describe('a legend', () => {
  it.each([
    ['1,1,0/0,1,0/0,1,1', { wall: '0', open: '1' }, '3 x 3, 0,0 to 2,2 in 4'],
    ['[[1,1,0],[0,1,0],[0,1,1]]', { wall: '0', open: '1' }, '3 x 3, 0,0 to 2,2 in 4'],
    ['%%%%%/%P .%/%%%%%', { wall: '%', start: 'P', goal: '.' }, '5 x 3, 1,1 to 3,1 in 2'],
    ['**X/X**', { wall: 'X', open: '*' }, '3 x 2, 0,0 to 2,1 in 3'],
    ['2 0 1/1 0 3', { start: '2', goal: '3' }, '3 x 2, 0,0 to 2,1 in 3'],
    ['- - #/# - -', { open: '-' }, '3 x 2, 0,0 to 2,1 in 3'],
    [
      '🐭⬜️🧱/🧱⬜🧀',
      { wall: '🧱', open: '⬜️', start: '🐭', goal: '🧀' },
      '3 x 2, 0,0 to 2,1 in 3',
    ],
    [']^\\/\\^]', { wall: '\\', open: ']^' }, '3 x 2, 0,0 to 2,1 in 3'],
    ['+---+/|S G|/+---+', { wall: '+-|' }, '5 x 3, 1,1 to 3,1 in 2'],
    ['+-+-+/|$ @|/+-+-+', { start: '@', goal: '$' }, '2 x 1, 1,0 to 0,0 in 1'],
    ['+-+-+/|S**|/+-+*+/|G**|/+-+-+', { open: '*' }, '2 x 2, 0,0 to 0,1 in 3'],
    ['S  #/ # G/#  #', { open: ' ' }, '4 x 3, 0,0 to 3,1 in 4'],
    ['type octile/height 1/width 3/map/.W.', { open: '.W' }, '3 x 1, 0,0 to 2,0 in 2'],
  ])('reads %s', (text, legend, summary) => {
    expect(summaryOf(text, legend)).toBe(summary);
  });

  it('takes the usual characters from a role that it gives', () => {
    expect(refusalOf(() => read('XXX/S#G/XXX', { wall: 'X' })).message).toContain(
      '"#" has no meaning in this maze; a cell may be X (wall), . space (open)',
    );
  });

  it('names a character that it lacks', () => {
    expect(refusalOf(() => read('1,1,0/0,1,0/0,1,1', { wall: '0' })).message).toMatch(
      /^Line 1, column 1: "1" has no meaning/,
    );
  });

  it('lays coins, and starts clear of them', () => {
    const grid = read('11111/1PCE1/11111', { start: 'P', coin: 'C' });
    expect(grid.items).toEqual([{ kind: 'coin', cell: { x: 2, y: 1 } }]);
    expect(solveMaze(grid)).toHaveLength(3);
    expect(keyOf(read('C..', { coin: 'C' }).start)).toBe('1,0');
    expect(read(`S${'C'.repeat(8)}G`, { coin: 'C' }).items).toHaveLength(8);
  });

  it.each([
    [`S${'C'.repeat(9)}G`, 'column 10: one coin too many; the limit is 8'],
    ['+--+--+/|SC  G|/+--+--+', 'column 3: a coin cannot lie on the start'],
    [`SC${'.'.repeat(255)}${`/${'.'.repeat(257)}`.repeat(255)}`, 'with coins the limit is 65536'],
  ])('refuses coins that cannot be played (%#)', (text, cause) => {
    expect(refusalOf(() => read(text, { coin: 'C' })).message).toContain(cause);
  });

  it.each([
    [{ wall: 'X#', goal: 'X' }, 'legend gives "X" two roles, wall and goal'],
    [
      { walls: 'X' },
      'must be one of "wall", "open", "start", "goal", "coin", "pieces"; got "walls"',
    ],
    [{ wall: 1 }, 'legend.wall must be a string'],
    [{ wall: '# ' }, 'legend.wall must be visible characters'],
    ['#', 'legend must be an object'],
  ])('is refused as %j', (legend, cause) => {
    const { code, message } = refusalOf(() => read('S.G', legend as never));
    expect([code, message]).toEqual(['invalid-option', expect.stringContaining(cause)]);
  });
});
