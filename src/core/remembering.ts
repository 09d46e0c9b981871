/** Works something out once for each object, and keeps it for as long as the object lives. */
export function remembering<Key extends object, Value>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, workOut(key));
    return known.get(key)!;
  };
}

/** The same for something large: it is also let go as soon as another object is asked about. */
export function rememberingLatest<Key extends object, Value>(
  workOut: (key: Key) => Value,
): (key: Key) => Value {
  let latest = new WeakMap<Key, Value>();
  return (key) => {
    if (!latest.has(key)) latest = new WeakMap([[key, workOut(key)]]);
    return latest.get(key)!;
  };
}
