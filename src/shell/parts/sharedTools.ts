import type { Feedback } from '../feedback/useFeedback.js';
import type { Tool } from '../input/tool.js';
import { sentences } from '../labels.js';
import type { GameTypes } from '../state/definition.js';
import { isAtStake } from '../state/longGame.js';
import type { Session } from '../state/session.js';
import { isOver } from '../state/status.js';
import { insideOf } from '../state/useGame.js';
import { ICONS } from './icons.js';
import type { AskedPanel, FrameProps } from './screen.js';

/** The shared tools round a game's own, less those that `controls` leaves out. */
export function toolsFor<G extends GameTypes>(
  frame: FrameProps<G>,
  session: Session<G>,
  feedback: Omit<Feedback, 'liveRef'>,
  openPanel: AskedPanel | null,
  ask: (what: AskedPanel | null) => void,
): Tool[] {
  const { game } = frame;
  const { props, labels, controls } = frame.view;
  const { store } = insideOf<G>(game);
  const { realTime } = store.definition;
  const { status, pausedByHost } = session;
  const pausedByPlayer = status === 'paused' && !pausedByHost;
  const allTools: (Tool | false | undefined)[] = [
    !store.definition.isFixed?.(session.setup) && {
      action: 'new',
      label: labels.newGame,
      icon: ICONS.new,
      keys: 'n',
      disabled: pausedByHost,
      discards: 'new',
      run: game.newGame,
    },
    {
      action: 'restart',
      label: labels.restart,
      icon: ICONS.restart,
      keys: 'r',
      disabled: pausedByHost,
      discards: 'restart',
      run: game.restart,
    },
    realTime && {
      action: 'pause',
      label: pausedByPlayer ? labels.resume : labels.pause,
      icon: pausedByPlayer ? ICONS.resume : ICONS.pause,
      keys: 'p ',
      disabled: pausedByHost || isOver(status) || !!openPanel,
      run: pausedByPlayer ? game.resume : game.pause,
    },
    ...(frame.tools ?? []),
    {
      label: labels.look,
      keys: 'l ',
      run: () => feedback.say(sentences(frame.situation(store.get()), frame.outlook())),
    },
    {
      action: 'sound',
      label: labels.sound,
      icon: feedback.soundOn ? ICONS.soundOn : ICONS.soundOff,
      keys: 'm',
      pressed: feedback.soundOn,
      run: feedback.toggleSound,
    },
    {
      action: 'help',
      label: labels.help,
      icon: ICONS.help,
      keys: '?',
      run: () => ask(openPanel === 'help' ? null : 'help'),
    },
    props.onExit && {
      action: 'exit',
      label: labels.exit,
      icon: ICONS.exit,
      run: () => ask('exit'),
    },
  ];
  const askingFirst = (tool: Tool): Tool => ({
    ...tool,
    run: () => (tool.discards && isAtStake(store, tool.discards) ? ask(tool) : tool.run()),
  });
  return allTools
    .filter(
      (tool): tool is Tool => !!tool && (!tool.action || controls.toolbar.includes(tool.action)),
    )
    .map(askingFirst);
}
