import { addons, type State } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'react-maze-kit' }),
  layoutCustomisations: {
    showPanel: ({ storyId }: State, isShown: boolean) => isShown && storyId !== 'welcome--welcome',
  },
});
