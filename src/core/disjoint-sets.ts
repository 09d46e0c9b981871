/** Union-find. An item holds its parent's number plus one, or 0 if it is a root, so a new array is a set for each item. */
export type DisjointSets = Int32Array;

const isRoot = (sets: DisjointSets, item: number): boolean => sets[item] === 0;

export function rootOf(sets: DisjointSets, item: number): number {
  while (!isRoot(sets, item)) {
    const parent = sets[item] - 1;
    // Linking each item on the way to its grandparent keeps the ways short.
    if (!isRoot(sets, parent)) sets[item] = sets[parent];
    item = sets[item] - 1;
  }
  return item;
}

/** Joins the sets of two items; false if they were one set already. */
export function unite(sets: DisjointSets, a: number, b: number): boolean {
  const rootA = rootOf(sets, a);
  const rootB = rootOf(sets, b);
  if (rootA === rootB) return false;
  sets[Math.min(rootA, rootB)] = Math.max(rootA, rootB) + 1;
  return true;
}
