import { STORY_PREPARED, STORY_RENDERED } from 'storybook/internal/core-events';
import { addons, type API, type State } from 'storybook/manager-api';
import { create } from 'storybook/theming';
import { allowHashInAddress } from './history';

const SIDEBAR_PX = 300;
const CONTROLS_PANEL = 'addon-controls';
const CODE_PANEL = 'storybook/docs/panel';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'react-maze-kit' }),
  layoutCustomisations: {
    showPanel: ({ storyId }: State, isShown: boolean) => isShown && storyId !== 'welcome--welcome',
  },
});

/**
 * From a width of 600 px, Storybook lays itself out as for a desktop, and on a sideways phone its
 * panel then leaves the story 50 px. There the sidebar and the panel begin shut, and open beside the story.
 */
function makeRoomOnLowScreens(api: API) {
  const low = matchMedia('(width >= 600px) and (height < 600px)');
  function arrange() {
    api.togglePanelPosition(low.matches ? 'right' : 'bottom');
    api.togglePanel(!low.matches);
    api.setSizes({ navSize: low.matches ? 0 : SIDEBAR_PX });
  }
  low.addEventListener('change', arrange);
  // On an upright phone, a sidebar that was shut on an earlier visit would take the menu with it.
  if (low.matches || innerWidth < 600) addons.getChannel().once(STORY_PREPARED, arrange);
}

/** A recipe has no Controls tab, and the panel would stand empty. It shows the code until Controls is back. */
function showCodeOfRecipes(api: API) {
  let isStandingIn = false;
  api.on(STORY_RENDERED, () => {
    const hasControls = !api.getCurrentParameter<{ disable?: boolean }>('controls')?.disable;
    const selected = api.getSelectedPanel() ?? CONTROLS_PANEL;
    if (!hasControls && selected === CONTROLS_PANEL) {
      isStandingIn = true;
      api.setSelectedPanel(CODE_PANEL);
    } else if (hasControls && isStandingIn) {
      isStandingIn = false;
      if (selected === CODE_PANEL) api.setSelectedPanel(CONTROLS_PANEL);
    }
  });
}

allowHashInAddress();
addons.register('react-maze-kit', (api) => {
  makeRoomOnLowScreens(api);
  showCodeOfRecipes(api);
});
