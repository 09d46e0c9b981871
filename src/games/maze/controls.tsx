'use client';
import { useMemo, useState } from 'react';
import { MazeError, orRefusal } from '../../core/error.js';
import { generateMaze } from '../../core/generate.js';
import { geometryOf } from '../../core/geometry/index.js';
import type { Lattice } from '../../core/shapes/lattice.js';
import { translate } from '../../drawing/paint.js';
import type { Tool } from '../../shell/input/controls.js';
import { Time } from '../../shell/parts/GameStats.js';
import { Icon, ICONS, Sample } from '../../shell/parts/icons.js';
import type { Screen } from '../../shell/parts/screen.js';
import type { View } from '../../shell/parts/view.js';
import type { Internals } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import type { MazeLabels } from './labels.js';
import { ItemArt } from './pieces.js';
import { DIFFICULTIES, optionOfDifficulty, optionsFor, type MazeSetup } from './rules/levels.js';
import type { MazeGame, MazeViewOptions } from './types.js';

/** How far apart the keys of the stats lie, in cells. */
const KEY_STEP = 0.55;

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
  const spread = KEY_STEP * (keys.length - 1);
  return [
    { text: labels.moves(step.moves) },
    coins.length > 0 && {
      text: labels.coins(heldOf(coins), coins.length),
      picture: (
        <Sample cells={0.8}>
          <ItemArt item={coins[0]} looks={props} />
        </Sample>
      ),
    },
    keys.length > 0 && {
      text: labels.keys(heldOf(keys), keys.length),
      picture: (
        <Sample cells={0.9 + spread}>
          {keys.map((key, at) => (
            // Of several keys, those that are still to be found are faint.
            <g
              key={at}
              transform={translate([at * KEY_STEP - spread / 2, 0])}
              opacity={key.isHeld || !spread ? 1 : 0.4}
            >
              <ItemArt item={key} looks={props} />
            </g>
          ))}
        </Sample>
      ),
    },
    setup.levels && { text: labels.level(state.level) },
    {
      text: (
        <Time
          status={status}
          elapsedMs={store.clock.read}
          limitMs={timeLimitMs}
          neverStops={state.clockNeverStops}
          labels={labels}
        />
      ),
      picture: !!timeLimitMs && <Icon path={ICONS.hourglass} />,
      tone: state.warned && status !== 'won' ? 'warning' : undefined,
    },
  ];
}

const CROSS = 'M12 4a8 8 0 1 0 .01 0M9.2 9.2l5.6 5.6m0-5.6-5.6 5.6';

export const giveUpTool = ({ status, lose }: MazeGame, labels: MazeLabels): Tool => ({
  action: 'give-up',
  label: labels.giveUp,
  icon: CROSS,
  disabled: status !== 'playing',
  question: labels.giveUpQuestion,
  run: lose,
});

const WHOLE_UP_TO = 40;
const FOLLOWING_SPAN = 21;
const ZOOM_FACTOR = 1.5;
/** Zooming stops at these spans: cells would be too small to see, or too few to play. */
const WIDEST_SPAN = 110;
const NARROWEST_SPAN = 7;

/** The longer side of a board, as it is drawn and in cells. */
function sidesOf(lattice: Lattice): [whole: number, across: number] {
  const { width, height } = geometryOf(lattice);
  const whole = Math.max(width, height);
  return [whole, lattice.shape === 'circle' ? whole : Math.max(lattice.cols, lattice.rows)];
}

/** How many cells the view spans before any zoom. */
export function spanOf(lattice: Lattice, visibleCells: number | 'all' | undefined): number {
  const [whole, across] = sidesOf(lattice);
  const wanted =
    visibleCells === 'all'
      ? across
      : (visibleCells ?? (across > WHOLE_UP_TO ? FOLLOWING_SPAN : across));
  return wanted >= across ? whole : wanted;
}

/** How many cells the view spans, and the buttons that change it. */
export function useZoom(
  lattice: Lattice,
  visibleCells: number | 'all' | undefined,
  labels: MazeLabels,
): [span: number, tools: Tool[]] {
  const [whole, across] = sidesOf(lattice);
  const base = spanOf(lattice, visibleCells);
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
    tool(-1, labels.zoomIn, ICONS.zoomIn, '+=', steps <= 0 && span <= NARROWEST_SPAN),
    tool(
      1,
      labels.zoomOut,
      ICONS.zoomOut,
      '-',
      span >= whole || (steps >= 0 && span * ZOOM_FACTOR > WIDEST_SPAN),
    ),
  ];
  return [span, base < whole || across >= WHOLE_UP_TO ? tools : []];
}

/** The three buttons, unless the options fix what they would choose. */
export function useDifficulties(
  game: MazeGame,
  { setup, pausedByHost }: { setup: MazeSetup; pausedByHost: boolean },
  labels: MazeLabels,
): Tool[] {
  const setsSize = optionOfDifficulty(setup) === 'size';
  const fixed =
    setup.grid ||
    setup.contest ||
    setup[optionOfDifficulty(setup)] != null ||
    (setsSize && setup.mask && !setup.difficulty);
  // A start, a goal or a thin outline may not fit every size.
  const unfit = useMemo(
    () =>
      DIFFICULTIES.filter(
        (difficulty) =>
          !fixed &&
          setsSize &&
          (setup.start || setup.goal || setup.mask) &&
          orRefusal(() =>
            generateMaze(optionsFor({ ...setup, difficulty, level: 1 }, '')),
          ) instanceof MazeError,
      ),
    [fixed, setsSize, setup],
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
