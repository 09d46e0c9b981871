'use client';
import { useMemo } from 'react';
import { MazeError, orRefusal } from '../../core/error.js';
import { generateMaze } from '../../core/generate.js';
import type { Tool } from '../../shell/input/controls.js';
import type { MazeLabels } from './labels.js';
import { DIFFICULTIES, optionOfDifficulty, optionsFor, type MazeSetup } from './rules/levels.js';
import type { MazeGame } from './types.js';

const CROSS = 'M12 4a8 8 0 1 0 .01 0M9.2 9.2l5.6 5.6m0-5.6-5.6 5.6';

export const giveUpTool = ({ status, lose }: MazeGame, labels: MazeLabels): Tool => ({
  action: 'give-up',
  label: labels.giveUp,
  icon: CROSS,
  disabled: status !== 'playing',
  question: labels.giveUpQuestion,
  run: lose,
});

/** The three buttons, unless the options fix what they would choose. */
export function useDifficulties(
  game: MazeGame,
  { setup, pausedByHost }: { setup: MazeSetup; pausedByHost: boolean },
  labels: MazeLabels,
): Tool[] {
  const setsSize = optionOfDifficulty(setup) === 'size';
  const fixed =
    setup.grid ||
    setup.contest ||
    setup[optionOfDifficulty(setup)] != null ||
    (setsSize && setup.mask && !setup.difficulty);
  // A start, a goal or a thin outline may not fit every size.
  const unfit = useMemo(
    () =>
      DIFFICULTIES.filter(
        (difficulty) =>
          !fixed &&
          setsSize &&
          (setup.start || setup.goal || setup.mask) &&
          orRefusal(() =>
            generateMaze(optionsFor({ ...setup, difficulty, level: 1 }, '')),
          ) instanceof MazeError,
      ),
    [fixed, setsSize, setup],
  );
  const chosen = setup.difficulty ?? 'medium';
  return (fixed ? [] : DIFFICULTIES).map((difficulty) => ({
    action: 'difficulty',
    label: labels[difficulty],
    pressed: difficulty === chosen,
    disabled: pausedByHost || unfit.includes(difficulty),
    discards: difficulty === chosen ? undefined : 'new',
    run: () => difficulty === chosen || game.newGame({ difficulty }),
  }));
}
