import type { Meta } from '@storybook/react-vite';
import { Maze } from 'react-maze-kit';
import { mazeControls, only } from './controls';
import { Artwork } from './recipes/Artwork';
import artwork from './recipes/Artwork?raw';
import { HostControls } from './recipes/HostControls';
import hostControls from './recipes/HostControls?raw';
import { Lesson } from './recipes/Lesson';
import lesson from './recipes/Lesson?raw';
import { OwnButtons } from './recipes/OwnButtons';
import ownButtons from './recipes/OwnButtons?raw';
import { OwnView } from './recipes/OwnView';
import ownView from './recipes/OwnView?raw';
import { recipe, showing, type Story } from './story';

export default { title: 'Make it your own', component: Maze } as Meta;

/** Choose another `theme` in Controls. All three suit every game and shape. */
export const Themes: Story = {
  args: { theme: 'hedge', size: 12, seed: 'garden' },
  ...showing(
    'Maze',
    only(mazeControls, 'theme', 'size', 'shape', 'style', 'player', 'goalMarker', 'labels', 'seed'),
  ),
};

/** `player`, `goalMarker` and `markers` take SVG; colours are CSS variables. */
export const YourOwnArtwork: Story = { name: 'Your own artwork', ...recipe(Artwork, artwork) };

export const YourOwnButtons: Story = {
  name: 'Your own buttons',
  ...recipe(OwnButtons, ownButtons),
};

/** `useMaze` with no `MazeView`: the maze as a text adventure. */
export const YourOwnView: Story = { name: 'Your own view', ...recipe(OwnView, ownView) };

/** The hook's actions, behind the host's own buttons. */
export const SystemWalks: Story = {
  name: 'The system walks it',
  ...recipe(HostControls, hostControls),
};

export const ALesson: Story = { name: 'A lesson', ...recipe(Lesson, lesson) };
