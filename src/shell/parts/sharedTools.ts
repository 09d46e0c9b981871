import type { Feedback } from '../feedback/useFeedback.js';
import type { Tool } from '../input/tool.js';
import { sentences } from '../labels.js';
import type { GameTypes } from '../state/definition.js';
import { isOver } from '../state/status.js';
import type { Snapshot } from '../state/store.js';
import { insideOf } from '../state/useGame.js';
import { ICONS } from './icons.js';
import type { Asking, FrameProps } from './screen.js';

/** The shared tools round a game's own, less those that `controls` leaves out. */
export function toolsFor<G extends GameTypes>(
  frame: FrameProps<G>,
  snapshot: Snapshot<G>,
  feedback: Omit<Feedback, 'liveRef'>,
  asking: Asking | null,
  ask: (what: Asking | null) => void,
): Tool[] {
  const { game } = frame;
  const { props, labels, controls } = frame.view;
  const { store } = insideOf<G>(game);
  const { realTime } = store.definition;
  const { status, held } = snapshot;
  const pausedByPlayer = status === 'paused' && !held;
  const allTools: (Tool | false | undefined)[] = [
    !store.definition.isFixed?.(snapshot.setup) && {
      action: 'new',
      label: labels.newGame,
      icon: ICONS.new,
      keys: 'n',
      disabled: held,
      run: game.newGame,
    },
    {
      action: 'restart',
      label: labels.restart,
      icon: ICONS.restart,
      keys: 'r',
      disabled: held,
      run: game.restart,
    },
    realTime && {
      action: 'pause',
      label: pausedByPlayer ? labels.resume : labels.pause,
      icon: pausedByPlayer ? ICONS.resume : ICONS.pause,
      keys: 'p ',
      disabled: held || isOver(status) || !!asking,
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
      run: () => ask(asking === 'help' ? null : 'help'),
    },
    props.onExit && {
      action: 'exit',
      label: labels.exit,
      icon: ICONS.exit,
      run: () => ask('exit'),
    },
  ];
  return allTools.filter(
    (tool): tool is Tool => !!tool && (!tool.action || controls.toolbar.includes(tool.action)),
  );
}
