import type { Meta, StoryObj } from '@storybook/react-vite';
import { SlidingPuzzle } from 'react-maze-kit';
import { OwnPhoto } from './recipes/OwnPhoto';
import ownPhoto from './recipes/OwnPhoto?raw';
import { logged, recipe, sharedArgTypes } from './story';

type Story = StoryObj<typeof SlidingPuzzle>;

export default {
  title: 'Sliding puzzle',
  component: SlidingPuzzle,
  parameters: { tag: 'SlidingPuzzle' },
  args: logged('onStart', 'onMove', 'onWin', 'onNewGame', 'onError'),
  argTypes: sharedArgTypes(2, 10),
} satisfies Meta<typeof SlidingPuzzle>;

export const Classic: Story = { args: { seed: 'dawn' } };

/** Try Hint and Solve. A reload resumes the game. */
export const Fifteen: Story = {
  args: {
    size: 4,
    showNumbers: true,
    autoStart: true,
    seed: 'fifteen',
    storageKey: 'puzzle-story',
  },
};

export const YourOwnPhoto: Story = { name: 'Your own photo', ...recipe(OwnPhoto, ownPhoto) };
