import { createElement } from 'react';
import { action } from 'storybook/actions';

export interface PlainPageArgs {
  tag: string;
  lang?: string;
  [attribute: string]: string | number | boolean | undefined;
}

const EVENTS = ['game-start', 'game-win', 'game-lose', 'game-new-game', 'game-error'];

/** English is built in, and the daily maze comes with the maze. */
const scriptsOf = ({ tag, lang }: PlainPageArgs) =>
  [tag.replace(/^daily-|-game$/, ''), ...(lang && lang !== 'en' ? [lang] : [])].map(
    (name) => `${name}.js`,
  );

const attributesOf = (args: PlainPageArgs) =>
  Object.entries<PlainPageArgs[string]>({
    ...args,
    'storage-key': args.tag === 'daily-maze' && 'daily',
  })
    .filter(([name, value]) => name !== 'tag' && (value || value === 0))
    .map(([name, value]) => [name, value === true ? '' : String(value)]);

/** The page that these args stand for. */
export function htmlOf(args: PlainPageArgs): string {
  const attributes = attributesOf(args).map(([name, text]) =>
    text ? ` ${name}="${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"` : ` ${name}`,
  );
  return [
    ...scriptsOf(args).map((script) => `<script src="${script}"></script>`),
    `<${args.tag}${attributes.join('')}></${args.tag}>`,
    '<script>',
    "  document.addEventListener('game-win', (event) => console.log(event.detail));",
    '</script>',
  ].join('\n');
}

/** An element, from the scripts as they are shipped. */
export function PlainPage(args: PlainPageArgs) {
  const listeners = EVENTS.map((type) => [
    `on${type}`,
    ({ detail }: CustomEvent<object>) => action(type)({ ...detail, grid: undefined }),
  ]);
  return (
    <>
      {scriptsOf(args).map((script) => (
        <script key={script} async src={`embed/${script}`} />
      ))}
      {createElement(args.tag, {
        // React would take a language away by writing lang="undefined".
        lang: 'en',
        ...Object.fromEntries([...attributesOf(args), ...listeners]),
      })}
    </>
  );
}
