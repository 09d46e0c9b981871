'use client';
import { useEffect, useState } from 'react';
import { describe, MazeError } from '../../core/error.js';

export interface LoadedImage {
  readonly url: string;
  /** Its width over its height. */
  readonly ratio: number;
}

/** An SVG with only a viewBox has no natural size in some browsers, but all lay it out in its proportions. */
function ratioOf(image: HTMLImageElement): number {
  image.style.cssText = 'all:initial;position:fixed;visibility:hidden;width:4000px';
  const { clientWidth, clientHeight } = document.body.appendChild(image);
  image.remove();
  return clientWidth / clientHeight || 1;
}

/** A picture once it has loaded, or the reason why it will not. */
export function useImage(url: string | undefined): LoadedImage | MazeError | undefined {
  const [settled, setSettled] = useState<{ url: string; outcome: LoadedImage | MazeError }>();
  useEffect(() => {
    if (!url) return;
    const image = new Image();
    image.onload = () => setSettled({ url, outcome: { url, ratio: ratioOf(image) } });
    image.onerror = () =>
      setSettled({
        url,
        outcome: new MazeError(
          'invalid-image',
          `image ${describe(url)} could not be loaded as a picture.`,
        ),
      });
    image.src = url;
    return () => void (image.onload = image.onerror = null);
  }, [url]);
  return url && settled?.url === url ? settled.outcome : undefined;
}
