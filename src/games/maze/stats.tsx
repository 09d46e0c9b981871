import type { ReactElement, ReactNode } from 'react';
import { Icon } from '../../shell/parts/icons.js';
import type { View } from '../../shell/parts/renderView.js';
import type { Screen } from '../../shell/parts/screen.js';
import { Time } from '../../shell/parts/Time.js';
import type { Inside } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import { ItemArt } from './Items.js';
import type { MazeLabels } from './labels.js';
import type { MazeViewOptions } from './types.js';

const HOURGLASS = 'M7 3h10M7 21h10M8 3c0 7 8 11 8 18M16 3c0 7-8 11-8 18';

/** Those that are still to be found are faint. */
const icons = (
  items: readonly { door?: number; isHeld: boolean }[],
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
    {items.map(({ door, isHeld }, at) => (
      <g key={at} transform={`translate(${at})`} opacity={isHeld ? 1 : 0.3}>
        <ItemArt door={door} coinMarker={coinMarker} />
      </g>
    ))}
  </svg>
);

export function statsOf(
  { store, session: { state, setup, status } }: Inside<MazeTypes>,
  { props, labels }: View<MazeViewOptions, MazeLabels>,
): Screen<MazeTypes>['stats'] {
  const { maze, step, timeLimitMs } = state;
  const items = (maze.items ?? []).map(({ door }, at) => ({
    door,
    isHeld: !!(step.held & (1 << at)),
  }));
  const [coins, keys] = [true, false].map((isCoin) =>
    items.filter(({ door }) => (door === undefined) === isCoin),
  );
  const heldOf = (some: typeof items): number => some.filter(({ isHeld }) => isHeld).length;
  return [
    setup.levels && { text: labels.level(state.level) },
    { text: labels.moves(step.moves) },
    {
      text: (
        <Time status={status} elapsedMs={store.elapsedMs} limitMs={timeLimitMs} labels={labels} />
      ),
      icons: !!timeLimitMs && <Icon path={HOURGLASS} />,
      tone: state.warned && status !== 'won' ? 'warning' : undefined,
    },
    coins.length > 0 && {
      text: labels.coins(heldOf(coins), coins.length),
      icons: icons([{ isHeld: true }], props.coinMarker),
    },
    keys.length > 0 && { text: labels.keys(heldOf(keys), keys.length), icons: icons(keys, null) },
  ];
}
