import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

const languages = Object.keys(manifest.exports)
  .filter((entry) => entry.startsWith('./locales/'))
  .map((entry) => `src/${entry.slice(2)}.ts`);

// One file out for each file in: that keeps the 'use client' directives, and lets bundlers drop unused games.
export default defineConfig({
  plugins: [react()],
  build: {
    target: 'es2022',
    minify: false,
    cssCodeSplit: true,
    lib: {
      entry: ['src/index.ts', 'src/core/index.ts', 'src/styles.css', ...languages],
      formats: ['es'],
    },
    rolldownOptions: {
      external: [/^react($|\/)/, 'clsx'],
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: '[name].js',
        // An engine folds a `const` into the generators' loops, but reads a `var` on every use.
        topLevelVar: false,
      },
    },
  },
});
