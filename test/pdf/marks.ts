import { inflateSync } from 'node:zlib';

/** What the pages of a PDF draw, read from their operators: each page's paths, widths and sizes in points, and the ways to set a colour. */
export function marksOf(pdf: Uint8Array) {
  const file = Buffer.from(pdf).toString('latin1');
  const marks = {
    file,
    pages: 0,
    drawn: [] as string[],
    lines: new Set<number>(),
    type: new Set<number>(),
    inks: new Set<string>(),
  };
  for (const [, id] of file.matchAll(/\/Contents (\d+) 0 R/g)) {
    marks.pages++;
    const start = file.indexOf('stream\n', file.indexOf(`\n${id} 0 obj`)) + 'stream\n'.length;
    const content = inflateSync(pdf.subarray(start, file.indexOf('\nendstream', start))).toString();
    marks.drawn.push(content.match(/^.* [mlc]$/gm)?.join() ?? '');
    const states = [{ scale: 1, width: 1 }];
    for (const line of content.split('\n')) {
      const words = line.split(' ');
      const [operator, state] = [words.at(-1)!, states.at(-1)!];
      if (operator === 'q') states.push({ ...state });
      else if (operator === 'Q') states.pop();
      else if (operator === 'cm') state.scale *= +words[0];
      else if (operator === 'w') state.width = +words[0];
      else if (operator === 'S' || operator === 'B') marks.lines.add(state.width * state.scale);
      else if (operator === 'Tf') marks.type.add(+words[1] * state.scale);
      else if (/^(g|rg|k|scn|gs)$/i.test(operator)) marks.inks.add(operator.toLowerCase());
    }
  }
  return marks;
}
