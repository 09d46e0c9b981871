import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { keepsOlder, type SharedLabels } from '../labels.js';
import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import type { BestRun, BestScore } from '../state/types.js';
import { bestText, Figures, Unseen } from './GameStats.js';
import { Icon, ICONS } from './icons.js';
import type { Choice, Ending, PanelContent, ResultFigure, Screen } from './screen.js';
import type { View } from './view.js';

const STAR = 'm12 1.5 3.1 6.8 7.4.8-5.5 5 1.5 7.4-6.5-3.7-6.5 3.7L7 14.1l-5.5-5 7.4-.8z';

const Stars = ({ count, label }: { count: number; label: string }): ReactElement => (
  <svg
    className="rmk-stars"
    role="img"
    aria-label={label}
    width="120"
    viewBox="0 0 80 24"
    strokeLinejoin="round"
  >
    {[0, 1, 2].map((at) => (
      <g key={at} transform={`translate(${28 * at})`}>
        <path
          d={STAR}
          fill={at < count ? '#f7b418' : 'none'}
          stroke={at < count ? '#d98e04' : '#8889'}
        />
      </g>
    ))}
  </svg>
);

/** On a line of its own, a remark in brackets has no use for them. */
function Aside({ text }: { text: string }): ReactElement {
  const [, open = '', words = text, close = ''] = /^(\s*[(（])(.*)([)）])$/.exec(text) ?? [];
  return (
    <p className="rmk-note">
      <Unseen>{open}</Unseen>
      {words}
      <Unseen>{close}</Unseen>{' '}
    </p>
  );
}

function Figure({ figure, newBest }: { figure: ResultFigure; newBest: string }): ReactElement {
  const { text, lead = text, icon, best, isRecord } = figure;
  const large = String(text).startsWith(lead) ? lead : text;
  return (
    <div>
      <p className="rmk-figure">
        {icon && <Icon path={icon} />}
        <span>
          <Figures text={large} isPictured={!!icon} />
          {large === text && ' '}
        </span>
      </p>
      {large !== text && <Aside text={text.slice(large.length)} />}
      {(isRecord || best) && (
        <p className={clsx('rmk-note', isRecord && 'rmk-record')}>{isRecord ? newBest : best} </p>
      )}
    </div>
  );
}

/**
 * The moves and the time of a game that is played move by move, each with its own record. `best`
 * may be from another seed, so the caller leaves it out if this board does not allow it.
 */
export function runEnding(
  { moves, elapsedMs, assisted }: BestRun & { assisted: boolean },
  { best, records }: { best: BestRun | null; records: readonly string[] },
  { labels, props }: View<{ labels?: Partial<SharedLabels> }, SharedLabels>,
  movesText = labels.moves(moves),
): Pick<Ending, 'figures' | 'lines'> {
  const joinsBests = keepsOlder(props.labels, 'bestRun', 'bestMoves');
  const apart = joinsBests ? null : best;
  return {
    figures: [
      {
        text: movesText,
        lead: labels.moves(moves),
        best: apart && labels.bestMoves(apart.moves),
        isRecord: records.includes('moves'),
      },
      {
        text: labels.timeTaken(elapsedMs),
        icon: ICONS.clock,
        best: apart && labels.bestTime(apart.elapsedMs),
        isRecord: records.includes('elapsedMs'),
      },
    ],
    lines: [
      assisted && labels.assisted,
      joinsBests && best && labels.bestRun(best.moves, best.elapsedMs),
    ],
  };
}

/** The figure of a game that is played for points. */
export const scoreFigure = (
  score: number,
  { bestToBeat, records }: { bestToBeat: BestScore | null; records: readonly string[] },
  labels: SharedLabels,
): ResultFigure => ({
  text: labels.score(score),
  best: bestText(bestToBeat, score, labels),
  isRecord: records.length > 0,
});

/** The result as it is announced. What the host renders in its place is read from the panel itself. */
export function resultText<G extends GameTypes>(
  { ending, view }: Screen<G>,
  ended: Session<G>,
): string {
  const { title, figures, lines = [] } = ending(ended.result!, ended);
  if (view.props.renderResult) return title;
  const told = figures.flatMap(({ text, best, isRecord }) => [
    text,
    isRecord ? view.labels.newBest : best,
  ]);
  return [title, ...told, ...lines].filter(Boolean).join('\n');
}

/** An ending's stars, figures and lines. */
export const endingContent = (
  { stars, figures, lines = [], extra }: Ending,
  labels: SharedLabels,
): Pick<PanelContent, 'crest' | 'body'> => ({
  crest: !!stars && <Stars count={stars} label={labels.stars(stars)} />,
  body: (
    <>
      <div className="rmk-figures">
        {figures.map((figure, at) => (
          <Figure key={at} figure={figure} newBest={labels.newBest} />
        ))}
      </div>
      {lines.map(
        (line, at) =>
          line && (
            <p key={at} className="rmk-note">
              {line}{' '}
            </p>
          ),
      )}
      {extra}
    </>
  ),
});

export function resultPanel<G extends GameTypes>(
  screen: Screen<G>,
  session: Session<G>,
  isReviewing: boolean,
  setReviewing: (on: boolean) => void,
): PanelContent {
  const { game, view } = screen;
  const { props, labels, controls } = view;
  const result = session.result!;
  const ending = screen.ending(result, session);
  const { title, choices = [], replays, review, footnote } = ending;
  const again = !replays && controls.toolbar.includes('new') ? game.newGame : game.restart;
  const own: readonly Choice[] = screen.isOneAttempt
    ? choices
    : [...choices, [labels.playAgain, again]];
  const panel: PanelContent = {
    kind: 'result',
    title,
    place: 'middle',
    celebrates: session.status === 'won' || session.records.length > 0,
    choices: props.renderActions ? [] : own,
    footnote,
    actions: props.renderActions?.(result as never),
  };
  if (props.renderResult) return { ...panel, body: props.renderResult(result as never) };

  const toggle =
    review && !props.renderActions
      ? { label: review.label, expanded: isReviewing, run: () => setReviewing(!isReviewing) }
      : undefined;
  if (toggle && isReviewing) return { ...panel, toggle, place: 'aside', body: review?.content };
  return { ...panel, toggle, ...endingContent(ending, labels) };
}
