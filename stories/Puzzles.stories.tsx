import type { Meta } from '@storybook/react-vite';
import { Maze } from 'react-maze-kit';
import { ruleControls } from './controls';
import { Campaign } from './recipes/Campaign';
import campaign from './recipes/Campaign?raw';
import campaignLevels from './recipes/campaignLevels?raw';
import cracks from './recipes/cracks?raw';
import { OwnRule } from './recipes/OwnRule';
import ownRule from './recipes/OwnRule?raw';
import useHighest from './recipes/useHighest?raw';
import { files, logged, recipe, showing, type Story } from './story';

export default { title: 'Puzzles from rules', component: Maze } as Meta;

/** Switch on any rules in Controls. Every puzzle can be won, and needs each of them. */
export const FiveRules: Story = {
  name: 'Ice, portals and a Minotaur',
  args: {
    ice: true,
    portals: true,
    minotaur: false,
    switches: false,
    oneWay: false,
    seed: 'blend',
    ...logged('onBump', 'onWin', 'onLose'),
  },
  ...showing('Maze', ruleControls),
};

export const YourOwnRule: Story = {
  name: 'Write your own rule',
  ...recipe(OwnRule, files({ 'cracks.ts': cracks, 'OwnRule.tsx': ownRule })),
};

/** Eight levels teach the five rules. Stars and half-played levels outlast a reload. */
export const ACampaign: Story = {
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
