import type { ReactElement, ReactNode } from 'react';
import type { Paint } from '../../drawing/paint.js';
import type { Tool } from '../input/controls.js';
import { sentences } from '../labels.js';
import type { GameTypes } from '../state/definition.js';
import { Icon, ICONS, Sample } from './icons.js';
import type { Help, HelpRule, PanelContent, Screen } from './screen.js';

/** Which keys steer, and which take the diagonals if there are any. */
function keysText<G extends GameTypes>({ view: { labels, controls }, help }: Screen<G>): string {
  const { keysHelp, arrowKeysHelp, letterKeysHelp } = labels;
  return sentences(
    { both: keysHelp, arrows: arrowKeysHelp, wasd: letterKeysHelp }[controls.keys],
    help.keys,
  );
}

const rulesOf = ({ rules }: Help): HelpRule[] => rules.filter((rule) => !!rule);

/** What a screen reader is told of the board, after its name. */
export function boardDescription<G extends GameTypes>(screen: Screen<G>): string {
  const { help, view } = screen;
  const { controls, labels } = view;
  return sentences(
    ...rulesOf(help).map(({ text }) => text),
    controls.keyboard &&
      sentences(keysText(screen), help.moves, controls.shortcuts && labels.lookHelp),
  );
}

const Entry = ({ picture, text }: HelpRule): ReactElement => (
  <div className="rmk-rule">
    {picture}
    <p className="rmk-line">{text} </p>
  </div>
);

/** Rules, each beside its picture in the board's own colours. */
export const HelpRules = ({
  rules,
  paint,
}: {
  rules: readonly HelpRule[];
  paint: Paint;
}): ReactNode =>
  rules.map(({ picture, text }, at) => (
    <Entry
      key={at}
      text={text}
      picture={
        <Sample>
          {paint.background && (
            <rect x={-0.6} y={-0.6} width={1.2} height={1.2} rx={0.2} fill={paint.background} />
          )}
          <g color={paint.ink} fill="currentColor">
            {picture}
          </g>
        </Sample>
      }
    />
  ));

/** Help is never rendered on a server. jsdom has no `matchMedia`. */
const isTouchScreen = (): boolean => !!globalThis.matchMedia?.('(pointer: coarse)').matches;

export function helpPanel<G extends GameTypes>(
  screen: Screen<G>,
  tools: readonly Tool[],
  close: () => void,
): PanelContent {
  const { help, view } = screen;
  const { labels, controls, paint } = view;
  const touch = (controls.swipe || controls.pad) && (
    <Entry picture={<Icon path={ICONS.swipe} />} text={labels.touchHelp} />
  );
  const keys = controls.keyboard && (
    <Entry picture={<Icon path={ICONS.keyboard} />} text={keysText(screen)} />
  );
  const [first, second] = isTouchScreen() ? [touch, keys] : [keys, touch];
  const shortcuts = tools.filter((tool) => tool.keys);
  const body = (
    <>
      <HelpRules rules={rulesOf(help)} paint={paint} />
      <div className="rmk-ways">
        {first}
        {second}
        {help.moves && <Entry picture={<Icon path={ICONS.solve} />} text={help.moves} />}
      </div>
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
    kind: 'help',
    title: labels.help,
    place: 'middle',
    body,
    choices: [[labels.close, close]],
  };
}
