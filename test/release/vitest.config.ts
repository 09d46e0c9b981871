import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { alias } from '../../scripts/alias.ts';

export default defineConfig({
  root: fileURLToPath(new URL('../..', import.meta.url)),
  resolve: { alias },
  test: {
    include: ['test/release/*.test.ts'],
    globalSetup: ['test/release/support/pack.ts', 'test/browser/site/setup.ts'],
    // Each file keeps compilers or a browser busy by itself.
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
