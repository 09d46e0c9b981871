import { geometryOf } from '../../core/geometry/index.js';
import { routePath } from '../../core/geometry/paths.js';
import { tileAt } from '../../core/geometry/tiles.js';
import type { Lattice } from '../../core/shapes/lattice.js';

/** A tree in which each node but the root adds one mark to the drawing of the way from the root to it. */
export interface Tree<Node> {
  depth(node: Node): number;
  parent(node: Node): Node;
  markOf(node: Node): number;
  tileOf(mark: number): number;
  pathOf(mark: number): string;
}

interface DrawnTile {
  /** How often each mark is on the way. */
  readonly marks: Map<number, number>;
  /** Left out until the tile comes into view. */
  path?: string;
}

/** The drawing of the way to a node, tile by tile. */
export interface DrawnWay<Node> {
  readonly tree: Tree<Node>;
  readonly end?: Node;
  readonly tiles: ReadonlyMap<number, Readonly<DrawnTile>>;
}

/** The marks of a tree whose nodes stand on cells, each next to its parent's: the lines between them. */
export function linksOf<Node>(
  lattice: Lattice,
  tree: Pick<Tree<Node>, 'depth' | 'parent'>,
  cellOf: (node: Node) => number,
): Tree<Node> {
  const { count } = lattice;
  const { center } = geometryOf(lattice);
  return {
    ...tree,
    markOf(node) {
      const [a, b] = [cellOf(node), cellOf(tree.parent(node))];
      return Math.min(a, b) * count + Math.max(a, b);
    },
    tileOf: (link) => tileAt(center(Math.floor(link / count))),
    pathOf: (link) => routePath(lattice, [Math.floor(link / count), link % count]),
  };
}

/**
 * Draws the way to `end`, with path data for the tiles in view. It is worked out from an earlier
 * drawing, which stays as it was, at the cost of what differs, however long the way is.
 */
export function drawWay<Node>(
  tree: Tree<Node>,
  end: Node,
  inView: readonly number[],
  earlier?: DrawnWay<Node>,
): DrawnWay<Node> {
  const base = earlier?.tree === tree ? earlier : undefined;
  const changed = new Map<number, DrawnTile>();
  function ownTile(key: number): DrawnTile {
    const old = base?.tiles.get(key);
    if (!changed.has(key)) changed.set(key, { marks: new Map(old?.marks), path: old?.path });
    return changed.get(key)!;
  }
  function count(node: Node, by: 1 | -1): void {
    const mark = tree.markOf(node);
    const tile = ownTile(tree.tileOf(mark));
    const uses = (tile.marks.get(mark) ?? 0) + by;
    if (uses) tile.marks.set(mark, uses);
    else tile.marks.delete(mark);
    if (!uses) tile.path = undefined;
    else if (uses === by && tile.path !== undefined) tile.path += tree.pathOf(mark);
  }

  const depthOf = (node: Node | undefined): number => (node === undefined ? 0 : tree.depth(node));
  for (let [from, to] = [base?.end, end]; from !== to && depthOf(from) + depthOf(to) > 0;) {
    if (depthOf(from) >= depthOf(to)) {
      count(from!, -1);
      from = tree.parent(from!);
    } else {
      count(to, 1);
      to = tree.parent(to);
    }
  }
  for (const key of inView) {
    const tile = changed.get(key) ?? base?.tiles.get(key);
    if (tile && tile.path === undefined)
      ownTile(key).path = Array.from(tile.marks.keys(), tree.pathOf).join('');
  }
  return {
    tree,
    end,
    tiles: base && !changed.size ? base.tiles : new Map([...(base?.tiles ?? []), ...changed]),
  };
}

export const hasMark = <Node>({ tree, tiles }: DrawnWay<Node>, mark: number): boolean =>
  !!tiles.get(tree.tileOf(mark))?.marks.has(mark);
