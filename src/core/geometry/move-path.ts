import { refuse } from '../error.js';
import { partWay, type Point } from './geometry.js';

/** One command of path data, in absolute coordinates. An arc's first five numbers are in `arc`. */
interface Segment {
  readonly command: string;
  readonly arc?: readonly number[];
  readonly points: readonly Point[];
}

export type Outline = readonly Segment[];

/** Where art stands: its centre, and how far it is turned clockwise, in turns. */
export interface Placement {
  readonly at: Point;
  readonly heading: number;
}

const POINTS_OF: Record<string, number> = { M: 1, L: 1, T: 1, A: 1, Q: 2, S: 2, C: 3 };

/** Reads SVG path data, and refuses anything else. */
export function parsePath(d: string): Outline {
  let at = 0;
  function take(pattern: RegExp): string | undefined {
    pattern.lastIndex = at;
    const found = pattern.exec(d);
    if (found) at = pattern.lastIndex;
    return found?.[1];
  }
  const fail = (): never => refuse(`d, from place ${at + 1} on,`, 'SVG path data', d.slice(at));
  function number(): number {
    const value = Number(take(/[\s,]*([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)/iy));
    return Math.abs(value) < 1e6 ? value : fail();
  }
  // A flag is one digit, and may run into the next number.
  const flag = (): number => Number(take(/[\s,]*([01])/y) ?? fail());

  const outline: Segment[] = [];
  let pen: Point = [0, 0];
  let first = pen;
  let implied: string | undefined;
  while (take(/\s*($)/y) === undefined) {
    const letter: string = take(/[\s,]*([mlhvcsqtaz])/iy) ?? implied ?? fail();
    const command = letter.toUpperCase();
    if (!outline.length && command !== 'M') fail();
    const [x, y] = letter === command ? [0, 0] : pen;
    if (command === 'Z') outline.push({ command, points: [] });
    else if (command === 'H') outline.push({ command: 'L', points: [[x + number(), pen[1]]] });
    else if (command === 'V') outline.push({ command: 'L', points: [[pen[0], y + number()]] });
    else {
      const arc = command === 'A' ? [number(), number(), number(), flag(), flag()] : undefined;
      const length = POINTS_OF[command];
      const points = Array.from({ length }, (): Point => [x + number(), y + number()]);
      outline.push({ command, arc, points });
    }
    pen = outline.at(-1)!.points.at(-1) ?? first;
    if (command === 'M') first = pen;
    implied = command === 'Z' ? undefined : letter.replace('M', 'L').replace('m', 'l');
  }
  return outline;
}

/** Art has finer detail than walls have. */
const fine = (value: number): number => Math.round(value * 1000) / 1000 + 0;

export function placePoint([x, y]: Point, { at, heading }: Placement): Point {
  const [sine, cosine] = [Math.sin(2 * Math.PI * heading), Math.cos(2 * Math.PI * heading)];
  return [fine(at[0] + x * cosine - y * sine), fine(at[1] + x * sine + y * cosine)];
}

/** An outline drawn smaller, about a point that stays where it is. */
export const shrunk = (outline: Outline, centre: Point, share: number): Outline =>
  outline.map(({ command, arc, points }) => ({
    command,
    arc: arc?.map((value, at) => (at < 2 ? value * share : value)),
    points: points.map((point) => partWay(centre, point, share)),
  }));

/** Path data in its place on the board, so that whatever draws it needs no transforms. */
export const placePath = (outline: Outline, placement: Placement): string =>
  outline
    .map(({ command, arc, points }) => {
      const turned = arc?.map((value, at) => (at === 2 ? value + 360 * placement.heading : value));
      const numbers = points.flatMap((point) => placePoint(point, placement));
      return command + [...(turned ?? []).map(fine), ...numbers].join(' ');
    })
    .join('');
