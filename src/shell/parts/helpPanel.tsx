import type { Tool } from '../input/tool.js';
import type { GameTypes } from '../state/definition.js';
import { Lines, type PanelContent } from './Panel.js';
import type { Line, Screen } from './screen.js';

/** Which keys steer, and which take the diagonals if there are any. */
export function keysHelp<G extends GameTypes>({
  view: { labels, controls },
  diagonalsHelp,
}: Screen<G>): [string, Line] {
  const { keys } = controls;
  return [
    keys === 'both'
      ? labels.keysHelp
      : keys === 'arrows'
        ? labels.arrowKeysHelp
        : labels.letterKeysHelp,
    diagonalsHelp,
  ];
}

export function helpPanel<G extends GameTypes>(
  screen: Screen<G>,
  tools: readonly Tool[],
  close: () => void,
): PanelContent {
  const { labels, controls } = screen.view;
  const [howToWin, ...more] = screen.help;
  const shortcuts = tools.filter(({ keys }) => keys);
  const body = (
    <>
      <Lines lines={[howToWin]} />
      {controls.keyboard && <Lines lines={keysHelp(screen)} />}
      <Lines lines={[(controls.swipe || controls.pad) && labels.touchHelp, ...more]} />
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
