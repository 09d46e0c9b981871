import type { ReactElement } from 'react';
import { isBridge } from '../../core/board.js';
import { LOOK } from '../../core/geometry/look.js';
import { coinsLeft } from '../../core/walk.js';
import { asArtwork } from '../../drawing/artwork.js';
import { traitsOf } from '../../drawing/Walls.js';
import { keepsOlder, sentences } from '../../shell/labels.js';
import { HelpRules } from '../../shell/parts/help.js';
import { ICONS, Sample } from '../../shell/parts/icons.js';
import type { HelpRule, Line, PanelContent } from '../../shell/parts/screen.js';
import type { View } from '../../shell/parts/view.js';
import { wordsOf, type MazeLabels } from './labels.js';
import { Ball, Goal, ItemArt, Lock } from './pieces.js';
import { RuleSample } from './RulePieces.js';
import type { MazeState } from './rules/state.js';
import type { MazeViewOptions } from './types.js';

const BRIDGE =
  'M-.27-.46l.08.1v.72l-.08.1M.27-.46l-.08.1v.72l.08.1M-.48-.2h.29m.38 0h.29M-.48.2h.29m.38 0h.29';

const Hourglass = (): ReactElement => (
  <path
    d={ICONS.hourglass}
    transform="scale(.042) translate(-12 -12)"
    fill="none"
    stroke="currentColor"
    strokeWidth={1.9}
  />
);

type CheckedView = View<MazeViewOptions, MazeLabels>;

/** The rules that this board has beyond finding the goal, each with the name of its label. The one that matters most comes first. */
function specialRules(
  { maze, timeLimitMs, attempt }: MazeState,
  { props, labels, paint }: CheckedView,
): (HelpRule & { label: keyof MazeLabels })[] {
  const coin = maze.items?.find(({ kind }) => kind === 'coin');
  const key = maze.items?.find(({ kind }) => kind === 'key');
  const rules = [
    coin && {
      label: 'coinsRule' as const,
      text: labels.coinsRule(coinsLeft(maze, 0)),
      picture: (
        <g transform="scale(1.2)">
          <ItemArt item={coin} looks={props} />
        </g>
      ),
    },
    key && {
      label: 'doorsRule' as const,
      text: labels.doorsRule,
      picture: (
        <>
          <g transform="translate(-.22 -.2) scale(.72)">
            <ItemArt item={key} looks={props} />
          </g>
          <g transform="translate(.24 .2) scale(.9)">
            <Lock door={key.door!} looks={props} />
          </g>
        </>
      ),
    },
    !!timeLimitMs &&
      !attempt && {
        label: 'clockRule' as const,
        text: labels.clockRule(timeLimitMs),
        picture: <Hourglass />,
      },
    traitsOf(maze).bridged && {
      label: 'bridgesRule' as const,
      text: labels.bridgesRule,
      picture: (
        <>
          <path d="M-.19-.4h.38v.8h-.38z" fill={paint.wall} fillOpacity={LOOK.deckOpacity} />
          <path d={BRIDGE} fill="none" stroke={paint.wall} strokeWidth={0.07} />
        </>
      ),
    },
    props.fog && {
      label: 'fogRule' as const,
      text: labels.fogRule,
      picture: (
        <>
          <circle r={0.37} fill="none" stroke={paint.fog} strokeWidth={0.24} />
          <circle r={0.13} fill={paint.player} />
        </>
      ),
    },
  ];
  return rules.filter((rule) => !!rule);
}

/** The board's rules from `rules`, each shown by its first piece, on its floor. */
function puzzleRules({ maze, step }: MazeState, { props, labels }: CheckedView): HelpRule[] {
  return (maze.rules ?? []).map(({ name }) => ({
    text: wordsOf(maze, name, 'help', labels)!,
    picture: (
      <RuleSample maze={maze} rule={name} pieces={step.scene.pieces} artwork={props.artwork} />
    ),
  }));
}

export const helpRulesOf = (state: MazeState, view: CheckedView): HelpRule[] => [
  {
    text: view.labels.mazeHelp,
    picture: (
      <g transform="scale(1.1)">
        <Goal paint={view.paint} marker={view.props.goalMarker} />
      </g>
    ),
  },
  ...puzzleRules(state, view),
  ...specialRules(state, view),
  ...(state.attempt
    ? [{ text: view.labels.contestRule(state.timeLimitMs), picture: <Hourglass /> }]
    : []),
];

/** What lies over a contest until Start. There is no time to read the board's rules later, so they stand here. */
export function coverOf(
  state: MazeState,
  view: CheckedView,
  start: (() => void) | false,
): PanelContent {
  const { props, labels, paint } = view;
  return {
    kind: 'cover',
    key: start ? 'ready' : 'paused',
    title: labels.maze,
    place: 'middle',
    crest: (
      <Sample>
        {asArtwork(props.player) ?? <Ball paint={paint} heading={null} status="ready" />}
      </Sample>
    ),
    body: (
      <>
        <p className="rmk-note">{labels.contestRule(state.timeLimitMs)} </p>
        <HelpRules
          rules={[...puzzleRules(state, view), ...specialRules(state, view)]}
          paint={paint}
        />
      </>
    ),
    choices: start ? [[labels.start, start]] : [],
  };
}

/** The message line has two lines, so with more rules than that it ends in a button for Help. */
export const hasLongAdvice = ({ maze, step }: MazeState): boolean =>
  !step.moves && (maze.rules?.length ?? 0) > 2;

/** The rule that matters most just now, if the player may not know it. */
export function adviceOf(state: MazeState, view: CheckedView): Line {
  const { maze, step, bump } = state;
  const { props, labels } = view;
  const isTranslated = (label: keyof MazeLabels): boolean =>
    !keepsOlder(props.labels, 'mazeHelp', label);
  if (step.moves) {
    const triedToTurn = bump?.cause === 'wall' && isBridge(maze, step.cell);
    return triedToTurn && isTranslated('bridgesRule') && labels.bridgesRule;
  }
  if (maze.rules) return sentences(...puzzleRules(state, view).map(({ text }) => text));
  const [first] = specialRules(state, view);
  return first && isTranslated(first.label) ? first.text : labels.mazeHelp;
}
