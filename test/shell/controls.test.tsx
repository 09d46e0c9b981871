import { act, fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import * as kit from 'react-maze-kit';
import { GameBoard, GameMessage } from 'react-maze-kit';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { button, heard, key, part, parts, play, press, status, steer, wait } from '../support/dom';
import { GAMES, routeThrough } from '../support/games';

beforeEach(() => void vi.useFakeTimers());

const RULES = {
  Maze: 'Find the way through the maze to the goal.',
  Chase: 'Eat every pellet, and keep away from the monsters.',
  Snake: 'Eat to grow, and do not crash.',
  SlidingPuzzle: 'tiles in',
};

describe.each(GAMES)('the controls of $name', ({ name, props, there, ending }) => {
  function finish(more) {
    const game = play(name, { ...ending.props, autoFocus: true, ...more });
    steer(ending.last);
    wait(2000);
    return game;
  }

  test('give every button of the toolbar an icon over a word', () => {
    play(name, { ...props, onExit() {} });
    const buttons = [...part('toolbar').querySelectorAll('button')];
    expect(buttons.length).toBeGreaterThan(5);
    expect(buttons.filter((each) => !each.querySelector('svg + span')?.textContent)).toEqual([]);
  });

  test('give the rule in the message line until the first move, and first in Help', () => {
    play(name, props);
    expect(part('message')).toHaveTextContent(RULES[name]);
    steer(there);
    expect(part('message')).not.toHaveTextContent(RULES[name]);
    press('Help');
    const [first] = part('dialog').querySelectorAll('svg + p');
    expect(first).toHaveTextContent(RULES[name]);
  });

  test.each([
    [true, /Swipe.*arrow keys/],
    [false, /arrow keys.*Swipe/],
  ])('tell of touch first only on a touch screen: %s', (isTouch, order) => {
    vi.stubGlobal('matchMedia', (query) => ({ matches: isTouch && query.includes('coarse') }));
    play(name, props);
    press('Help');
    vi.unstubAllGlobals();
    expect(part('dialog')).toHaveTextContent(order);
  });

  test('keep notices on the board only where the page places no message line', () => {
    const game = play(name, { ...props, children: <GameBoard /> });
    const notice = () => screen.getByText('Click the board to play by keys');
    expect(part('board').parentNode).toContainElement(notice());
    game.change({
      children: (
        <>
          <GameBoard />
          <GameMessage className="mine" />
        </>
      ),
    });
    expect(notice().closest('.mine')).toBe(part('message'));
    game.change({ controls: { status: false }, children: undefined });
    expect([part('message'), part('board').parentNode.contains(notice())]).toEqual([null, true]);
  });

  test("take the host's own buttons for the result, or none", () => {
    const renderActions = vi.fn(() => <a href="#next">Next</a>);
    const game = finish({ renderActions });
    expect([part('dialog').querySelector('button'), renderActions.mock.lastCall]).toEqual([
      null,
      [game.current.result],
    ]);
    expect(screen.getByRole('link')).toHaveFocus();
    game.unmount();
    finish({ renderActions: () => null });
    expect([part('dialog').querySelector('button, a'), document.activeElement]).toEqual([
      null,
      part('dialog'),
    ]);
  });

  test("name the board by its new situation after Play again, or the page's own Restart", () => {
    const fresh = play(name, { ...ending.props, seed: ending.props.gridText ? undefined : '39' });
    const first = part('board').ariaLabel;
    fresh.unmount();
    finish({ seed: ending.props.gridText ? undefined : '39', controls: { toolbar: false } });
    press('Play again');
    expect([document.activeElement, part('board').ariaLabel]).toEqual([part('board'), first]);
  });
});

describe('Help in a maze', () => {
  const rulesOf = (props) => {
    const game = play('Maze', { size: 8, seed: 'a', controls: { keyboard: false }, ...props });
    const advice = part('message').textContent.trim();
    press('Help');
    const rules = [...part('dialog').querySelectorAll('svg + p')].map((p) => p.textContent.trim());
    game.unmount();
    return { advice, rules: rules.slice(1, -2) };
  };

  test.each([
    [{ coins: 3 }, 'Collect all 3 coins to open the goal.'],
    [{ doors: 1 }, 'Pick up a key to open the lock that matches it.'],
    [{ weave: 1 }, 'At a bridge, go straight on: over it, or under it.'],
    [{ fog: true }, 'The fog lifts as you walk.'],
    [{ timeLimitMs: 90_000 }, 'You have 1:30 from your first move.'],
  ])('gives the rule of %j, and no other', (props, rule) =>
    expect(rulesOf(props)).toEqual({ advice: rule, rules: [rule] }),
  );

  test("gives them all, and a page's own words stand in the line until it words the new ones", () => {
    const props = { coins: 1, doors: 1, weave: 1, fog: true, timeLimitMs: 5000 };
    expect(rulesOf(props).rules).toHaveLength(5);
    expect(rulesOf({ ...props, labels: { mazeHelp: 'Los!' } }).advice).toBe('Los!');
  });
});

describe('the result of a maze', () => {
  function winTwice(labels) {
    const game = play('Maze', { gridText: 'S.G', labels });
    steer('right');
    wait(5000);
    steer('right');
    game.call('restart');
    steer('right', 'left', 'right');
    wait(1000);
    steer('right');
  }

  test('keeps moves and time as two records', () => {
    winTwice();
    expect(heard()).toBe(
      'You won!\n4 moves (fewest possible: 2)\nBest: 2 moves\nTime: 0:01\nNew best!',
    );
  });

  test("shows a host's own `bestRun` and `movesOfFewest`", () => {
    winTwice({
      bestRun: (moves, ms) => `Top ${moves}/${ms}`,
      movesOfFewest: (a, b) => `${a} of ${b}`,
    });
    expect(part('dialog')).toHaveTextContent(/4 of 2 Time: 0:01 New best! Top 2\/1000/);
  });
});

describe('a timed maze', () => {
  const props = { size: 8, seed: 'a', timeLimitMs: 30_000, onExit() {} };
  const route = routeThrough(props);

  test('is played again after a loss to the clock', () => {
    const game = play('Maze', props);
    const { grid } = game.current;
    steer(route[0]);
    wait(31_000);
    press('Play again');
    expect([status(), game.current.grid]).toEqual(['ready', grid]);
  });

  test.each([
    ['Help', () => press('Help'), () => press('Close')],
    ['Exit', () => press('Exit'), () => press('Keep playing')],
    ['Restart', () => press('Restart'), () => press('Keep playing')],
    ['a pause', (game) => game.call('pause'), () => press('Resume')],
  ])('is hidden while %s stops its clock, and one without a limit is not', (_, stop, goOn) => {
    for (const timeLimitMs of [30_000, undefined]) {
      const game = play('Maze', { ...props, timeLimitMs });
      steer(...route.slice(0, 13));
      stop(game);
      expect(part('walls') === null).toBe(!!timeLimitMs);
      goOn();
      expect(part('walls')).not.toBeNull();
      game.unmount();
    }
  });
});

test("the solver's route can be read while it walks, and it waits for the reader", () => {
  const game = play('Maze', { gridText: 'S...\n###.\nG...' });
  steer('right');
  press('Solve');
  wait(200);
  expect(part('message')).toHaveTextContent('2 right, 2 down, 3 left');
  press('Route');
  const { moves } = game.current;
  wait(2000);
  expect([game.current.moves, screen.getByRole('textbox').value]).toEqual([
    moves,
    '(1, 0) (2, 0) (3, 0) (3, 1) (3, 2) (2, 2) (1, 2) (0, 2)',
  ]);
  press('Close');
  wait(2000);
  expect(status()).toBe('won');
});

test('a goal shows how many coins it waits for, on the host’s artwork too', () => {
  const grid = kit.parseMaze('SCC.G', { legend: { coin: 'C' } });
  const game = play('Maze', { grid });
  const shown = () => part('goal').textContent;
  const counts = [shown()];
  steer('right');
  game.change({ goalMarker: '🏠' });
  counts.push(shown());
  steer('right');
  expect([...counts, shown()]).toEqual(['2', '🏠1', '🏠']);
});

test('a peek stays when a hint that was asked for before it arrives', async () => {
  play('SlidingPuzzle', GAMES.at(-1).props);
  key('h');
  fireEvent.click(button('Peek at the picture'));
  await act(() => vi.advanceTimersByTimeAsync(100));
  expect([!!part('hint'), button('Peek at the picture').ariaPressed]).toEqual([true, 'true']);
});

describe('artwork', () => {
  const grid = kit.editMaze(kit.parseMaze('S...\n.##.\n...G'), {
    items: [{ kind: 'key', cell: { x: 1, y: 0 }, door: 0 }],
    doors: [{ from: { x: 2, y: 0 }, to: { x: 3, y: 0 } }],
  });
  const artwork = { floor: <path data-art="floor" />, block: '🌳', key: '🔑', door: '🚪' };
  const USERS = {
    Maze: { grid },
    MazeDrawing: { grid },
    MazeBook: { mazes: [{ grid }] },
    MazeEditor: { grid },
  };

  test.each(Object.entries(USERS))(
    'is drawn by %s, floors and blocks under the walls',
    (name, props) => {
      const Component = kit[name];
      render(<Component {...props} artwork={artwork} />);
      const copiesOf = (node) => [
        ...document.querySelectorAll(`use[href="#${node.parentNode.id}"]`),
      ];
      const floors = copiesOf(document.querySelector('[data-art]'));
      const blocks = copiesOf(screen.getAllByText('🌳')[0]);
      expect([floors.length, blocks.map((use) => use.getAttribute('x'))]).toEqual([
        10,
        ['1.5', '2.5'],
      ]);
      expect(blocks[1].compareDocumentPosition(part('walls'))).toBe(
        Node.DOCUMENT_POSITION_FOLLOWING,
      );
      expect([...parts('key'), ...parts('door')].map((each) => each.textContent)).toEqual([
        '🔑',
        '🚪',
      ]);
    },
  );

  test.each(Object.entries(USERS))('that is wrong is refused by %s, by name', (name, props) => {
    const Component = kit[name];
    const messageOf = (bad) => renderToString(<Component {...props} artwork={bad} />);
    expect(messageOf({ flor: 'x' })).toContain('A name in artwork must be');
    expect(messageOf({ door: { x: 1 } })).toContain('artwork.door must be');
  });

  test('in every cell is refused for a still picture that is too large', () => {
    const large = kit.generateMaze({ size: 129, seed: 1 });
    expect(renderToString(<kit.MazeDrawing grid={large} artwork={artwork} />)).toContain(
      'artwork.floor must be at most 16384; got 16641',
    );
  });
});

test.each([undefined, 'hedge', 'neon', 'paper'])(
  "no monster is near the player's colour in %s",
  (theme) => {
    play('Chase', { theme, monsters: 5 });
    /** In Oklab, where 0.02 is the least difference that can be seen. */
    function colorOf(element) {
      const [r, g, b] = /#(..)(..)(..)/
        .exec(element.querySelector('path').getAttribute('fill'))
        .slice(1)
        .map((hex) => ((parseInt(hex, 16) / 255 + 0.055) / 1.055) ** 2.4);
      const l = Math.cbrt(0.4122 * r + 0.5363 * g + 0.0514 * b);
      const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
      const s = Math.cbrt(0.0883 * r + 0.2817 * g + 0.63 * b);
      return [1.978 * l - 2.4286 * m + 0.4506 * s, 0.0259 * l + 0.7828 * m - 0.8087 * s];
    }
    const [a, b] = colorOf(part('player'));
    const distances = parts('monster')
      .map(colorOf)
      .map(([x, y]) => Math.hypot(x - a, y - b));
    expect([distances.length, Math.min(...distances) > 0.18]).toEqual([5, true]);
  },
);
