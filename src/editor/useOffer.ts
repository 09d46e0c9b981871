'use client';
import { useMemo, useState } from 'react';
import { refuse } from '../core/error.js';
import type { Maze } from '../core/grid.js';
import { checkRules, definitionOf, rulesKey } from '../core/play/engine.js';
import type { MazeRule, RuleList } from '../core/types.js';
import type { PieceTool } from './rules/placing.js';
import { kindsOfRule } from './rules/rule-pieces.js';

/** The rules that the user can draw with. */
export interface Offer {
  readonly rules: readonly MazeRule[];
  readonly tools: readonly (PieceTool | 'link')[];
}

/** The host's list, in its own order, which is that of the buttons. */
export function checkOffered(list: RuleList | undefined): MazeRule[] {
  const sorted = checkRules(list ?? []) ?? [];
  const twice = sorted.find(({ name }, at) => name === sorted[at + 1]?.name);
  if (twice) refuse('rules', 'a list with no name in it twice', twice.name);
  return (list ?? []).filter((rule): rule is MazeRule => !!rule);
}

function offerOf(rules: readonly MazeRule[]): Offer {
  const tools = rules.flatMap((rule) =>
    kindsOfRule(rule).map(([kind, { on }]): PieceTool => ({ rule, kind, on })),
  );
  const hasKindsToLink = rules.some((rule) => kindsOfRule(rule).length > 1);
  return { rules, tools: hasKindsToLink ? [...tools, 'link'] : tools };
}

/**
 * The host's rules and the maze's own, of those that suit its shape. One that the maze has had stays
 * on offer, so that erasing a last piece does not take its tool away.
 */
export function useOffer(offered: readonly MazeRule[], maze: Maze): Offer {
  const [met, setMet] = useState<readonly MazeRule[]>([]);
  const own = maze.rules ?? [];
  const isIn = (list: readonly MazeRule[], { name }: MazeRule): boolean =>
    list.some((rule) => rule.name === name);
  const news = own.filter((rule) => !isIn(offered, rule) && !isIn(met, rule));
  if (news.length) setMet([...met, ...news]);
  const rules = [...offered, ...met.filter((rule) => !isIn(offered, rule))]
    .map((rule) => own.find(({ name }) => name === rule.name) ?? rule)
    .filter((rule) => definitionOf(rule).shapes?.includes(maze.lattice.shape) ?? true);
  const key = rules.map((rule) => rulesKey([rule])).join();
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Rules with equal names and options are the same.
  return useMemo(() => offerOf(rules), [key]);
}
