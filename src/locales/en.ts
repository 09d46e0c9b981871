// All the English in one file, to copy for a translation. In this repository it is made from each
// component's labels.ts: change those, and run `npx vitest run test/locales --update`.
import type { Algorithm, AllLabels, EditTool, Solver } from '../index.js';

function time(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

const moves = (count: number): string => `${count} move${count === 1 ? '' : 's'}`;

const METHODS: Record<Algorithm | Solver, string> = {
  backtracker: 'Walks to cells it has not seen, and backs up when it is stuck.',
  prim: 'Grows outwards, joining a random cell of its edge each time.',
  kruskal: 'Opens walls in random order, unless that would make a loop.',
  wilson: 'Wanders until it meets the maze, then carves that walk without its loops.',
  'aldous-broder': 'Wanders at random, and carves only when it enters a new cell.',
  'hunt-and-kill': 'Walks until it is stuck, then hunts for the first cell left out.',
  'growing-tree': 'Grows from its newest cell or from a random one, by the toss of a coin.',
  eller: 'Joins cells one row at a time, and leads each group downwards.',
  sidewinder: 'Carves a run along a row, then one way out of it.',
  'binary-tree': 'Opens one of two sides of each cell, by the toss of a coin.',
  division: 'Splits each room with a wall that has one door.',
  bfs: 'Searches all cells one step away, then two, and so on.',
  dfs: 'Follows one passage to its end before it tries another.',
  astar: 'Searches first where the goal seems nearest.',
  'wall-follower': 'Keeps one hand on the wall. With loops, that wall may never reach the goal.',
  'dead-end-fill': 'Fills in dead ends. What is left is the route, and any loops.',
};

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

/** The English of every component, which each shows unless it is given other labels. */
export const en: AllLabels = {
  newGame: 'New game',
  restart: 'Restart',
  undo: 'Undo',
  hint: 'Hint',
  solve: 'Solve',
  stop: 'Stop',
  pause: 'Pause',
  resume: 'Resume',
  sound: 'Sound',
  help: 'Help',
  exit: 'Exit',
  /** The button that opens the rest of the toolbar on a narrow screen. */
  more: 'More',
  close: 'Close',
  playAgain: 'Play again',
  paused: 'Paused',
  exitQuestion: 'Leave this game?',
  /** Asked before a long game is thrown away. */
  restartQuestion: 'Start this game over?',
  newGameQuestion: 'Give this game up for a new one?',
  keepPlaying: 'Keep playing',
  /** The name of the toolbar. */
  toolbar: 'Game actions',
  /** The name of the arrow pad. */
  pad: 'Arrows',
  /** The name of a pad button. */
  move: (direction) => `Move ${direction}`,
  /** Which keys steer. */
  keysHelp: 'Move with the arrow keys or W, A, S, D.',
  /** In its place, where `controls.keys` leaves one kind. */
  arrowKeysHelp: 'Move with the arrow keys.',
  letterKeysHelp: 'Move with W, A, S, D.',
  /** Shown while the keys go elsewhere. */
  focusHelp: 'Click the board to play by keys',
  touchHelp: 'Swipe, or press the arrows on screen.',
  /** The shortcut that repeats the situation. */
  look: 'Say where I am',
  /** Tells a screen reader of that shortcut. */
  lookHelp: 'Press L to hear where things are.',
  /** The name of the space bar in Help. */
  spaceKey: 'Space',
  won: 'You won!',
  lost: 'Game over',
  solving: 'Solving.',
  assisted: 'With help, so not counted as a best',
  newBest: 'New best!',
  /** Names a result's stars, of which there are three at most. */
  stars: (count) => `${count} of 3 stars`,
  moves,
  /** The clock in the status line. */
  time,
  /** The time in the result panel. */
  timeTaken: (elapsedMs) => `Time: ${time(elapsedMs)}`,
  level: (level) => `Level ${level}`,
  score: (score) => `Score ${score}`,
  bestScore: (score) => `Best ${score}`,
  /** The two records of a game that is played move by move. They may come from different runs. */
  bestMoves: (count) => `Best: ${moves(count)}`,
  bestTime: (elapsedMs) => `Best time: ${time(elapsedMs)}`,
  /** Shown in place of those two, if you give it and not `bestMoves`. */
  bestRun: (count, elapsedMs) => `Best: ${moves(count)}, ${time(elapsedMs)}`,
  /** A place on a board, counted from 1. */
  place: (row, column) => `Row ${row}, column ${column}`,
  /** Where something lies. `direction` is null when the player is there. */
  lies: (name, direction, place) =>
    direction ? `${name}: ${direction}. ${place}.` : `${name}: here.`,
  /** Where the player is, and which ways are open. */
  standing: (place, open) => `${place}. Open: ${open.join(', ') || 'none'}.`,
  /** Shown while a real-time game waits for its first input. */
  ready: 'Move to start',

  play: 'Play',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  timeline: 'Timeline',
  speed: 'Speed',
  times: (factor) => `${factor}×`,

  /** The board's name, unless `aria-label` gives one. */
  maze: 'Maze',
  mazeHelp: 'Find the way through the maze to the goal.',
  /** The rules that Help gives for a board that has such things. The message line gives the first of them. */
  coinsRule: (count) =>
    `Collect ${['the coin', 'both coins'][count - 1] ?? `all ${count} coins`} to open the goal.`,
  doorsRule: 'Pick up a key to open the lock that matches it.',
  bridgesRule: 'At a bridge, go straight on: over it, or under it.',
  fogRule: 'The fog lifts as you walk.',
  clockRule: (timeLimitMs) => `You have ${en.time(timeLimitMs + 999)} from your first move.`,
  /** The terms of a contest, on its cover and in Help. */
  contestRule: (timeLimitMs) =>
    timeLimitMs
      ? `One attempt. You have ${en.time(timeLimitMs + 999)} from Start, and the clock never stops.`
      : 'One attempt. The clock runs from Start until you reach the goal.',
  start: 'Start',
  giveUp: 'Give up',
  giveUpQuestion: 'Give up? There is no second try.',
  runHelp: 'A swipe, or Shift with a key, runs to the next junction. You can also drag the player.',
  diagonalsHelp: 'Q, E, Z and C go up-left, up-right, down-left and down-right.',
  /** In its place, where `controls.keys` is `'arrows'`. */
  cornerKeysHelp:
    'Home, Page Up, End and Page Down go up-left, up-right, down-left and down-right.',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  nextLevel: 'Next level',
  /** The moves made, against the fewest possible. */
  movesOfFewest: (moves, fewest) => `${en.moves(moves)} (fewest possible: ${fewest})`,
  /** Shows the way walked. */
  route: 'Route',
  /** That way in words: each leg is some steps in one direction. */
  legs: (legs) => legs.map(({ direction, steps }) => `${steps} ${direction}`).join(', '),
  copy: 'Copy',
  copied: 'Copied',
  /** A place in a circle, counted from 1; ring 0 is the centre. */
  ringPlace: (ring, place) => (ring ? `Ring ${ring}, cell ${place}` : 'Centre'),
  bump: (direction) => `Blocked: wall ${direction}.`,
  goal: 'Goal',
  /** The player has reached a marker with this label. */
  reached: (label) => `${label}.`,
  nextStep: (direction) => `Hint: go ${direction}.`,
  noRoute: 'There is no route to the goal.',
  /** In its place, where the player's own moves have spoiled a puzzle. */
  noWinLeft: 'There is no way to win from here. Use Undo.',
  /** The button that lets a turn pass, and how Help and a hint speak of that. */
  wait: 'Wait',
  waitHelp: 'Wait, or the full stop key, lets a turn pass.',
  nextWait: 'Hint: wait.',
  /** Some waits in a row, in a route or after one. */
  waits: (count) => (count === 1 ? 'wait' : `wait ${count} times`),
  /** Names one of several pieces of a kind. They are counted from 1. */
  numbered: (label, number) => `${label} ${number}`,
  /** For each rule by its name: text in place of its `words`, and of the labels of its kinds of piece. `'help steps=1'` wins over `help` where the rule has that option. */
  rules: {
    ice: { name: 'Ice', help: 'You slide until something stops you.', snow: 'Snow' },
    minotaur: {
      help: 'The Minotaur takes two steps to your one, across first.',
      lost: 'The Minotaur caught you.',
      minotaur: 'Minotaur',
      'help steps=1': 'The Minotaur takes one step to your one, across first.',
      'help steps=3': 'The Minotaur takes three steps to your one, across first.',
      'help steps=4': 'The Minotaur takes four steps to your one, across first.',
    },
    oneWay: {
      help: 'Arrows can be passed one way.',
      refused: 'That arrow points the other way.',
      arrow: 'One-way arrow',
    },
    portals: {
      help: 'A portal leads to its twin.',
      jumped: 'Through the portal.',
      portal: 'Portal',
    },
    switches: {
      help: 'A switch opens or shuts its gate.',
      refused: 'The gate is shut.',
      opened: 'A gate opens.',
      shut: 'A gate shuts.',
      switch: 'Switch',
      gate: 'Gate',
    },
  },
  /** Said when `canWin` refuses. */
  notYet: 'The goal is not open yet.',
  /** Said when `canMove` refuses. */
  barred: (direction) => `Blocked: the way ${direction} is closed.`,
  coin: 'Coin',
  /** Names a key by its colour and outline. Doors are counted from 0, as in `grid.doors`. */
  key: (door) => `${['Purple round', 'Teal triangle', 'Orange square', 'Pink diamond'][door]} key`,
  /** The stats of what is held. */
  coins: (held, all) => `${held}/${all} coin${all === 1 ? '' : 's'}`,
  keys: (held, all) => `${held}/${all} key${all === 1 ? '' : 's'}`,
  /** Why a door does not open. It is given the name of its key. */
  locked: (direction, key) => `Locked door ${direction}. ${key} needed.`,
  /** Why the goal does not open. */
  coinsLeft: (count) => `The goal opens after ${count} more coin${count === 1 ? '' : 's'}.`,
  onBridge: 'On a bridge.',
  /** The open ways that lead under a bridge. */
  underBridge: (directions) => `Under a bridge: ${directions.join(', ')}.`,
  wentUnder: 'Passed under a bridge.',
  /** The warning before the time limit. */
  timeLeft: (seconds) => `${seconds} second${seconds === 1 ? '' : 's'} left.`,
  timeUp: 'Time is up',

  /** The board's name, unless `aria-label` gives one. */
  chase: 'Pellet chase',
  chaseHelp: 'Eat every pellet, and keep away from the monsters.',
  /** In Help, where there are power pellets. */
  arcadeHelp: 'After a big pellet the monsters flee, and you can eat them.',
  /** In Help, on a `map` with a tunnel. */
  tunnelRule: 'A gap in the edge is a tunnel to the other side. Monsters use it too.',
  tunneled: 'Through the tunnel.',
  pelletsLeft: (count) => `${count} pellet${count === 1 ? '' : 's'} left`,
  lives: (count) => `${count} ${count === 1 ? 'life' : 'lives'}`,
  monster: 'Monster',
  pellet: 'Pellet',
  powered: 'The monsters flee!',
  ateMonster: 'Monster eaten.',
  caught: 'Caught!',

  /** The board's name, unless `aria-label` gives one. */
  snake: 'Snake',
  snakeHelp: 'Eat to grow, and do not crash. Fill the board to win.',
  /** Takes the place of `snakeHelp` on a `grid`. */
  growTo: (length) => `Eat to grow, and do not crash. Reach length ${length} to win.`,
  /** In Help, with `wrap`. */
  wrapRule: 'Leave by one edge, and you come back by the other.',
  length: (length) => `Length ${length}`,
  /** The head's place in the status line, counted from 1. */
  head: (row, column) => `At ${column}, ${row}`,
  food: 'Food',
  hitWall: 'The snake hit the wall.',
  hitSelf: 'The snake ran into itself.',

  /** The board's name, unless `aria-label` gives one. */
  puzzle: 'Sliding puzzle',
  puzzleHelp:
    'Slide the tiles into order, with the blank last. Press a tile in line with the blank to slide it.',
  /** In the message line, before the first move. */
  puzzleRule: 'Put the tiles in order. Press one next to the gap to slide it.',
  /** The situation before Start. */
  pressStart: 'In order. Start, or the space bar, shuffles the tiles.',
  peek: 'Peek at the picture',
  /** Stands for `peek` in the toolbar. */
  peekWord: 'Peek',
  /** Switches the tiles' numbers on and off. */
  numbers: 'Numbers',
  /** Moves the result panel off the finished picture. */
  seePicture: 'See the picture',
  /** Shown while a solution is sought. */
  thinking: 'Thinking…',
  slid: (tile, direction) => `${tile} slid ${direction}.`,
  /** Where the blank is, and each tile beside it with the way that it would slide. */
  blank: (place, beside) =>
    `Blank: ${place}. Can slide: ${beside.map(({ tile, direction }) => `${tile} ${direction}`).join(', ')}.`,
  /** A row of the board, counted from 1. The blank is 0. */
  tileRow: (row, tiles) => `Row ${row}: ${tiles.map((tile) => tile || 'blank').join(', ')}.`,
  cannotSlide: 'No tile can slide that way.',
  nextSlide: (tile, direction) => `Hint: slide ${tile} ${direction}.`,

  /** The title of the cover and of a shared result, and the board's name. */
  dailyMaze: 'Daily maze',
  /** The language in which `Intl` writes dates, unless the `lang` prop gives one. */
  dateLanguage: 'en',
  /** The days won in a row. */
  streak: (days) => `Streak ${days}`,
  nextMaze: (hours, minutes) =>
    `Next maze in${hours ? ` ${hours} h` : ''}${minutes ? ` ${minutes} min` : ''}`,
  /** Leads back from an earlier day. */
  todaysMaze: 'Today’s maze',
  /** Shown with a day that is played after its date. */
  lateRule: 'A past day does not count for the streak.',
  share: 'Share',
  /** What became of the result: a share sheet took it, or the clipboard did, or neither could. */
  shared: 'Shared.',
  resultCopied: 'Your result is copied.',
  copyByHand: 'Copy this text to share it.',
  archive: 'Archive',
  earlierMonth: 'Previous month',
  laterMonth: 'Next month',
  /** The name of the row of seven days. */
  week: 'This week',
  /** How a day stands, said after its date. */
  dayWon: 'won',
  dayWonLate: 'won later',
  dayLost: 'lost',
  dayBegun: 'begun',
  dayUnplayed: 'not played',

  /** The name of the replay as a whole. */
  replay: 'Replay',
  /** A place on the timeline. */
  turnOf: (turn, turns) => `Move ${turn} of ${turns}`,

  /** The name of the lab as a whole. */
  lab: 'Maze lab',
  heatMap: 'Distance from the start',
  /** Stands for `heatMap` in the toolbar. */
  heatMapWord: 'Distance',
  /** The ends of the heat map's scale. */
  near: 'Near',
  far: 'Far',
  /** Names the dots that mark the searched cells on the heat map. */
  searched: 'Searched',
  /** One line on what an algorithm or a solver is doing. */
  explain: (method) => METHODS[method],
  /** In its place while `weave` and `loops` change the carved maze. */
  diggingBridges: 'Digs under corridors, and closes another passage for each crossing.',
  openingLoops: 'The maze is carved. Now dead ends are opened, to make loops.',
  /** The two parts of a timeline that has a solver. Each counts its own steps. */
  carving: 'Carving',
  searching: 'Searching',
  step: (step, steps) => `Step ${step} of ${steps}`,
  /** Passages opened so far, or with `'division'` walls built. */
  wallsChanged: (count) => `Walls changed: ${count}`,
  cellsSearched: (count) => `Cells searched: ${count}`,
  /** The length of the solver's route; null if it gave up. Every maze of the lab has a route. */
  routeFound: (moves) =>
    moves === null
      ? 'Gave up, though a route exists'
      : `Route: ${moves} move${moves === 1 ? '' : 's'}`,

  /** The board's name, unless `aria-label` gives one. */
  editor: 'Maze editor',
  /** The names of the two groups of buttons. */
  tools: 'Tools',
  editActions: 'Editing actions',
  /** A tool's button, and the line that says how it is used. */
  toolName: (tool) => TOOL_TEXTS[tool][0],
  toolHelp: (tool) => TOOL_TEXTS[tool][1],
  /** In place of that line, for the first two tools in a grid of blocks. */
  blocksHelp: 'Press a cell to add a block or take it away, or drag over many.',
  /** Which keys edit. */
  editorKeysHelp:
    'Arrows move the cursor. Shift with an arrow acts on that side, and Enter on the cell. 1 to 9 choose a tool; U undoes, Y redoes.',
  /** Said when Enter is pressed with a tool that acts on a side. */
  sideHelp: 'Hold Shift and press an arrow to act on that side.',
  redo: 'Redo',
  grow: 'Grow maze',
  clear: 'Clear',
  winnable: (moves) => `Can be won in ${moves} move${moves === 1 ? '' : 's'}.`,
  unwinnable: 'Cannot be won yet.',
  cellsCutOff: (count) => `${count} cell${count === 1 ? '' : 's'} out of reach.`,
  /** What a cell holds or is. */
  startCell: 'Start',
  block: 'Block',
  cutOff: 'Out of reach',
  doorway: (direction, name) => `Door ${direction}: ${name}.`,
  /** Which key the key tool moves. */
  keyInHand: (name) => `${name} chosen.`,
  /** Why an edit was not made. */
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
  /** The button that opens those for rows and columns, and the line that goes with them. */
  size: 'Rows & columns',
  sizeHelp: 'Add or remove cells at any side. Press the button again for the tools.',
  resize: (border, gains) => `${gains ? 'Add' : 'Remove'} ${border}`,
  /** `cols` is null for a circle, whose rows are rings. */
  sized: (rows, cols) => (cols === null ? `Rings: ${rows}.` : `${cols} wide, ${rows} high.`),
  sizeLimit: 'The maze cannot have that size.',
  /** How the tool for a rule's piece is used. */
  pieceHelp: (on) => PIECE_HELP[on],
  otherEndNext: 'Now press the cell for the other end.',
  /** The tool that gives one piece the number of another, as a gate that of a switch. */
  link: 'Link',
  linkHelp: 'Press a piece, then one that should take its number, such as a switch and a gate.',
  linkNext: 'Now press the piece that should take its number.',
  cannotLink: 'Link two kinds of piece of one rule, such as a switch and a gate.',
  /** Follows `editorKeysHelp` where rules bring tools. */
  nextToolHelp: 'T chooses the next tool.',
  /** A piece on the cursor's cell or at its side. */
  pairEnd: (name, otherPlace) => `${name}. Other end: ${otherPlace}.`,
  inPassage: (name, direction, pointsAway) =>
    `${name}: ${direction}, facing ${pointsAway ? 'away' : 'this cell'}.`,
  ruleSwitched: (name, isOn) => `${name} is ${isOn ? 'on' : 'off'}.`,
  /** `cause` is in the rule's own words. */
  ruleRefuses: (cause) => `Not possible: ${cause.replace(/\.?$/, '.')}`,
  /** The verdict under rules: during the search, if it is too long, and if a rule throws. */
  checking: 'Checking…',
  tooSlow: 'Too much to check. Use fewer cells, pieces or coins.',
  ruleFailed: 'Cannot be checked: a rule has failed.',
  /** Follows `winnable`. The second stands in where the search is too long to tell. */
  canGetStuck: 'A player can get stuck.',
  mayGetStuck: 'Too much to check for getting stuck.',
  /** A cell from which no win is left. */
  trap: 'No win from here',

  /** The title of a maze that has none. Mazes are counted from 1. */
  mazeNumber: (number) => `Maze ${number}`,
  answerTo: (title) => `Answer: ${title}`,
  /** At the foot of each sheet. A bound book has only the number. */
  sheet: (number, sheets) => `Page ${number} of ${sheets}`,
  /** On the title page of a bound book: its title if it has none, and the line under that. */
  bookTitle: 'Mazes',
  mazeCount: (count) => `${count} maze${count === 1 ? '' : 's'}`,
  /** For each kind of piece: what a player with a pencil must know beyond its rule's `help`. */
  piecesOnPaper: {
    snow: 'Snow stops a slide.',
    portal: 'Step on one, and go on from the other with the same letter.',
    gate: 'Gates begin shut. Each step on a switch works the gates with its number.',
    minotaur: 'He only steps nearer to you, and walls stop him. Do not let him catch you.',
  },
  /** Under a puzzle with rules whose ends have their usual marks. */
  endsOnPaper: 'Begin on the dot, and reach the diamond.',
  /** Under a puzzle in which a turn may pass. */
  waitOnPaper: 'You may stand still for a turn.',
  /** Under the answer to a puzzle with rules: its turns in order, each made once or several times running. */
  answerTurns: (turns) =>
    turns.map(({ turn, times }) => (times > 1 ? `${turn}\u00A0×${times}` : turn)).join(', '),
  /** At the foot of a sheet of such answers, where they may have these. */
  answerWaits: 'A large dot is a wait.',
  answerJumps: 'A dotted line is a jump.',
};
