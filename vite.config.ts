import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import manifest from './package.json' with { type: 'json' };

const languages = Object.keys(manifest.exports)
  .filter((entry) => entry.startsWith('./locales/'))
  .map((entry) => `src/${entry.slice(2)}.ts`);

const FONT = '@fontsource/noto-sans';

/** The PDF's font is built into the package, so its licence must go with it. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle() {
    const source = readFileSync(`node_modules/${FONT}/LICENSE`);
    this.emitFile({ type: 'asset', fileName: 'pdf/fonts/LICENSE.txt', source });
  },
};

// One file out for each file in: that keeps the 'use client' directives, and lets bundlers drop unused games.
export default defineConfig({
  plugins: [react(), fontLicence],
  build: {
    target: 'es2022',
    minify: false,
    cssCodeSplit: true,
    lib: {
      entry: [
        'src/index.ts',
        'src/core/index.ts',
        'src/pdf/index.ts',
        'src/cli/bin.ts',
        'src/styles.css',
        ...languages,
      ],
      formats: ['es'],
    },
    rolldownOptions: {
      external: [/^react($|\/)/, /^node:/, 'clsx', 'pdfkit'],
      // Its comments give each source's path, which for the font depends on the machine.
      experimental: { attachDebugInfo: 'none' },
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        // npm packs no folder that is named node_modules.
        entryFileNames: ({ name }) =>
          name.includes(FONT) ? `pdf/fonts/${basename(name).split('.')[0]}.js` : '[name].js',
        // An engine folds a `const` into the generators' loops, but reads a `var` on every use.
        topLevelVar: false,
      },
    },
  },
});
