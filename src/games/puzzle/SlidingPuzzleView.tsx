'use client';
import { forwardRef, useEffect, useState, type ReactElement } from 'react';
import { checkTypes } from '../../core/checks.js';
import { PLAIN_DIRECTIONS } from '../../core/direction.js';
import { describe, MazeError } from '../../core/error.js';
import { BUMP, STEP, WIN } from '../../shell/feedback/sound.js';
import type { Cue } from '../../shell/feedback/useFeedback.js';
import { placeText } from '../../shell/feedback/whereabouts.js';
import type { Tool } from '../../shell/input/tool.js';
import { sentences } from '../../shell/labels.js';
import { Frame } from '../../shell/parts/Frame.js';
import { useErrorReport } from '../../shell/parts/Refusal.js';
import { renderView, type View } from '../../shell/parts/renderView.js';
import { Time } from '../../shell/parts/Time.js';
import { assistTools, runLines } from '../../shell/parts/turnBased.js';
import type { StoreEvent } from '../../shell/state/store.js';
import { insideOf } from '../../shell/state/useGame.js';
import type { PuzzleTypes } from './definition.js';
import { puzzleLabels, type SlidingPuzzleLabels } from './labels.js';
import { PuzzleBoard } from './PuzzleBoard.js';
import { tilePushed, type PuzzleState } from './rules/index.js';
import { mayBeSolvedIn } from './solver/solvePuzzle.js';
import type {
  SlidingPuzzleGame,
  SlidingPuzzleViewOptions,
  SlidingPuzzleViewProps,
} from './types.js';

const EYE = 'M3 12q9-13 18 0-9 13-18 0M12 9.5a2.5 2.5 0 1 0 .01 0';

function situationOf(state: PuzzleState, labels: SlidingPuzzleLabels): string {
  if (!state.started) return labels.pressStart;
  const beside = PLAIN_DIRECTIONS.map((direction) => ({
    tile: tilePushed(state, direction) ?? 0,
    direction,
  }));
  return labels.blank(
    placeText(state.lattice.cellAt(state.tiles.indexOf(0)), labels),
    beside.filter(({ tile }) => tile),
  );
}

function cueOf(
  events: StoreEvent<PuzzleTypes>[],
  state: PuzzleState,
  labels: SlidingPuzzleLabels,
): Cue {
  const last = events.at(-1)!;
  const slid = sentences(
    ...events.map(
      (event) =>
        (event.type === 'moved' || event.type === 'undone') &&
        labels.slid(event.tile, event.direction),
    ),
  );
  if (last.type === 'hinted') return { say: labels.nextSlide(last.tile, last.direction) };
  if (last.type === 'solving') return { say: labels.solving };
  if (last.type === 'bumped')
    return { say: labels.cannotSlide, brief: labels.cannotSlide, notes: BUMP };
  // The solver's win is silent: it makes no 'moved' event.
  return {
    say: sentences(slid, situationOf(state, labels)),
    brief: slid,
    notes: !!slid && (last.type === 'ended' ? WIN : STEP),
  };
}

/** Whether a picture has loaded, or the reason why it will not. */
function useImage(url: string | undefined): boolean | MazeError {
  const [settled, setSettled] = useState<{ url: string; outcome: true | MazeError }>();
  useEffect(() => {
    if (!url) return;
    const image = new Image();
    image.onload = () => setSettled({ url, outcome: true });
    image.onerror = () =>
      setSettled({
        url,
        outcome: new MazeError(
          'invalid-image',
          `image ${describe(url)} could not be loaded as a picture.`,
        ),
      });
    image.src = url;
    return () => void (image.onload = image.onerror = null);
  }, [url]);
  return !url || (settled?.url === url && settled.outcome);
}

function PuzzleScreen({
  game,
  view,
}: {
  game: SlidingPuzzleGame;
  view: View<SlidingPuzzleViewOptions, SlidingPuzzleLabels>;
}): ReactElement {
  const { props, labels } = view;
  const { store, session } = insideOf<PuzzleTypes>(game);
  const { state } = session;
  const { cols, rows } = state.lattice;
  const loaded = useImage(props.image);
  useErrorReport(loaded instanceof MazeError ? loaded : null, props);
  // A peek ends with the next move.
  const [peekedAt, setPeekedAt] = useState<{ tiles: object; round: number }>();
  const peeking = peekedAt?.tiles === state.tiles && peekedAt.round === session.round;
  const bare = props.controls === false;
  const rowTexts = Array.from({ length: rows }, (_, y) =>
    labels.tileRow(y + 1, state.tiles.slice(y * cols, (y + 1) * cols)),
  );

  const tools: Tool[] = [
    ...assistTools(game, labels).map((tool) =>
      state.started ? tool : { ...tool, disabled: true },
    ),
    {
      action: 'peek',
      label: labels.peek,
      icon: EYE,
      keys: 'p',
      pressed: peeking,
      disabled: loaded !== true,
      run: () => setPeekedAt(peeking ? undefined : { tiles: state.tiles, round: session.round }),
    },
  ];
  if (!state.started) tools.push({ label: labels.start, keys: ' ', run: game.start });

  return (
    <Frame<PuzzleTypes>
      game={game}
      view={view}
      name={labels.puzzle}
      help={[labels.puzzleHelp]}
      situation={(now) => situationOf(now.state, labels)}
      outlook={() => sentences(...rowTexts)}
      cueOf={(events, now) => cueOf(events, now.state, labels)}
      stats={[
        labels.moves(game.moves),
        <Time key="time" status={game.status} elapsedMs={store.elapsedMs} labels={labels} />,
        !state.plan && (state.hinting || state.status === 'solving') && labels.thinking,
      ]}
      tools={tools}
      ending={(result, now) => ({
        title: labels.won,
        lines: [
          labels.moves(result.moves),
          ...runLines(
            result,
            now.best,
            (moves) => moves >= result.moves || mayBeSolvedIn(moves, now.state.shuffle, cols),
            labels,
          ),
        ],
      })}
      viewBox={[0, 0, cols, rows]}
      overlay={
        <>
          {!state.started && !bare && game.status === 'ready' && (
            <button
              type="button"
              className="rmk-button rmk-choice rmk-start"
              onClick={({ currentTarget }) => {
                currentTarget
                  .parentElement!.querySelector<HTMLElement>('.rmk-board')!
                  .focus({ preventScroll: true });
                game.start();
              }}
            >
              {labels.start}
            </button>
          )}
          <ul className="rmk-live">
            {rowTexts.map((text, y) => (
              <li key={y}>{text}</li>
            ))}
          </ul>
        </>
      }
    >
      <PuzzleBoard
        state={state}
        image={props.image}
        peeking={peeking}
        face={loaded !== true ? 'numbers' : props.showNumbers ? 'both' : 'picture'}
        onPress={bare ? undefined : game.slide}
      />
    </Frame>
  );
}

export const renderPuzzle = renderView('puzzle', PuzzleScreen, puzzleLabels, (props) => {
  checkTypes('string', props, 'image');
  checkTypes('boolean', props, 'showNumbers');
});

/** Shows and steers a game from `useSlidingPuzzle`. */
export const SlidingPuzzleView = forwardRef<HTMLDivElement, SlidingPuzzleViewProps>(
  function SlidingPuzzleView(props, ref) {
    return renderPuzzle(props.game, props, ref);
  },
);
