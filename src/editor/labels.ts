import type { Direction } from '../core/types.js';
import { mazeLabels, type MazeLabels } from '../games/maze/labels.js';
import type { EditTool } from './rules/tools.js';

/** All the text of the editor. */
export interface MazeEditorLabels extends Pick<
  MazeLabels,
  | 'undo'
  | 'route'
  | 'zoomIn'
  | 'zoomOut'
  | 'place'
  | 'ringPlace'
  | 'standing'
  | 'reached'
  | 'goal'
  | 'coin'
  | 'key'
  | 'onBridge'
  | 'diagonalsHelp'
> {
  /** The board's name, unless `aria-label` gives one. */
  editor: string;
  /** The names of the two groups of buttons. */
  tools: string;
  editActions: string;
  /** A tool's button, and the line that says how it is used. */
  toolName: (tool: EditTool) => string;
  toolHelp: (tool: EditTool) => string;
  /** In place of that line, for the first two tools in a grid of blocks. */
  blocksHelp: string;
  /** Which keys edit. */
  editorKeysHelp: string;
  /** Said when Enter is pressed with a tool that acts on a side. */
  sideHelp: string;
  redo: string;
  grow: string;
  clear: string;
  winnable: (moves: number) => string;
  unwinnable: string;
  cellsCutOff: (count: number) => string;
  /** What a cell holds or is. */
  startCell: string;
  block: string;
  cutOff: string;
  doorway: (direction: Direction, key: string) => string;
  /** Which key the key tool moves. */
  keyInHand: (key: string) => string;
  /** Why an edit was not made. */
  outerWall: string;
  bridgeWall: string;
  cellTaken: string;
  lastGoal: string;
  coinLimit: string;
  doorLimit: string;
  needsDoor: string;
  needsFloor: string;
  nothingToErase: string;
  nothingToGrow: string;
}

const TOOL_TEXTS: Record<EditTool, [name: string, help: string]> = {
  path: ['Path', 'Drag to carve a corridor. Press a wall to open or close it.'],
  wall: ['Wall', 'Drag along the lines to draw a wall. Press one to open or close it.'],
  start: ['Start', 'Press a cell to put the start there.'],
  goal: ['Goal', 'Press a cell to move the goal there.'],
  extraGoal: ['Add goal', 'Press a cell to add a goal or take it away. Any goal wins.'],
  coin: ['Coin', 'Press a cell to add a coin or take it away.'],
  door: ['Door', 'Press between two cells to add a door, with its key, or take it away.'],
  key: ['Key', 'Press a key to choose it, and a cell to move it there.'],
  erase: ['Erase', 'Press a coin, key, door, goal or bridge to take it away.'],
  pan: ['Move', 'Zoom in, then drag to look around. Two fingers do both with any tool.'],
};

const { undo, route, zoomIn, zoomOut, place, ringPlace, standing, reached } = mazeLabels;
const { goal, coin, key, onBridge, diagonalsHelp } = mazeLabels;

export const editorLabels: MazeEditorLabels = {
  undo,
  route,
  zoomIn,
  zoomOut,
  place,
  ringPlace,
  standing,
  reached,
  goal,
  coin,
  key,
  onBridge,
  diagonalsHelp,
  editor: 'Maze editor',
  tools: 'Tools',
  editActions: 'Editing actions',
  toolName: (tool) => TOOL_TEXTS[tool][0],
  toolHelp: (tool) => TOOL_TEXTS[tool][1],
  blocksHelp: 'Press a cell to add a block or take it away, or drag over many.',
  editorKeysHelp:
    'Arrows move the cursor. Shift with an arrow acts on that side, and Enter on the cell. 1 to 9 choose a tool; U undoes, Y redoes.',
  sideHelp: 'Hold Shift and press an arrow to act on that side.',
  redo: 'Redo',
  grow: 'Grow maze',
  clear: 'Clear',
  winnable: (moves) => `Can be won in ${moves} move${moves === 1 ? '' : 's'}.`,
  unwinnable: 'Cannot be won yet.',
  cellsCutOff: (count) => `${count} cell${count === 1 ? '' : 's'} out of reach.`,
  startCell: 'Start',
  block: 'Block',
  cutOff: 'Out of reach',
  doorway: (direction, name) => `Door ${direction}: ${name}.`,
  keyInHand: (name) => `${name} chosen.`,
  outerWall: 'The outer wall stays.',
  bridgeWall: 'Erase the bridge to change its walls.',
  cellTaken: 'Something stands there already.',
  lastGoal: 'A maze needs one goal. Move it with the Goal tool.',
  coinLimit: 'A maze holds 8 coins at most.',
  doorLimit: 'A maze holds 4 doors at most.',
  needsDoor: 'Add a door first. It comes with its key.',
  needsFloor: 'A block is in the way.',
  nothingToErase: 'There is nothing to erase there.',
  nothingToGrow: 'There is no room to grow. Press Clear, and draw a path.',
};
