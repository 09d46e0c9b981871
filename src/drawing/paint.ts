import { LOOK } from '../core/geometry/look.js';
import type { Point } from '../core/geometry/geometry.js';
import { pointText } from '../core/geometry/paths.js';

/** A `--maze-*` variable with its default. In an attribute it needs no stylesheet and no `style`. */
export const themed = (name: string, fallback: string | number): string =>
  `var(--maze-${name}, ${fallback})`;

export const WALL = /* @__PURE__ */ themed('wall', 'currentColor');
export const WALL_WIDTH = /* @__PURE__ */ themed('wall-width', LOOK.wallWidth);
export const PLAYER = /* @__PURE__ */ themed('player', LOOK.player);
export const GOAL = /* @__PURE__ */ themed('goal', LOOK.goal);
export const SOLUTION = /* @__PURE__ */ themed('solution', LOOK.solution);

export const translate = (point: Point): string => `translate(${pointText(point)})`;
