export * from './core/index.js';
export type { Solver } from './core/solvers/index.js';

export {
  maskFromImage,
  maskFromText,
  type ImageMaskOptions,
  type MaskOptions,
  type TextMaskOptions,
} from './drawing/masks.js';
export type { Facing, MazeArtwork, MazeMarker } from './drawing/artwork.js';
export type { Theme } from './drawing/themes.js';
export { MazeDrawing, type MazeDrawingProps } from './drawing/MazeDrawing.js';

export type { Controls, ToolbarAction } from './shell/input/controls.js';
export { GameArrows } from './shell/parts/GameArrows.js';
export { GameBoard } from './shell/parts/GameBoard.js';
export { GameMessage } from './shell/parts/GameMessage.js';
export { GameStats } from './shell/parts/GameStats.js';
export { GameToolbar } from './shell/parts/GameToolbar.js';
export { useGameButton, type GameButton } from './shell/parts/useGameButton.js';
export type { PartProps, RootProps, ViewProps } from './shell/parts/types.js';
export type { PlaybackLabels, SharedLabels } from './shell/labels.js';
export type {
  BestRun,
  BestScore,
  Game,
  GameOptions,
  GameStatus,
  HelpOptions,
  NewGameOptions,
  RealTimeOptions,
  Saveable,
  SaveOptions,
} from './shell/state/types.js';

export type { MazeLabels } from './games/maze/labels.js';
export { Maze, MazeView } from './games/maze/Maze.js';
export type { Difficulty } from './games/maze/rules/levels.js';
export type {
  MazeBump,
  MazeGame,
  MazeMove,
  MazeProps,
  MazeResult,
  MazeViewOptions,
  MazeViewProps,
  NewMazeOptions,
  UseMazeOptions,
} from './games/maze/types.js';
export { useMaze } from './games/maze/useMaze.js';

export { Chase, ChaseView } from './games/chase/Chase.js';
export type { ChaseLabels } from './games/chase/labels.js';
export type {
  ChaseGame,
  ChaseMonster,
  ChaseProps,
  ChaseResult,
  ChaseViewOptions,
  ChaseViewProps,
  UseChaseOptions,
} from './games/chase/types.js';
export { useChase } from './games/chase/useChase.js';

export type { SnakeLabels } from './games/snake/labels.js';
export { Snake, SnakeView } from './games/snake/Snake.js';
export type {
  SnakeGame,
  SnakeProps,
  SnakeResult,
  SnakeViewOptions,
  SnakeViewProps,
  UseSnakeOptions,
} from './games/snake/types.js';
export { useSnake } from './games/snake/useSnake.js';

export type { SlidingPuzzleLabels } from './games/puzzle/labels.js';
export { SlidingPuzzle, SlidingPuzzleView } from './games/puzzle/SlidingPuzzle.js';
export type { PuzzleSolution } from './games/puzzle/solver/findSolution.js';
export { solvePuzzle, type SolvePuzzleOptions } from './games/puzzle/solver/solvePuzzle.js';
export type {
  SlidingPuzzleGame,
  SlidingPuzzleMove,
  SlidingPuzzleProps,
  SlidingPuzzleResult,
  SlidingPuzzleViewOptions,
  SlidingPuzzleViewProps,
  UseSlidingPuzzleOptions,
} from './games/puzzle/types.js';
export { useSlidingPuzzle } from './games/puzzle/useSlidingPuzzle.js';

export { DailyMaze } from './daily/DailyMaze.js';
export type { DailyMazeLabels, MazeReplayLabels } from './daily/labels.js';
export { MazeReplay, type MazeReplayProps } from './daily/MazeReplay.js';
export type { DailyMazeOptions, DailyMazeProps, DailyMazeResult } from './daily/types.js';

export type { MazeLabLabels } from './lab/labels.js';
export { MazeLab, type MazeLabProps } from './lab/MazeLab.js';

export type { MazeEditorLabels } from './editor/labels.js';
export type { EditTool } from './editor/rules/tools.js';
export { MazeEditor } from './editor/MazeEditor.js';
export type { MazeEditorProps } from './editor/types.js';

export type { MazeBookEntry, MazeBookOptions } from './print/book.js';
export type { MazeBookLabels } from './print/labels.js';
export { MazeBook, type MazeBookProps } from './print/MazeBook.js';
export { mazeToPng } from './print/mazeToPng.js';

export type { AllLabels } from './locales/types.js';
export { zhCN } from './locales/zh-CN.js';
