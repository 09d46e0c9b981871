import {
  createBitReader,
  createBitWriter,
  readList,
  readTimes,
  writeList,
  writeTimes,
} from './bits.js';
import { checksum } from './checksum.js';
import { TURNS } from './direction.js';
import { MazeError, orRefusal } from './error.js';
import { fingerprintOf } from './fingerprint.js';
import { goalsInOrder, mazeOf, type Maze } from './grid.js';
import { walkerAfter } from './route.js';
import type { MazeGrid, Turn } from './types.js';
import { hasArrived } from './walk.js';

// The layout of a recording is in docs/contests.md.
const VERSION = 'r1';
const MAX_LENGTH = 100_000;
/** A recording takes at most this many characters a turn, counting 200 turns at least. */
const CHARACTERS_A_TURN = 3;
const LEAST_TURNS_COUNTED = 200;
const MOST_UNIT_BITS = 31;

/** What a recording holds. */
export interface RecordedRun {
  won: boolean;
  turns: Turn[];
  /** For each turn, the milliseconds since Start. They are the player's own word. */
  timesMs: number[];
}

/** A recording must also fit the maze that comes out of a share code. */
const checksumOf = (maze: Maze): number =>
  checksum(fingerprintOf({ ...maze, goals: goalsInOrder(maze) }));

/** Times are exact unless the run is both long and slow. Then they are rounded up, until it fits. */
export function writeRecording(maze: Maze, { won, turns, timesMs }: RecordedRun): string {
  const room = Math.min(
    MAX_LENGTH,
    CHARACTERS_A_TURN * Math.max(LEAST_TURNS_COUNTED, turns.length),
  );
  const mazeChecksum = checksumOf(maze);
  for (let unitBits = 0; ; unitBits++) {
    const writer = createBitWriter();
    writer.write(mazeChecksum, 32);
    writer.write(won);
    writeList(
      writer,
      turns.map((turn) => TURNS.indexOf(turn)),
    );
    writer.write(unitBits, 5);
    writeTimes(
      writer,
      timesMs.map((time) => Math.ceil(time / 2 ** unitBits)),
    );
    const recording = VERSION + writer.toText();
    if (recording.length <= room || unitBits === MOST_UNIT_BITS) return recording;
  }
}

function damaged(): never {
  throw new MazeError('invalid-code', 'This recording is damaged.');
}

function runIn(text: string, maze: Maze): RecordedRun {
  const reader = createBitReader(text, damaged);
  if (reader.read(32) !== checksumOf(maze)) damaged();
  const won = !!reader.read();
  const turns = readList(reader).map((turn) => TURNS[turn] ?? damaged());
  const unit = 2 ** reader.read(5);
  const timesMs = readTimes(reader, turns.length).map((time) => time * unit);
  if (reader.bitsLeft() > 7 || !timesMs.every(Number.isSafeInteger)) damaged();
  return { won, turns, timesMs };
}

/**
 * The run in a contest's `recording`, once every turn has been played again on `grid`. It is `null`
 * if the recording is cut, changed, from another grid, or longer than 100,000 characters. Only a bad
 * `grid`, or a rule that fails, makes it throw.
 */
export function readRecording(grid: MazeGrid, recording: string): RecordedRun | null {
  const maze = mazeOf(grid);
  if (typeof recording !== 'string' || recording.length > MAX_LENGTH) return null;
  const text = recording.trim();
  if (!text.startsWith(VERSION)) return null;
  const run = orRefusal(() => runIn(text.slice(VERSION.length), maze));
  if (run instanceof MazeError) return null;

  const walker = walkerAfter(maze, run.turns);
  return walker && (!run.won || hasArrived(maze, walker)) ? run : null;
}
