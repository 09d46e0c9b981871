import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { blankMaze, editMaze, encodeMaze, generateMaze, parseMaze } from 'react-maze-kit';
import { afterEach, expect, test, vi } from 'vitest';
import { download } from '../../stories/recipes/download';
import { readMazes } from '../../stories/recipes/keptMazes';
import { createShelf } from '../../stories/recipes/shelf';
import { Studio } from '../../stories/recipes/Studio';
// What the first Studio's own code left behind, after seven new mazes in one tab and an edit in another.
import released from '../golden/studio.json';
import { button, cellOf, key, part } from '../support/dom';
import { verdict } from './editing';

vi.mock('../../stories/recipes/download');

afterEach(() => {
  sessionStorage.clear();
  history.replaceState(null, '', '/');
  vi.mocked(download).mockClear();
});

const made = (seed, more) => generateMaze({ seed, size: 5, ...more });
const CORRIDOR = parseMaze('S..G\n####');
const codes = () => readMazes().map(({ code }) => code);
const names = () => screen.getAllByLabelText('Name').map(({ value }) => value);
const press = (name) => act(async () => void fireEvent.click(button(name)));
const alerts = () =>
  screen
    .queryAllByRole('alert')
    .map(({ textContent }) => textContent)
    .join();

/** Loads the page, or loads it again. */
function load(linked?) {
  cleanup();
  if (linked) history.replaceState(null, '', `#maze=${encodeMaze(linked)}`);
  render(
    <StrictMode>
      <Studio />
    </StrictMode>,
  );
}
/** A tab that is never told of another's writes. */
function newTab() {
  sessionStorage.clear();
  return createShelf(() => made('first'));
}
async function openFile(text, name = 'level.txt') {
  await press('New');
  const files = [{ name, text: async () => text }];
  await act(
    async () => void fireEvent.change(document.querySelector('[type=file]'), { target: { files } }),
  );
}
async function addCoin() {
  await press('Coin');
  key('ArrowRight');
  key('Enter');
}
function fillStorage() {
  const { setItem } = Storage.prototype;
  return vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (...args) {
    if (this === localStorage) throw new DOMException('Full', 'QuotaExceededError');
    setItem.apply(this, args);
  });
}

test('a file that was opened in one tab outlives an edit in another', () => {
  const [a, b] = [newTab(), newTab()];
  a.begin(CORRIDOR, 'corridor', 'file');
  b.edit(made('first', { coins: 1 }));
  expect(codes().sort()).toEqual([CORRIDOR, made('first', { coins: 1 })].map(encodeMaze).sort());
});

test('three tabs that edit one maze unseen each keep their own, once', () => {
  newTab().edit(made(0));
  const tabs = [newTab(), newTab(), newTab()];
  for (const round of [10, 20]) tabs.forEach((tab, at) => tab.edit(made(round + at)));
  expect(Object.fromEntries(readMazes().map(({ name, code }) => [name, code]))).toEqual({
    'First maze': encodeMaze(made(20)),
    'First maze (copy)': encodeMaze(made(21)),
    'First maze (copy) 2': encodeMaze(made(22)),
  });
});

test('an edit keeps the name from another tab, and brings back a maze that was deleted there', () => {
  newTab().edit(made(0));
  const [a, b] = [newTab(), newTab()];
  a.hold(a.getState().open, 'Named');
  b.edit(made(1));
  expect(readMazes().map(({ name }) => name)).toEqual(['Named']);
  a.remove(a.getState().open);
  b.edit(made(2));
  expect(codes()).toEqual([encodeMaze(made(2))]);
});

test('Generate never pushes out a drawn maze, and does not flood the list', async () => {
  load();
  await addCoin();
  const [drawn] = codes();
  for (let presses = 0; presses < 5; presses++) {
    await press('New');
    await press('Generate a maze');
  }
  expect(codes()).toContain(drawn);
  expect(codes()).toHaveLength(4);
});

test.each([
  ['thin walls', made(1)],
  ['blocks', parseMaze('#######\n#S#...#\n#...#G#\n#######')],
  ['a field with a block', parseMaze('S....\n.....\n..#..\n.....\n....G')],
  [
    'a field with a coin',
    editMaze(blankMaze({ size: 4, walls: 'none' }), {
      items: [{ kind: 'coin', cell: { x: 1, y: 1 } }],
    }),
  ],
])('Clear and a reload leave a maze of %s in the list', async (_, grid) => {
  load();
  await openFile(encodeMaze(grid));
  await press('Clear');
  load();
  await press('Mazes');
  await press('Open level (earlier)');
  await press('Share');
  expect(screen.getByRole('textbox', { name: 'Link' }).value.split('=')[1]).toBe(encodeMaze(grid));
});

test('Clear and Undo leave no copy', async () => {
  load();
  await addCoin();
  const before = codes();
  await press('Clear');
  await press('Undo');
  expect(codes()).toEqual(before);
});

function storeReleased() {
  for (const [storage, entries] of Object.entries(released))
    for (const [name, value] of Object.entries(entries)) window[storage].setItem(name, value);
  return Object.values(released).flatMap(Object.values).join(' ').split(' ').sort();
}

test("the first Studio's mazes are taken over once, and the tab's own is open", () => {
  const old = storeReleased();
  load();
  expect(codes().sort()).toEqual(old);
  const shelf = createShelf(() => made(0));
  expect(shelf.getState().open.code).toBe(released.sessionStorage['maze-studio']);
  shelf.remove(shelf.getState().open);
  load();
  expect(codes()).toHaveLength(7);
});

test('old mazes stay under their keys while storage is full, and a damaged one costs no other', () => {
  const old = storeReleased();
  localStorage.setItem(
    'maze-studio-earlier',
    `1cut ${released.localStorage['maze-studio-earlier']}`,
  );
  const full = fillStorage();
  expect(createShelf(() => made(0)).getState().mazes).toHaveLength(8);
  full.mockRestore();
  load();
  expect(codes().sort()).toEqual(old);
  expect(localStorage.getItem('maze-studio-earlier')).toBe('1cut');
});

test('full storage is told, the file is offered, and the work is kept once there is room', async () => {
  load();
  const full = fillStorage();
  await addCoin();
  await press('New');
  await press('Generate a maze');
  load();
  expect(alerts()).toContain('storage is full');
  expect(fireEvent(window, new Event('beforeunload', { cancelable: true }))).toBe(false);
  await press('Save First maze');
  const [file, name] = vi.mocked(download).mock.lastCall;
  expect(name).toBe('First maze.txt');
  full.mockRestore();
  await press('Share');
  expect(alerts()).toBe('');
  expect(codes()).toContain(file.trim().split('=')[1]);
});

test('rubbish in storage is passed over and left alone', async () => {
  const damaged = JSON.stringify({ id: 'b', name: 'Damaged', code: '1cut', changedAt: 1e99 });
  localStorage.setItem('maze-studio:a', '{');
  localStorage.setItem('maze-studio:b', damaged);
  sessionStorage.setItem('maze-studio-tab', '{"open":3,"waiting":[null]}');
  load();
  await addCoin();
  await press('Mazes');
  await press('Open Damaged');
  expect(names()).toEqual(['Damaged', 'First maze']);
  expect(alerts()).not.toBe('');
  expect(localStorage.getItem('maze-studio:b')).toBe(damaged);
});

test('on a shared link, Undo keeps the maze and the link, and Back leads to your own', async () => {
  load();
  await addCoin();
  const own = verdict();
  load(CORRIDOR);
  await press('Undo');
  expect([verdict(), location.hash]).toEqual([
    'Can be won in 3 moves.',
    `#maze=${encodeMaze(CORRIDOR)}`,
  ]);
  location.hash = '';
  await waitFor(() => expect(verdict()).toBe(own));
});

test.each([
  ['Draw the way, then grow a maze', 'path'],
  ['Draw walls in an empty field', 'wall'],
  ['Generate a maze', 'path'],
])('"%s" chooses the tool %s', async (name, tool) => {
  load();
  await press('Coin');
  await press('New');
  await press(name);
  expect(document.querySelector('[data-tool]').dataset.tool).toBe(tool);
});

test('a maze that text cannot hold is saved as a link, by that name, and opens again', async () => {
  const grid = made(1, { coins: 1 });
  load(grid);
  await press('Share');
  expect(screen.queryByText('Save text')).toBeNull();
  await press('Save link');
  localStorage.clear();
  await openFile(vi.mocked(download).mock.lastCall[0]);
  expect(codes()).toEqual([encodeMaze(grid)]);
});

test('Share warns of a maze that cannot be won, by its rules too', async () => {
  load(editMaze(blankMaze({ size: 4, walls: 'none' }), { goals: [{ x: 1, y: 1 }] }));
  await press('Share');
  expect(alerts()).toBe('');
  await press('Edit');
  await press('Ice');
  await press('Share');
  expect(alerts()).toContain('cannot be won');
});

test('Play, Share, Play goes on with the game, even where it cannot be stored', async () => {
  load(CORRIDOR);
  fillStorage();
  const game = () => document.querySelector('[data-game]');
  const stepRight = () => key('ArrowRight', {}, part('board', game()));
  await press('Play');
  stepRight();
  await press('Share');
  await press('Play');
  expect(document.activeElement).toBe(part('board', game()));
  stepRight();
  expect(cellOf(part('player', game()))).toEqual({ x: 2, y: 0 });
  stepRight();
  await press('Share');
  await press('Play');
  expect(game().dataset.status).toBe('won');
});

test('a text maze of 140 x 140 says that it is too large to edit, and can be played', async () => {
  load();
  await openFile(`S${'.'.repeat(139)}\n${`${'.'.repeat(139)}#\n`.repeat(139)}`);
  expect(screen.getByRole('status')).toHaveTextContent('too large to edit');
  await press('Play it');
  expect(document.querySelector('[data-game]').dataset.status).toBe('ready');
});

test('a puzzle is generated with the ticked rules, and outlives a reload', async () => {
  load();
  await press('New');
  fireEvent.change(screen.getByLabelText('Size'), { target: { value: '6' } });
  fireEvent.click(screen.getByLabelText('Portals'));
  await press('Generate a maze');
  load();
  expect(document.querySelector('[data-part=board] [data-kind=portal]')).not.toBeNull();
});

test('a name stays text, and Delete twice deletes one maze, which can be restored', async () => {
  load();
  await addCoin();
  await openFile('S..G\n####', '<img src=x>.txt');
  await press('Mazes');
  expect(names()).toEqual(['<img src=x>', 'First maze']);
  expect(document.querySelector('img')).toBeNull();
  for (let taps = 0; taps < 2; taps++) fireEvent.click(screen.getAllByText('Delete')[0]);
  expect(readMazes().map(({ name }) => name)).toEqual(['First maze']);
  await press('Restore <img src=x>');
  expect(codes()).toContain(encodeMaze(CORRIDOR));
});
