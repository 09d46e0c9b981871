import type { Feedback } from '../feedback/useFeedback.js';
import { offers, type Tool } from '../input/controls.js';
import type { SharedLabels } from '../labels.js';
import type { GameTypes } from '../state/definition.js';
import { hasGivenGrid, isOpenToInput, isOver } from '../state/session.js';
import type { GameStatus } from '../state/types.js';
import { internalsOf } from '../state/useGame.js';
import { ICONS } from './icons.js';
import type { AskedPanel } from './panels.js';
import type { Screen } from './screen.js';

export interface ToolHelpers {
  readonly feedback: Feedback;
  readonly asked: AskedPanel | null;
  readonly ask: (what: AskedPanel | null) => void;
  readonly look: () => void;
  /** Letters that steer, and so cannot be shortcuts. */
  readonly steering: readonly string[];
}

/** The shared tools round a game's own. Each keeps its keys only if `controls` allows them. */
export function toolsFor<G extends GameTypes>(
  screen: Screen<G>,
  { feedback, asked, ask, look, steering }: ToolHelpers,
): Tool[] {
  const { game } = screen;
  const { props, labels, controls } = screen.view;
  const { store, session } = internalsOf<G>(game);
  const { realTime, isAtStake } = store.definition;
  const { status, pausedByHost } = session;
  const resumes = status === 'paused' && !pausedByHost;

  const roundTools: Tool[] = [
    {
      action: 'new',
      label: labels.newGame,
      icon: ICONS.newGame,
      keys: 'n',
      isUnlisted: hasGivenGrid(session),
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
    {
      action: 'pause',
      label: resumes ? labels.resume : labels.pause,
      helpLabel: labels.pause,
      icon: resumes ? ICONS.resume : ICONS.pause,
      keys: 'p ',
      isUnlisted: !realTime,
      disabled: pausedByHost || isOver(status),
      run: resumes ? game.resume : game.pause,
    },
  ];
  const gameTools = [...(screen.isOneAttempt ? [] : roundTools), ...(screen.tools ?? [])];
  const askingFirst = (tool: Tool): Tool => ({
    ...tool,
    disabled: tool.disabled || !!asked,
    run() {
      const asks = tool.discards && isAtStake(store.get().state, store.clock.read(), tool.discards);
      if (asks || tool.question) ask(tool);
      else tool.run();
    },
  });
  const tools: Tool[] = [
    ...gameTools.map(askingFirst),
    { label: labels.look, keys: 'l ', run: look },
    {
      action: 'sound',
      label: labels.sound,
      icon: feedback.soundOn ? ICONS.soundOn : ICONS.soundOff,
      keys: 'm',
      pressed: feedback.soundOn,
      // Sound that the player did not switch on must be easy to switch off.
      priority: props.sound ? 'high' : undefined,
      run: feedback.toggleSound,
    },
    {
      action: 'help',
      label: labels.help,
      icon: ICONS.help,
      keys: '?',
      run: () => ask(asked === 'help' ? null : 'help'),
    },
    {
      action: 'exit',
      label: labels.exit,
      icon: ICONS.exit,
      isUnlisted: !props.onExit,
      disabled: !props.onExit,
      run: () => ask('exit'),
    },
  ];

  const { keyboard, shortcuts } = controls;
  const allows = (tool: Tool, key: string): boolean =>
    !!keyboard &&
    !tool.isUnlisted &&
    !steering.includes(key) &&
    (tool.action ? !!shortcuts && offers(shortcuts, tool) : !!shortcuts || key === ' ');
  return tools.map((tool) => ({
    ...tool,
    keys: [...(tool.keys ?? '')].filter((key) => allows(tool, key)).join(''),
  }));
}

interface Assistable {
  readonly status: GameStatus;
  readonly canUndo: boolean;
  readonly undo: () => void;
  readonly hint: () => void;
  readonly autoSolve: () => void;
  readonly stop: () => void;
}

/** Undo, Hint and Solve, for the games that are played move by move. */
export function assistTools(game: Assistable, labels: SharedLabels): Tool[] {
  const disabled = !isOpenToInput(game.status);
  const solving = game.status === 'solving';
  return [
    {
      action: 'undo',
      label: labels.undo,
      icon: ICONS.undo,
      keys: 'u',
      repeats: true,
      disabled: !game.canUndo,
      run: game.undo,
    },
    // Stop takes the slot of Hint, so that no button that throws the game away comes back under a finger.
    {
      action: 'hint',
      label: labels.hint,
      icon: ICONS.hint,
      keys: 'h',
      priority: solving ? 'low' : undefined,
      disabled,
      run: game.hint,
    },
    {
      action: 'solve',
      label: solving ? labels.stop : labels.solve,
      helpLabel: labels.solve,
      icon: solving ? ICONS.stop : ICONS.solve,
      priority: solving ? 'high' : undefined,
      keys: 'v',
      disabled,
      run: solving ? game.stop : game.autoSolve,
    },
  ];
}
