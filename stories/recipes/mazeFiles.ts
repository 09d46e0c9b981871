import { formatMaze, parseMaze, type MazeGrid } from 'react-maze-kit';
import { download } from './download';
import { gridOf, orNothing, type KeptMaze } from './keptMazes';

export const linkTo = (code: string) => new URL(`#maze=${code}`, location.href).href;
export const titleOf = ({ name }: KeptMaze) => name.trim() || 'Untitled';

/** Maze text holds only the walls and ends of square cells, so many mazes have none. */
export const textOf = (grid: MazeGrid) => orNothing(() => formatMaze(grid));

/** Saves a maze as its link, which loses nothing. */
export const saveLink = (maze: KeptMaze) =>
  download(`${linkTo(maze.code)}\n`, `${titleOf(maze)}.txt`);

/** Reads a link, a share code or maze text. */
export function readMazeFile(text: string): MazeGrid {
  const linked = /#maze=([\w-]*)/.exec(text)?.[1];
  if (linked !== undefined) return gridOf(linked);
  return orNothing(() => gridOf(text.trim())) ?? parseMaze(text);
}
