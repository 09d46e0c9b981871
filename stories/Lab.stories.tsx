import type { Meta, StoryObj } from '@storybook/react-vite';
import { MazeLab } from 'react-maze-kit';
import { SolverRace } from './recipes/SolverRace';
import solverRace from './recipes/SolverRace?raw';
import { labControls } from './controls';
import { recipe, showing } from './story';

type Story = StoryObj<Record<string, unknown>>;

export default {
  title: 'Lab',
  component: MazeLab,
  ...showing('MazeLab', labControls),
} as Meta;

/** Press Play, or drag the timeline. */
export const Carving: Story = { args: { size: 20, algorithm: 'backtracker', solver: 'astar' } };

export const Searching: Story = {
  args: { shape: 'circle', size: 12, solver: 'dead-end-fill', startAt: 'search' },
};

export const TenThousandCells: Story = {
  name: 'Ten thousand cells',
  args: { size: 100, algorithm: 'kruskal', solver: 'bfs' },
  // A circle of this size would be past the lab's limit.
  argTypes: {
    size: { control: { type: 'range', min: 2, max: 128 } },
    shape: { options: ['square', 'hex', 'triangle'] },
  },
};

export const TwoSolversRace: Story = {
  name: 'Two solvers race',
  ...recipe(SolverRace, solverRace),
};
