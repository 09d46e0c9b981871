import type { Preview } from '@storybook/react-vite';
import 'react-maze-kit/styles.css';
import { shareAddress } from './address';
import './page.css';
import { sourceOf } from './source';

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    theme: {
      description: 'The colours of the host page',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light page', icon: 'sun' },
          { value: 'dark', title: 'Dark page', icon: 'moon' },
        ],
      },
    },
  },
  initialGlobals: { theme: 'light' },
  beforeEach: shareAddress,
  decorators: [
    (Story, { globals, viewMode }) => (
      <div className={`page ${globals.theme} ${viewMode}`}>
        <Story />
      </div>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    backgrounds: { disable: true },
    // On a phone, descriptions would push the controls themselves out of the panel.
    controls: { expanded: !matchMedia('(hover: none)').matches },
    docs: { codePanel: true, source: { language: 'tsx', transform: sourceOf } },
    options: {
      storySort: {
        order: [
          'Welcome',
          'Maze',
          ['Playground'],
          'Mazes with rules',
          'Puzzles',
          'Contests',
          'Kinds of maze',
          'Recipes',
          'A plain page',
          'Editor',
          'Printing',
          'Lab',
          'In and out',
          'Chase',
          'Snake',
          'Sliding puzzle',
        ],
      },
    },
  },
};

export default preview;
