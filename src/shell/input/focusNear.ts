/** The focused element as seen from `node`, which may be in a shadow root or another document. */
export const focusNear = (node: Node): HTMLElement | null =>
  (node.getRootNode() as Document).activeElement as HTMLElement | null;
