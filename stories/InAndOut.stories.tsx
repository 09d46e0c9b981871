import type { Meta, StoryObj } from '@storybook/react-vite';
import { generateMaze, MazeDrawing } from 'react-maze-kit';
import filePicker from './recipes/FilePicker?raw';
import { FromFile } from './recipes/FromFile';
import fromFile from './recipes/FromFile?raw';
import { GameInUrl } from './recipes/GameInUrl';
import gameInUrl from './recipes/GameInUrl?raw';
import readLevel from './recipes/readLevel?raw';
import { SharedLink } from './recipes/SharedLink';
import sharedLink from './recipes/SharedLink?raw';
import { drawingControls } from './controls';
import { files, framedRecipe, recipe } from './story';

type Story = StoryObj<typeof MazeDrawing>;

export default { title: 'In and out', component: MazeDrawing } satisfies Meta<typeof MazeDrawing>;

const grid = generateMaze({ seed: 'still', size: 14 });

/** A still picture with no hooks, for server components and print. */
export const Drawing: Story = {
  args: { showSolution: true, style: { width: 'min(100%, 90svh)', margin: 'auto' } },
  render: (args) => <MazeDrawing {...args} grid={args.grid ?? grid} />,
  argTypes: drawingControls,
  parameters: {
    controls: { include: Object.keys(drawingControls) },
    tag: 'MazeDrawing',
    given: { prop: 'grid', code: "generateMaze({ seed: 'still', size: 14 })" },
  },
};

export const PlayAFile: Story = {
  name: 'Play a file',
  ...recipe(
    FromFile,
    files({ 'FromFile.tsx': fromFile, 'readLevel.ts': readLevel, 'FilePicker.tsx': filePicker }),
  ),
};

export const ShareALink: Story = { name: 'Share a link', ...framedRecipe(SharedLink, sharedLink) };

export const KeepInUrl: Story = {
  name: 'Keep the game in the URL',
  ...framedRecipe(GameInUrl, gameInUrl),
};
