'use client';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { MazeError, orRefusal } from '../../core/error.js';
import { generateMaze } from '../../core/generate.js';
import type { Geometry } from '../../core/geometry/geometry.js';
import type { Item } from '../../core/grid.js';
import type { Lattice } from '../../core/shapes/lattice.js';
import type { Tool } from '../../shell/input/controls.js';
import { Time } from '../../shell/parts/GameStats.js';
import { Icon } from '../../shell/parts/icons.js';
import type { Screen } from '../../shell/parts/screen.js';
import type { View } from '../../shell/parts/view.js';
import type { Internals } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import type { MazeLabels } from './labels.js';
import { ItemArt } from './pieces.js';
import { DIFFICULTIES, optionsFor, type MazeSetup } from './rules/levels.js';
import type { MazeGame, MazeViewOptions } from './types.js';

const HOURGLASS = 'M7 3h10M7 21h10M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18';

/** Those that are still to be found are faint. */
const icons = (
  items: readonly (Item & { isHeld: boolean })[],
  coinMarker: ReactNode,
): ReactElement => (
  <svg
    aria-hidden
    width={18 * items.length}
    viewBox={`-.5 -.4 ${items.length} .8`}
    fill="currentColor"
    strokeLinecap="round"
    strokeLinejoin="round"
  >
    {items.map(({ kind, door, isHeld }, at) => (
      <g key={at} transform={`translate(${at})`} opacity={isHeld ? 1 : 0.3}>
        <ItemArt kind={kind} door={door} coinMarker={coinMarker} />
      </g>
    ))}
  </svg>
);

export function statsOf(
  { store, session: { state, setup, status } }: Internals<MazeTypes>,
  { props, labels }: View<MazeViewOptions, MazeLabels>,
): Screen<MazeTypes>['stats'] {
  const { maze, step, timeLimitMs } = state;
  const items = (maze.items ?? []).map((item, at) => ({
    ...item,
    isHeld: !!(step.held & (1 << at)),
  }));
  const coins = items.filter(({ kind }) => kind === 'coin');
  const keys = items.filter(({ kind }) => kind === 'key');
  const heldOf = (some: typeof items): number => some.filter(({ isHeld }) => isHeld).length;
  return [
    setup.levels && { text: labels.level(state.level) },
    { text: labels.moves(step.moves) },
    {
      text: (
        <Time status={status} elapsedMs={store.clock.read} limitMs={timeLimitMs} labels={labels} />
      ),
      icons: !!timeLimitMs && <Icon path={HOURGLASS} />,
      tone: state.warned && status !== 'won' ? 'warning' : undefined,
    },
    coins.length > 0 && {
      text: labels.coins(heldOf(coins), coins.length),
      icons: icons([{ ...coins[0], isHeld: true }], props.coinMarker),
    },
    keys.length > 0 && { text: labels.keys(heldOf(keys), keys.length), icons: icons(keys, null) },
  ];
}

const WHOLE_UP_TO = 40;
const FOLLOWING_SPAN = 21;
const ZOOM_FACTOR = 1.5;
/** Zooming stops at these spans: cells would be too small to see, or too few to play. */
const WIDEST_SPAN = 110;
const NARROWEST_SPAN = 7;

const LENS = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20M8 10.5h5';

/** How many cells the view spans, and the buttons that change it. */
export function useZoom(
  lattice: Lattice,
  geometry: Geometry,
  visibleCells: number | 'all' | undefined,
  labels: MazeLabels,
): [span: number, tools: Tool[]] {
  const whole = Math.max(geometry.width, geometry.height);
  const across = lattice.shape === 'circle' ? whole : Math.max(lattice.cols, lattice.rows);
  const wanted =
    visibleCells === 'all'
      ? across
      : (visibleCells ?? (across > WHOLE_UP_TO ? FOLLOWING_SPAN : across));
  const base = wanted >= across ? whole : wanted;
  const [zoom, setZoom] = useState({ base, steps: 0 });
  const steps = zoom.base === base ? zoom.steps : 0;
  const span = Math.min(whole, base * ZOOM_FACTOR ** steps);
  const tool = (
    by: number,
    label: string,
    icon: string,
    keys: string,
    disabled: boolean,
  ): Tool => ({
    action: 'zoom',
    label,
    icon,
    keys,
    disabled,
    run: () => setZoom({ base, steps: steps + by }),
  });
  const tools = [
    tool(-1, labels.zoomIn, `${LENS}M10.5 8v5`, '+=', steps <= 0 && span <= NARROWEST_SPAN),
    tool(
      1,
      labels.zoomOut,
      LENS,
      '-',
      span >= whole || (steps >= 0 && span * ZOOM_FACTOR > WIDEST_SPAN),
    ),
  ];
  return [span, base < whole || across >= WHOLE_UP_TO ? tools : []];
}

/** The three buttons, unless the options fix the board's size. */
export function useDifficulties(
  game: MazeGame,
  { setup, pausedByHost }: { setup: MazeSetup; pausedByHost: boolean },
  labels: MazeLabels,
): Tool[] {
  const fixed = setup.grid || setup.size != null || (setup.mask && !setup.difficulty);
  // A start, a goal or a thin outline may not fit every size.
  const unfit = useMemo(
    () =>
      DIFFICULTIES.filter(
        (difficulty) =>
          !fixed &&
          (setup.start || setup.goal || setup.mask) &&
          orRefusal(() =>
            generateMaze(optionsFor({ ...setup, difficulty, level: 1 }, '')),
          ) instanceof MazeError,
      ),
    [fixed, setup],
  );
  const chosen = setup.difficulty ?? 'medium';
  return (fixed ? [] : DIFFICULTIES).map((difficulty) => ({
    action: 'difficulty',
    label: labels[difficulty],
    pressed: difficulty === chosen,
    disabled: pausedByHost || unfit.includes(difficulty),
    discards: difficulty === chosen ? undefined : 'new',
    run: () => difficulty === chosen || game.newGame({ difficulty }),
  }));
}
