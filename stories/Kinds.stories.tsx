import type { Meta, StoryObj } from '@storybook/react-vite';
import { Maze } from 'react-maze-kit';
import { AlgorithmGallery } from './recipes/AlgorithmGallery';
import algorithmGallery from './recipes/AlgorithmGallery?raw';
import algorithms from './recipes/algorithms?raw';
import filePicker from './recipes/FilePicker?raw';
import { PictureMaze } from './recipes/PictureMaze';
import pictureMaze from './recipes/PictureMaze?raw';
import { ShapeGallery } from './recipes/ShapeGallery';
import shapeGallery from './recipes/ShapeGallery?raw';
import { TextMaze } from './recipes/TextMaze';
import textMaze from './recipes/TextMaze?raw';
import { mazeControls, playgroundControls } from './controls';
import { files, recipe, showing } from './story';

type Story = StoryObj<Record<string, unknown>>;

export default {
  title: 'Kinds of maze',
  component: Maze,
  ...showing('Maze', mazeControls),
} as Meta;

export const Algorithms: Story = recipe(
  AlgorithmGallery,
  files({ 'AlgorithmGallery.tsx': algorithmGallery, 'algorithms.ts': algorithms }),
);

export const Shapes: Story = recipe(ShapeGallery, shapeGallery);

/** Choose another `shape` in Controls. On hexagons and circles, Q, E, Z and C take the diagonals. */
export const PlayAShape: Story = {
  name: 'Play any shape',
  args: { shape: 'hex', cols: 13, rows: 12, seed: 'comb' },
  ...showing('Maze', playgroundControls),
};

/** Half of the dead ends are opened, and the goal is as far away as it can be. */
export const Loops: Story = { args: { size: 16, loops: 0.5, goal: 'farthest', seed: 'braid' } };

export const FromText: Story = { name: 'From typed text', ...recipe(TextMaze, textMaze) };

export const FromAPicture: Story = {
  name: 'From a picture',
  ...recipe(PictureMaze, files({ 'PictureMaze.tsx': pictureMaze, 'FilePicker.tsx': filePicker })),
};
