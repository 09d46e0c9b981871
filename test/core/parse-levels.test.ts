import {
  defineRule,
  ice,
  minotaur,
  oneWay,
  parseMaze,
  portals,
  solveTurns,
  switches,
  type ParseOptions,
} from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { contentsOf, keyOf, refusalOf } from '../support/invariants';

type Legend = ParseOptions['legend'];

/** A slash is a line break. */
const read = (text: string, options?: ParseOptions) =>
  parseMaze(text.replaceAll('/', '\n'), options);
const messageOf = (text: string, options?: ParseOptions): string =>
  refusalOf(() => read(text, options)).message;
const piecesOf = (text: string, options: ParseOptions): string[] =>
  read(text, options).pieces.map(
    ({ kind, group, cell, to }) => `${kind} ${group}: ${keyOf(cell)}${to ? ` ${keyOf(to)}` : ''}`,
  );

function summaryOf(text: string, legend?: Legend): string {
  const grid = read(text, { legend });
  return `${grid.cols} x ${grid.rows} in ${solveTurns(grid)?.length}`;
}

const TENS = '10,10,10,10/10,11,11,10/10,10,11,10/10,10,10,10';
const CODES = 'W,W,W,W/W,S,C1,W/W,W,G,W/W,W,W,W';
const ZEROS = '00000/    0/000 0/0    /00000';
const LAYER = { name: 'Floor', width: 4, data: [7, 7, 7, 7, 7, 12, 12, 7, 7, 7, 12, 7] };
const tiled = (...layers: object[]): string => JSON.stringify({ height: 3, layers }, null, 1);

describe('pieces', () => {
  const withPortals = { rules: [portals()], legend: { pieces: { portal: '12' } } };

  it('pairs equal characters, and the grid obeys its rules', () => {
    const text = 'S2#1#/###.#/1.#2#/G####';
    expect(piecesOf(text, withPortals)).toEqual(['portal 0: 1,0 3,2', 'portal 1: 3,0 0,2']);
    expect(solveTurns(read(text, withPortals))).toEqual(['right', 'up', 'up', 'down']);
  });

  it.each([
    ['posts', '+-+-+-+-+/|S 1|1 G|/+-+-+-+-+', '1'],
    ['JSON strings', '["S1.1G"]', '1'],
    ['a table', '0,P1,1,P1,0', ['P1']],
  ])('finds them in %s', (_, text, portal) => {
    const grid = read(text, { rules: [portals()], legend: { pieces: { portal } } });
    expect(solveTurns(grid)).toEqual(['right', 'right']);
  });

  it('numbers each kind in reading order, and keeps unmarked ends clear of them', () => {
    const options = {
      rules: [ice(), minotaur()],
      legend: { pieces: { snow: '*o', minotaur: 'M' } },
    };
    expect(piecesOf('*.o/M.*', options)).toEqual([
      'snow 0: 0,0',
      'snow 1: 2,0',
      'minotaur 0: 0,1',
      'snow 2: 2,1',
    ]);
    expect(contentsOf(read('*.o/M.*', options))).toMatchObject({ start: '1,0', goals: ['1,1'] });
  });

  it('takes rules without pieces, and kinds of the host’s own', () => {
    expect(solveTurns(read('S..G', { rules: [ice()] }))).toEqual(['right']);
    const pits = defineRule({
      name: 'pits',
      words: { help: 'Mind the pits.' },
      pieces: { pit: { label: 'Pit', on: 'cell', count: 1 } },
      allows: ({ to, board }) => !board.pieceAt('pit', to),
    });
    const grid = read('SxG/...', { rules: [pits], legend: { pieces: { pit: 'x' } } });
    expect(solveTurns(grid)).toHaveLength(4);
  });

  it.each([
    ['S1.2/.2.G', 'Line 1, column 2: "1" stands once, but each portal has two ends.'],
    ['S1.1/.1.G', 'Line 2, column 2: a third "1", but each portal has two ends'],
    ['S1.1/.3.G', '1 2 (portal)'],
    [`S11${'.'.repeat(62)}${`/${'.'.repeat(65)}`.repeat(64)}`, 'at most 4096 cells'],
  ])('refuses pieces that do not fit (%#)', (text, cause) => {
    expect(messageOf(text, withPortals)).toContain(cause);
  });

  it.each<[ParseOptions, string]>([
    [{ rules: [oneWay()], legend: { pieces: { arrow: '>' } } }, '"arrow", which lies on a passage'],
    [{ rules: [switches()], legend: { pieces: { gate: '=' } } }, '"gate", which lies on a passage'],
    [{ legend: { pieces: { portal: '1' } } }, 'the rules have (none); got "portal"'],
    [{ rules: [ice()], legend: { pieces: { sleet: '*' } } }, 'have ("snow"); got "sleet"'],
    [{ rules: [ice()], legend: { coin: '*', pieces: { snow: '*' } } }, 'two roles, coin and snow'],
    [{ rules: [ice as never] }, 'rules must be an array of rules'],
    [{ legend: { pieces: 'x' as never } }, 'legend.pieces must be an object'],
    [{ legend: { wall: [10], open: ['10'] } }, '"10" two roles'],
    [{ legend: { wall: [NaN] } }, 'Each value of legend.wall must be a number'],
    [{ legend: { wall: ['a,b'] } }, 'with no space, comma'],
  ])('refuses options that cannot work (%#)', (options, cause) => {
    const { code, message } = refusalOf(() => read('S.G', options));
    expect([code, message]).toEqual(['invalid-option', expect.stringContaining(cause)]);
  });
});

it.each<[string, string, string, Legend?]>([
  ['numbers', TENS, '4 x 4 in 2', { wall: [10], open: [11] }],
  ['codes', CODES, '4 x 4 in 2', { wall: 'W', open: ['C1'] }],
  ['numbers in JSON', '[[10,11],[11,11]]', '2 x 2 in 1', { wall: [10], open: [11] }],
  ['numbers of any width', ' -1  100/1.0  100', '2 x 2 in 1', { wall: [-1], open: [1, 100] }],
  ['a Tiled map', tiled(LAYER), '4 x 3 in 2', { wall: [7], open: [12] }],
  ['strings in code', 'maze = [/"#####",/"#S  #",/"### #",/"#G  #",/"#####",/]', '5 x 5 in 6'],
  [
    'characters in code',
    "maze = [/['#','#','#','#','#'],/['#','S',' ',' ','#'],/['#','#','#',' ','#'],/['#','G',' ',' ','#'],/['#','#','#','#','#'],/]",
    '5 x 5 in 6',
  ],
  ['quoted spaces with no border', 'maze = ["S  ",/        "## ",/        "G  "]', '3 x 3 in 6'],
  [
    'a declaration on the first row',
    'maze = [[1,1,1,1,1],/[1,0,0,0,1],/[1,1,1,1,1]]',
    '5 x 3 in 2',
  ],
  ['JavaScript', 'const maze = [[0,0,1],/[1,0,1],/[1,0,0]];', '3 x 3 in 4'],
  ['Java', 'int[][] maze = {{0,0,1},/{1,0,1},/{1,0,0}};', '3 x 3 in 4'],
  ['NumPy', 'array([[0, 0, 1],/       [1, 0, 1],/       [1, 0, 0]])', '3 x 3 in 4'],
  ['round brackets', '(1,1,1,1,1),/(1,0,0,0,1),/(1,1,1,1,1)', '5 x 3 in 2'],
  ['a note in round brackets', '1,1,1,1,1/1,0,0,0,1/1,1,1,1,1/(1, 1)', '5 x 3 in 2'],
  ['strokes between posts', '+───+───+/│ S     │/+───+   +/│ G     │/+───+───+', '2 x 2 in 3'],
  ['a Moving AI map with no type', 'height 3/width 4/map/..T./.TT./....', '4 x 3 in 5'],
])('reads %s', (_, text, summary, legend) => {
  expect(summaryOf(text, legend)).toBe(summary);
});

it('opens only the cells whose whole number is open', () => {
  const { cells } = contentsOf(read(TENS, { legend: { wall: [10], open: [11] } }));
  expect(cells).toBe('1,1 2,1 2,2');
});

it('reads flipped tiles of a Tiled map, inside a group and beside objects', () => {
  const data = LAYER.data.map((tile) => tile + 2 ** 31);
  const map = tiled({ objects: [] }, { layers: [{ ...LAYER, data }] });
  expect(summaryOf(map, { wall: [7], open: [12] })).toBe('4 x 3 in 2');
});

describe('a refusal', () => {
  it.each<[string, string, string, Legend?]>([
    [TENS, 'Line 1, column 1: "10"', '{ wall: [10], open: [11] }'],
    [TENS, 'Line 2, column 4: "11"', '{ wall: [10], open: [11] }', { wall: [10] }],
    [
      TENS.replace('10,10,10,10', '22,22,22,22'),
      'Line 1, column 1: "22"',
      '{ wall: [10], open: [11, 22] }',
      { wall: [10], open: [11] },
    ],
    [CODES, 'Line 1, column 1: "W"', "{ wall: 'W', open: ['C1'] }"],
    [ZEROS, 'Line 2, column 1: " "', "{ wall: '0', open: ' ' }"],
    ['Level one/%%%%%/%P .%/%%%%%', 'Line 2, column 1: "%"', "{ wall: '%', open: ' .P' }"],
    ['#x###/#S.G#/##y##/#####', 'Line 1, column 2: "x"', "{ open: '.xy' }"],
    ['+--+--+/|S  X |/+--+--+', 'Line 2, column 5: expected a cell', "{ open: ' X' }"],
    ['m = [[7,7,7],/[7,8,8],/[7,7,7]]', 'Line 1, column 7: "7"', "{ wall: '7', open: '8' }"],
    ['[[1,1],[0,22]]', 'Row 2, cell 2: "22"', '{ open: [0, 22] }'],
    [tiled(LAYER), 'Row 1, cell 1: "7"', "{ wall: '7', open: [12] }"],
  ])(
    'names the first stray, and a legend that reads the text (%#)',
    (text, first, advice, legend) => {
      const message = messageOf(text, { legend });
      expect(message.slice(0, first.length)).toBe(first);
      const [, source] = /give a legend such as (.*)\.$/.exec(message)!;
      expect(source).toBe(advice);
      const json = source.replace(/(\w+):/g, '"$1":').replaceAll("'", '"');
      expect(solveTurns(read(text, { legend: JSON.parse(json) as Legend }))).not.toBeNull();
    },
  );

  const numFile = Array.from({ length: 16 }, (_, at) => `${at >> 2} ${at % 4} 0 1 0 1`).join('/');

  it.each<[string, string, Legend?]>([
    [numFile, 'this is a Micromouse .num file'],
    ['#####/#####//#####/#####', 'Line 3 is empty'],
    ['#####/#P P#/#  G#/#####', 'Line 2, column 4: a second P', { start: 'P' }],
    ['Dear reader,/this is no maze at all.', 'no maze found'],
    ['XXXXX/X.X/XXXXXXX/XXXXX', 'Line 1, column 1: "X" has no meaning'],
    ['#####/#S*S#/#####', '"*" has no meaning'],
    ['S   #/ #/#  G#', 'breaks the border'],
    ['a = [[0,1],/[0,0]]/b = [[0,1],/[0,0]]', 'Line 3, column 1: "b"'],
    [tiled(LAYER, { ...LAYER, name: 'Walls' }), '2 layers of tiles, ["Floor", "Walls"]'],
    [tiled({ ...LAYER, data: 'BwAAAA==' }), 'the layer format CSV'],
    [tiled({ ...LAYER, width: 5 }), '12 tiles do not fill rows whose width is 5'],
  ])('advises no legend where none would help (%#)', (text, cause, legend) => {
    const message = messageOf(text, { legend });
    expect(message).toContain(cause);
    expect(message).not.toContain('legend');
  });

  it('lists the numbers of a Tiled map, even if they are 0 and 1', () => {
    expect(messageOf(tiled(LAYER))).toContain('has the numbers 7, 12.');
    expect(messageOf(tiled({ width: 2, data: [1, 0, 0, 0] }))).toContain('has the numbers 0, 1.');
  });
});
