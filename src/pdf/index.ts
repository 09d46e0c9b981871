export type { PictureOptions } from '../core/geometry/picture.js';
export type { MazeBookEntry, MazeBookOptions } from '../print/book.js';
export type { MazeBookLabels } from '../print/labels.js';
export { mazeBookToPdf, type MazeBookPdfOptions } from './mazeBookToPdf.js';
export type { Paper } from './paper.js';
