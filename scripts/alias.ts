import { fileURLToPath } from 'node:url';

const source = (path: string): string => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** Lets stories and tests import the package by its name, as users do, with no build in between. */
export const alias = {
  'react-maze-kit/styles.css': source('styles.css'),
  'react-maze-kit/core': source('core/index.ts'),
  'react-maze-kit/pdf': source('pdf/index.ts'),
  'react-maze-kit/locales': source('locales'),
  'react-maze-kit': source('index.ts'),
};
