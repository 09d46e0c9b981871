import type { Preview } from '@storybook/react-vite';
import 'react-maze-kit/styles.css';
import { shareAddress } from './address';
import './page.css';
import { sourceOf } from './source';

/** A story's comment. It stands last, since the game has first claim on a small screen. */
const Caption = ({ text }: { text?: string }) =>
  text && (
    <p className="caption">
      {text.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
    </p>
  );

const preview: Preview = {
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
  // Controls begins with the story's own args, since a phone shows only a few rows.
  argTypesEnhancers: [
    ({ argTypes, initialArgs }) => ({
      ...Object.fromEntries(Object.keys(initialArgs).map((name) => [name, { name }])),
      ...argTypes,
    }),
  ],
  beforeEach: shareAddress,
  decorators: [
    (Story, { globals, parameters }) => (
      <div className={`page ${globals.theme}`}>
        <Story />
        <Caption text={parameters.docs.description?.story} />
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
        // Files of one title make one group, in the order of their names.
        order: [
          'Welcome',
          'Play a maze',
          'Put it on your site',
          'Puzzles from rules',
          'Daily maze and contests',
          'Print a book',
          'Draw a maze',
          'Make it your own',
          'More games',
          'How mazes are made',
          'Reference',
        ],
      },
    },
  },
};

export default preview;
