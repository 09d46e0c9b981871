import type { Meta } from '@storybook/react-vite';
import { Daily } from './recipes/Daily';
import daily from './recipes/Daily?raw';
import { GhostRace } from './recipes/GhostRace';
import ghostRace from './recipes/GhostRace?raw';
import prizeDesk from './recipes/prizeDesk?raw';
import { Promotion } from './recipes/Promotion';
import promotion from './recipes/Promotion?raw';
import { WatchAgain } from './recipes/WatchAgain';
import watchAgain from './recipes/WatchAgain?raw';
import { files, recipe, type Story } from './story';

export default { title: 'Daily maze and contests' } satisfies Meta;

/** One attempt a day. Once today's is over, the archive has every earlier day. */
export const DailyMaze: Story = { name: 'A daily maze', ...recipe(Daily, daily) };

/** A server hands out the seed, times the attempt, checks its recording and pays once. */
export const APromotion: Story = {
  name: 'A promotion',
  ...recipe(Promotion, files({ 'Promotion.tsx': promotion, 'prizeDesk.ts': prizeDesk })),
};

/** Win or give up, and watch the run again. */
export const AReplay: Story = { name: 'A replay', ...recipe(WatchAgain, watchAgain) };

export const RaceAGhost: Story = { name: 'Race a ghost', ...recipe(GhostRace, ghostRace) };
