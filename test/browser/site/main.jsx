import { StrictMode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import * as kit from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { LANGUAGES } from '../../../stories/recipes/languages';
import { Showcase } from '../../../stories/Showcase';

const recipes = Object.assign(
  {},
  ...Object.values(import.meta.glob('../../../stories/recipes/*.tsx', { eager: true })),
);
const CALLBACKS = [
  'onStart',
  'onMove',
  'onScore',
  'onWin',
  'onLose',
  'onNewGame',
  'onError',
  'onChange',
];
const app = document.getElementById('app');
const sheet = () => document.querySelector('link[rel=stylesheet]').cloneNode();
let root;

function elementOf(name, { gridText, gridCode, mazeOptions, ...props }) {
  const logging = CALLBACKS.map((callback) => [
    callback,
    (event) =>
      window.log.push({ ...event, grid: undefined, error: event.error?.message, callback }),
  ]);
  const Component = { ...kit, ...recipes, Showcase }[name];
  const grid = gridText && kit.parseMaze(gridText);
  const grids = {
    grid,
    defaultGrid: gridCode && kit.decodeMaze(gridCode),
    mazes: mazeOptions?.map((options) => ({ grid: kit.generateMaze(options) })),
  };
  return <Component {...Object.fromEntries(logging)} {...grids} {...props} />;
}

/** Each gives the node to render into. */
const PLACES = {
  page: () => app,
  shadow() {
    const shadow = app.attachShadow({ mode: 'open' });
    shadow.append(sheet());
    return shadow.appendChild(document.createElement('div'));
  },
  iframe() {
    const frame = document.body.insertBefore(document.createElement('iframe'), app);
    Object.assign(frame, { width: 500, height: 600 });
    frame.contentDocument.head.append(sheet());
    return frame.contentDocument.body;
  },
};

Object.assign(window, {
  kit,
  LANGUAGES,
  log: [],
  show(name, props, place = 'page') {
    const element = elementOf(name, props);
    root ??= createRoot(place === 'iframe' ? app : PLACES[place]());
    const placed = place === 'iframe' ? createPortal(element, PLACES.iframe()) : element;
    flushSync(() => root.render(<StrictMode>{placed}</StrictMode>));
  },
  hydrate(name, props, html) {
    app.innerHTML = html;
    root = hydrateRoot(app, elementOf(name, props));
  },
  clear: () => flushSync(() => root.render(null)),
});
