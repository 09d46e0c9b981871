import type { Meta, StoryObj } from '@storybook/react-vite';
import { Snake } from 'react-maze-kit';
import { snakeControls } from './controls';
import { SnakeLevel } from './recipes/SnakeLevel';
import snakeLevel from './recipes/SnakeLevel?raw';
import { logged, recipe, showing } from './story';

type Story = StoryObj<Record<string, unknown>>;

export default {
  title: 'Snake',
  component: Snake,
  ...showing('Snake', snakeControls),
  args: logged('onStart', 'onScore', 'onWin', 'onLose', 'onNewGame', 'onError'),
} as Meta;

export const Classic: Story = { args: { size: 16, seed: 'apple' } };

export const Wrapping: Story = {
  args: { size: 16, wrap: true, theme: 'neon', foodCount: 3, seed: 'round' },
};

/** It never loses. Any input takes over. */
export const Autoplay: Story = {
  args: { size: 12, autoplay: true, theme: 'hedge', speed: 2, seed: 'pilot' },
};

/** A level with walls, from `parseMaze`. */
export const OwnLevel: Story = recipe(SnakeLevel, snakeLevel);
