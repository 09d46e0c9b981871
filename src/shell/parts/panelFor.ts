import type { Tool } from '../input/tool.js';
import { callHost } from '../state/callHost.js';
import type { GameTypes } from '../state/definition.js';
import { insideOf } from '../state/useGame.js';
import { helpPanel } from './helpPanel.js';
import type { PanelContent } from './Panel.js';
import { resultPanel } from './resultPanel.js';
import type { Screen } from './screen.js';
import type { Panels } from './usePanels.js';

/** The panel to show, if any. */
export function panelFor<G extends GameTypes>(
  screen: Screen<G>,
  tools: readonly Tool[],
  panels: Panels,
): PanelContent | null {
  const { game } = screen;
  const { props, labels, controls } = screen.view;
  const { session } = insideOf<G>(game);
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
    place: screen.playerIsHigh ? 'bottom' : 'top',
    choices: pausedByHost ? [] : [[labels.resume, game.resume]],
  };
}
