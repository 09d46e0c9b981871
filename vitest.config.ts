import { availableParallelism } from 'node:os';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { alias } from './scripts/alias.ts';

const IN_JSDOM = { environment: 'jsdom', setupFiles: ['test/support/dom-setup.ts'] };
/** A file that mocks a module needs modules of its own. */
const WITH_MOCKS = ['test/editor/studio.test.tsx', 'test/games/big-maze.test.tsx'];

export default defineConfig({
  plugins: [react()],
  resolve: { alias },
  test: {
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Files share the modules that they load, and jsdom.
    isolate: false,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: [
            'test/{cli,core,drawing,editor,games,golden,locales,package,pdf,shell}/**/*.test.ts',
          ],
        },
      },
      {
        extends: true,
        test: {
          ...IN_JSDOM,
          name: 'dom',
          include: ['test/{games,shell,drawing,editor,daily,lab,locales,print,golden}/**/*.test.tsx'],
          exclude: WITH_MOCKS,
        },
      },
      { extends: true, test: { ...IN_JSDOM, name: 'mocked', include: WITH_MOCKS, isolate: true } },
    ],
  },
});
