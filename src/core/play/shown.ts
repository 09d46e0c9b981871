// What a view draws of a maze's rules. Each is empty for a maze that has none.
import type { Maze } from '../grid.js';
import { engineOf, type PlacedArt, type ShownPiece, type Walker } from './engine.js';

/** The pieces as their rules show them to this walker. */
export const shownPieces = (maze: Maze, walker: Walker): ShownPiece[] =>
  maze.rules ? engineOf(maze).shownPieces(maze, walker) : [];

/** A piece's art in the board's coordinates: turned with its passage, or on both ends of its pair. */
export const pieceArt = (maze: Maze, piece: ShownPiece): PlacedArt[] =>
  engineOf(maze).pieceArt(maze, piece);

/** The rules' floors in some cells, or in all, as a few merged paths. */
export const floorArt = (maze: Maze, cells?: readonly number[]): PlacedArt[] =>
  maze.rules ? engineOf(maze).floorArt(maze, cells) : [];
