import type { Meta, StoryObj } from '@storybook/react-vite';
import { FrontPage, THREE_LINES } from './front/FrontPage';
import { withCode } from './story';

export default { title: 'Welcome' } satisfies Meta;

export const Welcome: StoryObj = {
  render: (_, { globals }) => <FrontPage isDark={globals.theme === 'dark'} />,
  parameters: { ...withCode(THREE_LINES), controls: { disable: true } },
};
