import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

/** The most gzipped bytes that some exports may add to a bundle that has others already. */
export const BUDGETS = [
  { names: ['generateMaze', 'solveMaze'], beside: [], limit: 11_000 },
  // It misses its target, so the limit keeps the miss from growing.
  { names: ['Maze'], beside: [], target: 55_000, limit: 59_000 },
  { names: ['Chase'], beside: ['Maze'], limit: 8200 },
  { names: ['Snake'], beside: ['Maze'], limit: 6600 },
  { names: ['SlidingPuzzle'], beside: ['Maze'], limit: 7700 },
];

/** Bundles some exports of the built package as an app would: minified, and without React. */
export async function bundle(names, dist = 'dist', file = 'index.js') {
  const entry = `import { ${names} } from ${JSON.stringify(resolve(dist, file))}; globalThis.used = [${names}];`;
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? '\0entry' : null),
        load: (id) => (id === '\0entry' ? entry : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'entry', external: [/^react($|\/)/] } },
  });
  const [{ code, modules }] = output;
  return {
    code,
    bytes: gzipSync(code, { level: 9 }).length,
    modules: Object.keys(modules).filter((id) => modules[id].renderedLength > 0),
  };
}
