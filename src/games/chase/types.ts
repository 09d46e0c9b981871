import type { ReactNode } from 'react';
import type { Cell, Direction, MazeGrid, Size } from '../../core/types.js';
import type { Facing } from '../../drawing/artwork.js';
import type { ViewProps } from '../../shell/parts/types.js';
import type { BestScore, Game, RealTimeOptions } from '../../shell/state/types.js';
import type { ChaseLabels } from './labels.js';

/** A chase that is won or lost. */
export interface ChaseResult {
  score: number;
  seed: string;
  level: number;
}

/** What `useChase` takes. */
export interface UseChaseOptions extends RealTimeOptions<ChaseResult, { score: number }> {
  /** Cells a side, from 5 to 100. Default: 19 x 15. */
  size?: Size;
  /** `'arcade'` has three lives, power pellets, monsters that hunt, and five levels. Default: `'classic'`. */
  mode?: 'classic' | 'arcade';
  /** `'maze'` gives corridors with no dead ends. Default: `'open'`. */
  layout?: 'open' | 'maze';
  /** The chance of each inner wall in an open layout, from 0 to 1. Default: 0.3. */
  wallDensity?: number;
  /** A ready map of square cells, up to 100 a side. It cannot be combined with `size`, `layout` or `wallDensity`. Default: none. */
  grid?: MazeGrid;
  /**
   * A level as text: `%` or `#` is a wall, `.` a pellet, `o` a power pellet, `P` the player, `G` a monster
   * and a space bare floor. A row or column that is open at both ends is a tunnel. It cannot be combined
   * with `grid`, `size`, `layout`, `wallDensity` or `monsters`. Default: none.
   */
  map?: string;
  /** From 0 to a third of the cells, and 100 at most. Default: 4, or as many as fit. */
  monsters?: number;
}

/** A monster as the host sees it. */
export interface ChaseMonster {
  readonly position: Cell;
  readonly heading: Direction;
  /** Only a `'roaming'` monster is deadly. A `'fleeing'` one can be eaten, and is `'resting'` afterwards. */
  readonly mood: 'roaming' | 'fleeing' | 'resting';
}

/** What `useChase` returns. */
export interface ChaseGame extends Game<ChaseResult, BestScore> {
  /** The walls. The tunnels of a `map` are not among its passages. */
  grid: MazeGrid;
  position: Cell;
  monsters: readonly ChaseMonster[];
  score: number;
  pelletsLeft: number;
  lives: number;
  /** Counted from 1. */
  level: number;
}

/** How a chase is shown. */
export interface ChaseViewOptions extends ViewProps<ChaseLabels, ChaseResult> {
  /** The player's artwork: SVG, centred on 0,0 in a cell 1 wide, or a short string. Default: a hungry ball. */
  player?: ReactNode;
  /** Turns `player`, drawn facing right, to its heading. Default: it does not turn. */
  facing?: Facing;
  /** The monsters' artwork, used in turn. Default: five of our own. */
  monsterMarkers?: readonly ReactNode[];
}

/** What `ChaseView` takes. */
export interface ChaseViewProps extends ChaseViewOptions {
  /** What `useChase` returned. */
  game: ChaseGame;
}

/** What `Chase` takes. */
export interface ChaseProps extends UseChaseOptions, ChaseViewOptions {}
