import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { generateMaze, readRecording } from 'react-maze-kit/core';

const MAZE = { size: 9, loops: 0.4, coins: 3 };
const LIMIT_MS = 90_000;
const NETWORK_MS = 5000;
// One attempt for each ticket. A real site has its own sign-in and database here.
const attempts = new Map(process.env.TICKETS.split(',').map((ticket) => [ticket, {}]));

function judge({ seed, startedAt }, recording) {
  const tookMs = Date.now() - startedAt;
  const run = readRecording(generateMaze({ ...MAZE, seed }), recording);
  if (!run?.won) return { refused: 'This is no win.' };
  if (tookMs > run.timesMs.at(-1) + NETWORK_MS) return { refused: 'It took longer than it says.' };
  if (tookMs > LIMIT_MS + NETWORK_MS) return { refused: 'It took too long.' };
  return { tookMs, coupon: randomUUID() };
}

export const server = createServer(async (request, response) => {
  const [, ticket, step] = request.url.split('/');
  const attempt = request.method === 'POST' && attempts.get(ticket);
  if (!attempt) return response.writeHead(404).end();
  if (!(request.headers['content-length'] <= 100_000)) return response.writeHead(413).end();
  const body = await text(request).catch(() => '');
  // Asking again gives the same seed and the same verdict, so a reload wins nothing.
  if (step === 'start') attempt.began ??= { seed: randomUUID(), startedAt: Date.now() };
  if (step === 'finish' && attempt.began && body) attempt.verdict ??= judge(attempt.began, body);
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ seed: attempt.began?.seed, ...attempt.verdict }));
}).listen(process.env.PORT ?? 8080, '127.0.0.1');
