import { act, fireEvent, render, screen } from '@testing-library/react';
import * as kit from 'react-maze-kit';
import { beforeEach, expect, test } from 'vitest';
import { FromFile } from '../../stories/recipes/FromFile';
import { cellOf, part, parts, press, status, steer } from '../support/dom';

let view;
beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  view = render(<FromFile />);
});

const field = () => screen.getByLabelText('Maze text, link or code');
const type = (input, value) => fireEvent.change(input, { target: { value } });
const paste = (text) => type(field(), text);
const alert = () => screen.getByRole('alert').textContent;
const playing = () => part('board').closest('[data-game]').dataset.game;
const choose = (name, text, size = text.length) =>
  act(async () => {
    const files = [{ name, size, text: async () => text }];
    fireEvent.change(screen.getByLabelText(/Choose a maze file/), { target: { files } });
  });

const puzzle = kit.generateMaze({
  seed: 'file',
  size: 6,
  coins: 1,
  rules: [kit.oneWay({ count: 3 }), kit.switches({ count: 1 })],
});
const code = kit.encodeMaze(puzzle);
const MAP = '%%%%%%%\n%P...G%\n%%%%%%%';

test.for([
  ['a code', ` ${code}\n`],
  ['a link', `https://example.com/studio?id=1#maze=${code}\r\n`],
  ['a link in a message', `Try <https://example.com/#maze=${code}>.`],
])('%s is played under its own rules', async ([, text]) => {
  await choose('maze.txt', text);
  steer(...kit.solveTurns(puzzle));
  expect(part('dialog')).toHaveTextContent(`fewest possible: ${kit.solveTurns(puzzle).length}`);
});

test('rules are switched on, and their pieces can be renamed', () => {
  paste('########\n#S.q#qG#\n########');
  fireEvent.click(screen.getByLabelText('Portals'));
  expect(alert()).toContain('"q" has no meaning');
  type(screen.getByLabelText('Pairs'), 'q');
  fireEvent.click(screen.getByLabelText('Ice'));
  steer('right');
  expect(status()).toBe('won');
});

test('a legend takes whole values in brackets', () => {
  paste('10,10,10,10\n10,11,C1,10\n10,10,10,10');
  type(screen.getByLabelText('Walls'), '[10]');
  type(screen.getByLabelText('Open'), "[11, 'C1']");
  steer('right');
  expect(status()).toBe('won');
});

test.for(['Walls', 'Ice and portals', 'A chase map'])('the example "%s" plays', (name) => {
  press(name);
  expect(playing()).toBe(name === 'A chase map' ? 'chase' : 'maze');
});

test.for(['Chase', 'Snake'])('%s plays the walls of a text, and of a code with rules', (game) => {
  press(game);
  expect(playing()).toBe(game.toLowerCase());
  paste(
    kit.encodeMaze(kit.editMaze(kit.blankMaze({ size: 9, walls: 'none' }), { rules: [kit.ice()] })),
  );
  expect(playing()).toBe(game.toLowerCase());
});

test.for([MAP, MAP.replaceAll('%', '#')])('a chase map is pointed to its game: %j', (map) => {
  paste(map);
  expect(alert()).toContain('a map for Chase');
  press('Chase');
  expect(parts('monster').map(cellOf)).toEqual([{ x: 5, y: 1 }]);
});

test.for([
  ['a code that is cut off', code.slice(0, -4), 'cut off'],
  ['a link with no maze', 'https://example.com/studio', 'holds no maze'],
  ['a maze with no route', '#####\n#S#G#\n#####', 'no route'],
  ['a stray character', '#####\n#S?G#\n#####', 'Line 2, column 3'],
])('%s is explained, and the game before it comes back', async ([, text, message]) => {
  const before = field().value;
  steer('right', 'right');
  await choose('bad.txt', text);
  await choose('bad.txt', text);
  expect(alert()).toContain(message);
  press('Previous text');
  expect([field().value, cellOf(part('player'))]).toEqual([before, { x: 3, y: 1 }]);
});

test.for([
  ['\x89PNG\0\0', 6, 'not plain text'],
  [' \n', 2, 'empty'],
  ['S.G', 2 ** 27, 'over 64 MiB'],
])('a file that cannot be a maze replaces nothing: %j', async ([text, size, message]) => {
  steer('right');
  await choose('wrong', text, size);
  expect(alert()).toMatch(new RegExp(`^wrong was not opened.*${message}`));
  expect(cellOf(part('player'))).toEqual({ x: 2, y: 1 });
});

test('a reload keeps the text and the game', () => {
  paste(MAP);
  press('Chase');
  view.unmount();
  render(<FromFile />);
  expect([field().value, playing()]).toEqual([MAP, 'chase']);
});
