import type { Tool } from '../input/tool.js';
import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import type { PanelContent } from './Panel.js';
import type { AskedPanel, FrameProps } from './screen.js';

/** The panel to show, if any, and a name for it. */
export function panelFor<G extends GameTypes>(
  { game, view: { labels, controls }, help, ending }: FrameProps<G>,
  session: Session<G>,
  tools: readonly Tool[],
  openPanel: AskedPanel | null,
  { dismiss, exit }: { dismiss: () => void; exit: () => void },
): [string, PanelContent] | null {
  if (openPanel === 'help') {
    const { keyboard, swipe, pad } = controls;
    const extra = keyboard && (
      <ul className="rmk-shortcuts">
        {tools.map(
          ({ keys, label }) =>
            keys && (
              <li key={keys}>
                <kbd>{keys[0].trim().toUpperCase() || labels.spaceKey}</kbd> {label}
              </li>
            ),
        )}
      </ul>
    );
    const lines = [
      help[0],
      keyboard && labels.keysHelp,
      (swipe || pad) && labels.touchHelp,
      ...help.slice(1),
    ];
    return [openPanel, { title: labels.help, lines, extra, choices: [[labels.close, dismiss]] }];
  }
  if (openPanel) {
    const [title, label, run] =
      openPanel === 'exit'
        ? [labels.exitQuestion, labels.exit, exit]
        : [
            openPanel.discards === 'new' ? labels.newGameQuestion : labels.restartQuestion,
            openPanel.label,
            openPanel.run,
          ];
    const confirm = (): void => {
      dismiss();
      run();
    };
    return [
      title,
      {
        title,
        choices: [
          [labels.keepPlaying, dismiss],
          [label, confirm],
        ],
      },
    ];
  }
  if (!controls.dialog) return null;
  if (session.result) {
    const { lines = [], choices = [], replays, ...rest } = ending(session.result, session);
    const again = !replays && controls.toolbar.includes('new') ? game.newGame : game.restart;
    return [
      'result',
      {
        ...rest,
        lines: [...lines, session.isRecord && labels.newBest],
        choices: [...choices, [labels.playAgain, again]],
      },
    ];
  }
  if (session.status !== 'paused') return null;
  return session.pausedByHost
    ? ['paused-by-host', { title: labels.paused, choices: [] }]
    : ['paused', { title: labels.paused, choices: [[labels.resume, game.resume]] }];
}
