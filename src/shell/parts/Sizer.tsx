import type { ReactElement } from 'react';
import type { ViewBox } from '../input/useGestures.js';

/** The longer side in pixels: more than any screen, so that only the stylesheet limits it. */
const SIZER_PX = 4000;

/** An empty picture with a board's proportions, by which the stylesheet sizes things without measuring. */
export function Sizer({ viewBox: [, , width, height] }: { viewBox: ViewBox }): ReactElement {
  const scale = SIZER_PX / Math.max(width, height);
  return (
    <svg
      className="rmk-sizer"
      aria-hidden
      display="none"
      width={Math.round(width * scale)}
      height={Math.round(height * scale)}
    />
  );
}
