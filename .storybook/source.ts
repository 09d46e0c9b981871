import type { StoryContext } from '@storybook/react-vite';
import { CODE } from '../stories/choices';
import { propsOf } from '../stories/props';

function attributeOf([name, value]: [string, unknown]): string {
  if (value === true) return name;
  // JSX reads entities and no escapes between quotes, so only plain text may stand there.
  if (typeof value === 'string' && !/["&\\\n]/.test(value)) return `${name}="${value}"`;
  const code =
    CODE.get(value) ??
    (typeof value === 'function' ? '(event) => console.log(event)' : JSON.stringify(value));
  return `${name}={${code}}`;
}

/** The code under a story: a recipe's own file, or a whole module made from the story's args. */
export function sourceOf(
  _generated: string,
  { args, parameters }: Pick<StoryContext, 'args' | 'parameters'>,
): string {
  const { recipe, tag } = parameters;
  if (recipe) return recipe;
  // Of the callbacks that only log, Exit's alone changes what is seen.
  const attributes = Object.entries(propsOf(tag, args).props)
    .filter(([name]) => !/^on(?!Exit)[A-Z]/.test(name))
    .map(attributeOf);
  const names = new Set([tag, ...(attributes.join().match(/\b(parseMaze|Game[A-Z]\w+)/g) ?? [])]);
  const oneLine = `<${[tag, ...attributes].join(' ')} />`;
  return [
    `import { ${[...names].join(', ')} } from 'react-maze-kit';`,
    `import 'react-maze-kit/styles.css';`,
    '',
    `export const Example = () => ${oneLine.length < 60 ? oneLine : `(\n  <${[tag, ...attributes].join('\n    ')}\n  />\n)`};`,
  ].join('\n');
}
