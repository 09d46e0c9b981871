import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { generateMaze, solveTurns } from 'react-maze-kit/core';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { mazeOf } from '../../src/core/grid';
import { writeRecording } from '../../src/core/recording';

let server;

beforeAll(async () => {
  vi.stubEnv('PORT', '0').stubEnv('TICKETS', 'honest,wrong,fast,slow,early');
  vi.useFakeTimers({ toFake: ['Date'] });
  ({ server } = await import('../../docs/prize-server.mjs'));
  if (!server.listening) await once(server, 'listening');
});
afterAll(() => {
  vi.unstubAllEnvs().useRealTimers();
  server.close();
});

const send = (path, body = '') =>
  fetch(`http://127.0.0.1:${server.address().port}/${path}`, { method: 'POST', body });
const post = async (path, body) => (await send(path, body)).json();

/** Lets some time pass, and gives the recording of a win that claims another. */
function playFor(seed, tookMs, claimedMs = tookMs) {
  vi.setSystemTime(Date.now() + tookMs);
  const grid = generateMaze({ size: 9, loops: 0.4, coins: 3, seed });
  const turns = solveTurns(grid);
  const timesMs = turns.map((_, at) => Math.round((claimedMs * (at + 1)) / turns.length));
  return writeRecording(mazeOf(grid), { won: true, turns, timesMs });
}

test('the manual shows this very file', () => {
  expect(readFileSync('docs/contests.md', 'utf8')).toContain(
    readFileSync('docs/prize-server.mjs', 'utf8'),
  );
});

test('an honest run is paid once, however often it starts or finishes', async () => {
  const { seed } = await post('honest/start');
  const recording = playFor(seed, 40_000, 39_500);
  expect(await post('honest/start')).toEqual({ seed });
  const answers = await Promise.all([1, 2, 3].map(() => post('honest/finish', recording)));
  expect(answers[0]).toEqual({ seed, tookMs: 40_000, coupon: expect.any(String) });
  expect([...answers, await post('honest/status')]).toEqual(Array(4).fill(answers[0]));
});

test('a run through another maze is refused, and uses the attempt up', async () => {
  const { seed } = await post('wrong/start');
  const refusal = { seed, refused: 'This is no win.' };
  expect(await post('wrong/finish', playFor('other', 1000))).toEqual(refusal);
  expect(await post('wrong/finish', playFor(seed, 1000))).toEqual(refusal);
});

test.each([
  ['fast', 60_000, 20_000, 'It took longer than it says.'],
  ['slow', 120_000, 120_000, 'It took too long.'],
])('a run that is too %s is refused', async (ticket, tookMs, claimedMs, refused) => {
  const { seed } = await post(`${ticket}/start`);
  expect(await post(`${ticket}/finish`, playFor(seed, tookMs, claimedMs))).toEqual({
    seed,
    refused,
  });
});

test('there is nothing without a ticket, before Start, or for too long a body', async () => {
  expect(await post('early/status')).toEqual({});
  expect((await send('stranger/start')).status).toBe(404);
  expect(await post('early/finish', playFor('guess', 1000))).toEqual({});
  expect((await send('early/finish', 'x'.repeat(100_001))).status).toBe(413);
});
