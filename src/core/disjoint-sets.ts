/** Union-find. Each item holds how far ahead its parent lies, so all zeros is a set for each. */
export type DisjointSets = Int32Array;

export function rootOf(sets: DisjointSets, item: number): number {
  // A root leads to itself. Nearly all lie within three steps, so the loop's branch is predictable.
  let root = item + sets[item];
  root += sets[root];
  root += sets[root];
  if (!sets[root]) return root;
  for (let step; (step = sets[root]); root += step) sets[root] = step += sets[root + step];
  sets[item] = root - item;
  return root;
}

/** Joins the sets of two items; false if they were one set already. */
export function unite(sets: DisjointSets, a: number, b: number): boolean {
  const root = rootOf(sets, a);
  const apart = rootOf(sets, b) - root;
  // Which root lies ahead cannot be predicted, so no branch asks.
  const sign = apart >> 31;
  if (apart) sets[root + (apart & sign)] = (apart ^ sign) - sign;
  return apart !== 0;
}

/** Makes each item's parent its root. */
export function flatten(sets: DisjointSets): void {
  for (let item = sets.length - 1; item >= 0; item--) sets[item] += sets[item + sets[item]];
}
