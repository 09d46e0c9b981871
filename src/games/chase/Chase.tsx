'use client';
import { forwardRef, memo, type ReactElement } from 'react';
import type { Board } from '../../core/board.js';
import { refuse } from '../../core/error.js';
import { LOOK } from '../../core/geometry/look.js';
import { ArenaWalls } from '../../drawing/ArenaWalls.js';
import { asArtwork, checkArtwork } from '../../drawing/artwork.js';
import { themed, type Paint } from '../../drawing/paint.js';
import { checkPlayer } from '../../shell/Faced.js';
import { sentences } from '../../shell/labels.js';
import { GameRoot } from '../../shell/parts/GameRoot.js';
import { bestText } from '../../shell/parts/GameStats.js';
import { Sample } from '../../shell/parts/icons.js';
import { scoreFigure } from '../../shell/parts/result.js';
import { checkedView, type View } from '../../shell/parts/view.js';
import { internalsOf } from '../../shell/state/useGame.js';
import { Actors } from './Actors.js';
import type { ChaseTypes } from './definition.js';
import { chaseLabels, type ChaseLabels } from './labels.js';
import { Pellets } from './Pellets.js';
import { cueOf, outlookOf, standingOf } from './speech.js';
import { MonsterSprite, PlayerSprite } from './sprites.js';
import type { ChaseGame, ChaseProps, ChaseViewOptions, ChaseViewProps } from './types.js';
import { useChaseOrRefusal } from './useChase.js';

/** With no theme, thin walls are bolder than a maze's, to stand out from the pellets. */
const PLAIN_WALL_WIDTH = 0.22;

const AllWalls = memo(function AllWalls({
  maze,
  paint,
}: {
  maze: Board;
  paint: Paint;
}): ReactElement {
  const bold =
    paint.background || maze.solid
      ? paint
      : { ...paint, wallWidth: themed('wall-width', PLAIN_WALL_WIDTH) };
  return <ArenaWalls board={maze} paint={bold} />;
});

/** A corridor that runs out through the edge. */
const TUNNEL = (
  <path
    d="M-.4-.45v.17h.8M-.4.45V.28h.8M-.2 0h.55m-.14-.12L.35 0 .21.12"
    fill="none"
    stroke="currentColor"
    strokeWidth={0.07}
  />
);

function checkProps(props: ChaseViewOptions): void {
  const { monsterMarkers } = props;
  checkPlayer(props);
  if (monsterMarkers != null && !Array.isArray(monsterMarkers))
    refuse('monsterMarkers', 'an array of artwork', monsterMarkers);
  checkArtwork('monsterMarkers', monsterMarkers);
}

function ChaseScreen({
  game,
  view,
}: {
  game: ChaseGame;
  view: View<ChaseViewOptions, ChaseLabels>;
}): ReactElement {
  const { labels, paint } = view;
  const { store, session } = internalsOf<ChaseTypes>(game);
  const { state } = session;
  const { maze } = state;
  const arcade = state.setup.mode === 'arcade';
  const { margin } = LOOK;
  // The place is left out while the player runs: it would be stale before it had been read out.
  const situation = (now: typeof session): string =>
    sentences(
      (now.status !== 'playing' ||
        now.state.player.movedAt < now.state.tick ||
        !now.state.wanted) &&
        standingOf(now.state, labels),
      now.status === 'paused' && labels.paused,
      labels.score(now.state.score),
    );

  return (
    <GameRoot<ChaseTypes>
      game={game}
      view={{ ...view, props: { ...view.props, sound: view.props.sound ?? true } }}
      help={{
        rules: [
          {
            picture: asArtwork(view.props.monsterMarkers?.[0]) ?? (
              <MonsterSprite number={0} color={paint.monsters[0]} heading="down" scared={false} />
            ),
            text: labels.chaseHelp,
          },
          state.powers.length > 0 && {
            picture: <circle r={0.3} fill={paint.pellet} />,
            text: labels.arcadeHelp,
          },
          state.hasTunnels && { picture: TUNNEL, text: labels.tunnelRule },
        ],
      }}
      narration={{
        situation,
        outlook: () => outlookOf(state, labels),
        cueOf: (events, now) => cueOf(events, now.state, labels),
      }}
      stats={[
        { text: labels.score(game.score) },
        {
          text: labels.pelletsLeft(game.pelletsLeft),
          picture: (
            <Sample cells={0.6}>
              <circle r={0.2} fill={paint.pellet} />
            </Sample>
          ),
        },
        arcade && {
          text: labels.lives(game.lives),
          picture: (
            <Sample>
              <PlayerSprite jaw={1} color={paint.player} />
            </Sample>
          ),
        },
        arcade && { text: labels.level(game.level) },
        { text: bestText(session.bestToBeat, game.score, labels) },
      ]}
      ending={({ score }, now) => ({
        title: now.status === 'won' ? labels.won : labels.lost,
        figures: [scoreFigure(score, now, labels)],
        lines: [arcade && labels.level(now.state.level)],
      })}
      notices={{
        remark:
          !state.wanted &&
          `${state.level > 1 ? `${labels.level(state.level)}\n` : ''}${labels.ready}`,
        advice: game.status === 'ready' && labels.chaseHelp,
      }}
      board={{
        name: labels.chase,
        playerIsHigh: state.player.position.y <= game.grid.rows / 2,
        viewBox: [-margin, -margin, game.grid.cols + 2 * margin, game.grid.rows + 2 * margin],
        picture: () => (
          <>
            <AllWalls maze={maze} paint={paint} />
            <Pellets state={state} color={paint.pellet} />
            <Actors state={state} ticker={store.ticker} view={view} />
          </>
        ),
      }}
    />
  );
}

const CheckedChase = /* @__PURE__ */ checkedView('chase', ChaseScreen, chaseLabels, checkProps);

/** Shows and steers a game from `useChase`. */
export const ChaseView = /* @__PURE__ */ forwardRef<HTMLDivElement, ChaseViewProps>(
  function ChaseView(props, ref) {
    return <CheckedChase game={props.game} props={props} rootRef={ref} />;
  },
);

/** Eat every pellet on a random map or your own, and keep away from the monsters. It needs no props. */
export const Chase = /* @__PURE__ */ forwardRef<HTMLDivElement, ChaseProps>(
  function Chase(props, ref) {
    return <CheckedChase game={useChaseOrRefusal(props)} props={props} rootRef={ref} />;
  },
);
