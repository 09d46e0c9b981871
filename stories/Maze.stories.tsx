import type { Meta, StoryObj } from '@storybook/react-vite';
import { Maze } from 'react-maze-kit';
import { Artwork as ArtworkExample } from './recipes/Artwork';
import artwork from './recipes/Artwork?raw';
import { HostControls } from './recipes/HostControls';
import hostControls from './recipes/HostControls?raw';
import { Narrated } from './recipes/Narrated';
import narrated from './recipes/Narrated?raw';
import { OwnView } from './recipes/OwnView';
import ownView from './recipes/OwnView?raw';
import { mazeControls, playgroundControls } from './controls';
import { logged, recipe, showing } from './story';

type Story = StoryObj<Record<string, unknown>>;

export default {
  title: 'Maze',
  component: Maze,
  ...showing('Maze', mazeControls),
  args: logged('onStart', 'onMove', 'onWin', 'onNewGame', 'onError'),
} as Meta;

/** Play with the arrow keys or W, A, S, D, the arrows on screen, swipes, or by dragging the player. Controls has every prop, and a reload resumes the game. */
export const Playground: Story = {
  args: {
    cols: 20,
    rows: 20,
    seed: 'monday',
    showTrail: true,
    controls: { keyboard: true, pad: true, swipe: true, toolbar: true, status: true, dialog: true },
    ...logged('onExit'),
  },
  ...showing('Maze', playgroundControls),
};

/** A swipe runs along the corridor to the next junction. A press on the player drags it. */
export const OnAPhone: Story = {
  name: 'On a phone',
  args: { cols: 10, rows: 12, seed: 'thumb', fit: 'contain' },
  ...showing('Maze', playgroundControls),
  // Storybook's own phone has a fixed height, and is cut off in any lower window.
  decorators: (Story) => (
    <div className="phone">
      <Story />
    </div>
  ),
};

/** With no `size`, the toolbar offers three difficulties. Undo, Hint and Solve help the stuck. */
export const Difficulty: Story = {
  args: { difficulty: 'easy', seed: 'three' },
  // Here it is the difficulty that makes way, once a size is set.
  argTypes: { size: { if: null as never }, difficulty: { if: { arg: 'size', exists: false } } },
};

/** Each win offers a larger maze. */
export const Levels: Story = { args: { size: 4, levels: true, seed: 'ladder' } };

/** Choose another `theme` in Controls. All three suit every game and shape. */
export const Themes: Story = { args: { size: 12, theme: 'hedge', seed: 'garden' } };

export const Fog: Story = { args: { size: 14, fog: true, seed: 'mist', start: '{ x: 4, y: 5 }' } };

/** The view follows the player, and only what it shows is drawn. */
export const AMillionCells: Story = {
  name: 'A million cells',
  args: { size: 1000, seed: 'vast' },
  argTypes: { size: { control: { type: 'range', min: 100, max: 2000, step: 100 } } },
};

/** `player`, `goalMarker` and `markers` take SVG; colours are CSS variables. */
export const Artwork: Story = recipe(ArtworkExample, artwork);

/** The hook's actions, behind the host's own buttons. */
export const SystemWalks: Story = {
  name: 'The system walks it',
  ...recipe(HostControls, hostControls),
};

/** What a screen reader says, shown as text. L tells where the goal lies. */
export const WithoutSight: Story = { name: 'Without sight', ...recipe(Narrated, narrated) };

/** `useMaze` with no `MazeView`: the maze as a text adventure. */
export const YourOwnView: Story = { name: 'Your own view', ...recipe(OwnView, ownView) };

/** The message takes the maze's place, and the page stands. */
export const BadInput: Story = {
  name: 'Bad input',
  args: { size: 0 },
  argTypes: { size: { control: { type: 'range', min: 0, max: 100 } } },
};
