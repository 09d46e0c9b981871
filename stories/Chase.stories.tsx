import type { Meta, StoryObj } from '@storybook/react-vite';
import { Chase } from 'react-maze-kit';
import { logged, sharedArgTypes } from './story';

type Story = StoryObj<typeof Chase>;

export default {
  title: 'Chase',
  component: Chase,
  parameters: { tag: 'Chase' },
  args: logged('onStart', 'onScore', 'onWin', 'onLose', 'onNewGame', 'onError'),
  argTypes: {
    ...sharedArgTypes(5, 100),
    wallDensity: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
  },
} satisfies Meta<typeof Chase>;

/** One life, and monsters that wander. */
export const Classic: Story = { args: { seed: 'pellets', storageKey: 'chase-story' } };

/** Three lives, power pellets, monsters that hunt, and five levels. */
export const Arcade: Story = { args: { mode: 'arcade', monsters: 5, seed: 'coin' } };

export const Corridors: Story = { args: { layout: 'maze', size: 13, monsters: 2, seed: 'halls' } };

export const Gentle: Story = {
  args: { size: 9, monsters: 1, speed: 0.5, sound: false, seed: 'slow' },
};
