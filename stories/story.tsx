import type { ComponentType } from 'react';
import { useArgs } from 'storybook/preview-api';
import { fn } from 'storybook/test';
import { FrameKeys } from './FrameKeys';
import type { Args } from './props';
import { Showcase } from './Showcase';

/** Of a story without args, the Code panel shows only `docs.source.code`, or else the story's own definition. */
export const withCode = (code: string) => ({ recipe: code, docs: { source: { code } } });

/** A story that shows a recipe, with the recipe's own file as its code. */
export const recipe = (Example: ComponentType, source: string) => ({
  render: () => <Example />,
  parameters: { ...withCode(source), controls: { disable: true } },
});

/** The same for a recipe that takes the page's keys or its address. On a Docs page it gets a frame of its own. */
export function framedRecipe(Example: ComponentType, source: string, height = '600px') {
  const { render, parameters } = recipe(Example, source);
  return {
    render,
    parameters: { ...parameters, docs: { ...parameters.docs, story: { inline: false, height } } },
  };
}

/** The same for a recipe that listens to the keys of its whole page. */
export const keyedRecipe = (Example: ComponentType, source: string) => ({
  ...framedRecipe(Example, source),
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

/** The part of a file of stories that shows a component with these controls, and no others. */
export const showing = (tag: string, controls: object) => ({
  render: function Render(args: Args, { id }: { id: string }) {
    const [, updateArgs] = useArgs();
    return <Showcase tag={tag} args={args} storyId={id} onBoard={updateArgs} />;
  },
  argTypes: controls,
  parameters: { tag, controls: { include: Object.keys(controls) } },
});
