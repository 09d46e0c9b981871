import { fireEvent, render, screen } from '@testing-library/react';
import * as kit from 'react-maze-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Campaign } from '../../stories/recipes/Campaign';
import { LEVELS } from '../../stories/recipes/campaignLevels';
import { cellOf, part, press, status, steer, wait } from '../support/dom';

const TAUGHT = [
  ['ice'],
  ['ice'],
  ['portals'],
  ['oneWay'],
  ['switches'],
  ['minotaur'],
  ['ice', 'portals'],
  ['minotaur', 'oneWay', 'portals', 'switches'],
];
const KINDS = {
  ice: ['snow'],
  portals: ['portal'],
  oneWay: ['arrow'],
  switches: ['switch', 'gate'],
  minotaur: ['minotaur'],
};
const answers = LEVELS.map(({ grid }) => kit.solveTurns(grid));

describe('the levels', () => {
  test('can be won, in this many turns', () => {
    expect(answers.map((turns) => turns?.length)).toEqual([6, 10, 14, 24, 25, 13, 12, 24]);
  });

  test.for(TAUGHT.flatMap((names, at) => names.map((name) => [at + 1, name])))(
    'level %i has another answer without %s',
    ([number, name]) => {
      const { grid } = LEVELS[number - 1];
      const fewestUnder = (names) =>
        kit.solveTurns(
          kit.editMaze(grid, {
            rules: names.map((each) => kit[each]()),
            pieces: grid.pieces.filter(({ kind }) =>
              names.some((each) => KINDS[each].includes(kind)),
            ),
          }),
        )?.length;
      const names = TAUGHT[number - 1];
      const fewest = answers[number - 1].length;
      expect(fewestUnder(names)).toBe(fewest);
      expect(fewestUnder(names.filter((each) => each !== name))).not.toBe(fewest);
    },
  );
});

describe('stars and progress', () => {
  beforeEach(() => {
    localStorage.clear();
    sessionStorage.clear();
    vi.useFakeTimers();
  });

  const levelButton = (number) => document.querySelectorAll('nav button')[number - 1];
  const standing = (number) =>
    levelButton(number).querySelector('.spoken').textContent.split(', ')[1];
  const heading = () => document.querySelector('h2').textContent;
  const take = (turns) => turns.forEach((turn) => (turn === 'wait' ? press('Wait') : steer(turn)));
  const DETOUR = ['right', 'left'];

  test('all eight are played in turn, each opened by the one before', () => {
    render(<Campaign />);
    LEVELS.forEach(({ name }, at) => {
      expect(heading()).toBe(name);
      if (at < 7) expect(levelButton(at + 2)).toBeDisabled();
      take(answers[at]);
      if (at < 7) press('Next level');
    });
    expect(screen.getByText('All done! 24 of 24 stars')).toBeVisible();
    expect(screen.queryByText(/Next level|Win more stars/)).toBeNull();
  });

  test.for([
    ['a short detour', () => take(DETOUR), 2],
    ['a long detour', () => take([...DETOUR, ...DETOUR]), 1],
    ['Undo', () => (steer('right'), press('Undo')), 2],
    ['a hint', () => press('Hint'), 0],
    ['a hint and Restart', () => (press('Hint'), steer('right'), press('Restart')), 0],
  ])('the best way after %s earns less', ([, before, stars]) => {
    render(<Campaign />);
    before();
    take(answers[0]);
    expect([standing(1), standing(2)]).toEqual([`${stars} of 3 stars`, 'not finished']);
  });

  test('the solver earns no star, and a new round without it earns all three', () => {
    render(<Campaign />);
    press('Solve');
    for (let second = 0; second < 20; second++) wait(1000);
    expect(standing(1)).toBe('0 of 3 stars');
    press('Try without hints');
    take(answers[0]);
    expect(standing(1)).toBe('3 of 3 stars');
  });

  test('a worse run takes no star away', () => {
    render(<Campaign />);
    take(answers[0]);
    press('Play again');
    take([...DETOUR, ...answers[0]]);
    expect([status(), standing(1)]).toEqual(['won', '3 of 3 stars']);
  });

  test('a reload keeps the stars, the level, the place in it and a hint that was taken', () => {
    const first = render(<Campaign />);
    take(answers[0]);
    press('Next level');
    press('Hint');
    take(answers[1].slice(0, 2));
    const place = cellOf(part('player'));
    first.unmount();
    render(<Campaign />);
    expect([standing(1), cellOf(part('player'))]).toEqual(['3 of 3 stars', place]);
    take(answers[1].slice(2));
    expect(standing(2)).toBe('0 of 3 stars');
  });

  test('a tab that has heard nothing of another keeps what that one has won', () => {
    render(<Campaign />);
    localStorage.setItem('campaign-stars-frost', '3');
    localStorage.setItem('campaign-stars-drifts', '2');
    take([...DETOUR, ...answers[0]]);
    expect([standing(1), standing(2)]).toEqual(['3 of 3 stars', '2 of 3 stars']);
    expect(localStorage.getItem('campaign-stars-frost')).toBe('3');
  });

  test('being caught earns nothing, and offers Undo', () => {
    localStorage.setItem('campaign-stars-gatehouse', '1');
    render(<Campaign />);
    fireEvent.click(levelButton(6));
    take(['down', 'down']);
    expect([status(), standing(6), standing(7)]).toEqual(['lost', 'not finished', 'locked']);
    expect(part('dialog')).toHaveTextContent('Undo');
  });

  test('rubbish in storage opens nothing', () => {
    localStorage.setItem('campaign-stars-frost', '99');
    sessionStorage.setItem('campaign-level', 'lair');
    render(<Campaign />);
    expect([heading(), standing(2)]).toEqual(['First frost', 'locked']);
  });

  test('full storage is told of, and play goes on', () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Full');
    });
    render(<Campaign />);
    take(answers[0]);
    press('Next level');
    expect([heading(), standing(1)]).toEqual(['Snowdrifts', '3 of 3 stars']);
    expect(screen.getByRole('alert')).toHaveTextContent('Storage is full');
  });
});
