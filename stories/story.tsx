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

const choice = (mapping: Record<string, unknown>) =>
  ({ control: 'select', options: Object.keys(mapping), mapping }) as const;

const artwork = choice({
  default: undefined,
  square: <rect x={-0.25} y={-0.25} width={0.5} height={0.5} fill="#8e4ec6" />,
  ring: <circle r={0.24} fill="none" stroke="#e39a1b" strokeWidth={0.14} />,
});

/** Artwork and functions cannot be typed into a control, so there are some to choose from. */
export const pieceArgTypes = {
  player: artwork,
  goalMarker: artwork,
  markers: choice({
    none: undefined,
    coin: [{ key: 'coin', cell: { x: 1, y: 1 }, node: artwork.mapping.ring, label: 'Coin' }],
  }),
  canWin: choice({ always: undefined, never: () => false }),
};

export const mazeArgTypes = {
  ...sharedArgTypes(1, 2048),
  loops: { control: { type: 'range', min: 0, max: 1, step: 0.05 } },
  goal: { control: 'object' },
} as const;
