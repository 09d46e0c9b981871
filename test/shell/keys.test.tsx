import { fireEvent, render, screen } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { key, part, play, status } from '../support/dom';
import { GAMES, KEYS, WASD } from '../support/games';

describe.each(GAMES)('$name and the keyboard', ({ name, props, there }) => {
  test.each(['в', 'D', 'e'])('WASD goes by place, also where that key types %s', (typed) => {
    play(name, props);
    expect(key(typed, { code: WASD[there] })).toBe(false);
    expect(status()).toBe('playing');
  });

  test('arrows go by meaning, so the number pad works', () => {
    play(name, props);
    key(KEYS[there], { code: 'Numpad6' });
    expect(status()).toBe('playing');
  });

  test('Ctrl, Cmd, Alt and Tab pass through', () => {
    play(name, props);
    for (const held of ['ctrlKey', 'metaKey', 'altKey']) {
      expect([key(KEYS[there], { [held]: true }), key('r', { [held]: true })]).toEqual([
        true,
        true,
      ]);
    }
    expect([key('Tab'), key('End'), status()]).toEqual([true, true, 'ready']);
  });

  test('keys outside the game steer it only when they are global, and never from a field', () => {
    render(
      <>
        <input data-testid="field" />
        <textarea data-testid="field" />
        <select data-testid="field" />
        <div contentEditable data-testid="field" />
        <div role="slider" aria-valuenow={1} data-testid="field" />
        <div data-testid="host" />
      </>,
    );
    const shadowed = screen
      .getByTestId('host')
      .attachShadow({ mode: 'open' })
      .appendChild(document.createElement('input'));
    const game = play(name, props);
    expect([key(KEYS[there], {}, document.body), status()]).toEqual([true, 'ready']);
    game.change({ controls: { keyboard: 'global' } });
    for (const field of [...screen.getAllByTestId('field'), shadowed]) {
      expect([key(KEYS[there], { composed: true }, field), status()]).toEqual([true, 'ready']);
    }
    expect(key(' ', {}, document.body)).toBe(true);
    expect([key(KEYS[there], {}, document.body), status()]).toEqual([false, 'playing']);
  });

  test('Help opened by a global key can be closed by a key', () => {
    play(name, { ...props, controls: { keyboard: 'global' } });
    key('?', {}, document.body);
    expect(part('dialog')).toContainElement(document.activeElement);
    key('Escape', {}, document.activeElement);
    expect(part('dialog')).toBeNull();
  });

  test('a global game leaves alone the keys pressed in another game', () => {
    const global = play(name, { ...props, controls: { keyboard: 'global' } });
    const focused = play(name, props);
    key(KEYS[there], {}, screen.getAllByRole('application')[1]);
    expect([global.current.status, focused.current.status]).toEqual(['ready', 'playing']);
  });

  test("a screen reader's bare click on the pad is one move", () => {
    const game = play(name, props);
    fireEvent.click(part('pad').querySelector(`[aria-label="Move ${there}"]`));
    expect([status(), game.current.moves ?? 1]).toEqual(['playing', 1]);
  });
});
