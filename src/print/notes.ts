import { hasBridges } from '../core/board.js';
import type { Point } from '../core/geometry/geometry.js';
import { inBlackAndWhite } from '../core/geometry/ink.js';
import { itemArt } from '../core/geometry/items.js';
import type { Stroke } from '../core/geometry/stroke.js';
import type { Maze } from '../core/grid.js';
import { definitionOf, engineOf, type ShownPiece } from '../core/play/engine.js';
import { pieceArt } from '../core/play/shown.js';
import { ruleWord } from '../core/play/words.js';
import { remembering } from '../core/remembering.js';
import { solveTurns } from '../core/solvers/solve.js';
import type { MazeGrid, Turn } from '../core/types.js';
import { sentences } from '../shell/labels.js';
import type { MazeBookLabels } from './labels.js';

/** A sample of something on the board: what lies in the square 1 wide round `center`. */
export interface Sample {
  readonly center: Point;
  readonly parts: readonly Stroke[];
}

/** One thing that a player must know, beside the piece that it speaks of. */
export interface Note {
  readonly text: string;
  readonly sample?: Sample;
}

const ownField = <T>(record: Record<string, T>, name: string): T | undefined =>
  Object.hasOwn(record, name) ? record[name] : undefined;

/** Its letters would be too small to print, so they are left out. */
function sampleOf(maze: Maze, piece: ShownPiece): Sample {
  const parts = pieceArt(maze, piece).slice(0, piece.art.length);
  const [{ at }] = engineOf(maze).placementsOf(maze, piece);
  return { center: at, parts: parts.filter((part) => 'd' in part) };
}

/** Each rule's help, and then a line for each further kind of its pieces that has one. */
function ruleNotes(maze: Maze, pieces: readonly ShownPiece[], labels: MazeBookLabels): Note[] {
  return (maze.rules ?? []).flatMap((rule) => {
    const { floor, canWait, pieces: kinds = {} } = definitionOf(rule);
    const help = ruleWord(rule, 'help', labels);
    const notes: Note[] = Object.keys(kinds)
      .flatMap((kind) => pieces.find((piece) => piece.kind === kind) ?? [])
      .map((piece) => ({
        text: ownField(labels.piecesOnPaper, piece.kind) ?? '',
        sample: sampleOf(maze, piece),
      }));
    // The help of a rule that has a floor speaks of that, and not of a piece.
    const first = floor ? undefined : notes.shift();
    const text = sentences(help, first?.text, canWait && labels.waitOnPaper);
    return [{ ...first, text }, ...notes];
  });
}

/** How a maze is played, beyond finding the way. */
export function notesOf(
  maze: Maze,
  pieces: readonly ShownPiece[],
  labels: MazeBookLabels,
  { monochrome, hasMarks }: { monochrome?: boolean; hasMarks: boolean },
): Note[] {
  const coins = maze.items?.filter(({ kind }) => kind === 'coin').length;
  const item = (kind: 'coin' | 'key'): Sample => ({
    center: [0, 0],
    parts: itemArt({ kind, door: 0 }),
  });
  const notes: Note[] = [
    ...(maze.rules && hasMarks ? [{ text: labels.endsOnPaper }] : []),
    ...ruleNotes(maze, pieces, labels),
    ...(coins ? [{ text: labels.coinsRule(coins), sample: item('coin') }] : []),
    ...(maze.doors?.length ? [{ text: labels.doorsRule, sample: item('key') }] : []),
    ...(hasBridges(maze) ? [{ text: labels.bridgesRule }] : []),
  ];
  return notes
    .filter(({ text }) => text)
    .map(({ text, sample }) => ({
      text,
      sample:
        sample && monochrome
          ? { ...sample, parts: sample.parts.map((part) => inBlackAndWhite(part)) }
          : sample,
    }));
}

/** A page may render its book many times, and a search under rules is slow. */
export const turnsOf = /* @__PURE__ */ remembering(solveTurns);

/** Under rules, a line that crosses itself does not show the order of its turns, so they are written out. */
export function writtenAnswerOf(grid: MazeGrid, labels: MazeBookLabels): string {
  const runs: { turn: Turn; times: number }[] = [];
  for (const turn of turnsOf(grid) ?? []) {
    const last = runs.at(-1);
    if (last?.turn === turn) last.times++;
    else runs.push({ turn, times: 1 });
  }
  return labels.answerTurns(runs);
}

/** How to read the answers of some mazes. Those without rules need no words. */
export function answerKeyOf(mazes: readonly Maze[], labels: MazeBookLabels): string {
  const rules = mazes.flatMap((maze) => maze.rules ?? []).map(definitionOf);
  return sentences(
    rules.some(({ canWait }) => canWait) && labels.answerWaits,
    rules.some(({ pieces = {} }) => Object.values(pieces).some(({ on }) => on === 'pair')) &&
      labels.answerJumps,
  );
}
