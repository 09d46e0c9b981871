// All that the rules in rules/ may import. The package's entries export every name of it, so a
// host's own rule can do whatever those do.
export { MazeError, type MazeErrorCode } from './error.js';
export { defineRule } from './play/define.js';
export type {
  Art,
  Effect,
  PieceKind,
  RuleBoard,
  RuleDefinition,
  RuleStep,
} from './play/definition.js';
export type { Cell, Direction, MazePiece, MazeRule } from './types.js';
