import type { Meta } from '@storybook/react-vite';
import { MazeEditor } from 'react-maze-kit';
import { editorControls } from './controls';
import { propsOf, type Args } from './props';
import download from './recipes/download?raw';
import filePicker from './recipes/FilePicker?raw';
import { FromFile } from './recipes/FromFile';
import fromFile from './recipes/FromFile?raw';
import keptMazes from './recipes/keptMazes?raw';
import mazeFiles from './recipes/mazeFiles?raw';
import mazeList from './recipes/MazeList?raw';
import newMaze from './recipes/NewMaze?raw';
import { PictureMaze } from './recipes/PictureMaze';
import pictureMaze from './recipes/PictureMaze?raw';
import readLevel from './recipes/readLevel?raw';
import shareMaze from './recipes/ShareMaze?raw';
import shelf from './recipes/shelf?raw';
import sizes from './recipes/sizes?raw';
import siteCode from './recipes/siteCode?raw';
import { Studio as StudioRecipe } from './recipes/Studio';
import studio from './recipes/Studio?raw';
import { TextMaze } from './recipes/TextMaze';
import textMaze from './recipes/TextMaze?raw';
import wipesOut from './recipes/wipesOut?raw';
import { controlled, files, logged, recipe, type Story } from './story';

export default { title: 'Draw a maze', component: MazeEditor } as Meta;

/** Draw, generate or open a maze, with any of the five rules. Play it, share it, and find it again under Mazes. */
export const Studio: Story = recipe(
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
);

/** On the blank grid, drag a way from the start to the goal, then press "Grow maze". */
export const Editor: Story = {
  name: 'The editor alone',
  args: { defaultGrid: 'blank', ...logged('onChange') },
  // The editor reads `defaultGrid` only once.
  render: (args: Args) => (
    <MazeEditor key={`${args.defaultGrid}`} {...propsOf('MazeEditor', args).props} />
  ),
  ...controlled('MazeEditor', editorControls),
};

export const FromText: Story = { name: 'From typed text', ...recipe(TextMaze, textMaze) };

export const FromAPicture: Story = {
  name: 'From a picture',
  ...recipe(PictureMaze, files({ 'PictureMaze.tsx': pictureMaze, 'FilePicker.tsx': filePicker })),
};

export const PlayAFile: Story = {
  name: 'Play a file',
  ...recipe(
    FromFile,
    files({ 'FromFile.tsx': fromFile, 'readLevel.ts': readLevel, 'FilePicker.tsx': filePicker }),
  ),
};
