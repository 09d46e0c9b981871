import { checkColors } from '../core/formats/svg.js';
import type { Point } from '../core/geometry/geometry.js';
import { channelsOf, isPainted, printable } from '../core/geometry/ink.js';
import type { PictureOptions } from '../core/geometry/picture.js';
import { BASELINE, LETTERING, type Stroke } from '../core/geometry/stroke.js';
import { THINNEST_LINE } from '../print/sheets.js';
import type { PdfDocument } from './document.js';
import { oneLine, type Typesetter } from './typesetter.js';

/** All that is needed to put marks on a page. */
export interface Printer {
  readonly doc: PdfDocument;
  readonly setter: Typesetter;
  readonly smallestType: number;
}

/** pdfkit rounds its numbers, so what must be no finer than a limit stays this far above it. */
const SAFELY = 1.001;

/** Red, green and blue from 0 to 1. */
const rgbOf = (doc: PdfDocument, color: string): number[] | null | undefined =>
  /^[a-z]+$/i.test(color)
    ? [doc._normalizeColor(color)].find((channels) => channels?.length === 3)
    : channelsOf(color)?.map((value) => value / 255);

export const checkPdfColors = (
  doc: PdfDocument,
  options: PictureOptions,
  parts: readonly Stroke[] = [],
): void =>
  checkColors(
    options,
    parts,
    'a colour such as "#1f66d6" or "navy" in a PDF',
    (color) => !!rgbOf(doc, color),
  );

/** A grey is written as such, which pdfkit cannot do. As three equal colours it may be printed with three inks. */
function setColor(doc: PdfDocument, color: string, of: 'fill' | 'stroke'): void {
  const channels = rgbOf(doc, color)!.map((value) => +value.toFixed(4));
  const operator = new Set(channels).size > 1 ? `${channels.join(' ')} rg` : `${channels[0]} g`;
  doc.addContent(of === 'fill' ? operator : operator.toUpperCase());
}

function paintPath(doc: PdfDocument, part: Stroke): void {
  const { fill, stroke, strokeWidth, strokeDasharray } = part;
  // In a PDF, a width of 0 is the finest line that the printer has.
  const isStroked = isPainted(stroke) && Number(strokeWidth) > 0;
  if (isPainted(fill)) setColor(doc, fill, 'fill');
  if (isStroked) {
    setColor(doc, stroke, 'stroke');
    doc.lineWidth(Number(strokeWidth));
    if (strokeDasharray) doc.addContent(`[${strokeDasharray}] 0 d`);
  } else if (!isPainted(fill)) return;
  doc.path(String(part.d));
  if (!isStroked) doc.fill();
  else if (isPainted(fill)) doc.fillAndStroke();
  else doc.stroke();
}

function paintLetters({ doc, setter }: Printer, { text, x, y, fontSize, fill }: Stroke): void {
  if (!isPainted(fill)) return;
  const type = { size: Number(fontSize), isBold: true };
  const line = oneLine(String(text));
  const baseline = Number(y) + (type.size * BASELINE) / LETTERING.fontSize;
  setColor(doc, fill, 'fill');
  setter.writeLine(line, type, Number(x) - setter.widthOf(line, type) / 2, baseline);
}

/** Draws the parts of a picture with its point 0,0 at `origin`, and with cells `cell` points wide. */
export function paint(
  printer: Printer,
  parts: readonly Stroke[],
  origin: Point,
  cell: number,
): void {
  const { doc, smallestType } = printer;
  const finest = { line: (SAFELY * THINNEST_LINE) / cell, type: (SAFELY * smallestType) / cell };
  checkPdfColors(doc, {}, parts);
  doc
    .save()
    .transform(cell, 0, 0, cell, ...origin)
    .lineCap('round')
    .lineJoin('round');
  for (const part of parts) {
    doc.save();
    if (part.opacity !== undefined) doc.opacity(Number(part.opacity));
    if (part.fillOpacity !== undefined) doc.fillOpacity(Number(part.fillOpacity));
    if (part.text === undefined) paintPath(doc, printable(part, finest));
    else paintLetters(printer, printable(part, finest));
    doc.restore();
  }
  doc.restore();
}
