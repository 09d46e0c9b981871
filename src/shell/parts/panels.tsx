'use client';
import type { ReactElement } from 'react';
import { useBeforePaint } from '../hooks.js';
import type { Tool } from '../input/controls.js';
import { useEscape } from '../input/keys.js';
import type { Focus } from '../input/useFocus.js';
import { sentences } from '../labels.js';
import { callHost } from '../listeners.js';
import { holdTime, pauseForLeaving } from '../state/actions.js';
import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import type { Store } from '../state/store.js';
import { internalsOf, useRoundState } from '../state/useGame.js';
import { Figures } from './GameStats.js';
import { Lines, type PanelContent } from './Panel.js';
import type { Line, Screen } from './screen.js';

/** A panel that the player has asked for; a tool stands for the question whether to use it. */
export type AskedPanel = 'help' | 'exit' | Tool;

export interface Panels {
  readonly asked: AskedPanel | null;
  readonly ask: (what: AskedPanel | null) => void;
  /** The result panel has stepped aside, to show the board. */
  readonly reviewing: boolean;
  readonly review: (on: boolean) => void;
}

/** What the player has asked to see. It lasts for the round, and time stands still under a panel. */
export function usePanels<G extends GameTypes>(
  store: Store<G>,
  { round }: Session<G>,
  focus: Focus,
): Panels {
  const [asked, setAsked] = useRoundState<AskedPanel>(store, round);
  const [reviewing, review] = useRoundState<boolean>(store, round);
  const isCovered = !!asked;
  useBeforePaint(() => (isCovered ? holdTime(store) : undefined), [store, isCovered]);
  useEscape(focus, isCovered && (() => setAsked(null)));
  return {
    asked,
    ask(what) {
      pauseForLeaving(store);
      setAsked(what);
    },
    reviewing: !!reviewing,
    review,
  };
}

/** Which keys steer, and which take the diagonals if there are any. */
function keysHelp<G extends GameTypes>({
  view: { labels, controls },
  help,
}: Screen<G>): [string, Line] {
  const { keys } = controls;
  return [
    keys === 'both'
      ? labels.keysHelp
      : keys === 'arrows'
        ? labels.arrowKeysHelp
        : labels.letterKeysHelp,
    help.keys,
  ];
}

/** What a screen reader is told of the board, after its name. */
export function boardDescription<G extends GameTypes>(screen: Screen<G>): string {
  const { help, view } = screen;
  const { controls, labels } = view;
  return sentences(
    help.howToWin,
    controls.keyboard &&
      sentences(...keysHelp(screen), help.more, controls.shortcuts && labels.lookHelp),
  );
}

function helpPanel<G extends GameTypes>(
  screen: Screen<G>,
  tools: readonly Tool[],
  close: () => void,
): PanelContent {
  const { labels, controls } = screen.view;
  const { howToWin, more } = screen.help;
  const shortcuts = tools.filter(({ keys }) => keys);
  const body = (
    <>
      <Lines lines={[howToWin]} />
      {controls.keyboard && <Lines lines={keysHelp(screen)} />}
      <Lines lines={[(controls.swipe || controls.pad) && labels.touchHelp, more]} />
      {shortcuts.length > 0 && (
        <ul className="rmk-shortcuts rmk-for-keys">
          {shortcuts.map(({ keys, label, helpLabel = label }) => (
            <li key={keys}>
              <kbd>{keys![0].trim().toUpperCase() || labels.spaceKey}</kbd> {helpLabel}
            </li>
          ))}
        </ul>
      )}
    </>
  );
  return {
    name: 'help',
    title: labels.help,
    place: 'middle',
    body,
    choices: [[labels.close, close]],
  };
}

const STAR = 'm12 1.5 3.1 6.8 7.4.8-5.5 5 1.5 7.4-6.5-3.7-6.5 3.7L7 14.1l-5.5-5 7.4-.8z';

const Stars = ({ count, label }: { count: number; label: string }): ReactElement => (
  <svg
    className="rmk-stars"
    role="img"
    aria-label={label}
    width="120"
    viewBox="0 0 80 24"
    strokeLinejoin="round"
  >
    {[0, 1, 2].map((at) => (
      <g key={at} transform={`translate(${28 * at})`}>
        <path
          d={STAR}
          fill={at < count ? '#f7b418' : 'none'}
          stroke={at < count ? '#d98e04' : '#8889'}
        />
      </g>
    ))}
  </svg>
);

/** The result as it is announced. What the host renders in its place is read from the panel itself. */
export function resultText<G extends GameTypes>(
  { ending, view }: Screen<G>,
  ended: Session<G>,
): string {
  const { title, figure, lines } = ending(ended.result!, ended);
  const rest = view.props.renderResult
    ? []
    : [figure, ...lines, ended.records.length > 0 && view.labels.newBest];
  return [title, ...rest].filter(Boolean).join('\n');
}

function resultPanel<G extends GameTypes>(
  screen: Screen<G>,
  session: Session<G>,
  { reviewing, review: setReviewing }: Panels,
): PanelContent {
  const {
    game,
    view: { props, labels, controls },
  } = screen;
  const {
    title,
    figure,
    stars,
    lines,
    choices = [],
    replays,
    review,
  } = screen.ending(session.result!, session);
  const again = !replays && controls.toolbar.includes('new') ? game.newGame : game.restart;
  const panel = {
    name: 'result',
    title,
    place: 'middle',
    choices: [...choices, [labels.playAgain, again]],
    celebrates: session.status === 'won' || session.records.length > 0,
  } as const;
  if (props.renderResult) return { ...panel, body: props.renderResult(session.result as never) };

  const toggle = review && {
    label: review.label,
    expanded: reviewing,
    run: () => setReviewing(!reviewing),
  };
  if (reviewing) return { ...panel, toggle, place: 'aside', body: review?.content };
  return {
    ...panel,
    toggle,
    crest: !!stars && <Stars count={stars} label={labels.stars(stars)} />,
    body: (
      <>
        <p className="rmk-figure">
          <Figures text={figure} />{' '}
        </p>
        <Lines lines={lines} />
        <Lines lines={[session.records.length > 0 && labels.newBest]} className="rmk-record" />
      </>
    ),
  };
}

/** The panel to show, if any. */
export function panelFor<G extends GameTypes>(
  screen: Screen<G>,
  tools: readonly Tool[],
  panels: Panels,
): PanelContent | null {
  const { game } = screen;
  const { props, labels, controls } = screen.view;
  const { session } = internalsOf<G>(game);
  const { status, pausedByHost } = session;
  const { asked } = panels;
  const dismiss = (): void => panels.ask(null);

  if (asked === 'help') return helpPanel(screen, tools, dismiss);
  if (asked) {
    const [title, label, run] =
      asked === 'exit'
        ? [labels.exitQuestion, labels.exit, () => callHost(() => props.onExit?.({ status }))]
        : [
            asked.discards === 'new' ? labels.newGameQuestion : labels.restartQuestion,
            asked.label,
            asked.run,
          ];
    const confirm = (): void => {
      dismiss();
      run();
    };
    return {
      name: title,
      title,
      place: 'middle',
      choices: [
        [labels.keepPlaying, dismiss],
        [label, confirm],
      ],
    };
  }
  if (!controls.dialog) return null;
  if (session.result) return resultPanel(screen, session, panels);
  if (status !== 'paused') return null;
  return {
    name: pausedByHost ? 'paused-by-host' : 'paused',
    title: labels.paused,
    // A move resumes the game at once, so the player must stay in sight.
    place: screen.board.playerIsHigh ? 'bottom' : 'top',
    choices: pausedByHost ? [] : [[labels.resume, game.resume]],
  };
}
