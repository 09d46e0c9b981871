export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/**
 * The median time of each contender, in milliseconds. They take turns round by round, so that
 * whatever else the machine does falls on all alike. `prepare` is not timed.
 */
export function race(contenders, { rounds, warmups = 2, prepare = (round) => round }) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -warmups; round < rounds; round++) {
    const input = prepare(round);
    for (const [name, run] of Object.entries(contenders)) {
      const start = performance.now();
      run(input);
      times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(
    Object.entries(times).map(([name, all]) => [name, median(all.slice(warmups))]),
  );
}

export const figure = (value) => String(+value.toPrecision(3));

/** Prints a row of the table. A target, if there is one, is `['at least' | 'at most', limit]`. */
export function report(work, value, target, detail = '') {
  const [kind, limit] = target || [];
  const isMissed = kind === 'at least' ? !(value >= limit) : kind && !(value <= limit);
  const cells = [
    work,
    kind ? `${kind} ${limit}` : '',
    figure(value) + (isMissed ? ' (missed)' : ''),
    detail,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

export const timesText = (times) =>
  Object.entries(times)
    .map(([name, ms]) => `${name} ${figure(ms)} ms`)
    .join(', ');
