import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { alias } from '../scripts/alias.ts';

export default {
  framework: { name: '@storybook/react-vite', options: { strictMode: true } },
  stories: ['../stories/*.stories.tsx'],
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
