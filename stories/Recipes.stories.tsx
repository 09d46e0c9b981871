import type { Meta, StoryObj } from '@storybook/react-vite';
import { Branded } from './recipes/Branded';
import branded from './recipes/Branded?raw';
import { Chinese } from './recipes/Chinese';
import chinese from './recipes/Chinese?raw';
import { Daily } from './recipes/Daily';
import daily from './recipes/Daily?raw';
import { GhostRace } from './recipes/GhostRace';
import ghostRace from './recipes/GhostRace?raw';
import { NotFound } from './recipes/NotFound';
import notFound from './recipes/NotFound?raw';
import { recipe } from './story';

export default { title: 'Recipes' } satisfies Meta;

/** The mask is written out as text, so the page renders on a server. */
export const NotFoundPage: StoryObj = { name: 'A 404 page', ...recipe(NotFound, notFound) };

export const DailyMaze: StoryObj = { name: 'A daily maze', ...recipe(Daily, daily) };

export const BrandedGame: StoryObj = { name: 'A branded game', ...recipe(Branded, branded) };

export const RaceAGhost: StoryObj = { name: 'Race a ghost', ...recipe(GhostRace, ghostRace) };

export const InChinese: StoryObj = { name: 'In Chinese', ...recipe(Chinese, chinese) };
