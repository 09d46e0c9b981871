import type { Meta, StoryObj } from '@storybook/react-vite';
import { FrontPage, THREE_LINES } from './front/FrontPage';

export default { title: 'Welcome', tags: ['!autodocs'] } satisfies Meta;

export const Welcome: StoryObj = {
  render: () => <FrontPage />,
  parameters: { recipe: THREE_LINES, controls: { disable: true } },
};
