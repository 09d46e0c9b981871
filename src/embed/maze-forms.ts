import { describe, MazeError, orRefusal, refuse } from '../core/error.js';
import { decodeMaze } from '../core/formats/share-code.js';
import { builtInRules } from '../core/rules/index.js';
import type { MazeGrid, RuleList } from '../core/types.js';
import { jsonOr, lettersOf, tidied, type Form } from './forms.js';

function ruleOf(given: unknown, name: string): unknown {
  if (typeof given !== 'string') return given;
  const all = builtInRules.map((make) => make());
  return (
    all.find((rule) => lettersOf(rule.name) === lettersOf(given)) ??
    refuse(name, 'names from ice, portals, one-way, switches and minotaur', given)
  );
}

/** The names of built-in rules. As a property, the list may hold rules themselves too. */
export const rules: Form<RuleList> = {
  read: jsonOr((text) => tidied(text).match(/[^\s,;]+/g) ?? undefined),
  toProp: (list, name) =>
    (Array.isArray(list) ? list.map((each) => ruleOf(each, name)) : list) as RuleList,
};

/** A share code, in place of `grid`. */
export const shareCode = (known: typeof builtInRules | [] = []): Form<MazeGrid> => ({
  standsFor: 'grid',
  // Editors and mail programs break long lines.
  read: (text) => tidied(text).replace(/\s/g, ''),
  toProp(code, name) {
    const grid = orRefusal(() => decodeMaze(code as string, { rules: known }));
    if (!(grid instanceof MazeError)) return grid;
    throw new MazeError(grid.code, `${name}=${describe(code)} cannot be opened. ${grid.message}`);
  },
});
