import type { ReactNode } from 'react';
import type { MazeOptions } from '../core/types.js';
import type { MazeResult, MazeViewOptions, UseMazeOptions } from '../games/maze/types.js';
import type { DailyMazeLabels } from './labels.js';

/** A day's maze that is won or lost. */
export interface DailyMazeResult extends MazeResult {
  /** The day whose maze it was, as `'2027-03-14'`. From the archive, that is a past one. */
  day: string;
  recording: string;
}

/** The maze of one day: options of `generateMaze`, whose `seed` by default follows from the day, or else a `grid`. */
export type DailyMazeOptions = Partial<MazeOptions> & Pick<UseMazeOptions, 'grid' | 'timeLimitMs'>;

/** What `DailyMaze` takes. */
export interface DailyMazeProps
  extends
    Omit<MazeViewOptions, 'labels' | 'renderResult' | 'renderActions'>,
    Pick<UseMazeOptions, 'paused' | 'onStart' | 'onMove' | 'onBump' | 'onCollect' | 'onSaveError'> {
  /** Begins the `localStorage` keys of the attempts and the history. */
  storageKey: string;
  /** Gives this site a series of its own. Default: the series that all sites share. */
  name?: string;
  /** Where the day changes at midnight, such as `'Europe/Berlin'`. Default: the visitor's own. */
  timeZone?: string;
  /** Gives a day a maze of your own, or `undefined` for the usual one. Default: `dailyOptions`. */
  getOptions?: (day: string) => DailyMazeOptions | undefined;
  /** Replaces any text that is shown or announced. Default: English. */
  labels?: Partial<DailyMazeLabels>;
  /** Called once when a day's maze is won. */
  onWin?: (result: DailyMazeResult) => void;
  /** Called once when a day's maze is lost or given up. */
  onLose?: (result: DailyMazeResult) => void;
  /** Replaces what stands between the result panel's title and its buttons. */
  renderResult?(result: DailyMazeResult): ReactNode;
  /** Replaces the result panel's buttons. Return `null` for none. */
  renderActions?(result: DailyMazeResult): ReactNode;
}
