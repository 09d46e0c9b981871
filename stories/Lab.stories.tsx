import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { MazeLab } from 'react-maze-kit';
import { labControls } from './controls';
import algorithms from './recipes/algorithms?raw';
import { Gallery } from './recipes/Gallery';
import gallery from './recipes/Gallery?raw';
import { SolverRace } from './recipes/SolverRace';
import solverRace from './recipes/SolverRace?raw';
import { files, recipe, showing, withCode, type Story } from './story';

export default { title: 'How mazes are made', component: MazeLab } as Meta;

/** Press Play, or drag the timeline. A `size` of 100 is ten thousand cells. */
export const StepByStep: Story = {
  name: 'Step by step',
  args: { algorithm: 'backtracker', solver: 'astar', startAt: 'carving', size: 20 },
  ...showing('MazeLab', labControls),
};

/** In Controls, compare algorithms, shapes or degrees of challenge. All mazes have one seed. */
export const SideBySide: StoryObj<ComponentProps<typeof Gallery>> = {
  name: 'Algorithms, shapes, challenge',
  args: { compare: 'algorithms' },
  argTypes: {
    compare: { control: 'inline-radio', options: ['algorithms', 'shapes', 'challenge'] },
  },
  render: (args) => <Gallery {...args} />,
  parameters: {
    ...withCode(files({ 'Gallery.tsx': gallery, 'algorithms.ts': algorithms })),
    controls: { include: ['compare'] },
  },
};

export const TwoSolversRace: Story = {
  name: 'Two solvers race',
  ...recipe(SolverRace, solverRace),
};
