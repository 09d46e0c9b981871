import type { Meta, StoryObj } from '@storybook/react-vite';
import { Chase } from 'react-maze-kit';
import { chaseControls } from './controls';
import { ChaseLevel } from './recipes/ChaseLevel';
import chaseLevel from './recipes/ChaseLevel?raw';
import { logged, recipe, showing } from './story';

type Story = StoryObj<Record<string, unknown>>;

export default {
  title: 'Chase',
  component: Chase,
  ...showing('Chase', chaseControls),
  args: logged('onStart', 'onScore', 'onWin', 'onLose', 'onNewGame', 'onError'),
} as Meta;

/** Three lives, power pellets, monsters that hunt, and five levels. */
export const Arcade: Story = {
  args: {
    mode: 'arcade',
    layout: 'maze',
    size: 13,
    monsters: 3,
    theme: 'neon',
    seed: 'coin',
  },
};

export const Corridors: Story = {
  args: { layout: 'maze', size: 13, monsters: 2, theme: 'hedge', seed: 'halls' },
};

/** With no props: an open map, one life, and monsters that wander. */
export const Classic: Story = { args: { seed: 'pellets' } };

/** A level as text, with a pen for the monsters and two tunnels. */
export const OwnMap: Story = recipe(ChaseLevel, chaseLevel);
