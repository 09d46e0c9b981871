import type { Meta } from '@storybook/react-vite';
import { Maze } from 'react-maze-kit';
import { difficultyControls, mazeControls, only, playgroundControls } from './controls';
import { Narrated } from './recipes/Narrated';
import narrated from './recipes/Narrated?raw';
import { RaceForTwo } from './recipes/RaceForTwo';
import raceForTwo from './recipes/RaceForTwo?raw';
import { keyedRecipe, logged, recipe, showing, type Story } from './story';

export default {
  title: 'Play a maze',
  component: Maze,
  args: logged(
    'onStart',
    'onMove',
    'onCollect',
    'onBump',
    'onWin',
    'onLose',
    'onNewGame',
    'onError',
  ),
} as Meta;

/** Play by arrow keys, W, A, S, D, swipes or dragging. With `levels`, each win offers a larger maze. */
export const Difficulty: Story = {
  name: 'Easy, medium or hard',
  args: { difficulty: 'easy', levels: false, seed: 'three' },
  ...showing('Maze', difficultyControls),
};

/** The goal opens when all coins are taken. Each key shares a colour and an outline with its door. */
export const AWholeGame: Story = {
  name: 'Coins, keys and a clock',
  args: {
    coins: 3,
    doors: 1,
    timeLimitMs: 90_000,
    sound: false,
    size: 7,
    loops: 0.5,
    theme: 'hedge',
    seed: 'quest',
  },
  ...showing(
    'Maze',
    only(
      mazeControls,
      'coins',
      'doors',
      'timeLimitMs',
      'sound',
      'size',
      'shape',
      'loops',
      'theme',
      'seed',
    ),
  ),
};

/** `weave` makes bridges, on square cells. On hexagons and circles, Q, E, Z and C take the diagonals. */
export const Shapes: Story = {
  name: 'Shapes, bridges and loops',
  args: { shape: 'square', weave: 0.8, loops: 0, size: 14, seed: 'basket' },
  ...showing('Maze', {
    ...only(mazeControls, 'shape', 'loops', 'size', 'mask', 'algorithm', 'goal', 'seed'),
    weave: { ...mazeControls.weave, if: { arg: 'shape', eq: 'square' } },
  }),
};

/** The view follows the player, and only what it shows is drawn. */
export const AMillionCells: Story = {
  name: 'Fog, and a million cells',
  args: { fog: true, size: 1000, start: '{ x: 4, y: 5 }', seed: 'vast' },
  ...showing('Maze', {
    ...only(mazeControls, 'fog', 'start', 'visibleCells', 'theme', 'seed'),
    size: { control: 'select', options: [14, 100, 500, 1000, 2000] },
  }),
};

export const ARaceForTwo: Story = {
  name: 'A race for two',
  ...keyedRecipe(RaceForTwo, raceForTwo),
};

/** What a screen reader says, shown as text. L tells where the goal lies. */
export const WithoutSight: Story = { name: 'Without sight', ...recipe(Narrated, narrated) };

/** Controls has every prop, and Code follows it. A reload resumes the game. */
export const Playground: Story = {
  name: 'Try every prop',
  args: {
    cols: 20,
    rows: 20,
    seed: 'monday',
    showTrail: true,
    controls: { keyboard: true, pad: true, swipe: true, toolbar: true, status: true, dialog: true },
    ...logged('onExit'),
  },
  ...showing('Maze', playgroundControls),
};
