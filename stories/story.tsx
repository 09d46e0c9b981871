import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { useArgs } from 'storybook/preview-api';
import { fn } from 'storybook/test';
import { FrameKeys } from './FrameKeys';
import type { Args } from './props';
import { Showcase } from './Showcase';

export type Story = StoryObj<Args>;

/** Of a story without args, the Code panel shows only `docs.source.code`, or else the story's own definition. */
export const withCode = (code: string) => ({ recipe: code, docs: { source: { code } } });

/** A story that shows a recipe, with the recipe's own file as its code. */
export const recipe = (Example: ComponentType, source: string) => ({
  render: () => <Example />,
  parameters: { ...withCode(source), controls: { disable: true } },
});

/** The same for a recipe that listens to the keys of its whole page. */
export const keyedRecipe = (Example: ComponentType, source: string) => ({
  ...recipe(Example, source),
  render: () => (
    <FrameKeys>
      <Example />
    </FrameKeys>
  ),
});

/** The code of a recipe that has several files, each under its name. */
export const files = (sources: Record<string, string>) =>
  Object.entries(sources)
    .map(([name, source]) => `// ${name}\n${source}`)
    .join('\n');

/** Callbacks that log to the Actions panel. */
export const logged = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, fn().mockName(name)]));

/** Gives a story these controls and no others, and code that follows them. `given` is one more prop, which is no arg. */
export const controlled = (
  tag: string,
  controls: object,
  given?: { prop: string; code: string },
) => ({
  argTypes: controls,
  parameters: { tag, given, controls: { include: Object.keys(controls) } },
});

/** The same, and shows the game that `tag` names. */
export const showing = (tag: string, controls: object) => ({
  ...controlled(tag, controls),
  render: function Render(args: Args, { id }: { id: string }) {
    const [, updateArgs] = useArgs();
    return <Showcase tag={tag} args={args} storyId={id} onBoard={updateArgs} />;
  },
});
