import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** The test runner's settings would change what a host builds, and a git hook's would aim git at the checkout. */
const INHERITED =
  /^(NODE_ENV|NODE_PATH|MODE|DEV|PROD|SSR|BASE_URL|TEST|VITEST.*|GIT_(DIR|INDEX_FILE|WORK_TREE))$/;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  NEXT_TELEMETRY_DISABLED: '1',
  NO_COLOR: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
};

/** Resolves to what a command printed, or rejects with all of its output. */
export function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(command, args, { cwd, env, maxBuffer: Infinity }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export interface Server {
  url: string;
  output: () => string;
  close: () => Promise<void>;
}

/** Starts a command on a free port, and waits until it answers there. */
export async function startServer(
  cwd: string,
  commandFor: (port: number) => string[],
  moreEnv: Record<string, string> = {},
): Promise<Server> {
  const port = await freePort();
  const [command, ...args] = commandFor(port);
  // In a group of its own, so that its children end with it.
  const child = spawn(command, args, { cwd, env: { ...env, ...moreEnv }, detached: true });
  await once(child, 'spawn');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = once(child, 'exit');
  const running = () => child.exitCode === null && child.signalCode === null;
  const stop = () => running() && process.kill(-child.pid!);
  process.once('exit', stop);

  const url = `http://127.0.0.1:${port}`;
  const answers = () =>
    fetch(url).then(
      async (response) => !!(await response.blob()),
      () => false,
    );
  while (!(await answers())) {
    if (!running()) throw new Error(`${command} ended before it answered:\n${output}`);
    await sleep(200);
  }
  return {
    url,
    output: () => output,
    async close() {
      process.off('exit', stop);
      stop();
      await exited;
    },
  };
}
