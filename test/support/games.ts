import { directionsOf, generateMaze, solveMaze } from 'react-maze-kit';

export const KEYS = {
  up: 'ArrowUp',
  right: 'ArrowRight',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  'up-right': 'KeyE',
  'down-right': 'KeyC',
  'down-left': 'KeyZ',
  'up-left': 'KeyQ',
};
export const WASD = { up: 'KeyW', right: 'KeyD', down: 'KeyS', left: 'KeyA' };

export function routeThrough(options) {
  const grid = generateMaze(options);
  return directionsOf(grid, solveMaze(grid));
}

/**
 * What the shared tests must know of a game. A new game joins them all by adding a row.
 * `props` give a game that lasts, in which `there` and then `back` are legal again and again.
 * `ending` gives one that ends by itself after the single input `last`.
 */
export const GAMES = [
  {
    name: 'Maze',
    props: { size: 8, seed: 'a', algorithm: 'binary-tree' },
    there: 'right',
    back: 'left',
    ending: { props: { size: { cols: 2, rows: 1 } }, last: 'right', callback: 'onWin' },
    resumes: true,
  },
  {
    name: 'Chase',
    props: { size: { cols: 100, rows: 60 }, seed: 'a', wallDensity: 0, monsters: 0, sound: false },
    there: 'right',
    back: 'left',
    ending: {
      props: { gridText: 'S.', monsters: 0, sound: false },
      last: 'right',
      callback: 'onWin',
    },
    realTime: true,
  },
  {
    name: 'Snake',
    props: { size: 60, seed: 'a', wrap: true },
    there: 'right',
    back: 'up',
    ending: { props: { size: 8 }, last: 'right', callback: 'onLose' },
    realTime: true,
  },
  {
    name: 'SlidingPuzzle',
    props: { seed: '29', autoStart: true },
    there: 'right',
    back: 'left',
    ending: { props: { size: 2, seed: '39', autoStart: true }, last: 'left', callback: 'onWin' },
    resumes: true,
  },
];
