import { checkChoice, checkObject, checkTypes, pickGiven } from '../core/checks.js';
import { refuse } from '../core/error.js';
import {
  checkPictureOptions,
  FILE_LOOK,
  LOOK_OPTIONS,
  pictureOf,
  type PictureOptions,
} from '../core/geometry/picture.js';
import { mazeOf, type Maze } from '../core/grid.js';
import type { ShownPiece } from '../core/play/engine.js';
import { shownPieces } from '../core/play/shown.js';
import type { MazeGrid } from '../core/types.js';
import { walkerAtStart } from '../core/walk.js';
import { mergeLabels } from '../shell/labels.js';
import { bookLabels, type MazeBookLabels } from './labels.js';
import { notesOf, writtenAnswerOf, type Note } from './notes.js';

export const MAX_MAZES = 500;
export const MAX_CELLS = 1_000_000;

/** One puzzle of a book. */
export interface MazeBookEntry {
  grid: MazeGrid;
  /** Stands above it. Default: "Maze 1", and so on. */
  title?: string;
  /** Stands under the puzzle, and not under its answer. Default: none. */
  caption?: string;
}

/** What `MazeBook` and `mazeBookToPdf` both take. */
export interface MazeBookOptions extends Omit<PictureOptions, 'showSolution' | 'title'> {
  /** At most 500, with at most 1,000,000 cells in all. */
  mazes: readonly MazeBookEntry[];
  /** The book's name, at the foot of every sheet. Default: none. */
  title?: string;
  /** Small print, such as a copyright line: at the foot of every sheet, or behind the title page of a bound book. Default: none. */
  imprint?: string;
  /** Puzzles on a sheet. Default: 1. */
  perPage?: 1 | 2 | 4 | 6;
  /** Adds the answers after the puzzles: 4, 6, 9 or 12 to a sheet, or fewer where they would be too fine to print. Default: `false`. */
  answers?: boolean;
  /** Replaces any text that is shown. Default: English. */
  labels?: Partial<MazeBookLabels>;
}

/** A maze with the words round it, as a puzzle or as an answer. */
export interface Figure {
  /** Its place among the book's mazes. */
  readonly index: number;
  readonly isAnswer: boolean;
  readonly grid: MazeGrid;
  readonly maze: Maze;
  readonly pieces: readonly ShownPiece[];
  /** Of the picture, in cells. */
  readonly size: readonly number[];
  readonly title: string;
  readonly caption?: string;
  readonly notes: readonly Note[];
}

/** What a book holds, before it is laid out. */
export interface Book {
  readonly puzzles: readonly Figure[];
  readonly answers: readonly Figure[];
  readonly perPage: NonNullable<MazeBookOptions['perPage']>;
  readonly labels: MazeBookLabels;
  readonly looks: PictureOptions;
}

function checkOptions(options: MazeBookOptions): void {
  checkPictureOptions(options);
  const { mazes } = options;
  const isList = Array.isArray(mazes) && mazes.length <= MAX_MAZES;
  if (!isList || ![...mazes].every((entry?: MazeBookEntry) => entry?.grid))
    refuse('mazes', `an array of at most ${MAX_MAZES} { grid, title, caption }`, mazes);
  let cells = 0;
  for (const entry of mazes) {
    checkTypes('string', entry, 'title', 'caption');
    cells += mazeOf(entry.grid).cells.length;
  }
  if (cells > MAX_CELLS) refuse('mazes', `at most ${MAX_CELLS} cells in all`, cells);
  checkChoice('perPage', options.perPage ?? 1, [1, 2, 4, 6]);
  checkTypes('boolean', options, 'answers');
  checkTypes('string', options, 'imprint');
}

function labelsOf(given: MazeBookOptions['labels']): MazeBookLabels {
  const labels = mergeLabels(bookLabels, given);
  checkTypes('string', labels.piecesOnPaper, ...Object.keys(labels.piecesOnPaper));
  for (const [rule, words] of Object.entries(labels.rules)) {
    checkObject(`labels.rules.${rule}`, words);
    checkTypes('string', words, 'help');
  }
  return labels;
}

/** Checks the options. `own` names the ends that have artwork, for which a picture makes room. */
export function bookOf(options: MazeBookOptions, own?: { start: boolean; goal: boolean }): Book {
  checkOptions(options);
  const labels = labelsOf(options.labels);
  const looks = pickGiven<PictureOptions>(options, LOOK_OPTIONS);
  const hasMarks = looks.ends !== 'none' && !own?.start && !own?.goal;
  const puzzles = options.mazes.map(({ grid, title, caption }, index): Figure => {
    const maze = mazeOf(grid);
    const pieces = shownPieces(maze, walkerAtStart(maze));
    return {
      index,
      isAnswer: false,
      grid,
      maze,
      pieces,
      size: pictureOf(grid, looks, FILE_LOOK, own).viewBox.slice(2),
      title: title ?? labels.mazeNumber(index + 1),
      caption,
      notes: notesOf(maze, pieces, labels, { ...looks, hasMarks }),
    };
  });
  const answers = (options.answers ? puzzles : []).map((puzzle) => ({
    ...puzzle,
    isAnswer: true,
    title: labels.answerTo(puzzle.title),
    caption: puzzle.maze.rules && writtenAnswerOf(puzzle.grid, labels),
    notes: [],
  }));
  return { puzzles, answers, perPage: options.perPage ?? 1, labels, looks };
}
