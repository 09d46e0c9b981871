import { builtInRules } from '../core/rules/index.js';
import { Maze } from '../games/maze/Maze.js';
import type { MazeProps } from '../games/maze/types.js';
import { defineElement } from './element.js';
import { callback, cell, choice, flag, number, propertyOnly, rows } from './forms.js';
import { rules, shareCode } from './maze-forms.js';
import { picture, withPictures } from './node-forms.js';
import { turnBasedForms, viewForms } from './shared-forms.js';

export type { MazeGameElement, MazeGameEvents } from './types.js';

defineElement<MazeProps & { code?: MazeProps['grid'] }>('maze-game', Maze, {
  ...turnBasedForms,
  ...viewForms,
  algorithm: choice,
  shape: choice,
  loops: number,
  mask: rows,
  start: cell,
  goal: cell,
  coins: number,
  doors: number,
  challenge: number,
  weave: number,
  difficulty: choice,
  rules,
  grid: propertyOnly,
  code: shareCode(builtInRules),
  levels: flag,
  showSolution: flag,
  timeLimitMs: number,
  canWin: propertyOnly,
  canMove: propertyOnly,
  onCollect: callback,
  onMove: callback,
  onBump: callback,
  onLose: callback,
  fog: flag,
  visibleCells: number,
  showTrail: flag,
  player: picture,
  facing: choice,
  goalMarker: picture,
  coinMarker: picture,
  artwork: withPictures,
  markers: withPictures,
});
