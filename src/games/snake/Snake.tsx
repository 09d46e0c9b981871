'use client';
import { forwardRef, useEffect, useRef, type ReactElement } from 'react';
import { openPassages } from '../../core/board.js';
import { STEP_X, STEP_Y } from '../../core/direction.js';
import { asArtwork, checkArtwork } from '../../drawing/artwork.js';
import { Crash } from '../../drawing/sprites.js';
import { themed, translate } from '../../drawing/paint.js';
import { LOSE, STEP, WIN, type Note } from '../../shell/feedback/sound.js';
import type { Cue } from '../../shell/feedback/useFeedback.js';
import { placeText, tellNearest } from '../../shell/feedback/whereabouts.js';
import { sentences } from '../../shell/labels.js';
import { whileOffScreen } from '../../shell/listeners.js';
import { GameRoot } from '../../shell/parts/GameRoot.js';
import { bestText } from '../../shell/parts/GameStats.js';
import { scoreFigure } from '../../shell/parts/result.js';
import { checkedView, type View } from '../../shell/parts/view.js';
import { holdTime } from '../../shell/state/actions.js';
import type { StoreEvent } from '../../shell/state/store.js';
import { internalsOf } from '../../shell/state/useGame.js';
import { Body } from './Body.js';
import type { SnakeTypes } from './definition.js';
import { Field, WalledField } from './Field.js';
import { snakeLabels, type SnakeLabels } from './labels.js';
import { scoreOf, segment, type SnakeState } from './rules/index.js';
import type { SnakeGame, SnakeProps, SnakeViewOptions, SnakeViewProps } from './types.js';
import { useSnakeOrRefusal } from './useSnake.js';

const EAT: Note[] = [[520, 0, 0.1, 990]];
const MARGIN = 0.6;

const foodText = ({ head, food }: SnakeState, labels: SnakeLabels): string =>
  tellNearest(labels.food, head, food, labels) ?? '';

/** The head's place, and among walls the ways that are open from it. */
function headText(state: SnakeState, labels: SnakeLabels): string {
  const place = placeText(state.head, labels);
  if (!state.board) return place;
  const neck = segment(state, 1);
  const ways = openPassages(state.board, segment(state, 0)).filter(({ to }) => to !== neck);
  return labels.standing(
    place,
    ways.map(({ direction }) => direction),
  );
}

function cueOf(events: StoreEvent<SnakeTypes>[], state: SnakeState, labels: SnakeLabels): Cue {
  const { status } = state;
  if (status === 'solving' || (status === 'won' && state.setup.autoplay)) return {};
  if (status !== 'playing') return { notes: status === 'won' ? WIN : LOSE };
  if (events[0].type !== 'ate')
    return { notes: STEP, say: events[0].type === 'started' && foodText(state, labels) };
  return { notes: EAT, say: `${labels.score(scoreOf(state.length))}\n${foodText(state, labels)}` };
}

const APPLE = (
  <>
    <path
      d="M0-.26C.34-.5.56-.1.4.22.28.48.1.46 0 .42-.1.46-.28.48-.4.22-.56-.1-.34-.5 0-.26"
      fill={themed('food', '#e5484d')}
    />
    <path d="M0-.28Q.03-.56.3-.54.28-.3 0-.28" fill="#5c9c1f" />
    <path d="M-.26-.02q.01-.12.1-.15" fill="none" stroke="#fff9" strokeWidth={0.07} />
  </>
);

/** A snake that leaves by one edge and comes in by the other. */
const Wrapping = ({ color }: { color: string }): ReactElement => (
  <g fill="none">
    <path
      d="M-.46-.4v.8M.46-.4v.8"
      stroke="currentColor"
      strokeWidth={0.05}
      strokeDasharray=".08 .12"
    />
    <path d="M.12.2V0h.3M-.42 0h.2" stroke={color} strokeWidth={0.2} />
  </g>
);

function SnakeScreen({
  game,
  view,
}: {
  game: SnakeGame;
  view: View<SnakeViewOptions, SnakeLabels>;
}): ReactElement {
  const { props, labels, paint } = view;
  const { store, session } = internalsOf<SnakeTypes>(game);
  const { state } = session;
  const { cols, rows } = state.lattice;
  const food = asArtwork(props.foodMarker) ?? APPLE;
  const aim = state.board ? labels.growTo(state.winningLength) : labels.snakeHelp;
  const awaitsStart = game.status === 'ready' && !state.setup.autoplay;
  const fieldRef = useRef<SVGSVGElement>(null);
  // The autopilot waits while it is scrolled away. A board that the host has not placed has no field.
  const playsItself = game.status === 'solving';
  useEffect(() => {
    const picture = playsItself && fieldRef.current?.ownerSVGElement;
    if (picture) return whileOffScreen(picture, () => holdTime(store));
  }, [store, playsItself]);

  return (
    <GameRoot<SnakeTypes>
      game={game}
      view={view}
      help={{
        rules: [
          { picture: food, text: aim },
          state.setup.wrap && { picture: <Wrapping color={paint.snake} />, text: labels.wrapRule },
        ],
      }}
      narration={{
        // The place is left out while the snake runs: it would be stale before it had been read out.
        situation: ({ state: { head, length }, status }) =>
          [
            labels.length(length),
            status !== 'playing' && status !== 'solving' && placeText(head, labels),
            status === 'paused' && labels.paused,
          ]
            .filter(Boolean)
            .join('. '),
        outlook: () => sentences(`\n${headText(state, labels)}\n`, foodText(state, labels)),
        cueOf: (events, now) => cueOf(events, now.state, labels),
      }}
      stats={[
        { text: labels.score(game.score) },
        { text: bestText(session.bestToBeat, state.cycle ? 0 : game.score, labels) },
        { text: labels.length(game.length) },
        { text: labels.head(game.head.y + 1, game.head.x + 1), tone: 'quiet' },
      ]}
      ending={({ score, length, cause, assisted }, now) => ({
        title: cause ? labels.lost : labels.won,
        figures: [assisted ? { text: labels.score(score) } : scoreFigure(score, now, labels)],
        lines: [
          cause && (cause === 'wall' ? labels.hitWall : labels.hitSelf),
          labels.length(length),
          assisted && labels.assisted,
        ],
      })}
      notices={awaitsStart ? { remark: labels.ready, advice: aim } : {}}
      board={{
        name: labels.snake,
        playerIsHigh: game.head.y <= rows / 2,
        viewBox: [-MARGIN, -MARGIN, cols + 2 * MARGIN, rows + 2 * MARGIN],
        picture: () => (
          <>
            {state.board ? (
              <WalledField board={state.board} paint={paint} />
            ) : (
              <Field cols={cols} rows={rows} wraps={!!state.setup.wrap} paint={paint} />
            )}
            {game.food.map(({ x, y }) => (
              <g
                key={y * cols + x}
                className="rmk-food"
                data-part="food"
                data-x={x}
                data-y={y}
                transform={translate([x + 0.5, y + 0.5])}
                fill="currentColor"
              >
                {food}
              </g>
            ))}
            {/* An inner picture clips the snake where it crosses a wrapping edge. */}
            <svg
              ref={fieldRef}
              width={cols}
              height={rows}
              overflow={state.setup.wrap ? undefined : 'visible'}
            >
              <Body state={state} ticker={store.ticker} color={paint.snake} />
            </svg>
            {state.cause && (
              <Crash
                at={[
                  game.head.x + 0.5 + 0.9 * STEP_X[state.heading],
                  game.head.y + 0.5 + 0.9 * STEP_Y[state.heading],
                ]}
              />
            )}
          </>
        ),
      }}
    />
  );
}

const CheckedSnake = /* @__PURE__ */ checkedView('snake', SnakeScreen, snakeLabels, (props) =>
  checkArtwork('foodMarker', props.foodMarker),
);

/** Shows and steers a game from `useSnake`. */
export const SnakeView = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeViewProps>(
  function SnakeView(props, ref) {
    return <CheckedSnake game={props.game} props={props} rootRef={ref} />;
  },
);

/** The classic: eat, grow, and do not crash. It needs no props. */
export const Snake = /* @__PURE__ */ forwardRef<HTMLDivElement, SnakeProps>(
  function Snake(props, ref) {
    return <CheckedSnake game={useSnakeOrRefusal(props)} props={props} rootRef={ref} />;
  },
);
