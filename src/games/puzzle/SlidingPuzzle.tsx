'use client';
import { forwardRef, type ReactElement } from 'react';
import { checkTypes } from '../../core/checks.js';
import { PLAIN_DIRECTIONS } from '../../core/direction.js';
import { MazeError } from '../../core/error.js';
import { BUMP, STEP, WIN } from '../../shell/feedback/sound.js';
import type { Cue } from '../../shell/feedback/useFeedback.js';
import { placeText } from '../../shell/feedback/whereabouts.js';
import { useBeforePaint, useLatest, useRoundState, useSwitch } from '../../shell/hooks.js';
import type { Tool } from '../../shell/input/controls.js';
import { keepsOlder, sentences } from '../../shell/labels.js';
import { GameRoot } from '../../shell/parts/GameRoot.js';
import { Time } from '../../shell/parts/GameStats.js';
import { runEnding } from '../../shell/parts/result.js';
import { assistTools } from '../../shell/parts/tools.js';
import { checkedView, useErrorReport, type View } from '../../shell/parts/view.js';
import type { StoreEvent } from '../../shell/state/store.js';
import { internalsOf } from '../../shell/state/useGame.js';
import type { PuzzleTypes } from './definition.js';
import { puzzleLabels, type SlidingPuzzleLabels } from './labels.js';
import { PuzzleBoard } from './PuzzleBoard.js';
import { tilePushed, type PuzzleState } from './rules/index.js';
import { mayBeSolvedIn } from './solver/findSolution.js';
import type {
  SlidingPuzzleGame,
  SlidingPuzzleProps,
  SlidingPuzzleViewOptions,
  SlidingPuzzleViewProps,
} from './types.js';
import { useImage } from './useImage.js';
import { useSlidingPuzzleOrRefusal } from './useSlidingPuzzle.js';

const EYE = 'M3 12q9-13 18 0-9 13-18 0M12 9.5a2.5 2.5 0 1 0 .01 0';
const HASH = 'M10 4 8 20M16 4l-2 16M5 9h15M4 15h15';

/** Three tiles and the blank. */
const TilesSample = ({ color }: { color: string }): ReactElement => (
  <path d="M-.42-.42h.38v.38h-.38zM.04-.42h.38v.38H.04zM-.42.04h.38v.38h-.38z" fill={color} />
);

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

function PuzzleScreen({
  game,
  view,
}: {
  game: SlidingPuzzleGame;
  view: View<SlidingPuzzleViewOptions, SlidingPuzzleLabels>;
}): ReactElement {
  const { props, labels, paint } = view;
  const { store, session } = internalsOf<PuzzleTypes>(game);
  const { state } = session;
  const { cols, rows } = state.lattice;
  const loaded = useImage(props.image);
  useErrorReport(loaded instanceof MazeError ? loaded : null, props);
  const image = loaded instanceof MazeError ? undefined : loaded;
  const hasPicture = !props.image || !!image;
  const [numbered, switchNumbers] = useSwitch(!!props.showNumbers);
  // A peek ends with whatever the player does next.
  const [peek, setPeek] = useRoundState<boolean>(store, session.round);
  const peeking = !!peek;
  const endPeek = useLatest(() => peeking && setPeek(false));
  useBeforePaint(() => store.beforeInput(() => endPeek()()), [store, endPeek]);
  const togglePeek = (): void => setPeek(!peeking);
  const isCovered = session.holds > 0;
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
      word: keepsOlder(props.labels, 'peek', 'peekWord') ? labels.peek : labels.peekWord,
      icon: EYE,
      keys: 'p',
      pressed: peeking,
      disabled: !hasPicture,
      run: togglePeek,
    },
    // A photo with plain areas gives tiles that look alike.
    {
      action: 'peek',
      label: labels.numbers,
      icon: HASH,
      pressed: numbered || !hasPicture,
      disabled: !hasPicture,
      run: switchNumbers,
    },
  ];
  if (!state.started) tools.push({ label: labels.start, keys: ' ', run: game.start });
  function start(): void {
    game.focus();
    game.start();
  }

  return (
    <GameRoot<PuzzleTypes>
      game={game}
      view={view}
      help={{ rules: [{ picture: <TilesSample color={paint.tile} />, text: labels.puzzleHelp }] }}
      narration={{
        situation: (now) => situationOf(now.state, labels),
        outlook: () => sentences(...rowTexts),
        cueOf: (events, now) => cueOf(events, now.state, labels),
      }}
      stats={[
        { text: labels.moves(game.moves) },
        { text: <Time status={game.status} elapsedMs={store.clock.read} labels={labels} /> },
      ]}
      notices={{
        remark: !state.plan && (state.hinting || state.status === 'solving') && labels.thinking,
        advice:
          state.clockWaits &&
          !state.shown &&
          (keepsOlder(props.labels, 'puzzleHelp', 'puzzleRule')
            ? labels.puzzleHelp
            : labels.puzzleRule),
        keys: state.started ? undefined : null,
      }}
      tools={tools}
      ending={(result, { best, records, state: { shuffle } }) => {
        const allowsBest =
          best && (best.moves >= result.moves || mayBeSolvedIn(best.moves, shuffle, cols));
        return {
          title: labels.won,
          ...runEnding(result, { best: allowsBest ? best : null, records }, view),
          review: hasPicture ? { label: labels.seePicture } : undefined,
        };
      }}
      board={{
        name: labels.puzzle,
        playerIsHigh: true,
        viewBox: [0, 0, cols, rows],
        picture: () => (
          <PuzzleBoard
            state={state}
            image={image}
            paint={paint}
            face={!hasPicture ? 'numbers' : numbered ? 'both' : 'picture'}
            peeking={peeking}
            onPressPicture={togglePeek}
            onPress={bare || isCovered ? undefined : game.slide}
          />
        ),
        overlay: (
          <>
            {!state.started && !bare && game.status === 'ready' && !isCovered && (
              <button type="button" className="rmk-button rmk-primary rmk-start" onClick={start}>
                {labels.start}
              </button>
            )}
            <ul className="rmk-live">
              {rowTexts.map((text, y) => (
                <li key={y}>{text}</li>
              ))}
            </ul>
          </>
        ),
      }}
    />
  );
}

const CheckedPuzzle = /* @__PURE__ */ checkedView('puzzle', PuzzleScreen, puzzleLabels, (props) => {
  checkTypes('string', props, 'image');
  checkTypes('boolean', props, 'showNumbers');
});

/** Shows and steers a game from `useSlidingPuzzle`. */
export const SlidingPuzzleView = /* @__PURE__ */ forwardRef<HTMLDivElement, SlidingPuzzleViewProps>(
  function SlidingPuzzleView(props, ref) {
    return <CheckedPuzzle game={props.game} props={props} rootRef={ref} />;
  },
);

/** A picture cut into tiles, to slide back into order. It needs no props. */
export const SlidingPuzzle = /* @__PURE__ */ forwardRef<HTMLDivElement, SlidingPuzzleProps>(
  function SlidingPuzzle(props, ref) {
    return <CheckedPuzzle game={useSlidingPuzzleOrRefusal(props)} props={props} rootRef={ref} />;
  },
);
