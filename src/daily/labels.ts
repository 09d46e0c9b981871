import { mazeLabels, type MazeLabels } from '../games/maze/labels.js';
import { playbackLabels, type PlaybackLabels } from '../shell/labels.js';

/** All the text of the daily maze. */
export interface DailyMazeLabels extends MazeLabels {
  /** The title of the cover and of a shared result, and the board's name. */
  dailyMaze: string;
  /** The language in which `Intl` writes dates, unless the `lang` prop gives one. */
  dateLanguage: string;
  /** The days won in a row. */
  streak: (days: number) => string;
  nextMaze: (hours: number, minutes: number) => string;
  /** Leads back from an earlier day. */
  todaysMaze: string;
  /** Shown with a day that is played after its date. */
  lateRule: string;
  share: string;
  /** What became of the result: a share sheet took it, or the clipboard did, or neither could. */
  shared: string;
  resultCopied: string;
  copyByHand: string;
  archive: string;
  earlierMonth: string;
  laterMonth: string;
  /** The name of the row of seven days. */
  week: string;
  /** How a day stands, said after its date. */
  dayWon: string;
  dayWonLate: string;
  dayLost: string;
  dayBegun: string;
  dayUnplayed: string;
}

export const dailyLabels: DailyMazeLabels = {
  ...mazeLabels,
  dailyMaze: 'Daily maze',
  dateLanguage: 'en',
  streak: (days) => `Streak ${days}`,
  nextMaze: (hours, minutes) =>
    `Next maze in${hours ? ` ${hours} h` : ''}${minutes ? ` ${minutes} min` : ''}`,
  todaysMaze: 'Today’s maze',
  lateRule: 'A past day does not count for the streak.',
  share: 'Share',
  shared: 'Shared.',
  resultCopied: 'Your result is copied.',
  copyByHand: 'Copy this text to share it.',
  archive: 'Archive',
  earlierMonth: 'Previous month',
  laterMonth: 'Next month',
  week: 'This week',
  dayWon: 'won',
  dayWonLate: 'won later',
  dayLost: 'lost',
  dayBegun: 'begun',
  dayUnplayed: 'not played',
};

/** All the text of a replay. */
export interface MazeReplayLabels extends PlaybackLabels, Pick<MazeLabels, 'time'> {
  /** The name of the replay as a whole. */
  replay: string;
  /** A place on the timeline. */
  turnOf: (turn: number, turns: number) => string;
}

export const replayLabels: MazeReplayLabels = {
  ...playbackLabels,
  time: mazeLabels.time,
  replay: 'Replay',
  turnOf: (turn, turns) => `Move ${turn} of ${turns}`,
};
