import { act, fireEvent, render, screen } from '@testing-library/react';
import * as kit from 'react-maze-kit';
import { vi } from 'vitest';
import { KEYS } from './games';

export const part = (name, root = document) => root.querySelector(`[data-part=${name}]`);
export const parts = (name, root = document) => [...root.querySelectorAll(`[data-part=${name}]`)];
export const cellOf = (element) => ({ x: +element.dataset.x, y: +element.dataset.y });
export const status = (root = document) => root.querySelector('[data-game]').dataset.status;
export const heard = () => document.querySelector('[aria-live]').textContent;

/** Where all the pieces stand. */
export const pieces = (root = document) =>
  [...root.querySelectorAll('[data-x]')]
    .map(({ dataset }) => `${dataset.x},${dataset.y}`)
    .join(' ');

/** Returns whether the key was left to the page. */
export const key = (name, init = {}, target = part('board')) =>
  fireEvent.keyDown(target, { key: name, code: name, ...init });
export const steer = (...directions) => directions.forEach((direction) => key(KEYS[direction]));
export const wait = (ms) => act(() => void vi.advanceTimersByTime(ms));

export const withGrid = ({ gridText, ...props }) =>
  gridText ? { ...props, grid: kit.parseMaze(gridText) } : props;

/** Renders a game's hook and view, and keeps the hook's latest result in `current`. */
export function play(name, props = {}, renderOptions = {}) {
  const [useGame, View] = [kit[`use${name}`], kit[`${name}View`]];
  const played = { current: null };
  function Host(hostProps) {
    played.current = useGame(hostProps);
    return <View {...hostProps} game={played.current} />;
  }
  const view = render(<Host {...withGrid(props)} />, renderOptions);
  return Object.assign(played, {
    unmount: view.unmount,
    change: (more) => view.rerender(<Host {...withGrid({ ...props, ...more })} />),
    call: (action, ...args) => act(() => void played.current[action](...args)),
  });
}

export const button = (name) => screen.getByRole('button', { name });
export const press = (name) => fireEvent.click(button(name));
