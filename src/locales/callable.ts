/**
 * Labels whose functions a server component can both pass on and call. There each is a reference to
 * the client's, which throws if it is called. The real function takes its place, and inherits the
 * marks by which React knows it. Anywhere else the two are one, and nothing changes.
 */
export function callable<Labels extends object>(
  functions: Partial<Labels>,
  labels: Labels,
): Labels {
  for (const name in functions) {
    if (functions[name] !== labels[name])
      Object.setPrototypeOf(functions[name], labels[name] as object);
  }
  return { ...labels, ...functions };
}
