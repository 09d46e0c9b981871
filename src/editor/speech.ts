import { exists, isBridge, openDirections, openPassages } from '../core/board.js';
import { doorBetween, type Maze, type Piece } from '../core/grid.js';
import { ruleWord } from '../core/play/words.js';
import type { MazeRule } from '../core/types.js';
import { itemName, placeOf } from '../games/maze/speech.js';
import { sentences } from '../shell/labels.js';
import type { MazeEditorLabels } from './labels.js';
import { itemAt } from './rules/ends-and-items.js';
import { kindOf, piecesBetween, piecesOfRule, piecesOn, ruleOf } from './rules/rule-pieces.js';
import type { AnyTool } from './rules/tools.js';
import type { Verdict } from './useVerdict.js';

export const ruleName = (rule: MazeRule, labels: MazeEditorLabels): string =>
  ruleWord(rule, 'name', labels) ?? rule.name.replace(/^./u, (first) => first.toUpperCase());

export const ruleHelp = (rule: MazeRule, labels: MazeEditorLabels): string =>
  ruleWord(rule, 'help', labels)!;

export function toolName(tool: AnyTool, labels: MazeEditorLabels): string {
  if (typeof tool === 'object') return ruleWord(tool.rule, tool.kind, labels)!;
  return tool === 'link' ? labels.link : labels.toolName(tool);
}

export function toolHelp(tool: AnyTool, labels: MazeEditorLabels): string {
  if (typeof tool === 'object') return labels.pieceHelp(tool.on);
  return tool === 'link' ? labels.linkHelp : labels.toolHelp(tool);
}

export const sizeText = ({ lattice }: Maze, labels: MazeEditorLabels): string =>
  labels.sized(lattice.rows, lattice.shape === 'circle' ? null : lattice.cols);

/** Where a rule has several numbers in use, the number tells which pieces belong together. */
function pieceName(maze: Maze, piece: Piece, labels: MazeEditorLabels): string {
  const rule = ruleOf(maze, piece);
  const name = ruleWord(rule, piece.kind, labels)!;
  const isOneOfMany = piecesOfRule(maze, rule).some(({ group }) => group !== piece.group);
  return isOneOfMany ? labels.numbered(name, piece.group + 1) : name;
}

/** What a cell holds, where it is and which ways are open. */
export function cellText(
  maze: Maze,
  cell: number,
  labels: MazeEditorLabels,
  verdict?: Verdict,
): string {
  const item = maze.items?.[itemAt(maze, cell)];
  const names = [
    cell === maze.start && labels.startCell,
    maze.goals.includes(cell) && labels.goal,
    item && itemName(item, labels),
    !exists(maze, cell) && labels.block,
    !!verdict?.cutOff?.[cell] && labels.cutOff,
    !!verdict?.traps?.[cell] && labels.trap,
  ];
  return sentences(
    labels.standing(placeOf(maze, cell, labels), openDirections(maze, cell)),
    ...names.map((name) => name && labels.reached(name)),
    ...piecesOn(maze, cell).map((piece) => {
      const name = pieceName(maze, piece, labels);
      if (kindOf(maze, piece).on === 'cell') return labels.reached(name);
      return labels.pairEnd(
        name,
        placeOf(maze, piece.cell === cell ? piece.to! : piece.cell, labels),
      );
    }),
    isBridge(maze, cell) && labels.onBridge,
    ...openPassages(maze, cell).flatMap(({ direction, to }) => {
      const door = doorBetween(maze, cell, to);
      return [
        door >= 0 && labels.doorway(direction, labels.key(door)),
        ...piecesBetween(maze, cell, to).map((piece) =>
          labels.inPassage(pieceName(maze, piece, labels), direction, piece.cell === cell),
        ),
      ];
    }),
  );
}

/** Whether the maze can be won. */
export function winText({ moves, fault, gaveUp }: Verdict, labels: MazeEditorLabels): string {
  if (fault) return labels.ruleFailed;
  if (moves === undefined) return gaveUp ? labels.tooSlow : labels.checking;
  return moves < 0 ? labels.unwinnable : labels.winnable(moves);
}

/** Whether a player can throw that win away, if there is anything to say of it. */
export function stuckText(verdict: Verdict, labels: MazeEditorLabels): string | undefined {
  if (!verdict.answer) return;
  if (verdict.isChecking) return labels.checking;
  return verdict.gaveUp ? labels.mayGetStuck : verdict.traps && labels.canGetStuck;
}

export const verdictText = (verdict: Verdict, labels: MazeEditorLabels): string =>
  sentences(winText(verdict, labels), stuckText(verdict, labels), verdict.fault);
