import type { Tool } from '../input/tool.js';
import type { GameTypes } from '../state/definition.js';
import type { Snapshot } from '../state/store.js';
import type { PanelContent } from './Panel.js';
import type { Asking, FrameProps } from './screen.js';

/** The panel to show, if any, and a name for it. */
export function panelFor<G extends GameTypes>(
  { game, view: { labels, controls }, help, ending }: FrameProps<G>,
  snapshot: Snapshot<G>,
  tools: readonly Tool[],
  asking: Asking | null,
  { dismiss, exit }: { dismiss: () => void; exit: () => void },
): [string, PanelContent] | null {
  if (asking === 'help') {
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
    return [asking, { title: labels.help, lines, extra, choices: [[labels.close, dismiss]] }];
  }
  if (asking === 'exit') {
    const leave = (): void => {
      dismiss();
      exit();
    };
    return [
      asking,
      {
        title: labels.exitQuestion,
        choices: [
          [labels.keepPlaying, dismiss],
          [labels.exit, leave],
        ],
      },
    ];
  }
  if (!controls.dialog) return null;
  if (snapshot.result) {
    const { lines = [], choices = [], ...rest } = ending(snapshot.result, snapshot);
    const again = controls.toolbar.includes('new') ? game.newGame : game.restart;
    return [
      'result',
      {
        ...rest,
        lines: [...lines, snapshot.isRecord && labels.newBest],
        choices: [...choices, [labels.playAgain, again]],
      },
    ];
  }
  if (snapshot.status !== 'paused') return null;
  return snapshot.held
    ? ['held', { title: labels.paused, choices: [] }]
    : ['paused', { title: labels.paused, choices: [[labels.resume, game.resume]] }];
}
