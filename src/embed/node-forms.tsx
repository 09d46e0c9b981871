import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { refuse } from '../core/error.js';
import { remembering } from '../core/remembering.js';
import { callHost } from '../shell/listeners.js';
import { jsonOr, readJson, text, type Form } from './forms.js';

// A plain page has no JSX, so wherever a component takes some, its element takes DOM nodes.

/** The nodes of another window are no instances of this one's `Node`. */
const isNode = (value: unknown): value is Node => typeof (value as Node)?.cloneNode === 'function';

/** One picture may stand in many cells, so each gets a copy. */
function CopyOf({ node }: { node: Node }): ReactElement {
  const ref = useRef<SVGGElement>(null);
  useLayoutEffect(() => ref.current!.replaceChildren(node.cloneNode(true)), [node]);
  return <g ref={ref} />;
}

/** The nodes themselves, with their listeners. */
function Placed({ nodes }: { nodes: readonly Node[] }): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current!.replaceChildren(...nodes), [nodes]);
  return <div ref={ref} className="rmk-placed" />;
}

function checkNotJsx(value: unknown, name: string): void {
  if (Object.hasOwn(Object(value), '$$typeof')) refuse(name, 'text or a DOM node', value);
}

/** Finds the nodes in a picture, in a list or a record of them, and in what a function gives. */
function toArtwork(value: unknown, name: string): unknown {
  const inside = (each: unknown): unknown => toArtwork(each, name);
  checkNotJsx(value, name);
  if (isNode(value)) return <CopyOf node={value} />;
  if (typeof value === 'function') return (piece: unknown) => inside(value(piece));
  if (Array.isArray(value)) return value.map(inside);
  if (typeof value !== 'object' || !value) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inside(each)]));
}

/** The page's function is called once a result, so that a button of its own keeps focus from one render to the next. */
function toRenderer(render: unknown, name: string): unknown {
  if (typeof render !== 'function') return render;
  return remembering((result: object): ReactNode => {
    let shown: ReactNode = null;
    callHost(() => {
      const given: unknown = render(result);
      checkNotJsx(given, name);
      if (!isNode(given)) return void (shown = given as ReactNode);
      const isFragment = given.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
      shown = <Placed nodes={isFragment ? Array.from(given.childNodes) : [given]} />;
    });
    return shown;
  });
}

/** As an attribute it is a short text, such as an emoji. */
export const picture = { read: text.read, toProp: toArtwork } as Form<ReactNode>;
/** As an attribute it is such texts with spaces between them. */
export const pictureList = {
  read: jsonOr((given) => given.match(/[^\s,]+/g) ?? undefined),
  toProp: toArtwork,
} as Form<readonly ReactNode[]>;
/** Data that holds pictures. As an attribute it is JSON. */
export const withPictures = { read: readJson, toProp: toArtwork } as Form<never>;
export const renderer = { toProp: toRenderer } as Form<(result: unknown) => ReactNode>;
