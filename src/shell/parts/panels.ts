'use client';
import { useBeforePaint, useRoundState } from '../hooks.js';
import type { Tool } from '../input/controls.js';
import { useEscape } from '../input/keys.js';
import type { Focus } from '../input/useFocus.js';
import { callHost } from '../listeners.js';
import { holdTime, pauseForLeaving } from '../state/actions.js';
import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import type { Store } from '../state/store.js';
import { internalsOf } from '../state/useGame.js';
import { helpPanel } from './help.js';
import type { PanelContent } from './Panel.js';
import { resultPanel } from './result.js';
import type { Reading, Screen } from './screen.js';

/** A panel that the player has asked for; a tool stands for the question whether to use it. */
export type AskedPanel = 'help' | 'exit' | Tool | Reading;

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
  if (asked && asked !== 'exit' && !('run' in asked))
    return {
      name: 'reading',
      title: asked.label,
      place: 'aside',
      body: asked.content,
      choices: [[labels.close, dismiss]],
    };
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
  if (session.result) return resultPanel(screen, session, panels.reviewing, panels.review);
  if (status !== 'paused') return null;
  return {
    name: pausedByHost ? 'paused-by-host' : 'paused',
    title: labels.paused,
    // A move resumes the game at once, so the player must stay in sight.
    place: screen.board.playerIsHigh ? 'bottom' : 'top',
    choices: pausedByHost ? [] : [[labels.resume, game.resume]],
  };
}
