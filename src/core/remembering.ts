/** Works something out once for each object, and keeps it for as long as the object lives. */
export function remembering<Key extends object, Value>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, workOut(key)).get(key)!;
}
