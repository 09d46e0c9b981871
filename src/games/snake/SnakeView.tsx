'use client';
import { forwardRef, type ReactElement } from 'react';
import { themed, WALL, WALL_WIDTH } from '../../drawing/paint.js';
import { LOSE, STEP, WIN, type Note } from '../../shell/feedback/sound.js';
import type { Cue } from '../../shell/feedback/useFeedback.js';
import { placeText, tellNearest } from '../../shell/feedback/whereabouts.js';
import { sentences } from '../../shell/labels.js';
import { Frame } from '../../shell/parts/Frame.js';
import { bestText, Prompt } from '../../shell/parts/realTime.js';
import { renderView, type View } from '../../shell/parts/renderView.js';
import type { ViewProps } from '../../shell/parts/types.js';
import type { StoreEvent } from '../../shell/state/store.js';
import { insideOf } from '../../shell/state/useGame.js';
import { Body } from './Body.js';
import type { SnakeTypes } from './definition.js';
import { snakeLabels, type SnakeLabels } from './labels.js';
import { scoreOf, type SnakeState } from './rules/index.js';
import type { SnakeGame, SnakeViewProps } from './types.js';

const EAT: Note[] = [[520, 0, 0.1, 990]];
const MARGIN = 0.6;

const foodText = ({ head, food }: SnakeState, labels: SnakeLabels): string =>
  tellNearest(labels.food, head, food, labels) ?? '';

function cueOf(events: StoreEvent<SnakeTypes>[], state: SnakeState, labels: SnakeLabels): Cue {
  const { status } = state;
  if (status === 'solving' || (status === 'won' && state.setup.autoplay)) return {};
  if (status !== 'playing') return { notes: status === 'won' ? WIN : LOSE };
  if (events[0].type !== 'ate')
    return { notes: STEP, say: events[0].type === 'started' && foodText(state, labels) };
  return { notes: EAT, say: `${labels.score(scoreOf(state.length))}\n${foodText(state, labels)}` };
}

function SnakeScreen({
  game,
  view,
}: {
  game: SnakeGame;
  view: View<ViewProps<SnakeLabels>, SnakeLabels>;
}): ReactElement {
  const { labels } = view;
  const { store, session } = insideOf<SnakeTypes>(game);
  const { state } = session;
  const { cols, rows } = state.lattice;

  return (
    <Frame<SnakeTypes>
      game={game}
      view={view}
      name={labels.snake}
      help={[labels.snakeHelp]}
      // The place is left out while the snake runs: it would be stale before it had been read out.
      situation={({ state: { head, length }, status }) =>
        [
          labels.length(length),
          status !== 'playing' && status !== 'solving' && placeText(head, labels),
          status === 'paused' && labels.paused,
        ]
          .filter(Boolean)
          .join('. ')
      }
      outlook={() => sentences(`\n${placeText(state.head, labels)}\n`, foodText(state, labels))}
      cueOf={(events, now) => cueOf(events, now.state, labels)}
      stats={[
        labels.score(game.score),
        labels.length(game.length),
        labels.head(game.head.y + 1, game.head.x + 1),
        bestText(session.bestToBeat, state.cycle ? 0 : game.score, labels),
      ]}
      ending={({ score, length, cause, assisted }, now) => ({
        title: cause ? labels.lost : labels.won,
        lines: [
          cause && (cause === 'wall' ? labels.hitWall : labels.hitSelf),
          labels.score(score),
          labels.length(length),
          assisted ? labels.assisted : bestText(now.bestToBeat, score, labels),
        ],
      })}
      viewBox={[-MARGIN, -MARGIN, cols + 2 * MARGIN, rows + 2 * MARGIN]}
      overlay={
        game.status === 'ready' &&
        !state.setup.autoplay &&
        view.controls.status && <Prompt labels={labels} />
      }
    >
      <path
        d={Array.from({ length: rows }, (_, y) => `M${y & 1} ${y + 0.5}H${cols}`).join('')}
        stroke={themed('floor', '#8881')}
        strokeDasharray={1}
        strokeLinecap="butt"
      />
      <rect
        className="rmk-walls"
        data-part="walls"
        x={-0.12}
        y={-0.12}
        width={cols + 0.24}
        height={rows + 0.24}
        rx={0.3}
        stroke={WALL}
        strokeWidth={WALL_WIDTH}
        strokeDasharray={state.setup.wrap ? '0.2 0.8' : undefined}
      />
      {game.food.map(({ x, y }) => (
        <g
          key={y * cols + x}
          className="rmk-food"
          data-part="food"
          data-x={x}
          data-y={y}
          transform={`translate(${x + 0.5} ${y + 0.5})`}
        >
          <circle cy={0.05} r={0.42} fill={themed('food', '#e5484d')} />
          <path d="M0-.3.16-.5" stroke="#5c9c1f" strokeWidth={0.16} />
        </g>
      ))}
      {/* An inner picture clips the snake where it crosses a wrapping edge. */}
      <svg width={cols} height={rows}>
        <Body state={state} ticker={store.ticker} />
      </svg>
    </Frame>
  );
}

export const renderSnake = renderView('snake', SnakeScreen, snakeLabels);

/** Shows and steers a game from `useSnake`. */
export const SnakeView = forwardRef<HTMLDivElement, SnakeViewProps>(function SnakeView(props, ref) {
  return renderSnake(props.game, props, ref);
});
