'use client';
import { forwardRef, type ReactElement } from 'react';
import { checkTypes } from '../../core/checks.js';
import { isDiagonal } from '../../core/direction.js';
import { refuse } from '../../core/error.js';
import { geometryOf } from '../../core/geometry/index.js';
import { canWait } from '../../core/play/turn.js';
import { checkMazeArtwork } from '../../drawing/artwork.js';
import { cameraFor } from '../../drawing/camera.js';
import { checkPlayer } from '../../shell/Faced.js';
import { sentences } from '../../shell/labels.js';
import { GameRoot } from '../../shell/parts/GameRoot.js';
import type { Screen } from '../../shell/parts/screen.js';
import { assistTools } from '../../shell/parts/tools.js';
import { checkedView, type View } from '../../shell/parts/view.js';
import type { Session } from '../../shell/state/session.js';
import { internalsOf } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import { useSight } from './Fog.js';
import { adviceOf, coverOf, hasLongAdvice, helpRulesOf } from './help.js';
import { checkRuleLabels, mazeLabels, type MazeLabels } from './labels.js';
import { MazeBoard } from './MazeBoard.js';
import { Overview } from './Overview.js';
import { directionOfSwipe, useDrag } from './pointing.js';
import { endingOf, useSolversRoute } from './result.js';
import { isCovered } from './rules/contest.js';
import { cueOf, outlookOf, remarkOf, situationOf } from './speech.js';
import { statsOf } from './stats.js';
import { giveUpTool, useDifficulties } from './tools.js';
import type { MazeGame, MazeProps, MazeViewOptions, MazeViewProps } from './types.js';
import { useMazeOrRefusal } from './useMaze.js';
import { useZoom } from './zoom.js';

/** A player must not study the maze before the clock runs, or after stopping it. */
function mustHide({ state, status, holds, pausedByPlayer }: Session<MazeTypes>): boolean {
  if (state.attempt) return isCovered(state) || status === 'paused';
  return !!state.timeLimitMs && state.status === 'playing' && (holds > 0 || pausedByPlayer);
}

export function checkMazeProps(props: MazeViewOptions): void {
  const { visibleCells } = props;
  checkTypes('boolean', props, 'fog', 'showTrail');
  if (
    visibleCells != null &&
    visibleCells !== 'all' &&
    !(Number.isInteger(visibleCells) && visibleCells >= 3)
  ) {
    refuse('visibleCells', 'a whole number from 3 up, or "all"', visibleCells);
  }
  checkPlayer(props);
  checkRuleLabels(props.labels?.rules);
  checkMazeArtwork(props);
}

/** All that a maze tells its root. */
export function useMazeScreen(
  game: MazeGame,
  view: View<MazeViewOptions, MazeLabels>,
): Screen<MazeTypes> {
  const { props, labels, controls, paint } = view;
  const internals = internalsOf<MazeTypes>(game);
  const { store, session } = internals;
  const { state } = session;
  const { maze } = state;
  const { directions, hasDiagonals } = maze.lattice;
  const geometry = geometryOf(maze.lattice);

  const [span, zoomTools] = useZoom(maze.lattice, props.visibleCells, labels);
  const difficultyTools = useDifficulties(game, session, labels);
  const camera = cameraFor(geometry, span);
  const { corner, dragging, grab } = useDrag(game, camera);
  const sight = useSight(state, props.fog);
  const around = { labels, markers: props.markers ?? [], hasSeen: sight.hasSeen };
  const solversRoute = useSolversRoute(state, labels);
  const remark = remarkOf(state, labels);
  const isHidden = mustHide(session);
  function start(): void {
    game.start();
    game.focus();
  }
  const diagonalsHelp =
    hasDiagonals && (controls.keys === 'arrows' ? labels.cornerKeysHelp : labels.diagonalsHelp);
  // A player who is stuck, or has yet to move, may not know of those keys.
  const needsDiagonals =
    !game.moves || (state.bump?.cause === 'wall' && !isDiagonal(state.bump.direction));

  return {
    game,
    view,
    board: {
      name: labels.maze,
      viewBox: [0, 0, camera.width, camera.height],
      playerIsHigh: geometry.center(state.step.cell)[1] - corner[1] < camera.height / 2,
      picture: (reviewing) =>
        !isHidden && (
          <MazeBoard
            state={state}
            round={session.round}
            store={store}
            showSolution={internals.options.showSolution}
            view={view}
            camera={camera}
            corner={corner}
            dragging={dragging}
            sight={sight}
            reviewing={reviewing}
          />
        ),
      overlay: camera.follows && !isHidden && (
        <Overview state={state} camera={camera} corner={corner} sight={sight} paint={paint} />
      ),
    },
    stats: statsOf(internals, view),
    notices: solversRoute ?? {
      remark,
      advice: !remark && adviceOf(state, view),
      inFull: !remark && hasLongAdvice(state) && 'help',
      keys: needsDiagonals && diagonalsHelp,
    },
    tools: [
      ...(state.attempt ? [giveUpTool(game, labels)] : assistTools(game, labels)),
      ...zoomTools,
      ...difficultyTools,
    ],
    isOneAttempt: !!state.attempt,
    panel: isCovered(state) ? coverOf(state, view, !session.pausedByHost && start) : undefined,
    steering: {
      directions,
      move: (direction, far) => (far ? game.run(direction) : game.move(direction)),
      wait: canWait(maze) ? { label: labels.wait, run: game.wait } : undefined,
      gestures: {
        grab,
        swipe: (heading) => game.run(directionOfSwipe(store.get().state, heading)),
      },
    },
    narration: {
      situation: (now) => situationOf(now.state, labels),
      outlook: () => outlookOf(state, around),
      cueOf: (events, now) => cueOf(events, now.state, around),
    },
    help: {
      rules: helpRulesOf(state, view),
      keys: diagonalsHelp,
      moves: sentences(canWait(maze) && labels.waitHelp, labels.runHelp),
    },
    ending: (result, now) => endingOf(result, now, game, view),
  };
}

function MazeScreen({
  game,
  view,
}: {
  game: MazeGame;
  view: View<MazeViewOptions, MazeLabels>;
}): ReactElement {
  return <GameRoot {...useMazeScreen(game, view)} />;
}

const CheckedMaze = /* @__PURE__ */ checkedView('maze', MazeScreen, mazeLabels, checkMazeProps);

/** Shows and steers a game from `useMaze`. */
export const MazeView = /* @__PURE__ */ forwardRef<HTMLDivElement, MazeViewProps>(
  function MazeView(props, ref) {
    return <CheckedMaze game={props.game} props={props} rootRef={ref} />;
  },
);

/** A maze to play by keys, on-screen arrows, swipes and drags. It needs no props. */
export const Maze = /* @__PURE__ */ forwardRef<HTMLDivElement, MazeProps>(
  function Maze(props, ref) {
    return <CheckedMaze game={useMazeOrRefusal(props)} props={props} rootRef={ref} />;
  },
);
