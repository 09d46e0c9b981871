import { prepareBook } from './layout.js';
import type { MazeBookPdfOptions } from './options.js';
import { drawFoot, drawImprint, drawSheet, drawTitlePage, type Frame } from './pages.js';
import { boundPages, checkPageCount, MARGIN } from './paper.js';

/**
 * A book of mazes as a PDF file, in Node or in a browser. It needs the package pdfkit. The same
 * options give the same bytes. It rejects with a `MazeError`.
 */
export async function mazeBookToPdf(options: MazeBookPdfOptions): Promise<Uint8Array<ArrayBuffer>> {
  const { book, printer, page, foot, sheets, inner, numberOf, finish } = await prepareBook(options);
  const { title, author, imprint } = options;
  const bound = !!options.bound;
  const plan = {
    mazes: book.puzzles.length,
    perPage: book.perPage,
    answers: book.answers.length > 0,
  };
  if (bound) checkPageCount(boundPages(sheets.length), page, plan);

  let pages = 0;
  const isLeftHand = (): boolean => bound && pages % 2 === 0;
  function addPage(): Frame {
    printer.doc.addPage({ size: [...page], margin: 0 });
    pages++;
    const [width, height] = [page[0] - MARGIN - inner, page[1] - 2 * MARGIN];
    return { x: isLeftHand() ? MARGIN : inner, y: MARGIN, width, height };
  }
  if (bound) {
    drawTitlePage(printer, book, addPage(), title || book.labels.bookTitle, author ?? '');
    drawImprint(printer, addPage(), imprint ?? '');
  }
  for (const sheet of sheets) {
    const frame = addPage();
    drawSheet(printer, book, sheet, frame);
    drawFoot(printer, foot, frame, numberOf(pages, sheets.length), isLeftHand() ? 0 : 1);
  }
  if (bound && pages % 2) addPage();
  return finish();
}
