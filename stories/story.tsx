import type { ComponentType } from 'react';
import { fn } from 'storybook/test';
import type { Args } from './props';
import { Showcase } from './Showcase';

/** A story that shows a recipe, with the recipe's own file as its code. */
export const recipe = (Example: ComponentType, source: string) => ({
  render: () => <Example />,
  parameters: { recipe: source, controls: { disable: true } },
});

/** The same for a recipe that takes the page's keys or its address. On a Docs page it gets a frame of its own. */
export function framedRecipe(Example: ComponentType, source: string, height = '600px') {
  const { render, parameters } = recipe(Example, source);
  return {
    render,
    parameters: { ...parameters, docs: { story: { inline: false, height } } },
  };
}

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
  render: (args: Args) => <Showcase tag={tag} args={args} />,
  argTypes: controls,
  parameters: { tag, controls: { include: Object.keys(controls) } },
});
