// Built-in rules as a flag or an attribute names them: `ice:snow=4, one-way`.
import { refuse } from '../error.js';
import { definitionOf } from '../play/engine.js';
import { builtInRules } from '../rules/index.js';
import type { MazeRule } from '../types.js';

/** The text of each rule in a list. */
export const splitRules = (text: string): string[] => text.match(/[^\s,;]+/g) ?? [];

/** A rule's name, and after a colon any of its options. `subject` is what a refusal calls the list. */
export function readRule(subject: string, text: string): MazeRule {
  const [name, ...settings] = text.split(':');
  const usual = builtInRules.map((make) => make());
  const letters = name.toLowerCase().replace(/[-_]/g, '');
  const at = usual.findIndex((rule) => rule.name.toLowerCase() === letters);
  if (at < 0) refuse(subject, `some of ${usual.map((rule) => rule.name).join(', ')}`, text);
  const known = Object.keys(definitionOf(usual[at]).options ?? {});
  const options = settings.map((setting) => {
    const [, option, value] = /^(\w+)=(\d+)$/.exec(setting) ?? [];
    if (!known.includes(option))
      refuse(subject, `written as ${name}${known.map((each) => `:${each}=2`).join('')}`, text);
    return [option, +value];
  });
  return builtInRules[at](Object.fromEntries(options));
}
