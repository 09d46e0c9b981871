import { mazeToSvg } from '../core/formats/svg.js';
import type { MazeGrid } from '../core/types.js';
import { fail, flagOf, type ValuesOf } from './command.js';
import { labelsOf, PDF_FLAGS, PICTURE_FLAGS, SVG_FLAGS } from './flags.js';

export const FILE_FLAGS = { ...PICTURE_FLAGS, ...SVG_FLAGS, ...PDF_FLAGS };
type Values = ValuesOf<typeof FILE_FLAGS> & { showSolution?: boolean };

/** A flag that would change nothing is more likely a slip than a wish. */
export function checkFlagsSuit(values: Values, kind: 'svg' | 'pdf' | 'txt'): void {
  const [names, needed] = {
    svg: [Object.keys(PDF_FLAGS), 'a .pdf file'],
    pdf: [Object.keys(SVG_FLAGS), 'an .svg file'],
    txt: [[...Object.keys(FILE_FLAGS), 'showSolution'], 'an .svg or .pdf file'],
  }[kind] as [string[], string];
  const idle = names.find((name) => name in values);
  if (idle) fail(`${flagOf(idle)} needs --out with ${needed}.`);
}

/** One maze as a file. In a PDF its solution has the second page. */
export async function pictureFile(
  grid: MazeGrid,
  values: Values,
  kind: 'svg' | 'pdf',
): Promise<string | Uint8Array> {
  if (kind === 'svg') return mazeToSvg(grid, values);
  const { mazeBookToPdf } = await import('../pdf/index.js');
  const labels = await labelsOf(values);
  const mazes = [{ grid, title: values.title ?? labels.maze }];
  return mazeBookToPdf({
    ...values,
    title: undefined,
    labels,
    mazes,
    answers: values.showSolution,
  });
}
