import type { Meta, StoryObj } from '@storybook/react-vite';
import { blankMaze, generateMaze, MazeEditor, parseMaze, type MazeGrid } from 'react-maze-kit';
import download from './recipes/download?raw';
import filePicker from './recipes/FilePicker?raw';
import keptMazes from './recipes/keptMazes?raw';
import mazeFiles from './recipes/mazeFiles?raw';
import mazeList from './recipes/MazeList?raw';
import newMaze from './recipes/NewMaze?raw';
import shareMaze from './recipes/ShareMaze?raw';
import shelf from './recipes/shelf?raw';
import sizes from './recipes/sizes?raw';
import siteCode from './recipes/siteCode?raw';
import { Studio as StudioRecipe } from './recipes/Studio';
import studio from './recipes/Studio?raw';
import wipesOut from './recipes/wipesOut?raw';
import { editorControls } from './controls';
import { files, framedRecipe, logged } from './story';

type Story = StoryObj<typeof MazeEditor>;

export default { title: 'Editor', component: MazeEditor } satisfies Meta<typeof MazeEditor>;

/** A story that starts from a grid, which `code` makes. */
const startingFrom = (grid: MazeGrid, code: string): Story => ({
  args: logged('onChange'),
  render: (args) => <MazeEditor {...args} defaultGrid={grid} />,
  argTypes: editorControls,
  parameters: {
    controls: { include: Object.keys(editorControls) },
    tag: 'MazeEditor',
    given: { prop: 'defaultGrid', code },
  },
});

/** Draw, generate or open a maze, with any of the five rules. Play it, share it, and find it again under Mazes. */
export const Studio: Story = framedRecipe(
  StudioRecipe,
  files({
    'Studio.tsx': studio,
    'NewMaze.tsx': newMaze,
    'ShareMaze.tsx': shareMaze,
    'MazeList.tsx': mazeList,
    'shelf.ts': shelf,
    'keptMazes.ts': keptMazes,
    'wipesOut.ts': wipesOut,
    'mazeFiles.ts': mazeFiles,
    'siteCode.ts': siteCode,
    'FilePicker.tsx': filePicker,
    'sizes.ts': sizes,
    'download.ts': download,
  }),
  '720px',
);

/** Drag a way from the start to the goal, then press "Grow maze". */
export const DrawTheWay: Story = {
  name: 'Draw the way',
  ...startingFrom(blankMaze({ size: 12 }), 'blankMaze({ size: 12 })'),
};

export const WithRules: Story = {
  name: 'Coins and a door on a circle',
  ...startingFrom(
    generateMaze({ seed: 1, shape: 'circle', size: 7, coins: 3, doors: 1 }),
    "generateMaze({ seed: 1, shape: 'circle', size: 7, coins: 3, doors: 1 })",
  ),
};

const BLOCKS = '#########\n#S..#...#\n###.#.#.#\n#.....#G#\n#########';

export const Blocks: Story = startingFrom(
  parseMaze(BLOCKS),
  `parseMaze(${JSON.stringify(BLOCKS)})`,
);
