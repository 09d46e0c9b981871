import type { Meta, StoryObj } from '@storybook/react-vite';
import { Snake } from 'react-maze-kit';
import { logged, sharedArgTypes } from './story';

type Story = StoryObj<typeof Snake>;

export default {
  title: 'Snake',
  component: Snake,
  parameters: { tag: 'Snake' },
  args: logged('onStart', 'onScore', 'onWin', 'onLose', 'onNewGame', 'onError'),
  argTypes: sharedArgTypes(8, 200),
} satisfies Meta<typeof Snake>;

export const Classic: Story = { args: { seed: 'apple', storageKey: 'snake-story' } };

export const Wrapping: Story = { args: { size: 16, wrap: true, foodCount: 3, seed: 'round' } };

/** It never loses. Any input takes over. */
export const Autoplay: Story = { args: { size: 12, autoplay: true, speed: 2, seed: 'pilot' } };
