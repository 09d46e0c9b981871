export type { PictureOptions } from '../core/geometry/picture.js';
export type {
  Cell,
  Direction,
  MazeGrid,
  MazeItem,
  MazePiece,
  Passage,
  Shape,
  Turn,
} from '../core/types.js';
export type { MazeBookEntry, MazeBookOptions } from '../print/book.js';
export type { MazeBookLabels } from '../print/labels.js';
export { mazeBookToPdf } from './mazeBookToPdf.js';
export type { MazeBookPdfOptions } from './options.js';
export type { Paper } from './paper.js';
