import type { Meta, StoryObj } from '@storybook/react-vite';
import { Campaign } from './recipes/Campaign';
import campaign from './recipes/Campaign?raw';
import campaignLevels from './recipes/campaignLevels?raw';
import useHighest from './recipes/useHighest?raw';
import { AnyLanguage } from './recipes/AnyLanguage';
import anyLanguage from './recipes/AnyLanguage?raw';
import languages from './recipes/languages?raw';
import { NotFound } from './recipes/NotFound';
import notFound from './recipes/NotFound?raw';
import { InDialog } from './recipes/InDialog';
import inDialog from './recipes/InDialog?raw';
import { FullScreen } from './recipes/FullScreen';
import fullScreen from './recipes/FullScreen?raw';
import { OwnButtons } from './recipes/OwnButtons';
import ownButtons from './recipes/OwnButtons?raw';
import { Lesson } from './recipes/Lesson';
import lesson from './recipes/Lesson?raw';
import { RaceForTwo } from './recipes/RaceForTwo';
import raceForTwo from './recipes/RaceForTwo?raw';
import { files, keyedRecipe, recipe } from './story';

export default { title: 'Recipes' } satisfies Meta;

/** The mask is written out as text, so the page renders on a server. */
export const NotFoundPage: StoryObj = { name: 'A 404 page', ...keyedRecipe(NotFound, notFound) };

/** Eight levels teach the five rules. Stars and half-played levels outlast a reload. */
export const ACampaign: StoryObj = {
  name: 'A campaign',
  ...recipe(
    Campaign,
    files({
      'Campaign.tsx': campaign,
      'campaignLevels.ts': campaignLevels,
      'useHighest.ts': useHighest,
    }),
  ),
};

export const InADialog: StoryObj = { name: 'In a dialog', ...recipe(InDialog, inDialog) };

export const FillingAPhone: StoryObj = {
  name: 'Filling a phone',
  ...recipe(FullScreen, fullScreen),
};

export const YourOwnButtons: StoryObj = {
  name: 'Your own buttons',
  ...recipe(OwnButtons, ownButtons),
};

export const ALesson: StoryObj = { name: 'A lesson', ...recipe(Lesson, lesson) };

export const ARaceForTwo: StoryObj = {
  name: 'A race for two',
  ...keyedRecipe(RaceForTwo, raceForTwo),
};

/** Only the words change, so a game goes on where it was. The translations are model-translated. */
export const InSevenLanguages: StoryObj = {
  name: 'In seven languages',
  ...recipe(AnyLanguage, files({ 'AnyLanguage.tsx': anyLanguage, 'languages.ts': languages })),
};
