let query: MediaQueryList | undefined;

/** Whether the visitor asks for reduced motion. jsdom has no `matchMedia`. */
export const prefersStillness = (): boolean =>
  !!(query ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)'))?.matches;
