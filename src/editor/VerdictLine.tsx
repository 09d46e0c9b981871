import type { ReactElement } from 'react';
import { Figures } from '../shell/parts/GameStats.js';
import { sentences } from '../shell/labels.js';
import type { MazeEditorLabels } from './labels.js';
import { stuckText, winText } from './speech.js';
import type { Verdict } from './useVerdict.js';

interface VerdictLineProps {
  readonly id: string;
  readonly verdict: Verdict;
  readonly labels: MazeEditorLabels;
}

/** Whether the maze can be won, and what else its maker should know. */
export function VerdictLine({ id, verdict, labels }: VerdictLineProps): ReactElement {
  const { moves, cutOff, traps, isChecking } = verdict;
  const cutOffCount = cutOff && !isChecking ? cutOff.reduce((sum, cell) => sum + cell, 0) : 0;
  const more = sentences(
    stuckText(verdict, labels),
    cutOffCount > 0 && labels.cellsCutOff(cutOffCount),
  );
  return (
    <p
      id={id}
      className="rmk-verdict"
      data-part="status"
      data-winnable={moves === undefined ? undefined : moves >= 0}
      data-stuck={traps && ''}
      aria-busy={isChecking || undefined}
    >
      <span>
        <Figures text={winText(verdict, labels)} />
      </span>{' '}
      {more && <small>{more}</small>}
    </p>
  );
}
