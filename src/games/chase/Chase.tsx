'use client';
import { forwardRef, memo, type ReactElement } from 'react';
import { openDirections, type Board } from '../../core/board.js';
import { refuse } from '../../core/error.js';
import { geometryOf } from '../../core/geometry/index.js';
import { LOOK } from '../../core/geometry/look.js';
import { tilesIn, wholeBox } from '../../core/geometry/tiles.js';
import { asArtwork, checkArtwork } from '../../drawing/artwork.js';
import { themed, type Paint } from '../../drawing/paint.js';
import { Walls } from '../../drawing/Walls.js';
import { checkPlayer } from '../../shell/Faced.js';
import type { Cue } from '../../shell/feedback/useFeedback.js';
import { placeText, tellNearest } from '../../shell/feedback/whereabouts.js';
import { sentences } from '../../shell/labels.js';
import { GameRoot } from '../../shell/parts/GameRoot.js';
import { bestText } from '../../shell/parts/GameStats.js';
import { Sample } from '../../shell/parts/icons.js';
import { scoreFigure } from '../../shell/parts/result.js';
import { checkedView, type View } from '../../shell/parts/view.js';
import type { StoreEvent } from '../../shell/state/store.js';
import { internalsOf } from '../../shell/state/useGame.js';
import { Actors } from './Actors.js';
import type { ChaseTypes } from './definition.js';
import { chaseLabels, type ChaseLabels } from './labels.js';
import { Pellets } from './Pellets.js';
import type { ChaseState } from './rules/index.js';
import { SOUNDS } from './sounds.js';
import { MonsterSprite, PlayerSprite } from './sprites.js';
import type { ChaseGame, ChaseProps, ChaseViewOptions, ChaseViewProps } from './types.js';
import { useChaseOrRefusal } from './useChase.js';

const standingOf = ({ maze, player }: ChaseState, labels: ChaseLabels): string =>
  labels.standing(placeText(player.position, labels), openDirections(maze, player.cell));

function cueOf(events: StoreEvent<ChaseTypes>[], state: ChaseState, labels: ChaseLabels): Cue {
  const had = (type: string): boolean => events.some((event) => event.type === type);
  return {
    notes: SOUNDS.find(([type]) => had(type))?.[1],
    say: sentences(
      had('caught') && `${labels.caught} ${labels.lives(state.lives)}`,
      had('cleared') && labels.level(state.level),
      had('powered') && labels.powered,
      had('ate-monster') && labels.ateMonster,
      had('blocked') && standingOf(state, labels),
    ),
  };
}

function outlookOf({ maze, player, monsters, pellets }: ChaseState, labels: ChaseLabels): string {
  const food = [...pellets.keys()].filter((cell) => pellets[cell]).map(maze.lattice.cellAt);
  return sentences(
    tellNearest(
      labels.monster,
      player.position,
      monsters.map(({ position }) => position),
      labels,
    ),
    tellNearest(labels.pellet, player.position, food, labels),
  );
}

/** With no theme, walls are bolder than a maze's, to stand out from the pellets. */
const PLAIN_WALL_WIDTH = 0.22;

const AllWalls = memo(function AllWalls({
  maze,
  paint,
}: {
  maze: Board;
  paint: Paint;
}): ReactElement {
  const geometry = geometryOf(maze.lattice);
  const bold = paint.background
    ? paint
    : { ...paint, wallWidth: themed('wall-width', PLAIN_WALL_WIDTH) };
  return <Walls board={maze} tiles={tilesIn(geometry, wholeBox(geometry))} paint={bold} />;
});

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
          arcade && { picture: <circle r={0.3} fill={paint.pellet} />, text: labels.arcadeHelp },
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

const CheckedChase = checkedView('chase', ChaseScreen, chaseLabels, checkProps);

/** Shows and steers a game from `useChase`. */
export const ChaseView = /* @__PURE__ */ forwardRef<HTMLDivElement, ChaseViewProps>(
  function ChaseView(props, ref) {
    return <CheckedChase game={props.game} props={props} rootRef={ref} />;
  },
);

/** Eat every pellet on a random map, and keep away from the monsters. It needs no props. */
export const Chase = /* @__PURE__ */ forwardRef<HTMLDivElement, ChaseProps>(
  function Chase(props, ref) {
    return <CheckedChase game={useChaseOrRefusal(props)} props={props} rootRef={ref} />;
  },
);
