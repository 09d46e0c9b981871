import type { Meta, StoryObj } from '@storybook/react-vite';
import { generateMaze, MazeBook } from 'react-maze-kit';
import download from './recipes/download?raw';
import endArtwork from './recipes/endArtwork?raw';
import { PuzzleBook as PuzzleBookRecipe } from './recipes/PuzzleBook';
import puzzleBook from './recipes/PuzzleBook?raw';
import sizes from './recipes/sizes?raw';
import useKeptForm from './recipes/useKeptForm?raw';
import useRisingMazes from './recipes/useRisingMazes?raw';
import { bookControls } from './controls';
import { controlled, files, recipe } from './story';

type Story = StoryObj<typeof MazeBook>;

export default { title: 'Print a book', component: MazeBook } satisfies Meta<typeof MazeBook>;

/** Up to a hundred mazes, rising in effort. Use its own Download PDF and Print buttons, since Ctrl+P prints Storybook's page. */
export const PuzzleBook: Story = {
  name: 'Puzzle book',
  ...recipe(
    PuzzleBookRecipe,
    files({
      'PuzzleBook.tsx': puzzleBook,
      'useRisingMazes.ts': useRisingMazes,
      'useKeptForm.ts': useKeptForm,
      'endArtwork.tsx': endArtwork,
      'sizes.ts': sizes,
      'download.ts': download,
    }),
  ),
};

const mazes = (['square', 'hex', 'triangle', 'circle'] as const).map((shape) => ({
  grid: generateMaze({ seed: 1, shape, size: shape === 'circle' ? 7 : 12 }),
}));

export const Sheets: Story = {
  name: 'Worksheets',
  args: { title: 'Four shapes', perPage: 2, answers: true, ends: 'arrows' },
  render: (args) => <MazeBook {...args} mazes={mazes} />,
  ...controlled('MazeBook', bookControls, {
    prop: 'mazes',
    code: `(['square', 'hex', 'triangle', 'circle'] as const).map((shape) => ({
  grid: generateMaze({ seed: 1, shape, size: shape === 'circle' ? 7 : 12 }),
}))`,
  }),
};
