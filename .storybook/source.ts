import type { StoryContext } from '@storybook/react-vite';
import { CODE } from '../stories/choices';
import { propsOf, rulesIn } from '../stories/props';

function attributeOf([name, value]: [string, unknown]): string {
  if (value === true) return name;
  // JSX reads entities and no escapes between quotes, so only plain text may stand there.
  if (typeof value === 'string' && !/["&\\\n]/.test(value)) return `${name}="${value}"`;
  const code =
    CODE.get(value) ??
    (typeof value === 'function' ? '(event) => console.log(event)' : JSON.stringify(value));
  return `${name}={${code}}`;
}

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

/**
 * The code under a story: a recipe's own file, or a whole module made from the story's args.
 * The parameter `given` holds the name and the code of one more prop, which is no arg.
 */
export function sourceOf(
  _generated: string,
  { id, args, parameters }: Pick<StoryContext, 'id' | 'args' | 'parameters'>,
): string {
  const { recipe, tag, given } = parameters;
  if (recipe) return recipe;
  const { props } = propsOf(tag, args, id);
  const rules = rulesIn(args);
  // Of the callbacks that only log, Exit's alone changes what is seen.
  const attributes = Object.entries(props)
    .filter(([name]) => !/^(on(?!Exit)[A-Z]|rules$)/.test(name))
    .map(attributeOf);
  if (rules.length) attributes.unshift(`rules={[${rules.map((name) => `${name}()`).join(', ')}]}`);
  if (given) attributes.unshift(`${given.prop}={${given.prop}}`);
  const imported = [given?.code, ...attributes].join().match(/\b([a-z]+Maze(?=\()|Game[A-Z]\w+)/g);
  const names = new Set([tag, ...(imported ?? []), ...rules]);
  const oneLine = `<${[tag, ...attributes].join(' ')} />`;
  const element = oneLine.length < 60 ? [oneLine] : [`<${tag}`, ...indented(attributes), '/>'];
  // Such a game fills its parent, and would be tiny in one without a height.
  const lines =
    props.fit === 'contain'
      ? [`<div style={{ height: '100dvh' }}>`, ...indented(element), '</div>']
      : element;
  return [
    `import { ${[...names].join(', ')} } from 'react-maze-kit';`,
    `import 'react-maze-kit/styles.css';`,
    '',
    ...(given ? [`const ${given.prop} = ${given.code};`, ''] : []),
    `export const Example = () => ${lines.length > 1 ? ['(', ...indented(lines), ')'].join('\n') : lines[0]};`,
  ].join('\n');
}
