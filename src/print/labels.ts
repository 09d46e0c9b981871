/** All the text of a book. */
export interface MazeBookLabels {
  /** The title of a maze that has none. Mazes are counted from 1. */
  mazeNumber: (number: number) => string;
  answerTo: (title: string) => string;
  /** At the foot of each sheet. */
  sheet: (number: number, sheets: number) => string;
}

export const bookLabels: MazeBookLabels = {
  mazeNumber: (number) => `Maze ${number}`,
  answerTo: (title) => `Answer: ${title}`,
  sheet: (number, sheets) => `Page ${number} of ${sheets}`,
};
