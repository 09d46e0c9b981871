import { checkChoice, checkNumber, checkWhole } from '../checks.js';
import { checkCell, type Maze } from '../grid.js';
import type { Effect } from './definition.js';
import type { Notice } from './engine.js';
import { checkList, MAX_GROUP, MAX_PIECES } from './pieces.js';
import type { BoundRule } from './rule-board.js';

const MOST_NOTES = 16;
const LONGEST_NOTE_MS = 2000;

/** The part of an effect that is only shown and heard, checked and copied; nothing if there is none. */
export function noticeOf(
  maze: Maze,
  { name, definition }: BoundRule,
  effect: Effect<unknown>,
  at: number,
): Notice | undefined {
  const { say, sound, moved } = effect;
  if (!say && !sound && !moved) return;
  const { words, pieces = {} } = definition;
  return {
    rule: name,
    at,
    ...(say && { say: checkChoice('say', say, Object.keys(words)) }),
    ...(sound && {
      sound: checkList('sound', sound, MOST_NOTES).map((note) => ({
        hz: checkNumber('sound: hz', note?.hz, 20, 20_000),
        ms: checkNumber('sound: ms', note?.ms, 0, LONGEST_NOTE_MS),
      })),
    }),
    ...(moved && {
      moved: checkList('moved', moved, MAX_PIECES).map((move) => ({
        kind: checkChoice('moved: kind', move?.kind, Object.keys(pieces)),
        group: checkWhole('moved: group', move?.group, 0, MAX_GROUP),
        via: checkList('moved: via', move?.via, MAX_PIECES).map((cell) =>
          checkCell('moved: via', maze, cell),
        ),
      })),
    }),
  };
}
