/** Storybook 10 writes its own parameters after the # of an address that has one. This puts them before it. */
function inOrder(url?: string | URL | null): string {
  const { href } = new URL(url ?? location.href, location.href);
  return href.replace(/(#[^&]*)(&.*)/, '$2$1');
}

/** Makes Storybook's address bear the # part in which a recipe keeps its game. */
export function allowHashInAddress() {
  const pushState = history.pushState.bind(history);
  const replaceState = history.replaceState.bind(history);
  history.replaceState = (state, unused, url) => replaceState(state, unused, inOrder(url));
  // Storybook also goes to such an address again and again, and Back would need a press for each time.
  history.pushState = (state, unused, url) =>
    (inOrder(url) === location.href ? replaceState : pushState)(state, unused, inOrder(url));
}
