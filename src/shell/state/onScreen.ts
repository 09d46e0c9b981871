/** Tells whenever an element leaves the screen or comes back. jsdom has no such observer. */
export function watchOnScreen(
  element: Element,
  listener: (isOnScreen: boolean) => void,
): () => void {
  const Observer = element.ownerDocument.defaultView?.IntersectionObserver;
  const observer = Observer && new Observer((entries) => listener(entries.at(-1)!.isIntersecting));
  observer?.observe(element);
  return () => {
    observer?.disconnect();
    listener(true);
  };
}
