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
import { resultPanel } from './result.js';
import type { PanelContent, Reading, Screen } from './screen.js';

/** A panel that the player has asked for; a tool stands for the question whether to use it. */
export type AskedPanel = 'help' | 'exit' | Tool | Reading;

export interface Panels {
  readonly asked: AskedPanel | null;
  readonly ask: (what: AskedPanel | null) => void;
  /** The result panel has stepped aside, to show the board. */
  readonly reviewing: boolean;
  readonly review: (on: boolean) => void;
}

/** What the player has asked to see. It lasts until the game ends or begins anew, and time stands still under a panel. */
export function usePanels<G extends GameTypes>(
  store: Store<G>,
  { round, result }: Session<G>,
  focus: Focus,
  ownPanel: PanelContent | undefined,
): Panels {
  const [kept, keep] = useRoundState<{ what: AskedPanel | null; result: unknown }>(store, round);
  if (kept && kept.result !== result) keep(null);
  const asked = kept?.what ?? null;
  // A round has a second result if Undo takes a loss back.
  const [reviewed, review] = useRoundState<object>(store, round);
  const isCovered = !!asked;
  useBeforePaint(() => (isCovered ? holdTime(store) : undefined), [store, isCovered]);
  useEscape(focus, isCovered ? () => keep(null) : (ownPanel?.close ?? false));
  return {
    asked,
    ask(what) {
      pauseForLeaving(store);
      keep({ what, result: store.get().result });
    },
    reviewing: !!result && reviewed === result,
    review: (on) => review(on ? result : null),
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
      kind: 'reading',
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
            asked.question ??
              (asked.discards === 'new' ? labels.newGameQuestion : labels.restartQuestion),
            asked.label,
            asked.run,
          ];
    const confirm = (): void => {
      dismiss();
      run();
    };
    return {
      kind: 'question',
      key: title,
      title,
      place: 'middle',
      choices: [
        [labels.keepPlaying, dismiss],
        [label, confirm],
      ],
    };
  }
  if (screen.panel) return screen.panel;
  if (!controls.dialog) return null;
  if (session.result) return resultPanel(screen, session, panels.reviewing, panels.review);
  if (status !== 'paused') return null;
  return {
    kind: 'paused',
    key: pausedByHost ? 'by the host' : 'by the player',
    title: labels.paused,
    // A move resumes the game at once, so the player must stay in sight.
    place: screen.board.playerIsHigh ? 'bottom' : 'top',
    choices: pausedByHost ? [] : [[labels.resume, game.resume]],
  };
}
