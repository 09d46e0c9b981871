import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { alias } from '../scripts/alias.ts';

const inCheckout = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

// The stories of a plain page load the real scripts, and those in dist/ may be stale.
const EMBED = inCheckout('node_modules/.cache/embed');
execFileSync(process.execPath, [inCheckout('scripts/embed.js'), EMBED], { stdio: 'inherit' });

export default {
  framework: { name: '@storybook/react-vite', options: { strictMode: true } },
  stories: ['../stories/*.stories.tsx', '../stories/*.mdx'],
  staticDirs: [{ from: EMBED, to: '/embed' }],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  typescript: {
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['src/**/*.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: (prop) => !prop.parent?.fileName.includes('node_modules') && prop.name !== 'ref',
    },
  },
  // The library's own build settings do not suit a site.
  viteFinal: (config) =>
    mergeConfig({ ...config, build: { ...config.build, lib: false } }, { resolve: { alias } }),
} satisfies StorybookConfig;
