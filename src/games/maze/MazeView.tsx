'use client';
import { forwardRef, useState, type ReactElement } from 'react';
import { checkTypes } from '../../core/checks.js';
import { refuse } from '../../core/error.js';
import { distance, type Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { tilesIn } from '../../core/geometry/tiles.js';
import { findCell } from '../../core/grid.js';
import { cameraFor } from '../../drawing/camera.js';
import type { Drag } from '../../shell/input/useGestures.js';
import { Frame } from '../../shell/parts/Frame.js';
import { renderView, type View } from '../../shell/parts/renderView.js';
import { Time } from '../../shell/parts/Time.js';
import { assistTools, runLines } from '../../shell/parts/turnBased.js';
import { insideOf } from '../../shell/state/useGame.js';
import type { MazeTypes } from './definition.js';
import { mazeLabels, type MazeLabels } from './labels.js';
import { MazeBoard } from './MazeBoard.js';
import { Overview } from './Overview.js';
import { directionOfDrag, directionOfSwipe } from './pointing.js';
import { RouteList } from './RouteList.js';
import { cueOf, outlookOf, situationOf } from './speech.js';
import type { MazeGame, MazeViewOptions, MazeViewProps } from './types.js';
import { useSight } from './useSight.js';
import { useDifficulties, useZoom } from './useViewTools.js';

/** A press this near the player drags it: in cells, or in pixels where cells are small. */
const GRAB_CELLS = 0.6;
const GRAB_PX = 16;
const MOST_STEPS_A_DRAG = 64;

function checkProps(props: MazeViewOptions): void {
  const { visibleCells, markers } = props;
  checkTypes('boolean', props, 'fog', 'showTrail');
  if (
    visibleCells != null &&
    visibleCells !== 'all' &&
    !(Number.isInteger(visibleCells) && visibleCells >= 3)
  ) {
    refuse('visibleCells', 'a whole number from 3 up, or "all"', visibleCells);
  }
  if (
    markers != null &&
    !(Array.isArray(markers) && markers.every((marker: { cell?: unknown }) => marker?.cell))
  ) {
    refuse('markers', 'an array of { key, cell, node }', markers);
  }
}

function MazeScreen({
  game,
  view,
}: {
  game: MazeGame;
  view: View<MazeViewOptions, MazeLabels>;
}): ReactElement {
  const { props, labels } = view;
  const inside = insideOf<MazeTypes>(game);
  const { store } = inside;
  const { state, setup, round } = inside.session;
  const { maze } = state;
  const { directions } = maze.lattice;
  const geometry = geometryOf(maze.lattice);
  const markers = props.markers ?? [];

  const [span, zoomTools] = useZoom(maze.lattice, geometry, props.visibleCells, labels);
  const difficultyTools = useDifficulties(game, inside.session, labels);
  const camera = cameraFor(geometry, span);
  const player = geometry.center(state.step.cell);
  // The camera holds still during a drag, so that the player stays under the finger.
  const [dragCamera, setDragCamera] = useState<{ corner: Point; round: number; maze: object }>();
  const dragging = dragCamera?.round === round && dragCamera.maze === maze;
  const corner = dragging ? dragCamera.corner : camera.cornerFor(player);
  const sight = useSight(state, props.fog, tilesIn(geometry, camera.drawnFrom(corner)));
  const isVisible = (cell: number): boolean => cell >= 0 && sight.hasSeen(cell);

  function grab([x, y]: Point, pixel: number): Drag | undefined {
    if (!(distance([x + corner[0], y + corner[1]], player) < Math.max(GRAB_CELLS, GRAB_PX * pixel)))
      return;
    setDragCamera({ corner, round, maze });
    const inView = (value: number, size: number): number => Math.max(0, Math.min(size, value));
    return (point) => {
      if (!point) return setDragCamera(undefined);
      const target: Point = [
        corner[0] + inView(point[0], camera.width),
        corner[1] + inView(point[1], camera.height),
      ];
      store.batch(() => {
        for (
          let left = MOST_STEPS_A_DRAG, way;
          left-- &&
          store.get().round === round &&
          (way = directionOfDrag(store.get().state, target));
        ) {
          game.move(way);
        }
      });
    };
  }

  return (
    <Frame<MazeTypes>
      game={game}
      view={view}
      name={labels.maze}
      help={[labels.mazeHelp, maze.lattice.hasDiagonals && labels.diagonalsHelp, labels.runHelp]}
      situation={(now) => situationOf(now.state, labels)}
      outlook={() =>
        outlookOf(
          state,
          markers.filter(({ cell }) => isVisible(findCell(maze, cell))),
          labels,
        )
      }
      cueOf={(events, now) => cueOf(events, now.state, markers, labels)}
      stats={[
        setup.levels && labels.level(game.level),
        labels.moves(game.moves),
        <Time key="time" status={game.status} elapsedMs={store.elapsedMs} labels={labels} />,
        state.hint === -1 && labels.noRoute,
      ]}
      tools={[...assistTools(game, labels), ...difficultyTools, ...zoomTools]}
      ending={(result, now) => ({
        title: labels.won,
        lines: [
          labels.movesOfFewest(result.moves, result.optimalMoves),
          ...runLines(result, now.best, (moves) => moves >= result.optimalMoves, labels),
        ],
        extra: <RouteList state={now.state} labels={labels} />,
        // A new game would go back to the first level.
        replays: result.level > 1,
        choices: setup.levels ? [[labels.nextLevel, game.nextLevel]] : [],
      })}
      directions={directions}
      run={game.run}
      gestures={{
        grab,
        swipe: (heading) => game.run(directionOfSwipe(store.get().state, heading)),
      }}
      viewBox={[0, 0, camera.width, camera.height]}
      overlay={
        camera.follows && (
          <Overview
            geometry={geometry}
            camera={camera}
            corner={corner}
            player={player}
            goals={maze.goals.filter(isVisible).map(geometry.center)}
          />
        )
      }
    >
      <MazeBoard
        inside={inside}
        props={props}
        camera={camera}
        corner={corner}
        dragging={dragging}
        sight={sight}
      />
    </Frame>
  );
}

export const renderMaze = renderView('maze', MazeScreen, mazeLabels, checkProps);

/** Shows and steers a game from `useMaze`. */
export const MazeView = forwardRef<HTMLDivElement, MazeViewProps>(function MazeView(props, ref) {
  return renderMaze(props.game, props, ref);
});
