import { checkObject, checkTypes, checkWhole, MAX_SIDE } from '../core/checks.js';
import { describe, MazeError, refuse } from '../core/error.js';
import { figureOf, fitted, maskOf, rowsOf } from './silhouette.js';

const MAX_TEXT = 200;
const FONT_PX = 160;
const LINE_HEIGHT = 1.1;
/** A picture is looked at with a longer side between these, since its figure may be a small part. */
const MIN_PICTURE_PX = 1024;
const MAX_PICTURE_PX = 2048;

/** How fine a mask is made. */
export interface MaskOptions {
  /** The mask's longer side in cells, from 1 to 2,048. Default: 40, or for text enough to read it. */
  size?: number;
}

/** How `maskFromText` writes. */
export interface TextMaskOptions extends MaskOptions {
  /** A CSS font family that has loaded. It is drawn at its boldest. Default: `'sans-serif'`. */
  fontFamily?: string;
}

/** How `maskFromImage` reads. */
export interface ImageMaskOptions extends MaskOptions {
  /** Takes what would be left out. Default: `false`. */
  invert?: boolean;
  /** Takes the lighter part for the figure if the picture is dark along its edge. Default: `false`. */
  detectGround?: boolean;
}

function canvasOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  if (typeof OffscreenCanvas === 'undefined') {
    throw new MazeError(
      'invalid-image',
      'Making a mask needs a browser. On a server, write the mask out as rows of text.',
    );
  }
  return new OffscreenCanvas(Math.ceil(width) || 1, Math.ceil(height) || 1).getContext('2d', {
    willReadFrequently: true,
  })!;
}

/** A picture's pixels, scaled so that its longer side is `size`. */
function pixelsOf(
  picture: CanvasImageSource,
  width: number,
  height: number,
  size: number,
  smooth = true,
): ImageData {
  const [cols, rows] = fitted(width, height, size);
  const canvas = canvasOf(cols, rows);
  Object.assign(canvas, { imageSmoothingEnabled: smooth, imageSmoothingQuality: 'high' });
  canvas.drawImage(picture, 0, 0, cols, rows);
  return canvas.getImageData(0, 0, cols, rows);
}

/** CSS needs quotes round a name such as Press Start 2P, and a generic family must have none. */
const withQuotes = (families: string): string =>
  families.replace(/"[^"]*"|'[^']*'|[^\s,][^,]*/g, (name) =>
    /^[a-z-]+\s*$|["'()]/i.test(name) ? name : `"${name.trim()}"`,
  );

/** A `mask` in the shape of some text, of up to 200 characters. It needs a browser, whose fonts decide the result. */
export function maskFromText(text: string, options: TextMaskOptions = {}): string[] {
  if (typeof text !== 'string' || !text.trim() || text.length > MAX_TEXT) {
    refuse('text', `1 to ${MAX_TEXT} characters, not all blank`, text);
  }
  checkObject('options', options);
  checkTypes('string', options, 'fontFamily');
  if (options.size != null) checkWhole('size', options.size, 1, MAX_SIDE);
  const lines = text.trim().split(/\r\n?|\n/);
  // Smaller type for long texts keeps the canvas within what browsers allow.
  const fontPx = Math.min(FONT_PX, 4000 / text.length);
  const font = `900 ${fontPx}px ${withQuotes(options.fontFamily ?? 'sans-serif')}`;
  const ruler = canvasOf(1, 1);
  const defaultFont = ruler.font;
  ruler.font = font;
  // A canvas ignores a font that it cannot parse.
  if (ruler.font === defaultFont) {
    refuse('fontFamily', 'a list of font names, with no var() or inherit', options.fontFamily);
  }
  const metrics = lines.map((line) => ruler.measureText(line));
  const widths = metrics.map((line) => line.actualBoundingBoxLeft + line.actualBoundingBoxRight);
  // An outline thickens the strokes, so that they hold corridors.
  const swell = fontPx / 40;
  const baseline = (line: number): number =>
    swell + metrics[0].actualBoundingBoxAscent + line * fontPx * LINE_HEIGHT;
  const width = Math.max(...widths) + 2 * swell;
  const height = baseline(lines.length - 1) + metrics.at(-1)!.actualBoundingBoxDescent + swell;

  const page = canvasOf(width, height);
  Object.assign(page, { font, lineWidth: 2 * swell, lineJoin: 'round' });
  lines.forEach((line, at) => {
    const left = (width - widths[at]) / 2 + metrics[at].actualBoundingBoxLeft;
    page.fillText(line, left, baseline(at));
    page.strokeText(line, left, baseline(at));
  });
  const size =
    options.size ?? Math.min(MAX_SIDE, Math.ceil((24 * Math.max(width, height)) / fontPx));
  const pixels = pixelsOf(page.canvas, width, height, size);
  const mask = rowsOf(pixels.width, pixels.height, (cell) => pixels.data[4 * cell + 3] > 127);
  if (!mask.join('').includes('X')) refuse('text', `visible at a size of ${size}`, text);
  return mask;
}

type Source = string | Blob | HTMLImageElement | HTMLCanvasElement | ImageBitmap;

function pixelsOfPicture(picture: CanvasImageSource, width: number, height: number): ImageData {
  const longer = Math.max(width, height);
  const size = Math.min(MAX_PICTURE_PX, longer * Math.ceil(MIN_PICTURE_PX / longer));
  // Enlarged a whole number of times and unsmoothed, pixel art stays exact and an SVG is still sharp.
  return pixelsOf(picture, width, height, size, size < longer);
}

async function pixelsOfImage(image: HTMLImageElement): Promise<ImageData> {
  // Out of view, a lazy image would never load.
  if (image.loading === 'lazy') image.loading = 'eager';
  await image.decode();
  // Firefox 128 gives an SVG with only a viewBox no size, and centres it in whatever box it is given.
  return pixelsOfPicture(
    image,
    image.naturalWidth || MIN_PICTURE_PX,
    image.naturalHeight || MIN_PICTURE_PX,
  );
}

async function pixelsOfSource(source: Source): Promise<ImageData> {
  if (typeof source === 'string') {
    return pixelsOfImage(Object.assign(new Image(), { crossOrigin: 'anonymous', src: source }));
  }
  if ('decode' in source) return pixelsOfImage(source);
  if ('width' in source) return pixelsOfPicture(source, source.width, source.height);
  // A strict Content-Security-Policy forbids blob: URLs, but `createImageBitmap` reads no SVG.
  if (source.type.startsWith('image/svg')) {
    const url = URL.createObjectURL(source);
    return pixelsOfSource(url).finally(() => URL.revokeObjectURL(url));
  }
  const bitmap = await createImageBitmap(source);
  return pixelsOfSource(bitmap).finally(() => bitmap.close());
}

/** Why a source may be unreadable. A file is a visitor's own, who may well be shown these words. */
function causesFor(source: Source): string {
  if (!(source instanceof Blob)) {
    return "missing, of another type, from an origin that does not allow CORS, or barred by the page's img-src policy";
  }
  return source.type.startsWith('image/svg')
    ? 'damaged, or this page may not allow SVG files'
    : 'damaged, or of a kind that this browser cannot show';
}

/**
 * A `mask` in the shape of a picture: its opaque part if it is cut out, and otherwise its darker
 * part, without margins. It needs a browser, and a URL from another origin must allow CORS.
 */
export async function maskFromImage(
  source: string | Blob | HTMLImageElement | HTMLCanvasElement | ImageBitmap,
  options: ImageMaskOptions = {},
): Promise<string[]> {
  checkObject('options', options);
  checkTypes('boolean', options, 'invert', 'detectGround');
  const size = checkWhole('size', options.size ?? 40, 1, MAX_SIDE);
  canvasOf(1, 1);
  const pixels = await pixelsOfSource(source).catch(() => {
    const name = source instanceof File ? source.name : source;
    throw new MazeError(
      'invalid-image',
      `${describe(name)} could not be read as a picture. It may be ${causesFor(source)}.`,
    );
  });
  const figure = figureOf(pixels, !!options.invert, !!options.detectGround);
  if (!figure.ink.length) {
    throw new MazeError(
      'invalid-image',
      'This picture has no dark or opaque part to make a maze of.',
    );
  }
  return maskOf(figure, size);
}
