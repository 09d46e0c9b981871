import type { Meta } from '@storybook/react-vite';
import { Maze } from 'react-maze-kit';
import { AnyLanguage } from './recipes/AnyLanguage';
import anyLanguage from './recipes/AnyLanguage?raw';
import { FullScreen } from './recipes/FullScreen';
import fullScreen from './recipes/FullScreen?raw';
import { GameInUrl } from './recipes/GameInUrl';
import gameInUrl from './recipes/GameInUrl?raw';
import { InDialog } from './recipes/InDialog';
import inDialog from './recipes/InDialog?raw';
import languages from './recipes/languages?raw';
import { NotFound } from './recipes/NotFound';
import notFound from './recipes/NotFound?raw';
import { SharedLink } from './recipes/SharedLink';
import sharedLink from './recipes/SharedLink?raw';
import { files, keyedRecipe, recipe, showing, type Story } from './story';

export default { title: 'Put it on your site', component: Maze } as Meta;

/** A swipe runs along the corridor to the next junction. A press on the player drags it. */
export const FillingAPhone: Story = { name: 'Filling a phone', ...recipe(FullScreen, fullScreen) };

export const InADialog: Story = { name: 'In a dialog', ...recipe(InDialog, inDialog) };

/** The mask is written out as text, so the page renders on a server. */
export const NotFoundPage: Story = { name: 'A 404 page', ...keyedRecipe(NotFound, notFound) };

/** Only the words change, so a game goes on where it was. The translations are model-translated. */
export const InSevenLanguages: Story = {
  name: 'In seven languages',
  ...recipe(AnyLanguage, files({ 'AnyLanguage.tsx': anyLanguage, 'languages.ts': languages })),
};

export const ShareALink: Story = { name: 'Share a link', ...recipe(SharedLink, sharedLink) };

export const KeepInUrl: Story = {
  name: 'Keep the game in the URL',
  ...recipe(GameInUrl, gameInUrl),
};

/** The message takes the maze's place, and the page stands. */
export const BadInput: Story = {
  name: 'When a prop is wrong',
  args: { size: 0 },
  ...showing('Maze', { size: { control: { type: 'range', min: 0, max: 100 } } }),
};
