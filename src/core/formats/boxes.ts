import type { Alphabet } from './legend.js';
import { foreignTo, measure, type Pen } from './measure.js';
import { fail, nameOf, noMaze } from './reading.js';
import type { Plan, Row } from './walls.js';

const [UP, RIGHT, DOWN, LEFT] = [1, 2, 4, 8];
const LEVEL = '─━═';
const UPRIGHT = '│┃║';

/** The ways in which each box-drawing character reaches, whatever its weight. */
const ARMS = new Map(
  Object.entries({
    [LEVEL]: LEFT | RIGHT,
    [UPRIGHT]: UP | DOWN,
    '┌┍┎┏╒╓╔╭': RIGHT | DOWN,
    '┐┑┒┓╕╖╗╮': LEFT | DOWN,
    '└┕┖┗╘╙╚╰': UP | RIGHT,
    '┘┙┚┛╛╜╝╯': UP | LEFT,
    '├┝┞┟┠┡┢┣╞╟╠': UP | DOWN | RIGHT,
    '┤┥┦┧┨┩┪┫╡╢╣': UP | DOWN | LEFT,
    '┬┭┮┯┰┱┲┳╤╥╦': LEFT | RIGHT | DOWN,
    '┴┵┶┷┸┹┺┻╧╨╩': LEFT | RIGHT | UP,
    '┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬': UP | RIGHT | DOWN | LEFT,
    '╵╹': UP,
    '╶╺': RIGHT,
    '╷╻': DOWN,
    '╴╸': LEFT,
  }).flatMap(([characters, arms]) => [...characters].map((one) => [one, arms] as const)),
);
const PEN: Pen = {
  level: LEVEL,
  edge: [...ARMS.keys()].filter((character) => !LEVEL.includes(character)).join(''),
};
const EDGE = new RegExp(`[${PEN.edge}]`);

/** The numbers of the lines that are drawn with box-drawing characters. A plain rule is not one. */
export function findBoxRows(lines: readonly string[], alphabet: Alphabet): number[] {
  const foreign = foreignTo(PEN, alphabet);
  return lines.flatMap((line, at) => (EDGE.test(line) && !foreign.test(line.trim()) ? at : []));
}

/** Where cells have no lines of their own, only strokes that meet tell where the walls are. */
function checkStrokesMeet(lines: readonly string[], at: number, top: number, bottom: number): void {
  const armsAt = (line: number, column: number): number =>
    line < top || line > bottom ? 0 : (ARMS.get(lines[line][column]) ?? 0);
  for (let column = 0; column < lines[at].length; column++) {
    const met =
      (armsAt(at - 1, column) & DOWN ? UP : 0) |
      (armsAt(at, column + 1) & LEFT ? RIGHT : 0) |
      (armsAt(at + 1, column) & UP ? DOWN : 0) |
      (armsAt(at, column - 1) & RIGHT ? LEFT : 0);
    if (armsAt(at, column) & ~met) {
      const stroke = nameOf(lines[at][column]);
      fail([at, column], `${stroke} does not meet its neighbours; end a wall with ╴ ╵ ╶ or ╷`);
    }
  }
}

/** Plans a maze of box-drawing characters, with or without a line of cells between two of posts. */
export function planBoxes(
  lines: readonly string[],
  boxRows: readonly number[],
  alphabet: Alphabet,
): Plan {
  const [top, bottom] = [boxRows[0], boxRows.at(-1)!];
  const size = measure(lines, [top, bottom], PEN, alphabet);
  const { cols, indent, pitch } = size;
  const end = indent + cols * pitch + 1;
  const isPost = (column: number): boolean =>
    column >= indent && column < end && (column - indent) % pitch === 0;
  const redraw = (at: number, change: (character: string, column: number) => string): Row => [
    [...lines[at].padEnd(end)].map(change).join('').trimEnd(),
    at,
  ];
  const postsOf = (at: number): Row =>
    redraw(at, (character, column) => {
      if (isPost(column) && (character === ' ' || ARMS.has(character))) return '+';
      return LEVEL.includes(character) ? '-' : character;
    });

  const levelStroke = new RegExp(`(?![${UPRIGHT}])[${PEN.level}${PEN.edge}]`);
  const hasCellLines =
    (bottom - top) % 2 === 0 &&
    lines.slice(top, bottom).every((line, y) => y % 2 === 0 || !levelStroke.test(line));
  const withCellLines = (index: number): Row =>
    index % 2
      ? redraw(top + index, (character) => (UPRIGHT.includes(character) ? '|' : character))
      : postsOf(top + index);
  function compact(index: number): Row {
    const at = top + (index >> 1);
    if (index % 2) return redraw(at, (post) => ((ARMS.get(post) ?? 0) & DOWN ? '|' : ' '));
    checkStrokesMeet(lines, at, top, bottom);
    return postsOf(at);
  }

  if (top === bottom) noMaze([top, indent]);
  return {
    ...size,
    rows: (bottom - top) / (hasCellLines ? 2 : 1),
    strokes: ['─', '│'],
    rowAt: hasCellLines ? withCellLines : compact,
  };
}
