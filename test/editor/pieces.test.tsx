import { act, screen, waitFor } from '@testing-library/react';
import {
  blankMaze,
  builtInRules,
  decodeMaze,
  defineRule,
  editMaze,
  encodeMaze,
  generateMaze,
  ice,
  minotaur,
  oneWay,
  portals,
  solveTurns,
  switches,
  zhCN,
} from 'react-maze-kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { button, heard, key, part, parts, press, steer } from '../support/dom';
import { carve, drag, edit, field, message, pointer, rightDrag, verdict } from './editing';

const rules = [ice(), portals(), oneWay(), switches(), minotaur()];
const piecesOf = ({ pieces }) =>
  pieces.map(({ kind, group, cell, to }) =>
    [kind, group, ...[cell, to].flatMap((end) => (end ? `${end.x},${end.y}` : []))].join(' '),
  );
const expectVerdict = (text) => waitFor(() => expect(verdict()).toBe(text));
const rulesOf = (grid) => grid._rules?.map(({ name }) => name);

const bitOf = (crack) => (crack ? 1 << crack.group : 0);
const cracks = defineRule({
  name: 'cracks',
  words: { help: 'Cross every crack, once only.' },
  pieces: { crack: { label: 'Cracked floor', on: 'cell', count: 4 } },
  start: () => 0,
  allows: ({ to, state, board }) => !(state & bitOf(board.pieceAt('crack', to))),
  enter: ({ to, state, board }) => ({ state: state | bitOf(board.pieceAt('crack', to)) }),
  allowsWin: ({ state, board }) => state === 2 ** board.pieces.length - 1,
});

test('a rule joins with its first piece and leaves with its last, and the old code is back', async () => {
  const grid = field(6, 1);
  const { last } = edit({ defaultGrid: grid, rules });
  press('Portal');
  drag([1.5, 0.5]);
  expect(message()).toBe('Now press the cell for the other end.');
  drag([4.5, 0.5]);
  expect([rulesOf(last()), piecesOf(last())]).toEqual([['portals'], ['portal 0 1,0 4,0']]);
  await expectVerdict('Can be won in 2 moves.');
  expect(heard()).toMatch(/Portal\. Other end: Row 1, column 2\. Can be won in 2 moves\.$/);
  drag([4.5, 0.5], [3.5, 0.5]);
  expect(piecesOf(last())).toEqual(['portal 0 1,0 3,0']);
  drag([1.5, 0.5]);
  expect(encodeMaze(structuredClone(last()))).toBe(encodeMaze(grid));
});

test('ice is switched on and off, takes its snow with it, and Undo sees both', async () => {
  const { last, onChange } = edit({ defaultGrid: field(4, 4), rules });
  press('Ice');
  await expectVerdict('Can be won in 2 moves. 4 cells out of reach.');
  expect(message()).toBe('Ice is on. You slide until something stops you.');
  press('Snow');
  drag([1.5, 0.5]);
  drag([1.5, 0.5]);
  expect([rulesOf(last()), button('Ice').ariaPressed]).toEqual([['ice'], 'true']);
  press('Undo');
  press('Ice');
  expect([rulesOf(last()), last().pieces, verdict()]).toEqual([
    undefined,
    [],
    'Can be won in 6 moves.',
  ]);
  press('Undo');
  expect([piecesOf(last()), onChange.mock.calls.length]).toEqual([['snow 0 1,0'], 6]);
});

test('an arrow points along a drag, turns round on a press, and goes with its passage', async () => {
  const { last } = edit({ defaultGrid: field(3, 1), rules });
  press('One-way arrow');
  drag([2.4, 0.5], [1.6, 0.5]);
  await expectVerdict('Cannot be won yet. 1 cell out of reach.');
  drag([2, 0.5]);
  expect(piecesOf(last())).toEqual(['arrow 0 1,0 2,0']);
  press('Door');
  drag([2, 0.5]);
  expect(message()).toBe('Something stands there already.');
  press('Wall');
  drag([2, 0.5]);
  expect([rulesOf(last()), parts('piece')]).toEqual([undefined, []]);
});

test('every kind of piece is placed, linked, spoken and erased by keys alone', () => {
  const { last } = edit({ defaultGrid: field(8, 2), rules });
  const next = () => key('t');
  key('T', { shiftKey: true });
  expect(button('Link').ariaPressed).toBe('true');
  for (let tools = 0; tools < 11; tools++) next();
  const placeRight = () => [steer('right'), key('Enter')];
  placeRight();
  next();
  placeRight();
  placeRight();
  next();
  carve('down');
  expect(heard()).toContain('One-way arrow: down, facing away.');
  carve('down');
  expect(heard()).toContain('One-way arrow: down, facing this cell.');
  next();
  placeRight();
  next();
  carve('down', 'right');
  expect(heard()).toContain('Gate 2: right');
  next();
  steer('right');
  placeRight();
  next();
  steer('left', 'left');
  key('Enter');
  carve('right');
  expect(piecesOf(last())).toEqual([
    'snow 0 1,0',
    'portal 0 2,0 3,0',
    'arrow 0 3,1 3,0',
    'switch 0 4,0',
    'gate 0 4,0 4,1',
    'gate 0 4,0 5,0',
    'minotaur 0 6,0',
  ]);
  expect(piecesOf(decodeMaze(encodeMaze(last()), { rules: builtInRules }))).toEqual(
    piecesOf(last()),
  );
  press('Erase');
  carve('right');
  key('Delete');
  expect(
    parts('piece')
      .map(({ dataset }) => dataset.kind)
      .sort(),
  ).toEqual(['arrow', 'gate', 'minotaur', 'portal', 'snow']);
});

test('Escape lets go of a first end, and Link refuses pieces that do not go together', () => {
  const { onChange } = edit({ defaultGrid: field(6, 1), rules });
  press('Portal');
  drag([1.5, 0.5]);
  expect([key('Escape'), key('Escape')]).toEqual([false, true]);
  drag([2.5, 0.5]);
  expect(onChange).not.toHaveBeenCalled();
  drag([3.5, 0.5]);
  press('Switch');
  drag([1.5, 0.5]);
  press('Link');
  drag([1.5, 0.5], [2.5, 0.5]);
  expect([message(), onChange.mock.calls.length]).toEqual([expect.stringMatching(/^Link two/), 2]);
});

test('a second Minotaur is refused in his own words, and the first can be dragged', () => {
  const { last } = edit({ defaultGrid: field(4, 4), rules });
  press('Minotaur');
  drag([2.5, 2.5]);
  drag([1.5, 2.5]);
  expect(message()).toBe('Not possible: there can be only one Minotaur.');
  drag([2.5, 2.5], [1.5, 2.5]);
  expect(piecesOf(last())).toEqual(['minotaur 0 1,2']);
});

test("a host's rule is a tool, and its pieces stay numbered without a gap", async () => {
  const { last } = edit({ defaultGrid: field(5, 1), rules: [false, cracks] });
  press('Cracked floor');
  for (const x of [1.5, 2.5, 3.5]) drag([x, 0.5]);
  rightDrag([1.5, 0.5]);
  expect(piecesOf(last())).toEqual(['crack 0 2,0', 'crack 1 3,0']);
  await expectVerdict('Can be won in 4 moves. A player can get stuck.');
});

test("the grid's own rules are offered, also once their pieces are gone, and those of other shapes are not", () => {
  const grid = generateMaze({
    seed: 1,
    shape: 'triangle',
    size: 6,
    rules: [portals({ count: 1 })],
  });
  edit({ defaultGrid: grid, rules: [ice()] });
  press('Clear');
  expect([parts('piece'), screen.queryByText('Snow')]).toEqual([[], null]);
  expect(button('Portal')).toBeVisible();
});

test('pieces take the artwork and the labels of the host, and hidden ones can be seen', () => {
  const pits = defineRule({
    name: 'pits',
    words: { help: 'Mind the pits.' },
    pieces: { pit: { label: 'Pit', on: 'cell', count: 1 } },
    show: () => [],
  });
  edit({
    defaultGrid: field(4, 1),
    rules: [pits, ice()],
    artwork: { pieces: { pit: '🕳' } },
    labels: { ...zhCN, rules: { ...zhCN.rules, pits: { pit: '坑' } } },
  });
  press('坑');
  drag([1.5, 0.5]);
  press('冰面');
  expect([part('piece').textContent, button('坑').textContent]).toEqual(['🕳', '🕳坑']);
  expect(heard() + verdict()).not.toMatch(/[a-z]/);
});

test('the verdict says that a player can get stuck, and the board shows where', async () => {
  const pieces = [{ kind: 'arrow', cell: { x: 1, y: 0 }, to: { x: 0, y: 0 } }];
  edit({
    defaultGrid: editMaze(field(3, 1), { start: { x: 1, y: 0 }, rules: [oneWay()], pieces }),
  });
  await expectVerdict('Can be won in 1 move. A player can get stuck.');
  expect(part('stuck').getAttribute('d')).toMatch(/^M0?\.5 0?\.5m[^M]*$/);
  steer('left');
  expect(heard()).toContain('No win from here.');
});

test.each([1, 2, 3])('the verdict and the route of puzzle %i obey its rules', async (seed) => {
  const grid = generateMaze({
    seed,
    size: 6,
    rules: [portals({ count: 1 }), oneWay({ count: 3 })],
  });
  edit({ grid });
  press('Route');
  await waitFor(() => expect(part('status').ariaBusy).toBeNull());
  expect(verdict()).toContain(`Can be won in ${solveTurns(grid).length} moves.`);
  expect([part('stuck'), part('solution').childElementCount > 0]).toEqual([null, true]);
});

test.each(['allows', 'show', 'floor', 'art'])(
  'a rule that fails in %s is named, and the editor goes on',
  async (hook) => {
    const fail = () => {
      throw new Error('Out of order');
    };
    const broken = defineRule({
      name: 'broken',
      words: { help: '' },
      pieces: {
        dud: { label: 'Dud', on: 'cell', count: 1, art: hook === 'art' ? fail : undefined },
      },
      ...(hook !== 'art' && { [hook]: fail }),
    });
    const { last } = edit({ defaultGrid: field(4, 1), rules: [broken] });
    press('Dud');
    drag([1.5, 0.5]);
    await waitFor(() =>
      expect(message()).toContain(`The rule "broken" failed in ${hook}: Out of order.`),
    );
    press('Coin');
    drag([2.5, 0.5]);
    expect(last().items).toHaveLength(1);
  },
);

test('a bad list of rules is refused in place', () => {
  const { change } = edit({ rules: [ice] });
  expect(part('error')).toHaveTextContent('rules must be an array of rules, such as [ice()]');
  change({ rules: [ice(), ice({ snow: 1 })] });
  expect(part('error')).toHaveTextContent('no name in it twice; got "ice"');
});

test('an endless search holds up no stroke, and ends in plain words', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  let steps = 0;
  // Each step takes a millisecond of this clock.
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => steps);
  onTestFinished(() => [vi.useRealTimers(), clock.mockRestore()]);
  const padding = 'x'.repeat(9000);
  const endless = defineRule({
    name: 'endless',
    words: { help: '' },
    start: () => [0],
    enter: ({ state }) => (steps++, { state: [state[0] + 1, padding] }),
    allowsWin: () => false,
  });
  const { last } = edit({ defaultGrid: blankMaze({ size: 3 }), rules: [endless] });
  press('Endless');
  pointer('Down', [0.5, 0.5]);
  pointer('Move', [1.5, 0.5]);
  pointer('Up', [1.5, 0.5]);
  expect([verdict(), rulesOf(last())]).toEqual(['Checking…', ['endless']]);
  expect(steps).toBeLessThan(100);
  act(() => void vi.runAllTimers());
  expect(verdict()).toBe('Too much to check. Use fewer cells, pieces or coins.');
  expect(heard()).toContain(verdict());
});
