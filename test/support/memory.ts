import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;

async function settled(): Promise<NodeJS.MemoryUsage> {
  await sleep();
  // The second collection waits for the buffers that the first one found dead to be freed.
  collect();
  collect();
  return process.memoryUsage();
}

async function keptBy(kind: 'arrayBuffers' | 'heapUsed', work: () => void): Promise<number> {
  const before = await settled();
  work();
  return (await settled())[kind] - before[kind];
}

/** The bytes of typed arrays that some work leaves in use. */
export const bufferBytesKeptBy = (work: () => void) => keptBy('arrayBuffers', work);

/** The bytes of strings and objects that some work leaves in use. */
export const heapBytesKeptBy = (work: () => void) => keptBy('heapUsed', work);
