import { checkObject } from '../core/checks.js';
import { refuse } from '../core/error.js';
import type { Direction } from '../core/types.js';

/** The text that all games share. */
export interface SharedLabels {
  newGame: string;
  restart: string;
  undo: string;
  hint: string;
  solve: string;
  stop: string;
  pause: string;
  resume: string;
  sound: string;
  help: string;
  exit: string;
  /** The button that opens the rest of the toolbar on a narrow screen. */
  more: string;
  close: string;
  playAgain: string;
  paused: string;
  exitQuestion: string;
  /** Asked before a long game is thrown away. */
  restartQuestion: string;
  newGameQuestion: string;
  keepPlaying: string;
  /** The name of the toolbar. */
  toolbar: string;
  /** The name of the arrow pad. */
  pad: string;
  /** The name of a pad button. */
  move: (direction: Direction) => string;
  /** Which keys steer. */
  keysHelp: string;
  /** In its place, where `controls.keys` leaves one kind. */
  arrowKeysHelp: string;
  letterKeysHelp: string;
  /** Shown while the keys go elsewhere. */
  focusHelp: string;
  touchHelp: string;
  /** The shortcut that repeats the situation. */
  look: string;
  /** Tells a screen reader of that shortcut. */
  lookHelp: string;
  /** The name of the space bar in Help. */
  spaceKey: string;
  won: string;
  lost: string;
  solving: string;
  assisted: string;
  newBest: string;
  /** Names a result's stars, of which there are three at most. */
  stars: (count: number) => string;
  moves: (count: number) => string;
  /** The clock in the status line. */
  time: (elapsedMs: number) => string;
  /** The time in the result panel. */
  timeTaken: (elapsedMs: number) => string;
  level: (level: number) => string;
  score: (score: number) => string;
  bestScore: (score: number) => string;
  /** The two records of a game that is played move by move. They may come from different runs. */
  bestMoves: (moves: number) => string;
  bestTime: (elapsedMs: number) => string;
  /** Shown in place of those two, if you give it and not `bestMoves`. */
  bestRun: (moves: number, elapsedMs: number) => string;
  /** A place on a board, counted from 1. */
  place: (row: number, column: number) => string;
  /** Where something lies. `direction` is null when the player is there. */
  lies: (name: string, direction: Direction | null, place: string) => string;
  /** Where the player is, and which ways are open. */
  standing: (place: string, open: Direction[]) => string;
  /** Shown while a real-time game waits for its first input. */
  ready: string;
}

function time(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

const moves = (count: number): string => `${count} move${count === 1 ? '' : 's'}`;

export const sharedLabels: SharedLabels = {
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
  more: 'More',
  close: 'Close',
  playAgain: 'Play again',
  paused: 'Paused',
  exitQuestion: 'Leave this game?',
  restartQuestion: 'Start this game over?',
  newGameQuestion: 'Give this game up for a new one?',
  keepPlaying: 'Keep playing',
  toolbar: 'Game actions',
  pad: 'Arrows',
  move: (direction) => `Move ${direction}`,
  keysHelp: 'Move with the arrow keys or W, A, S, D.',
  arrowKeysHelp: 'Move with the arrow keys.',
  letterKeysHelp: 'Move with W, A, S, D.',
  focusHelp: 'Click the board to play by keys',
  touchHelp: 'Swipe, or press the arrows on screen.',
  look: 'Say where I am',
  lookHelp: 'Press L to hear where things are.',
  spaceKey: 'Space',
  won: 'You won!',
  lost: 'Game over',
  solving: 'Solving.',
  assisted: 'With help, so not counted as a best',
  newBest: 'New best!',
  stars: (count) => `${count} of 3 stars`,
  moves,
  time,
  timeTaken: (elapsedMs) => `Time: ${time(elapsedMs)}`,
  level: (level) => `Level ${level}`,
  score: (score) => `Score ${score}`,
  bestScore: (score) => `Best ${score}`,
  bestMoves: (count) => `Best: ${moves(count)}`,
  bestTime: (elapsedMs) => `Best time: ${time(elapsedMs)}`,
  bestRun: (count, elapsedMs) => `Best: ${moves(count)}, ${time(elapsedMs)}`,
  place: (row, column) => `Row ${row}, column ${column}`,
  lies: (name, direction, place) =>
    direction ? `${name}: ${direction}. ${place}.` : `${name}: here.`,
  standing: (place, open) => `${place}. Open: ${open.join(', ') || 'none'}.`,
  ready: 'Move to start',
};

/** The text of the controls that `MazeLab` and `MazeReplay` share. */
export interface PlaybackLabels {
  play: string;
  pause: string;
  stepBack: string;
  stepForward: string;
  timeline: string;
  speed: string;
  times: (factor: number) => string;
}

export const playbackLabels: PlaybackLabels = {
  play: 'Play',
  pause: 'Pause',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  timeline: 'Timeline',
  speed: 'Speed',
  times: (factor) => `${factor}×`,
};

/** One set may serve all games, so names that this game lacks are passed over. */
export function mergeLabels<Labels extends object>(
  defaults: Labels,
  given: Partial<Labels> | undefined,
): Labels {
  if (given == null) return defaults;
  checkObject('labels', given);
  const labels = { ...defaults };
  for (const name in defaults) {
    const label = given[name] ?? defaults[name];
    if (typeof label !== typeof defaults[name])
      refuse(`labels.${name}`, `a ${typeof defaults[name]}`, label);
    labels[name] = label;
  }
  return labels;
}

/** The host has reworded an older label, and not the newer one that has taken its place. Its own words then stay. */
export const keepsOlder = <Labels>(
  given: Partial<Labels> | undefined,
  older: keyof Labels,
  newer: keyof Labels,
): boolean => given?.[older] != null && given[newer] == null;

/** Joins what there is to say. Each part is a whole sentence, in whatever language. */
export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');
