import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

// One file out for each file in: that keeps the 'use client' directives, and lets bundlers drop unused games.
export default defineConfig({
  plugins: [react()],
  build: {
    target: 'es2022',
    minify: false,
    cssCodeSplit: true,
    lib: { entry: ['src/index.ts', 'src/core/index.ts', 'src/styles.css'], formats: ['es'] },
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
