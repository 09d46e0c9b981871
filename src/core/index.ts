export { analyzeMaze, type MazeAnalysis } from './analyze.js';
export { dailyOptions } from './daily.js';
export { dayOf } from './days.js';
export { blankMaze, editMaze, neighborsOf, type BlankOptions, type MazeEdit } from './edit.js';
export * from './for-rules.js';
export type { MazeLegend } from './formats/legend.js';
export { decodeMaze, encodeMaze } from './formats/share-code.js';
export type { DecodeOptions } from './formats/share-code-pieces.js';
export { mazeToSvg, type SvgOptions } from './formats/svg.js';
export { parseMaze, type ParseOptions } from './formats/text.js';
export { formatMaze, type FormatOptions } from './formats/write.js';
export { generateMaze } from './generate.js';
export type { PictureOptions } from './geometry/picture.js';
export { cellsOf, exitsOf } from './grid.js';
export { readRecording, type RecordedRun } from './recording.js';
export { directionsOf, verifyRoute } from './route.js';
export * from './rules/index.js';
export { solveMaze, solveTurns, type SolveOptions } from './solvers/solve.js';
export type {
  Algorithm,
  Exit,
  MazeGrid,
  MazeItem,
  MazeOptions,
  Passage,
  RuleList,
  Seed,
  Shape,
  Size,
  Turn,
} from './types.js';
