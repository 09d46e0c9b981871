import { useEffect, useSyncExternalStore, type ReactNode } from 'react';

function watchFocus(onChange: () => void) {
  for (const type of ['focus', 'blur']) addEventListener(type, onChange);
  return () => {
    for (const type of ['focus', 'blur']) removeEventListener(type, onChange);
  };
}

/**
 * For a story that listens to the keys of its whole page. That page is a frame here, which hears none
 * without focus, so it takes focus when it is opened, and says so whenever it has none.
 */
export function FrameKeys({ children }: { children: ReactNode }) {
  const hasKeys = useSyncExternalStore(watchFocus, () => document.hasFocus());
  useEffect(() => focus(), []);
  return (
    <div className="frame-keys">
      <p style={{ visibility: hasKeys ? 'hidden' : undefined }}>Click here to play by keys.</p>
      {children}
    </div>
  );
}
