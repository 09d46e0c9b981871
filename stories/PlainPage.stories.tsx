import type { Meta, StoryObj } from '@storybook/react-vite';
import { mazeControls } from './controls';
import { htmlOf, PlainPage, type PlainPageArgs } from './PlainPage';

const { size, coins, shape, theme, seed } = mazeControls;
const fog = { control: 'boolean' } as const;
const lang = {
  control: 'select',
  options: ['en', 'de', 'es', 'fr', 'ja', 'pt-BR', 'zh-CN'],
  description: 'Its script is loaded too.',
} as const;
const rules = {
  control: 'text',
  description: 'Any of `ice`, `portals`, `one-way`, `switches` and `minotaur`.',
} as const;

/** The games as custom elements, from the same script files that a page without React loads. */
export default {
  title: 'A plain page',
  render: (args) => <PlainPage {...args} />,
  parameters: {
    docs: {
      source: {
        language: 'html',
        transform: (_: string, { args }: { args: PlainPageArgs }) => htmlOf(args),
      },
    },
  },
} satisfies Meta<PlainPageArgs>;

const story = (args: PlainPageArgs, argTypes: object): StoryObj<PlainPageArgs> => ({
  args,
  argTypes,
  parameters: { controls: { include: Object.keys(argTypes) } },
});

/** Each control is an attribute, and each event goes to Actions. */
export const TwoLines = {
  ...story(
    { tag: 'maze-game', size: 12, coins: 3, theme: 'hedge' },
    { size, coins, shape, theme, fog, seed, lang },
  ),
  name: 'Two lines',
};

/** The nearest `lang` chooses among the languages whose scripts are loaded. */
export const AGermanIceMaze = {
  ...story({ tag: 'maze-game', rules: 'ice', lang: 'de' }, { rules, theme, seed, lang }),
  name: 'A German ice maze',
};

/** Each game has a script of its own. */
export const TheOtherGames = {
  ...story(
    { tag: 'snake-game' },
    {
      tag: { control: 'inline-radio', options: ['chase-game', 'snake-game', 'puzzle-game'] },
      theme,
      seed,
      lang,
    },
  ),
  name: 'The other games',
};
