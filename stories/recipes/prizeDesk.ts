// Storybook has no server, so this file stands in for one. The manual's page on contests has the real one.
import { generateMaze, readRecording } from 'react-maze-kit/core';

export const MAZE = { size: 9, loops: 0.4, coins: 3 };
export const LIMIT_MS = 90_000;
const NETWORK_MS = 5000;
const DATABASE = 'prize-desk';

export type Verdict = { coupon?: string; refused?: string };
type Attempt = { seed: string; startedAt: number; verdict?: Verdict };

const randomWord = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36).toUpperCase();
const read = (): Attempt | null => JSON.parse(localStorage.getItem(DATABASE) ?? 'null');
const write = (attempt: Attempt | null) => localStorage.setItem(DATABASE, JSON.stringify(attempt));

function judge({ seed, startedAt }: Attempt, recording: string): Verdict {
  const tookMs = Date.now() - startedAt;
  const run = readRecording(generateMaze({ ...MAZE, seed }), recording);
  const isFair = run?.won && tookMs <= Math.min(LIMIT_MS, run.timesMs.at(-1)!) + NETWORK_MS;
  return isFair ? { coupon: randomWord() } : { refused: 'No coffee this time.' };
}

/** Hands out the seed, and starts the server's clock. */
export async function askForSeed(): Promise<string> {
  const attempt = read() ?? { seed: randomWord(), startedAt: Date.now() };
  write(attempt);
  return attempt.seed;
}

/** The seed of an attempt that has begun already, as after a reload. */
export const askForStatus = async (): Promise<string | undefined> => read()?.seed;

/** Judges the attempt once, however often it is asked. */
export async function askForVerdict(recording: string): Promise<Verdict> {
  const attempt = read();
  if (!attempt) return { refused: 'Another customer has come since.' };
  attempt.verdict ??= judge(attempt, recording);
  write(attempt);
  return attempt.verdict;
}

/** Only so that the showcase can be tried twice. */
export const nextCustomer = () => write(null);
