import { exists, slotBetween } from '../board.js';
import { checkNumber, checkObject, checkTypes } from '../checks.js';
import { refuse } from '../error.js';
import { frozenPiece, type Maze } from '../grid.js';
import type { Art, PieceKind } from '../play/definition.js';
import type { PlacedArt, ShownPiece, Walker } from '../play/engine.js';
import { blaming } from '../play/faults.js';
import { checkList, checkPieces, kindsOf } from '../play/pieces.js';
import { bindRules } from '../play/rule-board.js';
import { remembering } from '../remembering.js';
import { headingOf, partWay } from './geometry.js';
import { geometryOf } from './index.js';
import { channelsOf, hexOf } from './ink.js';
import { parsePath, placePath, placePoint, shrunk, type Placement } from './move-path.js';
import { cellPath } from './paths.js';

const MOST_PARTS = 64;
const LONGEST_PATH = 10_000;
const LONGEST_TEXT = 64;
/** Pieces are drawn over the walls, so one that fills its cell stops short of them. */
const PIECE_SHARE_OF_CELL = 0.8;
/** It stands out from white and from black. */
const GREY = '#64748b';

type Part = Art[number];

const outlineOf = /* @__PURE__ */ remembering((part: Part) => parsePath(part.d!));

/** A checked copy of a part. Most art is the same object each time, and is then read only once. */
const checkPart = /* @__PURE__ */ remembering((given: Part): Part => {
  const part = { ...given };
  const { d, text, x, y, size, strokeWidth, opacity } = part;
  checkTypes('string', part, 'd', 'text', 'fill', 'stroke');
  if (d && d.length > LONGEST_PATH) refuse('d', `at most ${LONGEST_PATH} characters`, d.length);
  if (text && text.length > LONGEST_TEXT) refuse('text', `at most ${LONGEST_TEXT} long`, text);
  if (d != null && text != null) refuse('text', 'in a part of its own, without d', text);
  for (const [name, value] of Object.entries({ x, y })) checkNumber(name, value ?? 0, -1, 1);
  for (const [name, value] of Object.entries({ size, strokeWidth, opacity })) {
    checkNumber(name, value ?? 0, 0, 1);
  }
  if (d != null) outlineOf(part);
  return part;
});

const checkArt = (art: Art): Art =>
  checkList('art', art, MOST_PARTS).map((part) => {
    checkObject('each part of art', part);
    return checkPart(part);
  });

const DISC: Part = {
  d: 'M-.3 0a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0z',
  fill: '#f1f5f9',
  stroke: GREY,
};

const letterArt = ({ label }: PieceKind): Art => [
  DISC,
  { text: [...label.trim()][0], size: 0.36, fill: '#334155' },
];

/** The pieces to draw and to speak of for a walker, rule by rule. */
export function shownPieces(maze: Maze, { states }: Walker): ShownPiece[] {
  const { rules, positions } = bindRules(maze);
  return rules.flatMap(({ at, name, definition: { show }, board }) => {
    const kinds = kindsOf([maze.rules![at]]);
    const pieces = blaming(name, 'show', () =>
      checkPieces(maze, kinds, show ? show({ state: states![at], board }) : board.pieces),
    );
    return pieces.map((numbered) => {
      const kind = kinds.get(numbered.kind)!;
      const piece = frozenPiece(numbered, (cell) => positions[cell]);
      const art = blaming(name, 'art', () =>
        checkArt(kind.art ? kind.art(piece) : letterArt(kind)),
      );
      return { ...numbered, rule: name, label: kind.label, on: kind.on, piece, art };
    });
  });
}

const wholeCell = (maze: Maze, cell: number): string => `${cellPath(maze.lattice, cell)}Z`;

function insideOfCell(maze: Maze, cell: number): string {
  const centre = geometryOf(maze.lattice).center(cell);
  const outline = shrunk(parsePath(wholeCell(maze, cell)), centre, PIECE_SHARE_OF_CELL);
  return placePath(outline, { at: [0, 0], heading: 0 });
}

/** `cellOutline` gives the path of a part that has none of its own. */
function placePart(part: Part, placement: Placement, cellOutline: () => string): PlacedArt {
  const { text, stroke, fill, opacity = 1 } = part;
  const faded = opacity < 1 && { opacity };
  if (text != null) {
    const [x, y] = placePoint([part.x ?? 0, part.y ?? 0], placement);
    return { text, x, y, fontSize: part.size ?? 0.4, fill: fill ?? GREY, ...faded };
  }
  return {
    d: part.d == null ? cellOutline() : placePath(outlineOf(part), placement),
    fill: fill ?? (stroke ? 'none' : GREY),
    stroke: stroke ?? 'none',
    strokeWidth: part.strokeWidth ?? 0.06,
    ...faded,
  };
}

function placementInPassage(maze: Maze, from: number, to: number): Placement {
  const [a, b, radius] = geometryOf(maze.lattice).side(from, slotBetween(maze, from, to))!;
  // Sides run clockwise round their cell, so the way out is a quarter turn to their left.
  const heading = headingOf(a, b) - 0.25;
  const halfChord = Math.hypot(a[0] - b[0], a[1] - b[1]) / 2;
  const bulge = radius ? radius - Math.sign(radius) * Math.sqrt(radius ** 2 - halfChord ** 2) : 0;
  return { at: placePoint([0, -bulge], { at: partWay(a, b, 0.5), heading }), heading };
}

/** Where a piece is drawn: turned with its passage, or on both ends of its pair. */
export function placementsOf(maze: Maze, { on, cell, to }: ShownPiece): Placement[] {
  if (on === 'passage') return [placementInPassage(maze, cell, to!)];
  const { center } = geometryOf(maze.lattice);
  return (on === 'pair' ? [cell, to!] : [cell]).map((end) => ({ at: center(end), heading: 0 }));
}

/** A piece's art at each of those places. */
export const pieceArt = (maze: Maze, piece: ShownPiece): PlacedArt[] =>
  placementsOf(maze, piece).flatMap((place, end) =>
    piece.art.map((part) =>
      placePart(part, place, () => insideOfCell(maze, end ? piece.to! : piece.cell)),
    ),
  );

/** The rules' floors in some cells, or in all. Parts that look alike are one path, which leaves no seams. */
export function floorArt(
  maze: Maze,
  cells: readonly number[] = [...maze.cells.keys()],
): PlacedArt[] {
  const { rules, positions } = bindRules(maze);
  const { center } = geometryOf(maze.lattice);
  return rules.flatMap(({ name, definition: { floor } }) => {
    if (!floor) return [];
    const layers: Map<string, PlacedArt>[] = [];
    for (const cell of cells.filter((cell) => exists(maze, cell))) {
      const art = blaming(name, 'floor', () =>
        checkArt(typeof floor === 'function' ? floor(positions[cell]) : floor),
      );
      art.forEach((part, depth) => {
        const placed = placePart(part, { at: center(cell), heading: 0 }, () =>
          wholeCell(maze, cell),
        );
        const layer = (layers[depth] ??= new Map());
        const look = JSON.stringify({ ...placed, d: undefined });
        const alike = layer.get(look);
        const isPath = alike && 'd' in alike && 'd' in placed;
        layer.set(look, isPath ? { ...placed, d: alike.d + placed.d } : placed);
      });
    }
    return layers.flatMap((layer) => [...layer.values()]);
  });
}

/**
 * The floors of a whole picture. ImageMagick draws a see-through fill opaque, and outlines it, so
 * the lowest gets the colour that it comes to on the background, where both are hex colours.
 */
export function floorArtOn(maze: Maze, background: string): PlacedArt[] {
  const floors = floorArt(maze);
  if (!floors.length || !('d' in floors[0]) || floors[0].stroke !== 'none') return floors;
  const { opacity = 1, ...lowest } = floors[0];
  const [over, under] = [lowest.fill, background].map(channelsOf);
  if (!over || !under) return floors;
  const fill = hexOf(over.map((value, at) => value * opacity + under[at] * (1 - opacity)));
  return [{ ...lowest, fill }, ...floors.slice(1)];
}
