import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { Maze } from 'react-maze-kit';
import { bundle, BUDGETS } from '../support/bundle.js';
import { report } from './measure.js';

/** Exports that have no target. */
const OTHERS = [
  { names: ['ice'], beside: ['Maze'] },
  { names: ['builtInRules'], beside: ['Maze'] },
  { names: ['DailyMaze'], beside: ['Maze'] },
  { names: ['MazeReplay'], beside: [] },
];
const SCRIPTS = ['maze', 'chase', 'snake', 'puzzle'];

export async function sizes() {
  const html = renderToString(createElement(Maze, { size: 1000, seed: 'bench' }));
  const board = html.slice(
    html.indexOf('data-part="board"'),
    html.lastIndexOf('<svg class="rmk-sizer"'),
  );
  report('Board elements at 1000²', board.match(/<\w/g).length, ['at most', 60]);
  report('Server HTML at 1000², kB', html.length / 1000, ['at most', 25]);
  for (const { names, beside, limit, target = limit } of [...BUDGETS, ...OTHERS]) {
    const bytes =
      (await bundle([...names, ...beside])).bytes - (beside.length && (await bundle(beside)).bytes);
    report(
      `Gzipped kB of ${names.join(' + ')}${beside.length ? `, beside ${beside}` : ''}`,
      bytes / 1000,
      target && ['at most', target / 1000],
    );
  }
  report('Gzipped kB of German', (await bundle(['de'], 'dist', 'locales/de.js')).bytes / 1000);
  for (const file of ['styles.css', ...SCRIPTS.map((name) => `embed/${name}.js`)]) {
    const bytes = gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length;
    report(`Gzipped kB of ${file}`, bytes / 1000, file === 'embed/maze.js' && ['at most', 95]);
  }
}
