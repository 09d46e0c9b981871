import { checkChoice } from '../core/checks.js';
import type { Point } from '../core/geometry/geometry.js';
import { pointText } from '../core/geometry/paths.js';
import type { Stroke } from '../core/geometry/stroke.js';
import { PLAIN, THEMES, type Palette, type Theme, type WallStroke } from './themes.js';

/** A `--maze-*` variable with its default. In an attribute it needs no stylesheet and no `style`. */
export const themed = (name: string, fallback: string | number): string =>
  `var(--maze-${name}, ${fallback})`;

/** Colours that no other is worked out from. */
const PLAIN_COLORS = ['floor', 'fog', 'goal', 'solution', 'pellet', 'snake', 'tile'] as const;
type PlainColor = (typeof PLAIN_COLORS)[number];

/** A theme's colours and widths as attribute values, each behind its variable. */
export interface Paint extends Record<
  PlainColor | 'wall' | 'wallWidth' | 'player' | 'trail',
  string
> {
  readonly ink?: string;
  readonly monsters: readonly string[];
  /** Undefined with no theme: the stylesheet then tints the board. */
  readonly background?: string;
  /** The strokes that lie under and over the walls. */
  readonly under: readonly WallStroke[];
  readonly over: readonly WallStroke[];
}

function paintFrom(palette: Palette): Paint {
  const player = themed('player', palette.player);
  const colors = PLAIN_COLORS.map((name) => [name, themed(name, palette[name])]);
  return {
    ...(Object.fromEntries(colors) as Record<PlainColor, string>),
    ink: palette.ink,
    monsters: palette.monsters.map((color, at) => themed(`monster-${at + 1}`, color)),
    background: palette.background && themed('background', palette.background),
    wall: themed('wall', palette.wall),
    wallWidth: themed('wall-width', palette.wallWidth),
    under: palette.under,
    over: palette.over,
    player,
    trail: themed('trail', player),
  };
}

/** The attributes of one of those strokes, for walls of this colour and width. */
export const flourishOf = (
  { width, opacity, color, dashes, shift }: WallStroke,
  wall: string,
  wallWidth: string | number,
): Stroke => ({
  className: 'rmk-flourish',
  stroke: color ?? wall,
  strokeWidth: `calc(${wallWidth} * ${width})`,
  strokeOpacity: opacity,
  strokeDasharray: dashes,
  transform: shift && translate(shift),
});

/** Thicker walls would choke the deck of a bridge. */
const THICKEST_WITH_BRIDGES = 0.16;
const paints = new Map<string, Paint>();

/** The same object for the same theme, so that memoised drawings stay as they are. */
export function paintOf(given: Theme | undefined, withBridges = false): Paint {
  const theme =
    given == null ? undefined : checkChoice('theme', given, Object.keys(THEMES) as Theme[]);
  const palette = theme ? THEMES[theme] : PLAIN;
  const wallWidth = Math.min(palette.wallWidth, withBridges ? THICKEST_WITH_BRIDGES : 1);
  const key = `${theme} ${wallWidth}`;
  if (!paints.has(key)) paints.set(key, paintFrom({ ...palette, wallWidth }));
  return paints.get(key)!;
}

export const translate = (point: Point): string => `translate(${pointText(point)})`;

/** With more cells in view, details are too fine to see, and would slow every frame of a board that changes. */
export const MOST_CELLS_IN_DETAIL = 1600;

export const paintAt = (paint: Paint, cells: number): Paint =>
  cells > MOST_CELLS_IN_DETAIL ? { ...paint, under: [], over: [] } : paint;
