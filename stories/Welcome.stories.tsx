import type { Meta, StoryObj } from '@storybook/react-vite';
import { FrontPage, THREE_LINES } from './front/FrontPage';
import { withCode } from './story';

export default { title: 'Welcome', tags: ['!autodocs'] } satisfies Meta;

export const Welcome: StoryObj = {
  render: () => <FrontPage />,
  parameters: { ...withCode(THREE_LINES), controls: { disable: true } },
};
