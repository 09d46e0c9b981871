// A host that holds the maze may take an edit at once, take it late, or pass over it. Until it
// answers, the last two look alike, so the editor goes by how that host has answered before.
import type { Maze } from '../../core/grid.js';
import { historyAt, isSameMaze, type History, type Travel } from './history.js';

export interface Exchange {
  /** Up to the maze that the host holds. */
  readonly taken: History;
  /** The history after each edit that the host has yet to answer, oldest first. */
  readonly awaited: readonly History[];
  /** The last of those has been asked for since the host's maze was last looked at. */
  readonly isFresh?: boolean;
  /** Unknown until its first answer. A host that was late once counts as late. */
  readonly pace?: 'prompt' | 'late';
}

/** What the next edit builds on. From a prompt host, no answer is a refusal. */
export const workingHistory = ({ taken, awaited, pace }: Exchange): History =>
  pace === 'prompt' ? taken : (awaited.at(-1) ?? taken);

/** Only a host that is known to be late has edits shown ahead of its answer. */
export const shownHistory = (exchange: Exchange): History =>
  exchange.pace === 'late' ? workingHistory(exchange) : exchange.taken;

export const afterAsking = (exchange: Exchange, next: Maze, travel?: Travel): Exchange => ({
  ...exchange,
  awaited: [...exchange.awaited, historyAt(workingHistory(exchange), next, travel)],
  isFresh: true,
});

/** The same object, unless the maze that the host holds is news. */
export function afterSeeing(exchange: Exchange | undefined, held: Maze): Exchange {
  if (!exchange) return { taken: historyAt(undefined, held), awaited: [] };
  const { taken, awaited, isFresh, pace } = exchange;
  if (isSameMaze(taken.present, held)) return isFresh ? { taken, awaited, pace } : exchange;
  const matches = awaited.map(({ present }) => isSameMaze(present, held));
  const isPrompt = isFresh && pace !== 'late' && matches.at(-1);
  const at = isPrompt ? awaited.length - 1 : matches.indexOf(true);
  // A change of the host's own, which Undo takes back like any other.
  if (at < 0) return { taken: historyAt(taken, held), awaited: [], pace };
  return { taken: awaited[at], awaited: awaited.slice(at + 1), pace: isPrompt ? 'prompt' : 'late' };
}

/** Edits that end where the host already is, as one and its Undo, have needed no answer. */
export function afterGivingUp(exchange: Exchange): Exchange {
  const { taken, pace } = exchange;
  const last = workingHistory(exchange);
  return { taken: isSameMaze(last.present, taken.present) ? last : taken, awaited: [], pace };
}
