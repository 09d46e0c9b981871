import type { Alphabet } from './legend.js';
import { foreignTo, measure, type Pen } from './measure.js';
import { fail, startOf } from './reading.js';
import type { Plan } from './walls.js';

/** Some programs put a dot or a comma where no bar stands. */
const PEN: Pen = { level: '_', edge: '|.,' };

/** The numbers of the lines that are rows of a maze of underscores, its roof aside. */
export function findBarredRows(lines: readonly string[], alphabet: Alphabet): number[] {
  const foreign = foreignTo(PEN, alphabet);
  const rows = lines.flatMap((line, at) =>
    line.includes('|') && !foreign.test(line.trim()) ? at : [],
  );
  return rows.some((at) => lines[at].includes('_')) ? rows : [];
}

/** Plans a maze of underscores and bars. Under its roof, each line holds cells and their floors. */
export function planUnderscores(
  lines: readonly string[],
  barredRows: readonly number[],
  alphabet: Alphabet,
): Plan {
  const bottom = barredRows.at(-1)!;
  let roof = barredRows[0] - 1;
  // Damaged rows belong to the maze, so that they get the blame.
  while (lines[roof]?.includes('|')) roof--;
  if (!lines[roof]) fail(startOf(lines, roof + 1), 'expected a roof of underscores above this row');
  const size = measure(lines, [roof, bottom], PEN, alphabet);
  const { cols, indent, pitch } = size;
  const end = indent + cols * pitch + 1;

  function floorsOf(at: number): string {
    const line = [...lines[at].padEnd(end)];
    const row = line.map((character, column) => {
      if (column < indent || column >= end) return character;
      const post = column - ((column - indent) % pitch);
      if (column === post) return at === roof && character === '|' ? character : '+';
      if (character === '_') return '-';
      if (character === ' ' || at === roof) return character;
      // A letter hides the floor under it, so the rest of its cell tells.
      return line.slice(post + 1, post + pitch).includes('_') ? '-' : ' ';
    });
    return row.join('').trimEnd();
  }
  const cellsOf = (at: number): string =>
    lines[at].replace(/[_.,]/g, (stroke, column: number) =>
      stroke === '_' || (column - indent) % pitch === 0 ? ' ' : stroke,
    );

  return {
    ...size,
    rows: bottom - roof,
    strokes: ['_', '|'],
    rowAt(index) {
      const at = roof + Math.ceil(index / 2);
      return [index % 2 ? cellsOf(at) : floorsOf(at), at];
    },
  };
}
