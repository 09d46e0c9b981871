import fc from 'fast-check';
import { exitsOf, parseMaze } from 'react-maze-kit';
import { describe, expect, test } from 'vitest';
import { chaseDefinition } from '../../src/games/chase/definition';
import { begin, step } from '../../src/games/chase/rules';
import { choose } from '../support/chase-bots';

const move = (state, direction) => step(state, { type: 'move', direction }, () => {});
const tick = (state, emit = () => {}) => step(state, { type: 'tick' }, emit);
const isOver = ({ status }) => status === 'won' || status === 'lost';
const start = (rows, setup = {}, seed = 'a') => begin({ map: rows.join('\n'), ...setup }, seed);
const placesOf = ({ monsters }) => monsters.map(({ position: { x, y } }) => [x, y]);

const ROWS = ['%%%%%%%', '%o.%.G%', '  .P.  ', '%G . o%', '%%%%%%%'];

test('a map says where everything is', () => {
  const state = start(ROWS);
  expect(state).toMatchObject({
    grid: { cols: 7, rows: 5, start: { x: 3, y: 2 } },
    player: { position: { x: 3, y: 2 } },
    pelletsLeft: 7,
    powers: [8, 26],
    lives: 1,
    hasTunnels: true,
  });
  expect(placesOf(state)).toEqual([
    [5, 1],
    [1, 3],
  ]);
  expect(exitsOf(state.grid, { x: 0, y: 2 })).toEqual([{ direction: 'right', to: { x: 1, y: 2 } }]);
});

const indented = (indent) => ROWS.map((row) => indent + row).join('\n');

test.each([
  ['CRLF and a BOM', `\uFEFF${ROWS.join('\r\n')}\r\n`],
  ['CR alone', ROWS.join('\r')],
  ['a template literal', `\n${indented('    ')}\n  `],
  ['a trimmed template literal', indented('    ').trim()],
  ['tabs for indentation', `\n\n${indented('\t\t')}\n\t\n`],
  ['trimmed lines', ROWS.map((row) => row.trimEnd()).join('\n')],
  ['spaces after a row', ROWS.map((row, y) => row + ' '.repeat(y)).join('\n')],
  ['no-break spaces', ROWS.join('\n').replaceAll(' ', '\u00A0')],
  ['lower case', ROWS.join('\n').toLowerCase()],
  ['upper case and #', ROWS.join('\n').toUpperCase().replaceAll('%', '#')],
])('a map with %s is the same map, and has the same bests', (_, map) => {
  const [plain, typed] = [start(ROWS), begin({ map }, 'a')];
  expect(JSON.stringify({ ...typed, setup: 0 })).toBe(JSON.stringify({ ...plain, setup: 0 }));
  expect(chaseDefinition.kindOf(typed, 1)).toBe(chaseDefinition.kindOf(plain, 1));
});

describe('as in the Berkeley layouts', () => {
  test('digits are monsters, in their order', () => {
    expect(placesOf(start(['%3.P.2G%'])).map(([x]) => x)).toEqual([6, 5, 1]);
  });

  test.each(['classic', 'arcade'])('a monster may be walled in, in %s mode', (mode) => {
    let state = move(
      start(['%%%%%%%%%%', '%Po .%G%G%', '%%%%.%%% %', '%%%%%%%%%%'], { mode }),
      'right',
    );
    for (let ticks = 0; ticks < 60; ticks++) state = tick(state);
    expect([state.status, placesOf(state)[0]]).toEqual(['playing', [6, 1]]);
  });

  test('a maze with one pellet and no monster is won on that pellet', () => {
    expect(tick(tick(move(start(['%%%%%', '%P .%', '%%%%%']), 'right')))).toMatchObject({
      status: 'won',
      score: 2,
    });
  });
});

test('in classic mode too, a power pellet makes monsters flee, and one can be eaten', () => {
  const places = Array.from({ length: 40 }, (_, seed) => {
    let state = move(start(['%.Po    G    %'], {}, `${seed}`), 'right');
    for (let ticks = 0; ticks < 12; ticks++) state = tick(state);
    expect(state).toMatchObject({ status: 'playing', score: 30, monsters: [{ mood: 'resting' }] });
    return state.bounty.position.x;
  });
  // A monster takes a wrong turn now and then, but most are run down beyond where they began.
  expect(places.filter((x) => x > 8).length).toBeGreaterThan(30);
});

test('arcade mode plays the same map five times, and adds no power pellet', () => {
  let state = start(['%P..%'], { mode: 'arcade' });
  while (!isOver(state)) state = tick(move(state, 'right'));
  expect(state).toMatchObject({ status: 'won', level: 5, score: 20 });
});

describe('tunnels', () => {
  test.each([
    ['left', { x: 3, y: 1 }, ['%%%%', 'P%. ', '%%%%']],
    ['right', { x: 0, y: 1 }, ['%%%%', ' .%P', '%%%%']],
    ['up', { x: 1, y: 3 }, ['%P%', '%%%', '%.%', '% %']],
    ['down', { x: 1, y: 0 }, ['% %', '%.%', '%%%', '%P%']],
  ])('going %s leads to the other end', (direction, position, rows) => {
    const events = [];
    const state = tick(move(start(rows), direction), ({ type }) => events.push(type));
    expect([state.player.position, events]).toEqual([position, ['stepped', 'tunneled']]);
    expect(tick(state).status).toBe('won');
  });

  test('a row that is open at one end only is no tunnel', () => {
    const state = tick(move(start(['%%%%', 'P .%', '%%%%']), 'left'));
    expect([state.player.position.x, state.hasTunnels]).toEqual([0, false]);
  });

  test('player and monster never pass each other, wherever on a ring they meet', () => {
    const cols = 12;
    fc.assert(
      fc.property(
        fc.nat(cols - 1),
        fc.integer({ min: 1, max: 5 }),
        fc.constantFrom('classic', 'arcade'),
        fc.nat(),
        (at, gap, mode, seed) => {
          const ring = Array(cols).fill('.');
          [ring[at], ring[(at + gap) % cols]] = 'PG';
          const wall = '%'.repeat(cols);
          let state = move(start([wall, ring.join(''), wall], { mode }, `${seed}`), 'right');
          const ahead = () => (state.monsters[0].cell - state.player.cell + cols) % cols;
          while (state.pelletsLeft > 1 && !state.caughtTicks) {
            const before = ahead();
            state = tick(state);
            expect(ahead()).toBeLessThanOrEqual(before);
            expect(!ahead()).toBe(state.caughtTicks > 0);
          }
        },
      ),
      { seed: 11, numRuns: 300 },
    );
  });

  test('a hunter takes the tunnel that leads to the player', () => {
    const caught = Array.from({ length: 20 }, (_, seed) => {
      const rows = ['%%%%%%%%%%', '  P%.G    ', '%%%%%%%%%%'];
      let state = move(start(rows, { mode: 'arcade' }, `${seed}`), 'right');
      while (!state.caughtTicks && state.tick < 150) state = tick(state);
      return state.caughtTicks > 0;
    });
    expect(caught).not.toContain(false);
  });

  test('an eaten monster does not wake just beyond the tunnel that the player is in', () => {
    let state = move(start(['%%%%%%%%%%', 'P.%      G', '%%%%%%%%%%']), 'up');
    state = { ...state, monsters: [{ ...state.monsters[0], mood: 'resting' }] };
    expect(tick(state).monsters[0].mood).toBe('resting');
  });
});

test('any map is either cleared by walking, or refused for a pellet that no walk reaches', () => {
  const side = fc.integer({ min: 3, max: 7 });
  const marks = fc.array(fc.constantFrom(...'%%%%%..o '), { minLength: 49, maxLength: 49 });
  const seen = { cleared: 0, refused: 0 };
  fc.assert(
    fc.property(side, side, marks, (cols, rows, drawn) => {
      const cells = ['P', '.', ...drawn];
      const at = (x, y) => ((y + rows) % rows) * cols + ((x + cols) % cols);
      const reached = new Set([0]);
      for (const cell of reached) {
        const [x, y] = [cell % cols, Math.floor(cell / cols)];
        for (const next of [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)])
          if (cells[next] !== '%') reached.add(next);
      }
      const lines = Array.from({ length: rows }, (_, y) =>
        cells.slice(y * cols, (y + 1) * cols).join(''),
      );
      // Spaces that end every row, or fill the last, are not part of a map.
      fc.pre(!!lines.at(-1).trim() && lines.some((line) => !line.endsWith(' ')));
      const lost = [...lines.join('')].findIndex(
        (mark, cell) => /[.o]/.test(mark) && !reached.has(cell),
      );
      if (lost >= 0) {
        seen.refused++;
        const place = `Line ${Math.floor(lost / cols) + 1}, column ${(lost % cols) + 1}`;
        expect(() => start(lines)).toThrow(`${place}: this pellet cannot be reached`);
        return;
      }
      let state = start(lines);
      while (!isOver(state) && state.tick < 1000) state = tick(move(state, choose(state, [])));
      const count = (mark) => lines.join('').split(mark).length - 1;
      expect([state.status, state.score]).toEqual(['won', 2 * count('.') + 10 * count('o')]);
      seen.cleared++;
    }),
    { seed: 12, numRuns: 300 },
  );
  expect(Math.min(seen.cleared, seen.refused)).toBeGreaterThan(30);
});

test.each([
  ['\n  %%%%%%\n  %P.%o%\n  %%%%%%', 'Line 3, column 7: this pellet cannot be reached from P.'],
  ['%%%%\n%P*%\n%%%%', 'Line 2, column 3: "*" has no meaning in a map'],
  ['%%%%%\n%P.p%\n%%%%%', 'Line 2, column 4: a second P'],
  ['%%%%%\n%P.%\n%%%%%', 'Line 2, column 5: this row has 4 cells, but the map is 5 wide.'],
  ['%%%%\n%P..%\n%%%%', 'Line 2, column 5: this row has 5 cells, but the map is 4 wide.'],
  ['%%%%\n\n%P.%\n%%%%', 'Line 2, column 1: the map is broken by an empty line'],
  ['%.G%', 'map has no P'],
  ['%PG%', 'map has no pellet'],
  [' \n', 'map is empty'],
  [`P${'.'.repeat(100)}`, 'map is 101 x 1 cells, and the limit is 100 a side.'],
  [`P.${'G'.repeat(50)}\n${'G'.repeat(52)}`, 'map has 102 monsters, and the limit is 100.'],
  ['.'.repeat(100_001), 'the limit is 100000'],
  [['P.'], 'map must be a string'],
])('bad map %# is refused clearly', (map, message) => {
  expect(() => begin({ map }, 'a')).toThrow(message);
});

test.each([
  ['size', 9],
  ['layout', 'maze'],
  ['wallDensity', 0],
  ['monsters', 2],
  ['grid', parseMaze('S..')],
])('%s is refused beside a map', (name, value) => {
  expect(() => start(ROWS, { [name]: value })).toThrow(
    `${name} must be left out when map is given`,
  );
});

test('a small grid has as many monsters as fit, unless the page asks for more', () => {
  const grid = parseMaze('S...\n.##.\n....');
  const [fitted, asked] = [begin({ grid }, 'a'), begin({ grid, monsters: 3 }, 'a')];
  expect(fitted.monsters).toEqual(asked.monsters);
  expect(chaseDefinition.kindOf(fitted, 1)).toBe(chaseDefinition.kindOf(asked, 1));
  expect(() => begin({ grid, monsters: 4 }, 'a')).toThrow('from 0 to 3; got 4.');
});
