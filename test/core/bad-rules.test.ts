import {
  blankMaze,
  defineRule,
  editMaze,
  generateMaze,
  ice,
  mazeToSvg,
  minotaur,
  oneWay,
  portals,
  solveTurns,
  switches,
  verifyRoute,
} from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { refusalOf } from '../support/invariants';
import { at, room, ruleThat } from './puzzles';

const fails = () => {
  throw new Error('Oops');
};
const circular: unknown[] = [];
circular.push(circular);
const thing = (more = {}) => ({ thing: { label: 'Thing', on: 'cell', count: 1, ...more } });
const drawing = (...art: unknown[]) => ({ pieces: thing({ art: () => art }) });

it.each<[object, string]>([
  [{ name: '' }, "A rule's name must be a string of 1 to 64"],
  [{ words: {} }, '"odd" failed in defineRule: words.help must be a string'],
  [{ onEnter: () => {} }, 'got "onEnter"'],
  [{ enter: true }, 'enter must be a function'],
  [{ options: { when: new Date(0) } }, 'options must be JSON, which cannot hold a Date'],
  [{ pieces: thing({ on: 'wall' }) }, 'pieces.thing.on must be one of'],
  [{ pieces: thing({ count: -1 }) }, 'pieces.thing.count must be a whole number'],
  [{ shapes: ['star'] }, 'got "star"'],
  [{ shapes: [] }, 'shapes must be at least one shape'],
  [{ pieces: thing({ Art: () => [] }) }, 'each field of pieces.thing must be one of'],
  [{ pieces: thing(), words: { help: 'Odd.', thing: 'A thing.' } }, 'named otherwise than a word'],
  [{ pieces: { lost: thing().thing } }, 'named otherwise than a word; got "lost"'],
  [{ openness: 2 }, 'openness must be a number from 0 to 1'],
])('refuses the definition %j', (fields, cause) => {
  expect(refusalOf(() => ruleThat(fields)).message).toContain(cause);
});

it.each<[string, object, string]>([
  ...['start', 'allows', 'enter', 'afterTurn', 'allowsWin', 'show', 'floor'].map(
    (hook): [string, object, string] => [hook, { [hook]: fails }, 'Oops.'],
  ),
  ['art', { pieces: thing({ art: fails }) }, 'Oops.'],
  ['start', { start: () => new Set() }, 'state must be JSON, which cannot hold a Set'],
  ['start', { start: () => {} }, 'cannot hold undefined'],
  ['enter', { enter: () => ({ state: [NaN] }) }, 'cannot hold NaN'],
  ['enter', { enter: () => ({ state: circular }) }, '32 levels'],
  ['enter', { enter: () => ({ state: 'x'.repeat(10_001) }) }, 'at most 10000 characters'],
  ['enter', { start: () => [], enter: ({ state }) => state.push(1) }, 'not extensible'],
  ['enter', { enter: () => ({ jump: at(9) }) }, 'jump must be a cell { x, y } that exists'],
  ['enter', { enter: () => ({ slide: 'north' }) }, 'slide must be one of'],
  ['enter', { enter: () => true }, 'its answer must be an object or false'],
  ['enter', { enter: () => ({ lose: true }) }, 'got { lose: true }'],
  ['enter', { enter: () => ({ say: 'Hello!' }) }, 'say must be one of "help"'],
  ['enter', { enter: () => ({ sound: [{ hz: 440 }] }) }, 'sound: ms must be a number'],
  ['allows', { allows: () => {} }, 'its answer must be true or false'],
  ['allowsWin', { allowsWin: () => {} }, 'its answer must be true or false'],
  ['allows', { allows: async () => false }, 'not by a promise'],
  ['allows', { allows: ({ to, board }) => board.pieceAt('tihng', to) }, 'got "tihng"'],
  ['afterTurn', { afterTurn: () => ({ jump: at(0) }) }, 'only enter can slide or jump'],
  [
    'afterTurn',
    { afterTurn: () => ({ moved: [{ kind: 'thing', group: 0, via: [at(9)] }] }) },
    'via',
  ],
  ['show', { show: () => [{ kind: 'thing', cell: at(9) }] }, 'pieces[0].cell must be a cell'],
  ['art', drawing({ d: 'M0 0L1' }), 'must be SVG path data'],
  ['art', drawing({ d: '"/><script>' }), 'must be SVG path data'],
  ['art', drawing({ text: 7 }), 'text must be a string'],
  ['art', drawing(null), 'each part of art must be an object'],
])('names the rule and the cause when %s goes wrong (%#)', (hook, fields, cause) => {
  const { message } = refusalOf(() => {
    const rules = [ruleThat({ pieces: thing() as never, ...fields })];
    mazeToSvg(room(3, 1, { rules, pieces: [{ kind: 'thing', cell: at(1) }] }), {
      showSolution: true,
    });
  });
  expect(message).toContain(`The rule "odd" failed in ${hook}: `);
  expect(message).toContain(cause);
});

it('keeps what was thrown as the cause, and lets a server hear of it', () => {
  const grid = room(2, 1, { rules: [ruleThat({ enter: fails })] });
  expect(refusalOf(() => verifyRoute(grid, ['right'])).cause).toEqual(new Error('Oops'));
  for (const route of [[null], [{}], ['wait'], ['constructor'], new Array(1e9), 'right']) {
    expect(verifyRoute(grid, route as never)).toBe(false);
  }
});

it('stops a rule that never ends a turn', () => {
  const restless = ruleThat({
    start: () => 0,
    enter: ({ to, state }) => ({ state: state + 1, slide: to.x ? 'left' : 'right' }),
  });
  expect(refusalOf(() => solveTurns(room(2, 2, { rules: [restless] }))).message).toContain(
    'The rule "odd" never ends a turn',
  );
});

it('notices a rule that remembers outside its state', () => {
  let steps = 0;
  const tiring = ruleThat({ allows: () => steps++ < 3 });
  expect(refusalOf(() => solveTurns(room(3, 1, { rules: [tiring] }))).message).toContain(
    'played out in two ways',
  );
});

const arrow = (cell, to) => ({ kind: 'arrow', cell, to });
const portal = (cell, to) => ({ kind: 'portal', cell, to });

it.each<[object, string]>([
  [{ rules: [ice(), ice({ snow: 1 })] }, 'Two rules have the name "ice"'],
  [
    { rules: [ice(), ruleThat({ pieces: { snow: thing().thing as never } })] },
    '"ice" and "odd" both have pieces of kind "snow"',
  ],
  [{ rules: ice() }, 'rules must be an array of rules'],
  [{ rules: [], pieces: [arrow(at(0), at(1))] }, 'pieces must be an empty array'],
  [
    { pieces: [{ kind: 'snow', cell: at(1) }] },
    'pieces[0].kind must be a kind that the rules have',
  ],
  [{ pieces: [arrow(at(0), at(2))] }, 'pieces[0].to must be one open passage from its cell'],
  [{ pieces: [arrow(at(0), at(1))], close: [{ from: at(0), to: at(1) }] }, 'one open passage'],
  [{ pieces: [arrow(at(0), at(1)), arrow(at(1), at(0))] }, 'kind "arrow" are in one place'],
  [{ pieces: [portal(at(0), at(1)), portal(at(2), at(1))] }, 'in one place, at (1, 0)'],
  [{ pieces: [portal(at(1), at(1))] }, 'since "portal" is a pair'],
  [{ pieces: [{ kind: 'switch', cell: at(1), to: at(2) }] }, 'stands on one cell'],
  [{ pieces: [{ kind: 'switch', cell: at(1), group: 32 }] }, 'each group must be below 30'],
  [{ pieces: [1, 2].map((x) => ({ kind: 'minotaur', cell: at(x) })) }, 'only one Minotaur'],
  [{ pieces: new Array(1e9) }, 'at most 4096 entries'],
])('refuses the edit %#', (edit, cause) => {
  const grid = room(3, 2, { rules: [minotaur(), oneWay(), portals(), switches()] });
  expect(refusalOf(() => editMaze(grid, edit)).message).toContain(cause);
});

it('takes rules on 4,096 cells and no more', () => {
  expect(solveTurns(room(64, 64, { rules: [ice()] }))).toHaveLength(2);
  const larger = blankMaze({ size: { cols: 241, rows: 17 } });
  expect(refusalOf(() => editMaze(larger, { rules: [ice()] })).message).toContain(
    'at most 4096 cells in all; got 4097',
  );
});

it('names a misspelt field of an effect while it makes a puzzle', () => {
  const rules = [ruleThat({ enter: () => ({ state: 1, lose: true }) })];
  expect(refusalOf(() => generateMaze({ seed: 1, rules })).message).toContain('lose: true');
});

it('refuses a definition that is no object, or an instance of a class, whose methods a copy would lose', () => {
  expect(() => defineRule(null as never)).toThrow('must be a plain object');
  class Stubborn {
    name = 'stubborn';
    words = { help: 'No.' };
    allows() {
      return false;
    }
  }
  expect(() => defineRule(new Stubborn())).toThrow("A rule's definition must be a plain object");
});

it.each<[(options: never) => unknown, unknown, string]>([
  [portals, 3, 'portals has one option, as in portals({ count: 2 }).'],
  [portals, { pairs: 3 }, 'portals has one option'],
  [portals, { count: 0 }, 'In portals, count must be a whole number from 1 to 2048; got 0.'],
  [ice, { snow: '2' }, 'got something of type string'],
  [oneWay, { count: 1.5 }, 'got 1.5'],
  [switches, { count: 31 }, 'from 1 to 30'],
  [minotaur, { steps: 5 }, 'from 1 to 4; got 5'],
])('a built-in rule refuses a bad option at once (%#)', (make, options, cause) => {
  const refusal = refusalOf(() => make(options as never));
  expect([refusal.code, refusal.message]).toEqual([
    'invalid-option',
    expect.stringContaining(cause),
  ]);
});
