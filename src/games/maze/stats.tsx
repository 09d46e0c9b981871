import { translate } from '../../drawing/paint.js';
import { Time } from '../../shell/parts/GameStats.js';
import { Icon, ICONS, Sample } from '../../shell/parts/icons.js';
import type { Screen } from '../../shell/parts/screen.js';
import type { View } from '../../shell/parts/view.js';
import type { Internals } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import type { MazeLabels } from './labels.js';
import { ItemArt } from './pieces.js';
import { hasStarted } from './rules/contest.js';
import type { MazeViewOptions } from './types.js';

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
          neverStops={hasStarted(state)}
          labels={labels}
        />
      ),
      picture: !!timeLimitMs && <Icon path={ICONS.hourglass} />,
      tone: state.warned && status !== 'won' ? 'warning' : undefined,
    },
  ];
}
