import type { StoryContext } from '@storybook/react-vite';

/** The code under a story: a recipe's own file, or a whole module made from the story's args. */
export function sourceOf(
  _generated: string,
  { args, parameters }: Pick<StoryContext, 'args' | 'parameters'>,
): string {
  if (parameters.recipe) return parameters.recipe;
  const { cols, rows, ...rest } = args;
  const props = Object.entries({ ...(cols && rows ? { size: { cols, rows } } : {}), ...rest })
    .filter(
      ([name, value]) =>
        value !== undefined && !/^(on[A-Z]|canWin|player|goalMarker|markers)/.test(name),
    )
    .map(([name, value]) =>
      value === true
        ? ` ${name}`
        : ` ${name}={${JSON.stringify(value)}}`.replace(/=\{("[^\\]*")\}$/, '=$1'),
    );
  return [
    `import { ${parameters.tag} } from 'react-maze-kit';`,
    `import 'react-maze-kit/styles.css';`,
    '',
    `export const Example = () => <${parameters.tag}${props.join('')} />;`,
  ].join('\n');
}
