import type { Meta } from '@storybook/react-vite';
import { SlidingPuzzle } from 'react-maze-kit';
import filePicker from './recipes/FilePicker?raw';
import { OwnPhoto } from './recipes/OwnPhoto';
import ownPhoto from './recipes/OwnPhoto?raw';
import { puzzleControls } from './controls';
import { files, logged, recipe, showing, type Story } from './story';

export default {
  title: 'More games',
  component: SlidingPuzzle,
  ...showing('SlidingPuzzle', puzzleControls),
  args: logged('onStart', 'onMove', 'onWin', 'onNewGame', 'onError'),
} as Meta;

/** Try Hint and Solve. A `size` of 4 is the fifteen puzzle. */
export const Sliding: Story = {
  name: 'Sliding puzzle',
  args: { size: 3, showNumbers: false, autoStart: false, seed: 'dawn' },
};

export const YourOwnPhoto: Story = {
  name: 'Slide your own photo',
  ...recipe(OwnPhoto, files({ 'OwnPhoto.tsx': ownPhoto, 'FilePicker.tsx': filePicker })),
};
