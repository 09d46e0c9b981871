/** With more than this share of its pixels clear, a picture is cut out. */
const CUT_OUT_SHARE = 0.02;
/** How much of its box a plate fills. A disc is one only if it is white, since a smiley is not. */
const PLATE_SHARE = 0.85;
const WHITE_PLATE_SHARE = 0.75;
/** Levels of light, from 0 to 255. */
const PAPER_LIGHT = 230;
const BLANK_LIGHT = 250;
const MIN_CONTRAST = 16;
/** On a plate, less than this is shading and no figure. */
const FIGURE_CONTRAST = 96;
/** A dark figure may touch much of the edge too, so a dark ground must have more than this share of it. */
const GROUND_SHARE = 0.75;

/** A picture of two tones: 1 for ink and 0 for ground, row by row. */
export interface Stencil {
  readonly width: number;
  readonly height: number;
  readonly ink: Uint8Array;
}

/** The smallest part of a stencil that holds all its ink. */
function cropped({ width, height, ink }: Stencil): Stencil {
  let left = width;
  let right = 0;
  let top = height;
  let bottom = 0;
  for (let y = 0; y < height; y++) {
    const row = ink.subarray(y * width, (y + 1) * width);
    if (!row.includes(1)) continue;
    left = Math.min(left, row.indexOf(1));
    right = Math.max(right, row.lastIndexOf(1) + 1);
    top = Math.min(top, y);
    bottom = y + 1;
  }
  const [cols, rows] = [Math.max(0, right - left), Math.max(0, bottom - top)];
  const part = new Uint8Array(cols * rows);
  for (let y = top; y < bottom; y++) {
    part.set(ink.subarray(y * width + left, y * width + right), (y - top) * cols);
  }
  return { width: cols, height: rows, ink: part };
}

/** The first and the last inked pixel of each row and each column. */
function edgeOf({ width, height, ink }: Stencil): number[] {
  const edge: number[] = [];
  function addFirst(from: number, stride: number, length: number): void {
    for (let at = from; length--; at += stride) if (ink[at]) return void edge.push(at);
  }
  for (let y = 0; y < height; y++) {
    addFirst(y * width, 1, width);
    addFirst((y + 1) * width - 1, -1, width);
  }
  for (let x = 0; x < width; x++) {
    addFirst(x, width, height);
    addFirst((height - 1) * width + x, -width, height);
  }
  return edge;
}

/** The figure in a picture, without its margins: the opaque part of a cut-out, or else the darker part. */
export function figureOf(
  { width, height, data }: ImageData,
  invert: boolean,
  detectGround: boolean,
): Stencil {
  const pixels = new Uint8Array(width * height);
  const alpha = pixels.map((_, at) => data[4 * at + 3]);
  const light = pixels.map(
    (_, at) => 0.3 * data[4 * at] + 0.59 * data[4 * at + 1] + 0.11 * data[4 * at + 2] + 0.5,
  );
  // A hairline, or a watermark, is nowhere fully opaque.
  const densest = alpha.reduce((most, value) => Math.max(most, value));
  const opaque = alpha.map((value) => (value > densest / (densest === 255 ? 2 : 4) ? 1 : 0));

  let count = 0;
  let paper = 0;
  let sum = 0;
  let darkest = 255;
  let lightest = 0;
  light.forEach((level, at) => {
    if (!opaque[at]) return;
    count++;
    sum += level;
    if (level > PAPER_LIGHT) paper++;
    darkest = Math.min(darkest, level);
    lightest = Math.max(lightest, level);
  });
  const box = cropped({ width, height, ink: opaque });
  // An icon's plate is only a ground for the figure on it.
  const isPlate =
    lightest - darkest > FIGURE_CONTRAST &&
    count / box.ink.length > (paper > count / 2 ? WHITE_PLATE_SHARE : PLATE_SHARE);
  if (count < (1 - CUT_OUT_SHARE) * pixels.length && !isPlate) {
    return invert ? cropped({ width, height, ink: opaque.map((value) => 1 - value) }) : box;
  }
  // The threshold lies a little off the mean, towards the figure, so that the grain of a large, empty page is no ink.
  const mean = sum / count;
  const isBlank = lightest - darkest < MIN_CONTRAST;
  const edge = detectGround && !isBlank ? edgeOf({ width, height, ink: opaque }) : [];
  const isOnDark =
    edge.filter((at) => light[at] < (darkest + lightest) / 2).length > GROUND_SHARE * edge.length;
  const threshold = isBlank ? BLANK_LIGHT : mean + ((isOnDark ? lightest : darkest) - mean) / 10;
  const takesLighter = isOnDark !== invert;
  const isInk = (level: number): boolean => (takesLighter ? level >= threshold : level < threshold);
  const ink = opaque.map((value, at) => (value && isInk(light[at]) ? 1 : 0));
  return cropped({ width, height, ink });
}

/** Adds to `cells` whatever they enclose. */
function filled(cells: readonly boolean[], cols: number): boolean[] {
  const inside = cells.map(() => true);
  const isEdge = (cell: number): boolean =>
    cell < cols || cell >= cells.length - cols || (cell + 1) % cols < 2;
  const stack = [...cells.keys()].filter(isEdge);
  for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
    if (cells[cell] || !inside[cell]) continue;
    inside[cell] = false;
    // A step off one side lands on the other, which is an edge as well.
    stack.push(cell - cols, cell - 1, cell + 1, cell + cols);
  }
  return inside;
}

/** The pixels that one of `parts` cells covers, along a side of `length`. */
function spanOf(part: number, parts: number, length: number): [from: number, to: number] {
  const from = Math.min(length - 1, Math.round((part * length) / parts));
  return [from, Math.max(from + 1, Math.round(((part + 1) * length) / parts))];
}

/** Rows of a mask whose longer side is `size`. A cell exists where it is mostly ink. */
export function maskOf({ width, height, ink }: Stencil, size: number): string[] {
  const [cols, rows] = fitted(width, height, size);
  const shares = Array.from({ length: cols * rows }, (_, cell) => {
    const [left, right] = spanOf(cell % cols, cols, width);
    const [top, bottom] = spanOf(Math.floor(cell / cols), rows, height);
    let inked = 0;
    for (let y = top; y < bottom; y++)
      for (let x = left; x < right; x++) inked += ink[y * width + x];
    return inked / ((right - left) * (bottom - top));
  });
  // Lines too thin for cells would vanish, or leave a ring with no room for a maze.
  const isOutline = shares.reduce((kept, share) => kept + (share < 0.5 ? -share : share), 0) < 0;
  const cells = isOutline ? filled(shares.map(Boolean), cols) : shares.map((share) => share >= 0.5);
  return rowsOf(cols, rows, (cell) => cells[cell]);
}

/** The sides of a picture, scaled so that the longer is `size`. */
export const fitted = (width: number, height: number, size: number): number[] =>
  [width, height].map((side) => Math.round((side * size) / Math.max(width, height)) || 1);

export const rowsOf = (cols: number, rows: number, isCell: (cell: number) => boolean): string[] =>
  Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => (isCell(y * cols + x) ? 'X' : '.')).join(''),
  );
