import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serve } from '../../../scripts/serve.js';

/** Builds the test page with React's development build, for its warnings, and serves it under a strict policy. */
export default async function setup({ provide }) {
  const folder = mkdtempSync(join(tmpdir(), 'maze-site-'));
  const here = fileURLToPath(new URL('.', import.meta.url));
  execFileSync(
    'npx',
    ['vite', 'build', here, '--outDir', folder, '--emptyOutDir', '--logLevel', 'error'],
    {
      env: { ...process.env, NODE_ENV: 'development' },
      stdio: 'inherit',
    },
  );
  const [strict, open] = [
    await serve(folder, { 'Content-Security-Policy': "default-src 'self'" }),
    await serve(folder),
  ];
  provide('strictSite', strict.url);
  provide('openSite', open.url);
  return async () => {
    await Promise.all([strict.close(), open.close()]);
    rmSync(folder, { recursive: true });
  };
}
