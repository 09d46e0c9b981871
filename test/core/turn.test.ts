import {
  analyzeMaze,
  blankMaze,
  directionsOf,
  editMaze,
  formatMaze,
  generateMaze,
  ice,
  minotaur,
  oneWay,
  portals,
  solveMaze,
  solveTurns,
  switches,
  verifyRoute,
  type MazeGrid,
  type Turn,
} from 'react-maze-kit/core';
import { describe, expect, it } from 'vitest';
import { mazeOf } from '../../src/core/grid';
import { rulesAndPiecesKey, rulesKey, type Played } from '../../src/core/play/engine';
import { shownPieces } from '../../src/core/play/shown';
import { playTurn, playTurns, restOnGoal } from '../../src/core/play/turn';
import { walkerAtStart } from '../../src/core/walk';
import { refusalOf } from '../support/invariants';
import { at, room, ruleThat } from './puzzles';

/** What the last of some turns gives. */
function play(grid: MazeGrid, ...turns: Turn[]) {
  const maze = mazeOf(grid);
  let walker = walkerAtStart(maze);
  for (const turn of turns.slice(0, -1)) walker = (playTurn(maze, walker, turn) as Played).walker;
  return playTurn(maze, walker, turns.at(-1)!) as Played;
}

const cellsPassed = ({ passed }: Played) =>
  passed.map(({ cell, jumped }) => (jumped ? `>${cell}` : cell)).join(' ');

const portal = (cell, to) => ({ kind: 'portal', cell, to });
const him = (x, y = 0) => [{ kind: 'minotaur', cell: at(x, y) }];

describe('a slide', () => {
  it('takes the coins that it passes, and stops at a wall, on snow or before a locked door', () => {
    const rules = [ice()];
    const coin = play(room(5, 2, { rules, items: [{ kind: 'coin', cell: at(2) }] }), 'right');
    expect([cellsPassed(coin), coin.walker.held]).toEqual(['1 2 3 4', 1]);
    const snowy = room(5, 2, { rules, pieces: [{ kind: 'snow', cell: at(2) }] });
    expect(cellsPassed(play(snowy, 'right'))).toBe('1 2');
    const locked = room(5, 2, {
      rules,
      doors: [{ from: at(3), to: at(4) }],
      items: [{ kind: 'key', cell: at(0, 1), door: 0 }],
    });
    expect(cellsPassed(play(locked, 'right'))).toBe('1 2 3');
    expect(play(locked, 'right', 'right')).toEqual({ blockedBy: 'door' });
  });

  it('wins in its middle, but passes over a goal that is still shut', () => {
    const edit = { rules: [ice()], goals: [at(2)] };
    expect(play(room(5, 1, edit), 'right')).toMatchObject({ arrived: true, walker: { cell: 2 } });
    const shut = room(5, 1, { ...edit, items: [{ kind: 'coin', cell: at(3) }] });
    expect(solveTurns(shut)).toEqual(['right', 'left']);
  });

  it('goes on after a jump, and the order of the rules changes nothing', () => {
    const pieces = [portal(at(1), at(2, 1))];
    for (const rules of [
      [ice(), portals()],
      [portals(), false as const, ice()],
    ]) {
      expect(cellsPassed(play(room(5, 3, { rules, pieces }), 'right'))).toBe('1 >7 8 9');
    }
  });

  it('is a bump if it would go round for ever', () => {
    const pieces = [portal(at(1), at(4))];
    const grid = room(6, 2, { rules: [ice(), portals()], pieces, start: at(2) });
    expect(play(grid, 'right')).toMatchObject({ blockedBy: 'rule', rule: 'ice' });
  });

  it('may come back to a cell while a state is still changing', () => {
    const bounce = ruleThat({
      start: () => 0,
      enter: ({ state }) => state < 9 && { state: state + 1, slide: state % 2 ? 'right' : 'left' },
    });
    expect(play(room(3, 2, { rules: [bounce] }), 'right').passed).toHaveLength(10);
  });

  it('goes under a bridge', () => {
    const woven = generateMaze({ seed: 1, size: 8, weave: 1 });
    const free = editMaze(woven, { rules: [oneWay()] });
    expect(solveMaze(free)).toEqual(solveMaze(woven));
  });
});

it('tells the other rules of a landing, and lets no second jump count', () => {
  const trapdoor = ruleThat({ name: 'trapdoor', enter: ({ to }) => to.x === 3 && { jump: at(0) } });
  const grid = room(5, 2, {
    rules: [portals(), switches(), trapdoor],
    pieces: [portal(at(1), at(3)), { kind: 'switch', cell: at(3) }],
  });
  const played = play(grid, 'right');
  expect(cellsPassed(played)).toBe('1 >3');
  expect(played.effects.map(({ rule, say, at }) => [rule, say, at])).toEqual([
    ['portals', 'jumped', 0],
    ['switches', 'opened', 1],
  ]);
});

it('passes an arrow one way only', () => {
  const grid = room(3, 1, {
    rules: [oneWay()],
    pieces: [{ kind: 'arrow', cell: at(0), to: at(1) }],
  });
  expect(play(grid, 'right', 'left')).toEqual({ blockedBy: 'rule', rule: 'oneWay' });
});

it('opens a gate with the switch of its group, and shuts it again', () => {
  const grid = room(4, 1, {
    rules: [switches()],
    pieces: [
      { kind: 'switch', cell: at(1), group: 3 },
      { kind: 'gate', cell: at(3), to: at(2), group: 3 },
    ],
  });
  const looks = (...turns: Turn[]) =>
    shownPieces(mazeOf(grid), play(grid, ...turns).walker).map(({ look }) => look);
  expect(looks('right')).toEqual(['on', 'open']);
  expect(looks('right', 'left', 'right')).toEqual(['off', 'shut']);
  expect(verifyRoute(grid, ['right', 'right', 'right'])).toBe(true);
  expect(play(grid, 'right', 'left', 'right', 'right', 'right').blockedBy).toBe('rule');
});

describe('the Minotaur', () => {
  const rules = [minotaur()];

  it('steps across first, and up or down only where he cannot', () => {
    const close = [{ from: at(3, 3), to: at(2, 3) }];
    const { effects } = play(room(5, 5, { rules, pieces: him(4, 3), close }), 'wait');
    expect(effects[0].moved).toEqual([{ kind: 'minotaur', group: 0, via: [18, 13] }]);
  });

  it('catches a player who comes near, or who walks into him, and then the game is over', () => {
    for (const x of [1, 3]) {
      const grid = room(6, 2, { rules, pieces: him(x) });
      expect(play(grid, 'right').walker.lostTo).toBe('minotaur');
      expect(play(grid, 'right', 'down').blockedBy).toBe('rule');
    }
  });

  it('is too late once the player is on the goal, unless the goal is refused', () => {
    const grid = room(4, 1, { rules, pieces: him(3), goals: [at(1)] });
    const played = play(grid, 'right');
    expect(played.arrived).toBe(true);
    const rested = restOnGoal(mazeOf(grid), played);
    expect(rested).toMatchObject({ arrived: false, walker: { lostTo: 'minotaur' } });
    // A list that goes on is played as if the goal had been refused.
    const maze = mazeOf(grid);
    expect([...playTurns(maze, walkerAtStart(maze), ['right', 'left'])]).toEqual([rested]);
  });

  it('wins over a goal that he stands on', () => {
    expect(solveTurns(room(2, 1, { rules, pieces: him(1) }))).toBeNull();
  });
});

it('waits only where a rule allows it, and wins by waiting on a goal that opens', () => {
  expect(verifyRoute(room(2, 1, {}), ['wait', 'right'])).toBe(false);
  expect(verifyRoute(room(2, 1, { rules: [ice()] }), ['wait', 'right'])).toBe(false);
  const tide = ruleThat({
    canWait: true,
    start: () => 0,
    allows: ({ state }) => state === 0,
    afterTurn: ({ state }) => ({ state: state + 1 }),
    allowsWin: ({ state }) => state === 3,
  });
  const grid = room(2, 1, { rules: [tide] });
  expect(solveTurns(grid)).toEqual(['right', 'wait', 'wait']);
  // The turn has had its `afterTurn`, so a refusal does not give it another.
  const last = play(grid, 'right', 'wait', 'wait');
  expect(restOnGoal(mazeOf(grid), last).walker.states).toEqual([3]);
});

describe('a grid with rules', () => {
  const grid = room(3, 3, { rules: [ice(), portals()], pieces: [portal(at(2), at(2, 1))] });

  it('is solved in turns, and counted in turns', () => {
    const rink = room(3, 3, { rules: [ice()] });
    expect(solveTurns(rink)).toHaveLength(2);
    expect(solveMaze(rink)).toHaveLength(5);
    expect(solveMaze(rink, { from: at(2) })).toEqual([at(2), at(2, 1), at(2, 2)]);
    expect(analyzeMaze(rink)).toMatchObject({ solutionMoves: 2, decisions: 1, effort: null });
  });

  it('is refused by whatever would lose its rules', () => {
    expect(refusalOf(() => directionsOf(grid, [at(0)])).message).toMatch(/Use solveTurns/);
    expect(refusalOf(() => formatMaze(grid)).message).toMatch(/has rules/);
    expect(refusalOf(() => solveMaze(grid, { to: at(1) })).message).toMatch(/^to must be left out/);
    expect(() => structuredClone(grid)).toThrow();
    expect(refusalOf(() => solveTurns({ ...grid, _rules: undefined } as never)).message).toMatch(
      /encodeMaze/,
    );
  });

  it('keeps its rules and pieces through a shallow copy and an edit', () => {
    const key = rulesAndPiecesKey(mazeOf(grid));
    expect(rulesAndPiecesKey(mazeOf({ ...grid }))).toBe(key);
    expect(rulesAndPiecesKey(mazeOf(editMaze(grid, { start: at(1) })))).toBe(key);
    expect(rulesAndPiecesKey(mazeOf(editMaze(grid, { pieces: [] })))).not.toBe(key);
  });

  it('is plain data again without them', () => {
    const plain = editMaze(grid, { rules: [false], pieces: [] });
    expect(structuredClone(plain)).toEqual(blankMaze({ size: 3, walls: 'none' }));
    expect(rulesAndPiecesKey(mazeOf(plain))).toBe('');
  });
});

it('gives one key to lists with equal names and options', () => {
  const key = rulesKey([ice(), ruleThat({ options: { a: 1, b: 2 } })]);
  expect(key).toBe('["ice",{"snow":0}],["odd",{"a":1,"b":2}]');
  expect(rulesKey([ruleThat({ options: { b: 2, a: 1 } }), null, ice({ snow: 0 })])).toBe(key);
  expect(rulesKey([ice({ snow: 1 })])).not.toBe(rulesKey([ice()]));
});

it('solves a maze without rules in turns too', () => {
  const grid = generateMaze({ seed: 2, shape: 'circle', size: 5, coins: 2, doors: 1 });
  expect(solveTurns(grid)).toEqual(directionsOf(grid, solveMaze(grid)!));
});
