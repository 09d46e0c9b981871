import type { Point } from '../core/geometry/geometry.js';
import { LOOK } from '../core/geometry/look.js';

/** A ready look for a board. */
export type Theme = 'hedge' | 'neon' | 'paper';

/**
 * One more stroke of the walls' path. Its width is a multiple of theirs, and it is in their colour
 * or a see-through black or white, so that it follows `--maze-wall` and `--maze-wall-width`.
 */
export interface WallStroke {
  readonly width: number;
  readonly opacity: number;
  readonly color?: string;
  readonly dashes?: string;
  readonly shift?: Point;
}

export interface Palette {
  /** Stands in for the page's text colour. */
  readonly ink?: string;
  readonly background?: string;
  readonly wall: string;
  readonly wallWidth: number;
  readonly under: readonly WallStroke[];
  readonly over: readonly WallStroke[];
  readonly floor: string;
  readonly fog: string;
  readonly player: string;
  readonly goal: string;
  readonly solution: string;
  readonly pellet: string;
  /** Five, none of them near the player's colour. */
  readonly monsters: readonly string[];
  readonly snake: string;
  readonly tile: string;
}

export const PLAIN: Palette = {
  wall: 'currentColor',
  wallWidth: LOOK.wallWidth,
  under: [],
  over: [],
  floor: '#8882',
  fog: '#7d859666',
  player: LOOK.player,
  goal: LOOK.goal,
  solution: LOOK.solution,
  pellet: '#e39a1b',
  monsters: ['#7c5ce6', '#12a594', '#3e8bfa', '#76839c', '#5c9c1f'],
  snake: '#139262',
  tile: '#4a55c4',
};

export const THEMES: Record<Theme, Palette> = {
  hedge: {
    ink: '#2a2410',
    background: '#f1e6c3',
    wall: '#2b7a33',
    wallWidth: 0.3,
    under: [{ width: 1.05, opacity: 0.3, color: '#000', shift: [0.02, 0.06] }],
    over: [
      { width: 0.6, opacity: 0.16, color: '#df8', shift: [0, -0.03] },
      { width: 0.24, opacity: 0.5, color: '#df8', dashes: '0 .29 0 .38', shift: [0, -0.03] },
    ],
    floor: '#b9955a33',
    fog: '#2d4a2acc',
    player: '#e4600d',
    goal: '#d02848',
    solution: '#1f66d6',
    pellet: '#a85a12',
    monsters: ['#7b45c0', '#0b8794', '#2f62dd', '#56607a', '#20242e'],
    snake: '#0f6f78',
    tile: '#2b7a33',
  },
  neon: {
    ink: '#e9ecff',
    background: '#0a0a23',
    wall: '#6286ff',
    wallWidth: 0.2,
    under: [{ width: 2, opacity: 0.18 }],
    over: [{ width: 0.44, opacity: 0.8, color: '#000' }],
    floor: '#6286ff3d',
    fog: '#3a3a7a88',
    player: '#ff5c9d',
    goal: '#1fc9a0',
    solution: '#ffe14d',
    pellet: '#ffdca8',
    monsters: ['#4fc3ff', '#22d3a6', '#ffd83d', '#dfe6f5', '#8fe03a'],
    snake: '#22d3a6',
    tile: '#3a2a9c',
  },
  paper: {
    ink: '#26221c',
    background: '#fffcf2',
    wall: '#26221c',
    wallWidth: 0.075,
    under: [{ width: 0.5, opacity: 0.3, dashes: '1.3 .2 .6 .3', shift: [0.06, 0.05] }],
    over: [],
    floor: '#5b8bd01c',
    fog: '#b9b19c99',
    player: '#1d4fc4',
    goal: '#c8322b',
    solution: '#0d8a5c',
    pellet: '#c2700a',
    monsters: ['#c8322b', '#0d8a5c', '#d9730d', '#4a443a', '#7d8c12'],
    snake: '#1d4fc4',
    tile: '#4a443a',
  },
};
