import { checkChoice } from '../core/checks.js';
import { MazeError } from '../core/error.js';
import { checkColors, filePictureOf, type SvgOptions } from '../core/formats/svg.js';
import { isPainted } from '../core/geometry/ink.js';
import { BASELINE, LETTERING, type Stroke } from '../core/geometry/stroke.js';
import type { MazeGrid } from '../core/types.js';

/** What a canvas holds in every desktop browser, in pixels. */
const MAX_SIDE = 32_767;
const MAX_AREA = 16_384 * 16_384;

/** A canvas keeps its last colour in place of one that it cannot read. */
function canRead(context: OffscreenCanvasRenderingContext2D, color: string): boolean {
  const [afterBlack, afterWhite] = ['#000', '#fff'].map((before) => {
    context.fillStyle = before;
    context.fillStyle = color;
    return context.fillStyle;
  });
  return afterBlack === afterWhite;
}

function letter(context: OffscreenCanvasRenderingContext2D, stroke: Stroke): void {
  if (!isPainted(stroke.fill)) return;
  const { fontWeight, fontSize, fontFamily } = LETTERING;
  const scale = Number(stroke.fontSize) / fontSize;
  context.transform(scale, 0, 0, scale, Number(stroke.x), Number(stroke.y));
  context.font = `${fontWeight} ${fontSize}px ${fontFamily}`;
  context.textAlign = 'center';
  context.fillStyle = stroke.fill;
  context.fillText(String(stroke.text), 0, BASELINE);
}

function paint(context: OffscreenCanvasRenderingContext2D, stroke: Stroke): void {
  const path = new Path2D(stroke.d as string);
  if (isPainted(stroke.fill)) {
    context.fillStyle = stroke.fill;
    context.globalAlpha *= Number(stroke.fillOpacity ?? 1);
    context.fill(path);
  }
  // A canvas ignores a width of 0, and would draw the line a whole cell wide.
  if (isPainted(stroke.stroke) && Number(stroke.strokeWidth) > 0) {
    context.strokeStyle = stroke.stroke;
    context.lineWidth = Number(stroke.strokeWidth);
    if (stroke.strokeDasharray)
      context.setLineDash(String(stroke.strokeDasharray).split(' ').map(Number));
    context.stroke(path);
  }
}

/** The picture of `mazeToSvg` as a PNG file. It needs a browser, and rejects with a `MazeError`. */
export async function mazeToPng(grid: MazeGrid, options: SvgOptions = {}): Promise<Blob> {
  const { viewBox, paths, width, height } = filePictureOf(grid, options);
  checkChoice('The unit of a PNG', options.unit ?? 'px', ['px']);
  const [left, top, cellsWide, cellsHigh] = viewBox;
  const tooLarge = (limit: string): MazeError =>
    new MazeError(
      'invalid-option',
      `This picture of ${width} x ${height} pixels is more than a canvas can hold. ${limit}, or use mazeToSvg.`,
    );
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_AREA) {
    const most = Math.min(
      MAX_SIDE / Math.max(cellsWide, cellsHigh),
      Math.sqrt(MAX_AREA / (cellsWide * cellsHigh)),
    );
    throw tooLarge(`Set cellSize to ${Math.ceil(most) - 1} or less`);
  }
  if (typeof OffscreenCanvas === 'undefined')
    throw new MazeError('invalid-option', 'mazeToPng needs a browser. On a server, use mazeToSvg.');

  // Drawn directly, since a page's security policy may forbid loading the SVG as an image.
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  const pastDevice = tooLarge('This device holds less than most: lower cellSize');
  if (!context) throw pastDevice;
  const checkReadable = (parts: readonly Stroke[]): void =>
    checkColors(
      options,
      parts,
      'a colour that a canvas can read, such as "#1f66d6" or "navy"',
      (color) => canRead(context, color),
    );
  checkReadable([]);
  const strokes = paths();
  checkReadable(strokes);
  context.scale(width / cellsWide, height / cellsHigh);
  context.translate(-left, -top);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const stroke of strokes) {
    context.save();
    context.globalAlpha = Number(stroke.opacity ?? 1);
    if (stroke.text === undefined) paint(context, stroke);
    else letter(context, stroke);
    context.restore();
  }
  return canvas.convertToBlob().catch(() => Promise.reject(pastDevice));
}
