import type { Turn } from '../core/types.js';

/** All the text of a book. */
export interface MazeBookLabels {
  /** The title of a maze that has none. Mazes are counted from 1. */
  mazeNumber: (number: number) => string;
  answerTo: (title: string) => string;
  /** At the foot of each sheet. A bound book has only the number. */
  sheet: (number: number, sheets: number) => string;
  /** On the title page of a bound book: its title if it has none, and the line under that. */
  bookTitle: string;
  mazeCount: (count: number) => string;
  /** Under a puzzle that has such things. The game has the same labels. */
  coinsRule: (count: number) => string;
  doorsRule: string;
  bridgesRule: string;
  /** For each rule by its name: text in place of its `words`. A book prints `help`. */
  rules: Record<string, Record<string, string>>;
  /** For each kind of piece: what a player with a pencil must know beyond its rule's `help`. */
  piecesOnPaper: Record<string, string>;
  /** Under a puzzle with rules whose ends have their usual marks. */
  endsOnPaper: string;
  /** Under a puzzle in which a turn may pass. */
  waitOnPaper: string;
  /** Under the answer to a puzzle with rules: its turns in order, each made once or several times running. */
  answerTurns: (turns: { turn: Turn; times: number }[]) => string;
  /** At the foot of a sheet of such answers, where they may have these. */
  answerWaits: string;
  answerJumps: string;
}

export const bookLabels: MazeBookLabels = {
  mazeNumber: (number) => `Maze ${number}`,
  answerTo: (title) => `Answer: ${title}`,
  sheet: (number, sheets) => `Page ${number} of ${sheets}`,
  bookTitle: 'Mazes',
  mazeCount: (count) => `${count} maze${count === 1 ? '' : 's'}`,
  coinsRule: (count) =>
    `Collect ${['the coin', 'both coins'][count - 1] ?? `all ${count} coins`} to open the goal.`,
  doorsRule: 'Pick up a key to open the lock that matches it.',
  bridgesRule: 'At a bridge, go straight on: over it, or under it.',
  rules: {},
  piecesOnPaper: {
    snow: 'Snow stops a slide.',
    portal: 'Step on one, and go on from the other with the same letter.',
    gate: 'Gates begin shut. Each step on a switch works the gates with its number.',
    minotaur: 'He only steps nearer to you, and walls stop him. Do not let him catch you.',
  },
  endsOnPaper: 'Begin on the dot, and reach the diamond.',
  waitOnPaper: 'You may stand still for a turn.',
  answerTurns: (turns) =>
    turns.map(({ turn, times }) => (times > 1 ? `${turn}\u00A0×${times}` : turn)).join(', '),
  answerWaits: 'A large dot is a wait.',
  answerJumps: 'A dotted line is a jump.',
};
