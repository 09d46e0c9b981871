const inkOf = (text: string): number => text.replace(/ /g, '').length;

/** Letters in a row, unless they are capital marks, or mostly cells that a legend has named. */
function isWord(letters: string, foreign: RegExp): boolean {
  const named = [...letters].filter(
    (letter) => !/[SsGgEeABF]/.test(letter) && !foreign.test(letter),
  );
  return !/^[SGE]+$/.test(letters) && 2 * named.length < letters.length;
}

/**
 * Whether a line that touches the maze is a damaged row of it rather than a title or a note.
 * Passing over such a row would silently give another maze. `row` is a sound row, `foreign` matches
 * what no row holds, and `strip` takes away all but the cells.
 */
export function isDamagedRow(
  line: string,
  row: string,
  foreign: RegExp,
  strip = (text: string): string => text.trim(),
): boolean {
  const cells = strip(row);
  const width = cells.length;
  const masked = strip(
    line.replace(/\p{L}{3,}/gu, (run) => (isWord(run, foreign) ? '\0'.repeat(run.length) : run)),
  );
  const stretches = masked.split(new RegExp(`${foreign.source}+`, 'u'));
  const known = inkOf(stretches.join(''));
  const unknown = masked.length - stretches.join('').length;
  const wordless = !(line.replace(/[SGEABF]/g, '').match(/\p{L}{2,}/gu) ?? []).some(
    (run) => new Set(run).size > 1 && isWord(run, foreign),
  );

  const mostlyMaze = known > (wordless ? unknown : 4 * unknown + 1);
  const holdsRow = stretches.some((part) => part.trim().length >= Math.max(3, width - 1));
  const fitsRow = masked.length === width && (wordless || !!(stretches[0] && stretches.at(-1)));
  // As in a table with NaN in one cell.
  const oneBadCell = stretches.length === 2 && known >= Math.max(2, inkOf(cells) - 1);
  const fields = line.trim().split(/[\s,;]+/);
  const soundFields = fields.filter((field) => field.length === 1 && !foreign.test(field));
  const fitsTable = fields.length === width && 2 * soundFields.length > width;
  return known > 0 && (mostlyMaze || holdsRow || fitsRow || oneBadCell || fitsTable);
}
