'use client';
import { forwardRef } from 'react';
import { renderMaze } from './MazeView.js';
import type { MazeProps } from './types.js';
import { useMazeOrRefusal } from './useMaze.js';

/** A maze to play by keys, on-screen arrows, swipes and drags. It needs no props. */
export const Maze = forwardRef<HTMLDivElement, MazeProps>(function Maze(props, ref) {
  return renderMaze(useMazeOrRefusal(props), props, ref);
});
