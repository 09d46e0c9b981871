import { availableParallelism } from 'node:os';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { alias } from './scripts/alias.ts';

export default defineConfig({
  plugins: [react()],
  resolve: { alias },
  test: {
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          // Nothing here is mocked, so files can share the modules that they load.
          isolate: false,
          include: [
            'test/{cli,core,drawing,editor,games,golden,locales,package,pdf,shell}/**/*.test.ts',
          ],
        },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          environment: 'jsdom',
          include: [
            'test/{games,shell,drawing,editor,daily,lab,locales,print,golden}/**/*.test.tsx',
          ],
          setupFiles: ['test/support/dom-setup.ts'],
        },
      },
    ],
  },
});
