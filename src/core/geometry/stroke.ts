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
