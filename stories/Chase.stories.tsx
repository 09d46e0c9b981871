import type { Meta } from '@storybook/react-vite';
import { Chase } from 'react-maze-kit';
import { chaseControls } from './controls';
import { ChaseLevel } from './recipes/ChaseLevel';
import chaseLevel from './recipes/ChaseLevel?raw';
import { logged, recipe, showing, type Story } from './story';

export default {
  title: 'More games',
  component: Chase,
  ...showing('Chase', chaseControls),
  args: logged('onStart', 'onScore', 'onWin', 'onLose', 'onNewGame', 'onError'),
} as Meta;

/** Arcade has three lives, power pellets, monsters that hunt, and five levels. Classic has one life, and monsters that wander. */
export const PelletChase: Story = {
  name: 'Pellet chase',
  args: { mode: 'arcade', layout: 'maze', size: 13, monsters: 3, theme: 'neon', seed: 'coin' },
};

/** A level as text, with a pen for the monsters and two tunnels. */
export const OwnMap: Story = { name: 'Chase on your own map', ...recipe(ChaseLevel, chaseLevel) };
