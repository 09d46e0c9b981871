import type { Meta, StoryObj } from '@storybook/react-vite';
import { Maze } from 'react-maze-kit';
import { RULES } from './choices';
import { ruleControls } from './controls';
import cracks from './recipes/cracks?raw';
import { OwnRule } from './recipes/OwnRule';
import ownRule from './recipes/OwnRule?raw';
import { files, logged, recipe, showing } from './story';

type Story = StoryObj<Record<string, unknown>>;

export default {
  title: 'Puzzles',
  component: Maze,
  ...showing('Maze', ruleControls),
  args: {
    ...Object.fromEntries(Object.keys(RULES).map((name) => [name, false])),
    ...logged('onBump', 'onWin', 'onLose'),
  },
} as Meta;

/** You slide until something is in the way. */
export const Ice: Story = { args: { ice: true, seed: 'rink' } };

/** Step on one end, and come out of the other. */
export const Portals: Story = { args: { portals: true, seed: 'elsewhere' } };

/** An arrow can be passed in its own direction only. */
export const OneWay: Story = { name: 'One way', args: { oneWay: true, seed: 'downtown' } };

/** A switch opens and shuts the gates of its number. */
export const Switches: Story = { args: { switches: true, seed: 'sluice' } };

/** He takes two steps for each of yours, but walls fool him. You may wait. */
export const Minotaur: Story = { args: { minotaur: true, size: 7, seed: 'crete' } };

/** Switch on any rules in Controls. Every puzzle can be won, and needs each of them. */
export const Mixed: Story = { args: { ice: true, portals: true, challenge: 0.7, seed: 'blend' } };

/** A rule says only how it plays. */
export const YourOwnRule: Story = {
  name: 'Your own rule',
  ...recipe(OwnRule, files({ 'cracks.ts': cracks, 'OwnRule.tsx': ownRule })),
};
