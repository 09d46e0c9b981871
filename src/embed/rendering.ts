import { options, render } from 'preact';
import type { ReactElement } from 'react';

let depth = 0;

function counted(work: () => void): void {
  depth++;
  try {
    work();
  } finally {
    depth--;
  }
}

options.debounceRendering = (work) => queueMicrotask(() => counted(work));

/** A game may call the page back from inside a render, and no other render can begin there. */
export const isRendering = (): boolean => depth > 0;

/** Renders at once. The build gives the components Preact in place of React. */
export const renderInto = (container: Element, element: ReactElement): void =>
  counted(() => render(element, container));
