import { builtInRules } from '../core/rules/index.js';
import { DailyMaze } from '../daily/DailyMaze.js';
import type { DailyMazeProps } from '../daily/types.js';
import { Maze } from '../games/maze/Maze.js';
import type { MazeProps, MazeViewOptions } from '../games/maze/types.js';
import { defineElement } from './element.js';
import {
  callback,
  cell,
  choice,
  exactText,
  flag,
  number,
  propertyOnly,
  rows,
  text,
  type Forms,
} from './forms.js';
import { rules, shareCode } from './maze-forms.js';
import { picture, withPictures } from './node-forms.js';
import { turnBasedForms, viewForms } from './shared-forms.js';

export type {
  DailyMazeElement,
  DailyMazeEvents,
  MazeGameElement,
  MazeGameEvents,
} from './types.js';

const mazeViewForms = {
  ...viewForms,
  fog: flag,
  visibleCells: number,
  showTrail: flag,
  player: picture,
  facing: choice,
  goalMarker: picture,
  coinMarker: picture,
  artwork: withPictures,
  markers: withPictures,
} satisfies Forms<MazeViewOptions>;

defineElement<MazeProps & { code?: MazeProps['grid'] }>('maze-game', Maze, {
  ...turnBasedForms,
  ...mazeViewForms,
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
  contest: flag,
  showSolution: flag,
  timeLimitMs: number,
  canWin: propertyOnly,
  canMove: propertyOnly,
  onCollect: callback,
  onMove: callback,
  onBump: callback,
  onLose: callback,
});

defineElement<DailyMazeProps>('daily-maze', DailyMaze, {
  ...mazeViewForms,
  storageKey: exactText,
  name: exactText,
  timeZone: text,
  getOptions: propertyOnly,
  paused: flag,
  onStart: callback,
  onMove: callback,
  onBump: callback,
  onCollect: callback,
  onWin: callback,
  onLose: callback,
  onSaveError: callback,
});
