import type { Meta, StoryObj } from '@storybook/react-vite';
import { MazeLab } from 'react-maze-kit';
import { SolverRace } from './recipes/SolverRace';
import solverRace from './recipes/SolverRace?raw';
import { mazeArgTypes, recipe } from './story';

type Story = StoryObj<typeof MazeLab>;

const { size, seed, loops, goal, labels, style } = mazeArgTypes;

export default {
  title: 'Lab',
  component: MazeLab,
  parameters: { tag: 'MazeLab' },
  argTypes: { size, seed, loops, goal, labels, style },
} satisfies Meta<typeof MazeLab>;

/** Press Play, or drag the timeline. */
export const Carving: Story = { args: { size: 20, algorithm: 'wilson', solver: 'astar' } };

export const Searching: Story = {
  args: { shape: 'circle', size: 12, solver: 'dead-end-fill', startAt: 'search' },
};

export const TenThousandCells: Story = {
  name: 'Ten thousand cells',
  args: { size: 100, algorithm: 'kruskal', solver: 'bfs' },
};

export const TwoSolversRace: Story = {
  name: 'Two solvers race',
  ...recipe(SolverRace, solverRace),
};
