import { MazeError } from '../core/error.js';

/** With some of its insides: pdfkit passes over a letter or a colour that it does not know, and has no public way to ask. */
export interface PdfDocument extends PDFKit.PDFDocument {
  readonly _font: { readonly font: { hasGlyphForCodePoint(codePoint: number): boolean } };
  readonly _root: { readonly data: { Version?: string } };
  _normalizeColor(color: string): number[] | null;
}

/**
 * The peer range takes any version, or a site that uses an older pdfkit for something else could not
 * install this package at all. Those that are too old lack the export by name.
 */
async function loadPdfKit(): Promise<typeof import('pdfkit')> {
  try {
    const pdfkit = await import('pdfkit');
    if (!Object.hasOwn(pdfkit, 'PDFDocument'))
      throw new TypeError('This pdfkit is older than 0.20.');
    return pdfkit.default;
  } catch (cause) {
    const message =
      'A PDF needs the package pdfkit, which is missing or too old. Install it with: npm install pdfkit@0.21';
    throw Object.assign(new MazeError('invalid-option', message), { cause });
  }
}

/** A font is read bit by bit, so a damaged one may fail only once it is embedded. */
function canEmbed(PdfKit: typeof import('pdfkit'), font: Uint8Array): boolean {
  // pdfkit takes a WOFF2 file, and then fails on some of its letters.
  if (String.fromCharCode(...font.subarray(0, 4)) === 'wOF2') return false;
  try {
    new PdfKit({ font: null as never })
      .font(font as Buffer)
      .text('Maze 1234567890')
      .end();
    return true;
  } catch {
    return false;
  }
}

/** A PDF with no page yet, and the way to end it and have its bytes. */
export async function openDocument(
  info: {
    Title?: string;
    Author?: string;
  },
  font?: Uint8Array,
): Promise<{ doc: PdfDocument; finish(): Promise<Uint8Array<ArrayBuffer>> }> {
  const PdfKit = await loadPdfKit();
  if (font && !canEmbed(PdfKit, font)) {
    throw new MazeError(
      'invalid-option',
      'The file of the font option must be one whole TrueType, OpenType or WOFF font. A collection or a WOFF2 file will not do.',
    );
  }
  const doc = new PdfKit({
    autoFirstPage: false,
    // Or else it would bring in Helvetica, which is not embedded.
    font: null as never,
    info: { ...info, Creator: 'react-maze-kit', CreationDate: new Date(0) },
  }) as PdfDocument;
  // A true date would change the bytes. pdfkit needs one, but writes only the fields that it can list.
  Object.defineProperty(doc.info, 'CreationDate', { enumerable: false });

  // Colour art may be see-through. pdfkit's own option for the version would add dated metadata.
  doc._root.data.Version = '1.4';

  async function finish(): Promise<Uint8Array<ArrayBuffer>> {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    await new Promise((resolve, reject) => {
      doc.on('data', (chunk) => chunks.push(chunk));
      doc.on('end', resolve);
      doc.on('error', reject);
      doc.end();
    });
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }
  return { doc, finish };
}
