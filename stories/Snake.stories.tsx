import type { Meta } from '@storybook/react-vite';
import { Snake } from 'react-maze-kit';
import { snakeControls } from './controls';
import { SnakeLevel } from './recipes/SnakeLevel';
import snakeLevel from './recipes/SnakeLevel?raw';
import { logged, recipe, showing, type Story } from './story';

export default {
  title: 'More games',
  component: Snake,
  ...showing('Snake', snakeControls),
  args: logged('onStart', 'onScore', 'onWin', 'onLose', 'onNewGame', 'onError'),
} as Meta;

/** With `autoplay` it never loses, and any input takes over. */
export const SnakeGame: Story = {
  name: 'Snake',
  args: { wrap: false, autoplay: false, size: 16, seed: 'apple' },
};

/** A level with walls, from `parseMaze`. */
export const OwnLevel: Story = {
  name: 'Snake on your own level',
  ...recipe(SnakeLevel, snakeLevel),
};
