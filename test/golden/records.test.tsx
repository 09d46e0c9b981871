import { beforeEach, describe, expect, test, vi } from 'vitest';
import { internalsOf } from '../../src/shell/state/useGame';
import { play } from '../support/dom';
import records from './records.json';
import saves from './saves.json';

// Records and saves as releases wrote them. Add to them; never change what is there.

beforeEach(() => void vi.useFakeTimers());

function opened({ name, props }) {
  const { current: game, unmount } = play(name, { storageKey: 'kept', ...props });
  const visited = new Set();
  for (let visit = internalsOf(game).session.state.visits; visit; visit = visit.earlier)
    visited.add(visit.cell);
  const seen = {
    ...game,
    elapsedMs: game.getElapsedMs(),
    route: game.getRoute?.().join(' '),
    lit: props.fog && visited.size,
  };
  unmount();
  return seen;
}

describe.each(records)('the record of $title', ({ record, games }) => {
  beforeEach(() => localStorage.setItem('kept', record));

  test('opens whole, and is left as it was', () => {
    for (const game of games) expect(opened(game)).toMatchObject(game.expected);
    expect(localStorage.getItem('kept')).toBe(record);
  });

  test('is still whole after other boards were played under its key', () => {
    for (const name of ['Maze', 'SlidingPuzzle']) {
      const other = play(name, { size: 7, autoStart: true, storageKey: 'kept' });
      for (const way of ['up', 'right', 'down', 'left']) other.call('move', way);
      other.unmount();
    }
    expect(localStorage.getItem('kept')).not.toBe(record);
    for (const game of games) expect(opened(game)).toMatchObject(game.expected);
  });
});

test.each(saves)('the save of $title opens whole', ({ name, props, save, expected }) => {
  expect(
    opened({ name, props: { ...props, storageKey: undefined, initialSave: save } }),
  ).toMatchObject(expected);
});
