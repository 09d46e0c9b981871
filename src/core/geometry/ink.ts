import type { Stroke } from './stroke.js';

/** What a printer can still draw, in cells. */
export interface Finest {
  readonly line: number;
  readonly type: number;
}

/** A fill that is lighter than this prints white, and any other black. */
const LIGHT_FILL = 0.6;
/** Only a line as light as this was meant to be white on something dark. */
const LIGHT_LINE = 0.95;
/** A paler grey than this may not print at all. */
const PALEST_GREY = 0.9;

export const isPainted = (color: Stroke[string]): color is string =>
  color !== undefined && !/^(none|transparent)$/i.test(String(color));

/** The red, green and blue of a hex colour, each from 0 to 255. */
export function channelsOf(color: string): number[] | undefined {
  const digits = /^#((?:[\da-f]{3}){1,2})$/i.exec(color)?.[1];
  const long = digits?.length === 3 ? digits.replace(/./g, '$&$&') : digits;
  return long?.match(/../g)!.map((pair) => parseInt(pair, 16));
}

export const hexOf = (channels: readonly number[]): string =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;

/** From 0 for black to 1 for white. Without a browser, only hex colours and "white" can be read. */
function lightnessOf(color: string): number | undefined {
  const [red, green, blue] = channelsOf(/^white$/i.test(color) ? '#fff' : color) ?? [];
  return red === undefined ? undefined : (0.299 * red + 0.587 * green + 0.114 * blue) / 255;
}

const greyOf = (lightness: number): string => hexOf([0, 0, 0].fill(255 * lightness));

/**
 * A part of some art in black and white, and opaque. What lies in the background, a floor or
 * something see-through, is grey instead, so that walls and pencil show on it.
 */
export function inBlackAndWhite({ opacity, ...part }: Stroke, isFloor = false): Stroke {
  const share = Number(opacity ?? 1);
  function inked(color: Stroke[string], light: number, ifUnknown: number): Stroke[string] {
    if (!isPainted(color)) return color;
    const lightness = lightnessOf(color) ?? ifUnknown;
    if (lightness >= (isFloor ? LIGHT_LINE : light) || !share) return '#fff';
    if (isFloor) return greyOf(Math.max(0.75, Math.min(PALEST_GREY, 1 - share * (1 - lightness))));
    return share < 1 ? greyOf(Math.min(PALEST_GREY, 1 - share)) : '#000';
  }
  if (part.text !== undefined) return { ...part, fill: inked(part.fill, LIGHT_FILL, 0) };
  // A pale shape with no outline would vanish, unless it is white and so lies on something.
  const isOutlined = isPainted(part.stroke) && Number(part.strokeWidth) > 0;
  return {
    ...part,
    fill: isOutlined ? inked(part.fill, LIGHT_FILL, 1) : inked(part.fill, LIGHT_LINE, 0),
    stroke: inked(part.stroke, LIGHT_LINE, 0),
  };
}

/** A part with its line or its letters enlarged, where they are finer than a printer can draw. */
export function printable(part: Stroke, { line, type }: Finest): Stroke {
  const { strokeWidth, fontSize } = part;
  if (typeof fontSize === 'number' && fontSize < type) return { ...part, fontSize: type };
  const isTooFine = typeof strokeWidth === 'number' && strokeWidth > 0 && strokeWidth < line;
  return isTooFine ? { ...part, strokeWidth: line } : part;
}
