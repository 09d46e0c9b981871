/** One `<path>`, with attributes named as React names them. With `text` it is lettering instead: see `letteringOf`. */
export type Stroke = Record<string, string | number | undefined>;

/** Browsers and other renderers round a font far smaller than a pixel, so letters are set large and scaled. */
export const LETTERING = { fontFamily: 'sans-serif', fontWeight: 'bold', fontSize: 100 } as const;
/** From the middle of a capital letter down to its baseline, which every renderer can place. */
export const BASELINE = 36;

/** The attributes of the `<text>` for a stroke that has `text`. */
export function letteringOf({ x, y, fontSize, ...rest }: Stroke): Stroke {
  delete rest.text;
  const scale = (Number(fontSize) / LETTERING.fontSize).toFixed(5);
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return { ...rest, ...LETTERING, textAnchor: 'middle', y: BASELINE, transform };
}

/** librsvg holds 10 MB of a file at most, and can only let go of it now and then, between two paths. */
const LONGEST_PATH = 50_000;
/** A part of no more such paths than this is in no danger, and stays one path. */
const MOST_PATHS_JOINED = 40;

/**
 * Draws each thing, and gathers the path data into strings of bounded length. Each is joined as soon
 * as it is full, since text that is still in small pieces takes ten times the memory.
 */
export function gather<T>(things: Iterable<T>, draw: (thing: T) => string): string[] {
  const paths = [];
  let pieces: string[] = [];
  let length = 0;
  for (const thing of things) {
    const piece = draw(thing);
    if (length + piece.length > LONGEST_PATH) {
      paths.push(pieces.join(''));
      pieces = [];
      length = 0;
    }
    pieces.push(piece);
    length += piece.length;
  }
  paths.push(pieces.join(''));
  return (paths.length > MOST_PATHS_JOINED ? paths : [paths.join('')]).filter(Boolean);
}
