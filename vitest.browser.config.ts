import { availableParallelism } from 'node:os';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import react from '@vitejs/plugin-react';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { alias } from './scripts/alias.ts';
import { launchOptions } from './scripts/browser.js';

const browser = launchOptions();

export default defineConfig({
  plugins: [react()],
  resolve: { alias },
  test: {
    // These tests spend much of their time waiting, so there are two workers even on two cores.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      // These drive Chromium from Node, since they need whole pages: their own size, headers and reloads.
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/browser/*.test.ts'],
          globalSetup: ['test/browser/site/setup.ts'],
        },
      },
      // These open the built Storybook as a visitor does, with its sidebar and panels round each story.
      {
        extends: true,
        test: {
          name: 'showcase',
          // Some load all of Storybook several times.
          testTimeout: 120_000,
          include: ['test/browser/showcase/*.test.ts'],
          globalSetup: ['test/browser/showcase/setup.ts'],
        },
      },
      {
        extends: true,
        plugins: [storybookTest({ configDir: '.storybook' })],
        test: {
          name: 'stories',
          browser: {
            enabled: true,
            headless: true,
            provider: playwright({ launchOptions: browser }),
            instances: [{ browser: 'chromium' }],
            screenshotFailures: false,
          },
        },
      },
    ],
  },
});
