import type { Meta, StoryObj } from '@storybook/react-vite';
import { generateMaze, MazeDrawing } from 'react-maze-kit';
import { drawingControls } from './controls';
import { controlled } from './story';

type Story = StoryObj<typeof MazeDrawing>;

export default { title: 'Print a book', component: MazeDrawing } satisfies Meta<typeof MazeDrawing>;

const grid = generateMaze({ seed: 'still', size: 14 });

/** A still picture with no hooks, for server components and print. */
export const Drawing: Story = {
  name: 'A single picture',
  args: { showSolution: true, style: { width: 'min(100%, 90svh)', margin: 'auto' } },
  render: (args) => <MazeDrawing {...args} grid={args.grid ?? grid} />,
  ...controlled('MazeDrawing', drawingControls, {
    prop: 'grid',
    code: "generateMaze({ seed: 'still', size: 14 })",
  }),
};
