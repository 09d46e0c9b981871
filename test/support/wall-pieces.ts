import { parsePath } from '../../src/core/geometry/move-path';

/**
 * Each line and arc of some path data, as its two ends and any radius, whichever way it was drawn.
 * A straight run on whole numbers counts as one line for each cell.
 */
export function wallPiecesOf(d: string): string[][] {
  const pieces: string[][] = [];
  const nameOf = (point: readonly number[]) => point.map((value) => value.toFixed(2)).join();
  let pen: readonly number[] = [];
  for (const { command, arc, points } of parsePath(d)) {
    const [from, to] = [pen, points[0]];
    pen = to;
    if (command === 'M') continue;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const isRun = !arc && !(dx && dy) && [...from, ...to].every(Number.isInteger);
    const steps = isRun ? Math.abs(dx + dy) : 1;
    const at = (step: number) =>
      nameOf(step === steps ? to : [from[0] + (dx * step) / steps, from[1] + (dy * step) / steps]);
    for (let step = 0; step < steps; step++) {
      const ends = [at(step), at(step + 1)];
      const isBackwards = ends[0] > ends[1];
      pieces.push([
        ...ends.sort(),
        ...(arc ? [`radius ${arc[0]}, ${!!arc[4] === isBackwards}`] : []),
      ]);
    }
  }
  return pieces.sort();
}
