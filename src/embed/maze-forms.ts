import { describe, MazeError, orRefusal } from '../core/error.js';
import { readRule, splitRules } from '../core/formats/rule-list.js';
import { decodeMaze } from '../core/formats/share-code.js';
import type { builtInRules } from '../core/rules/index.js';
import type { MazeGrid, RuleList } from '../core/types.js';
import { jsonOr, tidied, type Form } from './forms.js';

/** Built-in rules, as text. As a property, the list may hold rules themselves too. */
export const rules: Form<RuleList> = {
  read: jsonOr((text) => (tidied(text) ? splitRules(tidied(text)) : undefined)),
  toProp: (list, name) =>
    (Array.isArray(list)
      ? list.map((each) => (typeof each === 'string' ? readRule(name, each) : each))
      : list) as RuleList,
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
