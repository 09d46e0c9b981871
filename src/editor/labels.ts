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
  | 'numbered'
  | 'rules'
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
  /** The button that opens those for rows and columns, and the line that goes with them. */
  size: string;
  sizeHelp: string;
  resize: (border: 'top' | 'bottom' | 'left' | 'right' | 'ring', gains: boolean) => string;
  /** `cols` is null for a circle, whose rows are rings. */
  sized: (rows: number, cols: number | null) => string;
  sizeLimit: string;
  /** How the tool for a rule's piece is used. */
  pieceHelp: (on: 'cell' | 'passage' | 'pair') => string;
  otherEndNext: string;
  /** The tool that gives one piece the number of another, as a gate that of a switch. */
  link: string;
  linkHelp: string;
  linkNext: string;
  cannotLink: string;
  /** Follows `editorKeysHelp` where rules bring tools. */
  nextToolHelp: string;
  /** A piece on the cursor's cell or at its side. */
  pairEnd: (name: string, otherPlace: string) => string;
  inPassage: (name: string, direction: Direction, pointsAway: boolean) => string;
  ruleSwitched: (name: string, isOn: boolean) => string;
  /** `cause` is in the rule's own words. */
  ruleRefuses: (cause: string) => string;
  /** The verdict under rules: during the search, if it is too long, and if a rule throws. */
  checking: string;
  tooSlow: string;
  ruleFailed: string;
  /** Follows `winnable`. The second stands in where the search is too long to tell. */
  canGetStuck: string;
  mayGetStuck: string;
  /** A cell from which no win is left. */
  trap: string;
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
  erase: ['Erase', 'Press a coin, key, door, goal, piece or bridge to take it away.'],
  pan: ['Move', 'Zoom in, then drag to look around. Two fingers do both with any tool.'],
};

const PIECE_HELP = {
  cell: 'Press a cell to add this piece or take it away. Drag one to move it.',
  passage: 'Press between two cells to add this piece, and again to turn it round.',
  pair: 'Press two cells, one for each end. Press an end to take both away.',
};

const { undo, route, zoomIn, zoomOut, place, ringPlace, standing, reached } = mazeLabels;
const { goal, coin, key, onBridge, diagonalsHelp, numbered, rules } = mazeLabels;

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
  numbered,
  rules,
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
  nothingToGrow: 'The maze is complete, so there is no room to grow.',
  size: 'Rows & columns',
  sizeHelp: 'Add or remove cells at any side. Press the button again for the tools.',
  resize: (border, gains) => `${gains ? 'Add' : 'Remove'} ${border}`,
  sized: (rows, cols) => (cols === null ? `Rings: ${rows}.` : `${cols} wide, ${rows} high.`),
  sizeLimit: 'The maze cannot have that size.',
  pieceHelp: (on) => PIECE_HELP[on],
  otherEndNext: 'Now press the cell for the other end.',
  link: 'Link',
  linkHelp: 'Press a piece, then one that should take its number, such as a switch and a gate.',
  linkNext: 'Now press the piece that should take its number.',
  cannotLink: 'Link two kinds of piece of one rule, such as a switch and a gate.',
  nextToolHelp: 'T chooses the next tool.',
  pairEnd: (name, otherPlace) => `${name}. Other end: ${otherPlace}.`,
  inPassage: (name, direction, pointsAway) =>
    `${name}: ${direction}, facing ${pointsAway ? 'away' : 'this cell'}.`,
  ruleSwitched: (name, isOn) => `${name} is ${isOn ? 'on' : 'off'}.`,
  ruleRefuses: (cause) => `Not possible: ${cause.replace(/\.?$/, '.')}`,
  checking: 'Checking…',
  tooSlow: 'Too much to check. Use fewer cells, pieces or coins.',
  ruleFailed: 'Cannot be checked: a rule has failed.',
  canGetStuck: 'A player can get stuck.',
  mayGetStuck: 'Too much to check for getting stuck.',
  trap: 'No win from here',
};
