import type { StoryContext } from '@storybook/react-vite';

/**
 * A recipe keeps its game after the # of its address, but here that is the address of a frame, which
 * no one sees and a reload forgets. So while a story is open, its frame and Storybook share that part.
 */
export function shareAddress({ id, viewMode }: StoryContext): (() => void) | undefined {
  if (viewMode !== 'story' || !frameElement || frameElement.id !== 'storybook-preview-iframe')
    return;
  const replaceState = history.replaceState.bind(history);
  const setHash = ({ history, location }: Window, hash: string) =>
    History.prototype.replaceState.call(
      history,
      history.state,
      '',
      location.origin + location.pathname + location.search + hash,
    );
  // Storybook's address changes first, and a late save must not land on the next story.
  const isShown = () => new URLSearchParams(parent.location.search).get('path') === `/story/${id}`;
  function follow() {
    if (!isShown()) return;
    setHash(window, parent.location.hash);
    dispatchEvent(new HashChangeEvent('hashchange'));
  }

  setHash(window, parent.location.hash);
  history.replaceState = (...args) => {
    replaceState(...args);
    if (!isShown() || parent.location.hash === location.hash) return;
    setHash(parent, location.hash);
    // Otherwise Storybook would put back the part that it knows, at the next change of theme.
    parent.dispatchEvent(new PopStateEvent('popstate'));
  };
  parent.addEventListener('hashchange', follow);
  return () => {
    history.replaceState = replaceState;
    parent.removeEventListener('hashchange', follow);
  };
}
