'use client';
import { forwardRef, memo, type ReactElement } from 'react';
import { openDirections, type Board } from '../../core/board.js';
import { geometryOf } from '../../core/geometry/index.js';
import { LOOK } from '../../core/geometry/look.js';
import { tilesIn, wholeBox } from '../../core/geometry/tiles.js';
import { Walls } from '../../drawing/Walls.js';
import type { Cue } from '../../shell/feedback/useFeedback.js';
import { placeText, tellNearest } from '../../shell/feedback/whereabouts.js';
import { sentences } from '../../shell/labels.js';
import { Frame } from '../../shell/parts/Frame.js';
import { bestText, Prompt } from '../../shell/parts/realTime.js';
import { renderView, type View } from '../../shell/parts/renderView.js';
import type { ViewProps } from '../../shell/parts/types.js';
import type { StoreEvent } from '../../shell/state/store.js';
import { insideOf } from '../../shell/state/useGame.js';
import { Actors } from './Actors.js';
import type { ChaseTypes } from './definition.js';
import { chaseLabels, type ChaseLabels } from './labels.js';
import { Pellets } from './Pellets.js';
import type { ChaseState } from './rules/index.js';
import { SOUNDS } from './sounds.js';
import type { ChaseGame, ChaseViewProps } from './types.js';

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

const AllWalls = memo(function AllWalls({ maze }: { maze: Board }): ReactElement {
  const geometry = geometryOf(maze.lattice);
  return <Walls board={maze} tiles={tilesIn(geometry, wholeBox(geometry))} />;
});

function ChaseScreen({
  game,
  view,
}: {
  game: ChaseGame;
  view: View<ViewProps<ChaseLabels>, ChaseLabels>;
}): ReactElement {
  const { labels } = view;
  const { store, session } = insideOf<ChaseTypes>(game);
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
    <Frame<ChaseTypes>
      game={game}
      view={view}
      name={labels.chase}
      help={[labels.chaseHelp, arcade && labels.arcadeHelp]}
      situation={situation}
      outlook={() => outlookOf(state, labels)}
      cueOf={(events, now) => cueOf(events, now.state, labels)}
      soundByDefault
      stats={[
        labels.score(game.score),
        labels.pelletsLeft(game.pelletsLeft),
        arcade && labels.lives(game.lives),
        arcade && labels.level(game.level),
        session.bestToBeat && bestText(session.bestToBeat, game.score, labels),
      ]}
      ending={({ score }, now) => ({
        title: now.status === 'won' ? labels.won : labels.lost,
        lines: [
          labels.score(score),
          arcade && labels.level(now.state.level),
          bestText(now.bestToBeat, score, labels),
        ],
      })}
      viewBox={[-margin, -margin, game.grid.cols + 2 * margin, game.grid.rows + 2 * margin]}
      overlay={
        !state.wanted &&
        !game.result &&
        game.status !== 'paused' &&
        view.controls.status && <Prompt labels={labels} />
      }
    >
      <AllWalls maze={maze} />
      <Pellets state={state} />
      <Actors state={state} ticker={store.ticker} />
    </Frame>
  );
}

export const renderChase = renderView('chase', ChaseScreen, chaseLabels);

/** Shows and steers a game from `useChase`. */
export const ChaseView = forwardRef<HTMLDivElement, ChaseViewProps>(function ChaseView(props, ref) {
  return renderChase(props.game, props, ref);
});
