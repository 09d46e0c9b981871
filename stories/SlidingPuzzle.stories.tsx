import type { Meta, StoryObj } from '@storybook/react-vite';
import { SlidingPuzzle } from 'react-maze-kit';
import filePicker from './recipes/FilePicker?raw';
import { OwnPhoto } from './recipes/OwnPhoto';
import ownPhoto from './recipes/OwnPhoto?raw';
import { puzzleControls } from './controls';
import { files, logged, recipe, showing } from './story';

type Story = StoryObj<Record<string, unknown>>;

export default {
  title: 'Sliding puzzle',
  component: SlidingPuzzle,
  ...showing('SlidingPuzzle', puzzleControls),
  args: logged('onStart', 'onMove', 'onWin', 'onNewGame', 'onError'),
} as Meta;

export const Classic: Story = { args: { seed: 'dawn' } };

/** Try Hint and Solve. A reload resumes the game. */
export const Fifteen: Story = {
  args: { size: 4, showNumbers: true, autoStart: true, seed: 'fifteen' },
};

export const YourOwnPhoto: Story = {
  name: 'Your own photo',
  ...recipe(OwnPhoto, files({ 'OwnPhoto.tsx': ownPhoto, 'FilePicker.tsx': filePicker })),
};
