import { availableParallelism } from 'node:os';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vitest/config';
import { alias } from './scripts/alias.ts';

const IN_JSDOM = { environment: 'jsdom', setupFiles: ['test/support/dom-setup.ts'] };
/** A file that mocks a module needs modules of its own. */
const WITH_MOCKS = ['test/editor/studio.test.tsx', 'test/games/big-maze.test.tsx'];

/**
 * Vitest reads an import through a getter at each use, which makes the core's inner loops
 * much slower than in a build. No export of ours changes, and no imports form a circle, so each
 * can be read once. Lines keep their numbers.
 */
const importsReadOnce: Plugin = {
  name: 'imports-read-once',
  enforce: 'post',
  transform: {
    filter: { id: /\/src\/.*\.ts$/ },
    handler: (code) => ({
      code: code.replace(
        /^import (\{[^}]*\}) from (".*");/gm,
        (_, names: string, file: string, at: number) =>
          `import * as module${at} from ${file}; const ${names.replaceAll(' as ', ': ')} = module${at};`,
      ),
      map: null,
    }),
  },
};

export default defineConfig({
  plugins: [react(), importsReadOnce],
  resolve: { alias },
  test: {
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Files share the modules that they load, and jsdom.
    isolate: false,
    // Searches and renders make many short-lived objects.
    execArgv: ['--max-semi-space-size=128'],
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
          include: [
            'test/{games,shell,drawing,editor,daily,lab,locales,print,golden}/**/*.test.tsx',
          ],
          exclude: WITH_MOCKS,
        },
      },
      { extends: true, test: { ...IN_JSDOM, name: 'mocked', include: WITH_MOCKS, isolate: true } },
    ],
  },
});
