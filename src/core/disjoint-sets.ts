/** Union-find. A root holds zero or less (its size, negated, plus one); any other item its parent plus one. */
export type DisjointSets = Int32Array;

export function rootOf(sets: DisjointSets, item: number): number {
  while (sets[item] > 0) {
    const parent = sets[item] - 1;
    if (sets[parent] > 0) sets[item] = sets[parent];
    item = parent;
  }
  return item;
}

/** Joins the sets of two items; false if they were one set already. */
export function unite(sets: DisjointSets, a: number, b: number): boolean {
  a = rootOf(sets, a);
  b = rootOf(sets, b);
  if (a === b) return false;
  if (sets[a] > sets[b]) [a, b] = [b, a];
  sets[a] += sets[b] - 1;
  sets[b] = a + 1;
  return true;
}
