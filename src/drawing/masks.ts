import { checkObject, checkTypes, checkWhole, MAX_SIDE } from '../core/checks.js';
import { describe, MazeError, refuse } from '../core/error.js';

const MAX_TEXT = 200;
const FONT_PX = 160;
const LINE_HEIGHT = 1.1;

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
): ImageData {
  const [cols, rows] = [width, height].map(
    (side) => Math.round((side * size) / Math.max(width, height)) || 1,
  );
  const canvas = canvasOf(cols, rows);
  canvas.imageSmoothingQuality = 'high';
  canvas.drawImage(picture, 0, 0, cols, rows);
  return canvas.getImageData(0, 0, cols, rows);
}

const rowsOf = ({ width, height }: ImageData, isCell: (offset: number) => boolean): string[] =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isCell(4 * (y * width + x)) ? 'X' : '.')).join(''),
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
  const font = `900 ${fontPx}px ${options.fontFamily ?? 'sans-serif'}`;
  const ruler = canvasOf(1, 1);
  ruler.font = font;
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
  const mask = rowsOf(pixels, (offset) => pixels.data[offset + 3] > 127);
  if (!mask.join('').includes('X')) refuse('text', `visible at a size of ${size}`, text);
  return mask;
}

async function load(source: string | Blob | HTMLImageElement): Promise<HTMLImageElement> {
  let image = source as HTMLImageElement;
  const objectUrl = source instanceof Blob && URL.createObjectURL(source);
  if (objectUrl || typeof source === 'string') {
    image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: objectUrl || source });
  }
  try {
    await image.decode();
    return image;
  } finally {
    if (objectUrl) URL.revokeObjectURL(objectUrl);
  }
}

/**
 * A `mask` in the shape of a picture: its opaque part if it is cut out, and otherwise its darker
 * part. It needs a browser, and a URL from another origin must allow CORS.
 */
export async function maskFromImage(
  source: string | Blob | HTMLImageElement | HTMLCanvasElement | ImageBitmap,
  options: ImageMaskOptions = {},
): Promise<string[]> {
  checkObject('options', options);
  checkTypes('boolean', options, 'invert');
  const size = checkWhole('size', options.size ?? 40, 1, MAX_SIDE);
  canvasOf(1, 1);
  let pixels: ImageData;
  try {
    const picture =
      typeof source === 'string' || source instanceof Blob || 'decode' in source
        ? await load(source)
        : source;
    const { width, height } =
      'decode' in picture
        ? { width: picture.naturalWidth, height: picture.naturalHeight }
        : picture;
    pixels = pixelsOf(picture, width, height, size);
  } catch {
    const name = source instanceof File ? source.name : source;
    throw new MazeError(
      'invalid-image',
      `${describe(name)} could not be read as a picture. It may be missing, of another type, or from an origin that does not allow CORS.`,
    );
  }

  const { data } = pixels;
  const lightAt = (offset: number): number =>
    0.3 * data[offset] + 0.59 * data[offset + 1] + 0.11 * data[offset + 2];
  let [clear, light] = [0, 0];
  for (let offset = 0; offset < data.length; offset += 4) {
    if (data[offset + 3] < 128) clear++;
    light += lightAt(offset);
  }
  const count = data.length / 4;
  // Half a level of slack, so that a picture of one dark colour is all cells.
  const threshold = Math.min(250, light / count + 0.5);
  const isShape = (offset: number): boolean =>
    data[offset + 3] > 127 && (clear > count / 50 || lightAt(offset) < threshold);
  const mask = rowsOf(pixels, (offset) => isShape(offset) !== !!options.invert);
  if (!mask.join('').includes('X'))
    throw new MazeError(
      'invalid-image',
      'This picture has no dark or opaque part to make a maze of.',
    );
  return mask;
}
