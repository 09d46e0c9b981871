import {
  createBitWriter,
  readList,
  readNumber,
  writeList,
  writeNumber,
  type BitReader,
  type BitWriter,
} from '../../core/bits.js';

/** In the order of their numbers in a save. A puzzle is `'unshuffled'` until Start. */
const STATUSES = ['unshuffled', 'ready', 'playing', 'won', 'lost-host', 'lost-time'] as const;

/** All that a game adds to its fresh board. */
export interface Progress {
  readonly status: (typeof STATUSES)[number];
  /** Part of the solution was seen. */
  readonly shown: boolean;
  readonly undone: boolean;
  /** Where a maze's player looks, in eighths of a turn. */
  readonly heading?: number;
  /** In a maze, headings in eighths of a turn, and 8 for a wait; in a puzzle, the tiles slid. */
  readonly moves: readonly number[];
  /** Cells stood on that the route no longer holds, for the fog. */
  readonly explored: readonly number[];
  /** Only a contest has these, and only a save holds them. */
  readonly times?: {
    /** The date of Start, which names the attempt; 0 before it. */
    readonly startedAt: number;
    /** The clock at each move. */
    readonly movesMs: readonly number[];
  };
}

export function writeProgress(
  writer: BitWriter,
  { status, shown, undone, heading = -1, moves, explored }: Progress,
): void {
  writeNumber(writer, STATUSES.indexOf(status));
  writer.write(shown);
  writer.write(undone);
  writeNumber(writer, heading + 1);
  writeList(writer, moves);
  writeNumber(writer, explored.length);
  Int32Array.from(explored)
    .sort()
    .forEach((cell, at, cells) => writeNumber(writer, cell - (cells[at - 1] ?? -1) - 1));
}

export function readProgress(reader: BitReader): Progress {
  const status = STATUSES[readNumber(reader)];
  const [shown, undone] = [!!reader.read(), !!reader.read()];
  const heading = readNumber(reader) - 1;
  const moves = readList(reader);
  const explored: number[] = [];
  for (let left = readNumber(reader); left; left--)
    explored.push((explored.at(-1) ?? -1) + 1 + readNumber(reader));
  return { status, shown, undone, heading, moves, explored };
}

export function packProgress(progress: Progress): string {
  const writer = createBitWriter();
  writeProgress(writer, progress);
  return writer.toText();
}
