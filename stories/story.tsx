import type { ComponentType } from 'react';
import { fn } from 'storybook/test';

/** A story that shows a recipe, with the recipe's own file as its code. */
export const recipe = (Example: ComponentType, source: string) => ({
  render: () => <Example />,
  parameters: { recipe: source, controls: { disable: true } },
});

/** Callbacks that log to the Actions panel. */
export const logged = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, fn().mockName(name)]));

/** Controls for the props whose types Storybook cannot make one from. */
export const sharedArgTypes = (min: number, max: number) =>
  ({
    size: { control: { type: 'number', min, max } },
    seed: { control: 'text' },
    controls: { control: 'object' },
    labels: { control: 'object' },
    style: { control: 'object' },
  }) as const;

export const mazeArgTypes = {
  ...sharedArgTypes(1, 2048),
  loops: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
  goal: { control: 'object' },
} as const;
