import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { Maze } from 'react-maze-kit';
import { bundle, BUDGETS } from '../support/bundle.js';
import { report } from './measure.js';

export async function sizes() {
  const html = renderToString(createElement(Maze, { size: 1000, seed: 'bench' }));
  const board = html.slice(
    html.indexOf('data-part="board"'),
    html.lastIndexOf('<svg class="rmk-sizer"'),
  );
  report('Board elements at 1000²', board.match(/<\w/g).length, ['at most', 60]);
  report('Server HTML at 1000², kB', html.length / 1000, ['at most', 25]);
  for (const { names, beside, limit, target = limit } of BUDGETS) {
    const bytes =
      (await bundle([...names, ...beside])).bytes - (beside.length && (await bundle(beside)).bytes);
    report(
      `Gzipped kB of ${names.join(' + ')}${beside.length ? `, beside ${beside}` : ''}`,
      bytes / 1000,
      ['at most', target / 1000],
    );
  }
}
