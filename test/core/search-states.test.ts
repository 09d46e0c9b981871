import { editMaze, ice, solveMaze, solveTurns, verifyRoute } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { mazeOf } from '../../src/core/grid';
import { playTurn, turnsOf } from '../../src/core/play/turn';
import { searchStates } from '../../src/core/play/search';
import { below, createRandom } from '../../src/core/random';
import { guideOf, winningTurns } from '../../src/core/solvers/guide';
import { walkerAtStart } from '../../src/core/walk';
import { refusalOf } from '../support/invariants';
import { forAll } from './arbitraries';
import { naiveGame } from './naive-play';
import { at, gridsWithRules, room, ruleThat } from './puzzles';

it('wins in as few turns as a naive search, under any rules, with items and bridges', () => {
  const outcomes = { won: 0, hopeless: 0 };
  forAll(
    gridsWithRules,
    ({ grid, rules }) => {
      const turns = solveTurns(grid);
      expect(turns?.length ?? null).toBe(naiveGame(grid, rules).fewestTurns());
      outcomes[turns ? 'won' : 'hopeless']++;
      if (!turns) return expect(solveMaze(grid)).toBeNull();
      expect([verifyRoute(grid, turns), verifyRoute(grid, turns.slice(0, -1))]).toEqual([
        true,
        false,
      ]);
      expect(grid.goals).toContainEqual(solveMaze(grid)!.at(-1));
    },
    300,
  );
  expect(Math.min(outcomes.won, outcomes.hopeless)).toBeGreaterThan(50);
});

it('plays any turns as the naive game does, and guides from wherever they lead', () => {
  forAll(
    gridsWithRules,
    ({ grid, rules, seed }) => {
      const maze = mazeOf(grid);
      const naive = naiveGame(grid, rules);
      const random = createRandom(String(seed), 'turns');
      const choices = [...turnsOf(maze), 'wait' as const];
      let walker = walkerAtStart(maze);
      let position = naive.first;
      for (let tries = 0; tries < 25 && !position.won && !position.lost; tries++) {
        const turn = choices[below(random, choices.length)];
        const [played, expected] = [playTurn(maze, walker, turn), naive.play(position, turn)];
        expect(!!played.blockedBy).toBe(!expected);
        if (played.blockedBy) continue;
        [walker, position] = [played.walker, expected];
        expect([
          maze.lattice.cellAt(walker.cell),
          walker.states,
          played.arrived,
          !!walker.lostTo,
        ]).toEqual([position.cell, Object.values(position.states), position.won, !!position.lost]);
      }
      expect(guideOf(maze).movesLeft(walker)).toBe(naive.fewestTurns(position) ?? -1);
    },
    200,
  );
});

it('asks a rule of most turns once, however many coins there are', () => {
  const callsWith = (coins: number) => {
    let calls = 0;
    const rules = [ruleThat({ allows: () => ++calls > 0 })];
    const items = [1, 2, 3, 4]
      .slice(0, coins)
      .map((x) => ({ kind: 'coin' as const, cell: at(x, x) }));
    solveTurns(room(8, 8, { rules, items }));
    return calls;
  };
  expect(callsWith(4)).toBeLessThan(1.5 * callsWith(1));
});

it('does not hold against a rule what it would do beyond a goal that is open', () => {
  const slideOn = ({ to }) =>
    to.x === 3 ? expect.unreachable() : to.x === 2 && { slide: 'right' };
  const items = [{ kind: 'coin' as const, cell: at(1) }];
  const grid = room(4, 1, { rules: [ruleThat({ enter: slideOn })], items, goals: [at(2)] });
  expect(solveTurns(grid)).toEqual(['right', 'right']);
});

it('searches once for a whole answer, and again only for a player who leaves it', () => {
  let questions = 0;
  const maze = mazeOf(room(8, 8, { rules: [ruleThat({ allows: () => ++questions > 0 })] }));
  const guide = guideOf(maze);
  const answer = winningTurns(maze, walkerAtStart(maze))!;
  questions = 0;
  expect(answer.map(({ walker }) => guide.movesLeft(walker))).toEqual([...answer.keys()].reverse());
  expect(questions).toBe(0);
  expect(guide.movesLeft(walkerAtStart(maze, 7 * 8))).toBe(7);
  expect(questions).toBeGreaterThan(0);
});

it('names the item that the answer takes next', () => {
  const items = [at(0, 2), at(1)].map((cell) => ({ kind: 'coin' as const, cell }));
  const maze = mazeOf(room(3, 3, { rules: [ice()], items }));
  const walkers = [
    walkerAtStart(maze),
    ...winningTurns(maze, walkerAtStart(maze))!.map((t) => t.walker),
  ];
  for (const [at, walker] of walkers.entries()) {
    const gained = walkers.slice(at).find(({ held }) => held !== walker.held);
    expect(guideOf(maze).nextItem(walker)).toBe(gained ? Math.log2(gained.held ^ walker.held) : -1);
  }
});

it('names the nearer of two items that one slide takes', () => {
  const items = [at(2), at(4)].map((cell) => ({ kind: 'coin' as const, cell }));
  const maze = mazeOf(room(6, 1, { rules: [ice()], items }));
  expect(guideOf(maze).nextItem(walkerAtStart(maze))).toBe(0);
});

it('takes equal values for one state, whatever the order of their keys', () => {
  const shuffling = ruleThat<object>({
    start: () => ({ a: 0, b: [1] }),
    enter: ({ to }) => ({ state: to.x % 2 ? { b: [1], a: -0, c: undefined } : { a: 0, b: [1] } }),
    allowsWin: () => false,
  });
  const maze = mazeOf(room(3, 3, { rules: [shuffling] }));
  expect(searchStates(maze, walkerAtStart(maze)).cost).toBe(9);
});

it('gives up on states without end, and still finds a win that comes before that', () => {
  const counting = (wins: boolean) =>
    ruleThat({
      start: () => 0,
      enter: ({ state }) => ({ state: state + 1 }),
      allowsWin: () => wins,
    });
  const grid = room(2, 1, { rules: [counting(true)] });
  expect(solveTurns(grid)).toEqual(['right']);
  const refusal = refusalOf(() => solveTurns(editMaze(grid, { rules: [counting(false)] })));
  expect([refusal.code, refusal.message]).toEqual(['too-slow', expect.stringContaining('"odd"')]);
});

it('counts large states and long slides against its budget', () => {
  const statesSearched = (enter) => {
    const rule = ruleThat({ start: () => 0, enter, allowsWin: () => false });
    const maze = mazeOf(room(2, 1, { rules: [rule] }));
    let turns = 0;
    const { gaveUp } = searchStates(maze, walkerAtStart(maze), {
      budget: 1000,
      onTurn: () => turns++,
    });
    return gaveUp ? turns : Infinity;
  };
  expect(statesSearched(({ state }) => ({ state: state + 1 }))).toBe(1000);
  expect(statesSearched(({ state }) => ({ state: `${state}x`.padEnd(3200, '.') }))).toBeLessThan(
    20,
  );
  const slideOf = (state, to) => state % 3200 > 0 && (to.x ? 'left' : 'right');
  expect(
    statesSearched(({ state, to }) => ({ state: state + 1, slide: slideOf(state, to) })),
  ).toBeLessThan(20);
});
