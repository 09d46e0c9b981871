import type { Meta, StoryObj } from '@storybook/react-vite';
import { mazeControls } from './controls';
import { htmlOf, PlainPage, type PlainPageArgs } from './PlainPage';

const { size, coins, shape, theme, seed } = mazeControls;
const ofMaze = (control: object) => ({ ...control, if: { arg: 'tag', eq: 'maze-game' } });

const argTypes = {
  tag: {
    control: 'select',
    options: ['maze-game', 'daily-maze', 'chase-game', 'snake-game', 'puzzle-game'],
  },
  lang: {
    control: 'select',
    options: ['en', 'de', 'es', 'fr', 'ja', 'pt-BR', 'zh-CN'],
    description: 'Its script is loaded too.',
  },
  rules: ofMaze({
    control: 'select',
    options: [undefined, 'ice', 'portals', 'one-way', 'switches', 'minotaur', 'ice portals'],
    description: 'Any of the five, with spaces between them.',
  }),
  size: ofMaze(size),
  coins: ofMaze(coins),
  shape: ofMaze(shape),
  fog: ofMaze({ control: 'boolean' }),
  theme,
  seed: { ...seed, if: { arg: 'tag', neq: 'daily-maze' } },
} as const;

export default { title: 'Put it on your site' } satisfies Meta;

/** No React and no bundler: Code has the whole page. Each control is an attribute, and each event goes to Actions. */
export const OneScriptTag: StoryObj<PlainPageArgs> = {
  name: 'With one script tag',
  args: { tag: 'maze-game', size: 12, coins: 3, theme: 'hedge' },
  argTypes,
  render: (args) => <PlainPage {...args} />,
  parameters: {
    controls: { include: Object.keys(argTypes) },
    docs: {
      source: {
        language: 'html',
        transform: (_: string, { args }: { args: PlainPageArgs }) => htmlOf(args),
      },
    },
  },
};
