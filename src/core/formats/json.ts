import { MAX_SIDE } from '../checks.js';
import { describe } from '../error.js';
import { alphabetOf, DIGITS, MORE_LETTERS, plainOf, type Legend } from './legend.js';
import { checkSides, fail, tooWide } from './reading.js';
import { usualFor, type Tiles } from './tiles.js';

/** A Markdown fence, or comments. */
const OPENING_LINES = /^(?:(?:```|\/\/).*[\r\n]\s*){1,20}/;
const MAX_TILED_OBJECTS = 100_000;
/** Tiled keeps the flips and turns of a tile in the bits above its number. */
const TILE_NUMBERS = 2 ** 28;
const MAX_LISTED = 24;

/** The fields of a Tiled layer that matter here. A group has `layers`, and so has the map itself. */
type Layer = Partial<Record<'name' | 'width' | 'data' | 'chunks' | 'layers', unknown>> | null;

const placeOf = (x: number, y: number): string => `Row ${y + 1}, cell ${x + 1}`;

function occursMoreThan(limit: number, text: string, pattern: RegExp): boolean {
  let count = 0;
  while (count <= limit && pattern.test(text)) count++;
  return count > limit;
}

function rowOf(row: unknown, y: number): string[] {
  if (typeof row !== 'string' && !Array.isArray(row)) {
    fail(placeOf(0, y), `expected a row of cells, found ${describe(row)}`);
  }
  if (row.length > 4 * MAX_SIDE) tooWide(placeOf(0, y));
  if (typeof row === 'string') return [...plainOf(row)];
  return row.map((value: unknown, x) => {
    if (typeof value === 'number') return String(value);
    if (typeof value === 'string' && value) return plainOf(value);
    return fail(placeOf(x, y), `expected one digit or character, found ${describe(value)}`);
  });
}

function tilesOfArray(values: readonly unknown[], legend: Legend): Tiles {
  if (values.length > MAX_SIDE) fail(placeOf(0, MAX_SIDE), `the limit is ${MAX_SIDE} cells a side`);
  const rows = values.map(rowOf);
  const usual = usualFor(rows, legend);
  const alphabet = alphabetOf({ ...usual, ...MORE_LETTERS }, legend);
  const isCell = (value: string): boolean => alphabet.has(value) || !/^[ ,;]$/.test(value);
  const cells = usual === DIGITS ? rows.map((row) => row.filter(isCell)) : rows;
  return { rows: cells, alphabet, placeOf, isQuoted: true };
}

function tileLayerOf(map: Layer): NonNullable<Layer> {
  const layers = [map];
  // The list grows by the layers of each group while it is walked.
  for (const layer of layers) {
    if (Array.isArray(layer?.layers)) for (const inner of layer.layers) layers.push(inner);
  }
  const found = layers.filter((layer) => layer?.data ?? layer?.chunks);
  if (found.length === 1) return found[0]!;
  const names = found.length ? `, ${describe(found.map((layer) => layer!.name))}` : '';
  return fail([0, 0], `this Tiled map has ${found.length} layers of tiles${names}; give it one`);
}

/** A tile's number says nothing of what it shows, so only the legend gives it a meaning. */
function tilesOfTiledMap(map: Layer, { named }: Legend): Tiles {
  const { width, data } = tileLayerOf(map);
  if (!Array.isArray(data) || !data.every(Number.isInteger)) {
    fail([0, 0], 'the tiles are not a list of numbers; save a finite map in the layer format CSV');
  }
  if (typeof width !== 'number' || !Number.isInteger(width) || width < 1 || data.length % width) {
    fail([0, 0], `${data.length} tiles do not fill rows whose width is ${describe(width)}`);
  }
  checkSides(width, data.length / width, [0, 0]);
  const rows = Array.from({ length: data.length / width || 1 }, (_, y) =>
    data.slice(y * width, (y + 1) * width).map((tile: number) => String(tile % TILE_NUMBERS)),
  );
  const numbers = [...new Set(rows.flat())].slice(0, MAX_LISTED + 1).sort((a, b) => +a - +b);
  const listed = numbers.map((number, at) => (at < MAX_LISTED ? number : '…')).join(', ');
  return { rows, alphabet: named, placeOf, note: `. This Tiled map has the numbers ${listed}` };
}

/** For a text that is one JSON array of rows, or a Tiled map: its tiles under any legend. */
export function findJson(whole: string): ((legend: Legend) => Tiles) | undefined {
  const text = whole.trim().replace(OPENING_LINES, '').replace(/```$/, '').trimEnd();
  const isArray = /^\[\s*["[]/.test(text) && text.endsWith(']');
  const isTiled = text.startsWith('{') && /"layers"\s*:/.test(text) && /"width"\s*:/.test(text);
  if (!isArray && !isTiled) return;
  // Parsed values take many times the memory of their text.
  if (
    occursMoreThan(isArray ? MAX_SIDE + 1 : MAX_TILED_OBJECTS, text, /[[{]/g) ||
    occursMoreThan(MAX_SIDE * (MAX_SIDE + 1), text, /,/g)
  ) {
    fail([0, 0], `this array is too large; the limit is ${MAX_SIDE} cells a side`);
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // Python and NumPy print arrays that only look like JSON. With a row a line, those can be read.
    if (isArray && !/\],? *\[|^\[\s*\[[\r\n]/.test(text)) return;
    fail([0, 0], `this ${isArray ? 'array' : 'map'} is not JSON (${(error as Error).message})`);
  }
  return (legend) =>
    Array.isArray(value) ? tilesOfArray(value, legend) : tilesOfTiledMap(value as Layer, legend);
}
