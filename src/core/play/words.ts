import type { MazeRule } from '../types.js';
import { definitionOf } from './engine.js';

/**
 * One of a rule's words, or the label of one of its kinds of piece, as the host has it. A rule's own
 * words may tell of its options, so the host's `'help steps=1'` wins over its `help` where that holds.
 */
export function ruleWord(
  rule: MazeRule,
  name: string,
  labels: { rules: Record<string, Record<string, string>> },
): string | undefined {
  const { words, pieces, options } = definitionOf(rule);
  const given = labels.rules[rule.name] ?? {};
  const forOption = Object.entries(options ?? {})
    .map(([option, value]) => given[`${name} ${option}=${JSON.stringify(value)}`])
    .find(Boolean);
  return forOption ?? given[name] ?? words[name] ?? pieces?.[name]?.label;
}
