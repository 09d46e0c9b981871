// A second way to play and to search, written from the manual with no regard for speed. It shares
// only the rules' own definitions with the package. The benchmark uses it too.
import { cellsOf, editMaze, exitsOf } from 'react-maze-kit/core';

const keyOf = (cell) => `${cell.x},${cell.y}`;
const same = (a, b) => !!a && !!b && a.x === b.x && a.y === b.y;

/** Plays `grid`, whose rules are `list`. A position is `{ cell, taken, states }`. */
export function naiveGame(grid, list) {
  const exits = new Map([...cellsOf(grid)].map((cell) => [keyOf(cell), exitsOf(grid, cell)]));
  const exitFrom = (cell, way) => exits.get(keyOf(cell)).find(({ direction }) => direction === way);
  const rules = list
    .map((rule) => rule._definition)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map((rule) => {
      const pieces = grid.pieces.filter(({ kind }) => kind in rule.pieces);
      const lies = (piece, cell, to) =>
        (same(piece.cell, cell) && (!to || same(piece.to, to))) ||
        (rule.pieces[piece.kind].on === 'pair' && same(piece.to, cell));
      const pieceAt = (kind, cell, to) =>
        pieces.find((piece) => piece.kind === kind && lies(piece, cell, to));
      const next = (cell, way) => exitFrom(cell, way)?.to;
      return { ...rule, board: { grid, pieces, pieceAt, next } };
    });

  const ask = (rule, hook, now, more) =>
    rule[hook]?.({ ...more, state: now.states[rule.name], board: rule.board });
  const isWon = (now) =>
    !now.lost &&
    grid.goals.some((goal) => same(goal, now.cell)) &&
    grid.items.every(({ kind }, at) => kind !== 'coin' || now.taken[at]) &&
    rules.every((rule) => ask(rule, 'allowsWin', now) !== false);

  function tell(now, hook, more, except) {
    return rules
      .filter((rule) => rule !== except)
      .map((rule) => {
        const effect = ask(rule, hook, now, more) || {};
        if (effect.state !== undefined) now.states = { ...now.states, [rule.name]: effect.state };
        if (effect.lost) now.lost = true;
        return { ...effect, rule };
      });
  }

  function enter(now, to, direction, jumper) {
    const from = now.cell;
    now.cell = to;
    now.taken = grid.items.map(({ cell }, at) => now.taken[at] || same(cell, to));
    now.met.push(keyOf(to), ...(jumper ? [] : [`${keyOf(from)} ${keyOf(to)}`]));
    return tell(now, 'enter', { from, to, direction }, jumper);
  }

  const positionKey = ({ cell, taken, states }) => JSON.stringify([keyOf(cell), taken, states]);

  /** The position after a turn, with what it `met`; null for a bump. */
  function play(before, turn) {
    const now = { ...before, met: [] };
    if (turn === 'wait' && !rules.some(({ canWait }) => canWait)) return null;
    const seen = new Set();
    for (let direction = turn === 'wait' ? undefined : turn; direction && !now.lost;) {
      const exit = exitFrom(now.cell, direction);
      const step = { from: now.cell, to: exit?.to, direction };
      const isAllowed =
        exit &&
        (exit.door === undefined || now.taken[grid.items.findIndex((i) => i.door === exit.door)]) &&
        rules.every((rule) => ask(rule, 'allows', now, step) !== false);
      if (!isAllowed && !seen.size) return null;
      if (!isAllowed) break;
      if (seen.size === seen.add(direction + positionKey(now)).size) return null;
      const effects = enter(now, exit.to, direction);
      const jump = effects.find((effect) => effect.jump);
      if (jump && !now.lost) effects.push(...enter(now, jump.jump, direction, jump.rule));
      if (isWon(now)) return { ...now, won: true };
      direction = effects.find((effect) => effect.slide)?.slide;
    }
    if (!now.lost) tell(now, 'afterTurn', { cell: now.cell });
    return { ...now, won: isWon(now) };
  }

  const first = {
    cell: grid.start,
    taken: grid.items.map(() => false),
    states: Object.fromEntries(rules.map((rule) => [rule.name, rule.start?.(rule.board) ?? null])),
    met: [keyOf(grid.start)],
  };
  first.won = isWon(first);

  /** Every position that play can reach, nearest first, each with its `turns` from `from` and what follows it. */
  function explore(from = first, untilWon = false) {
    const found = new Map([[positionKey(from), { ...from, turns: 0 }]]);
    for (const position of found.values()) {
      position.following = [];
      if (position.won && untilWon) break;
      if (position.won || position.lost) continue;
      for (const turn of [...exits.get(keyOf(position.cell)).map((e) => e.direction), 'wait']) {
        const next = play(position, turn);
        if (!next) continue;
        const key = positionKey(next) + (next.lost ? ' lost' : '');
        if (!found.has(key)) found.set(key, { ...next, turns: position.turns + 1 });
        position.following.push({ met: next.met, position: found.get(key) });
      }
    }
    return [...found.values()];
  }

  const fewestTurns = (from) => explore(from, true).find(({ won }) => won)?.turns ?? null;
  return { first, play, explore, fewestTurns, exits };
}

/** The promises of the puzzle maker that a puzzle breaks. */
export function brokenPromises(grid, rules) {
  const { explore, fewestTurns, exits } = naiveGame(grid, rules);
  const fewest = fewestTurns();
  if (fewest === null) return ['cannot be won'];
  const broken = [];

  for (const rule of rules) {
    const others = rules.filter((other) => other !== rule);
    const pieces = grid.pieces.filter(({ kind }) => !(kind in rule._definition.pieces));
    const without = naiveGame(editMaze(grid, { rules: others, pieces }), others);
    if (without.fewestTurns() === fewest) broken.push(`does not need ${rule.name}`);
  }

  const mayTrap = rules.some((rule) => rule._definition.mayTrap);
  const positions = explore(undefined, mayTrap);
  if (!mayTrap) {
    const hopeful = new Set(positions.filter(({ won }) => won));
    for (let before; before !== hopeful.size;) {
      before = hopeful.size;
      for (const position of positions.toReversed()) {
        if (position.following.some((next) => hopeful.has(next.position))) hopeful.add(position);
      }
    }
    if (hopeful.size < positions.length) broken.push('can strand the player');
  }

  const met = new Set(positions.flatMap(({ following = [] }) => following.flatMap((n) => n.met)));
  const kinds = Object.assign({}, ...rules.map((rule) => rule._definition.pieces));
  for (const { kind, cell, to = cell } of grid.pieces) {
    const ends = [keyOf(cell), keyOf(to)];
    const isOnPassage = kinds[kind].on === 'passage';
    const onto = isOnPassage ? [ends.join(' '), ends.toReversed().join(' ')] : ends;
    const beside = isOnPassage ? ends : exits.get(ends[0]).map((exit) => keyOf(exit.to));
    // A rock is met by coming up against it.
    const places = kind === 'rock' ? beside : onto;
    if (!places.some((place) => met.has(place))) broken.push(`has an idle ${kind}`);
  }

  const joined = new Set([...exits.keys()].filter((cell) => met.has(cell)));
  for (const cell of joined) for (const { to } of exits.get(cell)) joined.add(keyOf(to));
  if (joined.size < exits.size) broken.push('has a sealed cell');
  return broken;
}
