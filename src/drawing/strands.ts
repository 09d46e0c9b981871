import { geometryOf } from '../core/geometry/index.js';
import { linkPath } from '../core/geometry/paths.js';
import { tileAt } from '../core/geometry/tiles.js';
import type { Lattice } from '../core/shapes/lattice.js';

/** A tree whose nodes stand on cells, each next to its parent's. */
export interface Tree<Node> {
  depth(node: Node): number;
  parent(node: Node): Node;
  cell(node: Node): number;
}

/** Takes a node, and returns the path data, tile by tile, of the way from it to its root. */
export type Strand<Node> = (node: Node) => (tile: number) => string;

/**
 * Keeps the drawing of a way through a tree up to date at the cost of what has changed, however
 * long the way is. AskedPanel for the same node twice changes nothing, so it is safe in a render.
 */
export function createStrand<Node>(lattice: Lattice, tree: Tree<Node>): Strand<Node> {
  const { center } = geometryOf(lattice);
  const { count } = lattice;
  // How often each link of a tile is on the way, and the tile's path data unless it is out of date.
  const tiles = new Map<number, { links: Map<number, number>; path?: string }>();
  const pathOfLink = (link: number): string =>
    linkPath(lattice, Math.floor(link / count), link % count);
  let shown: Node | undefined;

  function change(node: Node, by: number): void {
    const ends = [tree.cell(node), tree.cell(tree.parent(node))];
    const link = Math.min(...ends) * count + Math.max(...ends);
    const key = tileAt(center(Math.min(...ends)));
    if (!tiles.has(key)) tiles.set(key, { links: new Map() });
    const tile = tiles.get(key)!;
    const uses = (tile.links.get(link) ?? 0) + by;
    if (uses) tile.links.set(link, uses);
    else tile.links.delete(link);
    if (!uses) tile.path = undefined;
    else if (uses === by && tile.path !== undefined) tile.path += pathOfLink(link);
  }

  return (node) => {
    let from = shown;
    let to = (shown = node);
    const depthOf = (at: Node | undefined): number => (at === undefined ? 0 : tree.depth(at));
    while (from !== to && depthOf(from) + depthOf(to) > 0) {
      if (depthOf(from) >= depthOf(to)) {
        change(from!, -1);
        from = tree.parent(from!);
      } else {
        change(to, 1);
        to = tree.parent(to);
      }
    }
    return (key) => {
      const tile = tiles.get(key);
      return tile ? (tile.path ??= Array.from(tile.links.keys(), pathOfLink).join('')) : '';
    };
  };
}
