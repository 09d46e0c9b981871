import type { ReactElement } from 'react';
import type { GameTypes } from '../state/definition.js';
import type { Session } from '../state/session.js';
import { Figures } from './Figures.js';
import { Lines, type PanelContent } from './Panel.js';
import type { Screen } from './screen.js';
import type { Panels } from './usePanels.js';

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

/** The result as it is announced. What the host renders in its place is read from the panel itself. */
export function resultText<G extends GameTypes>(
  { ending, view }: Screen<G>,
  ended: Session<G>,
): string {
  const { title, figure, lines } = ending(ended.result!, ended);
  const rest = view.props.renderResult
    ? []
    : [figure, ...lines, ended.isRecord && view.labels.newBest];
  return [title, ...rest].filter(Boolean).join('\n');
}

export function resultPanel<G extends GameTypes>(
  screen: Screen<G>,
  session: Session<G>,
  { reviewing, review: setReviewing }: Panels,
): PanelContent {
  const {
    game,
    view: { props, labels, controls },
  } = screen;
  const {
    title,
    figure,
    stars,
    lines,
    choices = [],
    replays,
    review,
  } = screen.ending(session.result!, session);
  const again = !replays && controls.toolbar.includes('new') ? game.newGame : game.restart;
  const panel = {
    name: 'result',
    title,
    place: 'middle',
    choices: [...choices, [labels.playAgain, again]],
    celebrates: session.status === 'won' || session.isRecord,
  } as const;
  if (props.renderResult) return { ...panel, body: props.renderResult(session.result as never) };

  const toggle = review && {
    label: review.label,
    expanded: reviewing,
    run: () => setReviewing(!reviewing),
  };
  if (reviewing) return { ...panel, toggle, place: 'aside', body: review?.content };
  return {
    ...panel,
    toggle,
    crest: !!stars && <Stars count={stars} label={labels.stars(stars)} />,
    body: (
      <>
        <p className="rmk-figure">
          <Figures text={figure} />{' '}
        </p>
        <Lines lines={lines} />
        <Lines lines={[session.isRecord && labels.newBest]} className="rmk-record" />
      </>
    ),
  };
}
