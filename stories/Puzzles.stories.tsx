import type { Meta, StoryObj } from '@storybook/react-vite';
import { Maze } from 'react-maze-kit';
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
  args: logged('onBump', 'onWin', 'onLose'),
} as Meta;

/** You slide until something is in the way. */
export const Ice: Story = { args: { rules: ['ice'], seed: 'rink' } };

/** Step on one end, and come out of the other. */
export const Portals: Story = { args: { rules: ['portals'], seed: 'elsewhere' } };

/** An arrow can be passed in its own direction only. */
export const OneWay: Story = { name: 'One way', args: { rules: ['oneWay'], seed: 'downtown' } };

/** A switch opens and shuts the gates of its number. */
export const Switches: Story = { args: { rules: ['switches'], seed: 'sluice' } };

/** He takes two steps for each of yours, but walls fool him. You may wait. */
export const Minotaur: Story = { args: { rules: ['minotaur'], size: 7, seed: 'crete' } };

/** Tick any rules in Controls. Every puzzle can be won, and needs each of them. */
export const Mixed: Story = { args: { rules: ['ice', 'portals'], challenge: 0.7, seed: 'blend' } };

/** A rule says only how it plays. */
export const YourOwnRule: Story = {
  name: 'Your own rule',
  ...recipe(OwnRule, files({ 'cracks.ts': cracks, 'OwnRule.tsx': ownRule })),
};
