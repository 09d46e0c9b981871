import type { Tool } from '../input/tool.js';

/** The widths, in rem, at which the stylesheet shows more buttons. Its container queries hold the same list. */
const TIERS = [0, 12, 16, 19, 21, 26, 32, 40, 50];
const ICON_REM = 2.75;
const PADDING_REM = 1;
const LETTER_REM = 0.48;

/** What matters most comes first. */
const RANKS = 'pause new undo hint urgent restart peek exit solve zoom difficulty help sound'.split(
  ' ',
);

const rankOf = ({ action, isUrgent }: Tool): number => RANKS.indexOf(isUrgent ? 'urgent' : action!);

/** An estimate, since nothing is measured. Chinese and its neighbours take two letters' room for each sign. */
const widthOf = ({ icon, label }: Tool): number =>
  Math.max(
    ICON_REM,
    icon ? 0 : PADDING_REM + LETTER_REM * label.replace(/[\u2e80-\uffff]/g, 'xx').length,
  );

/** For each tool, the first tier whose row has room for it, for all that matter more, and for the menu's button. */
export function tiersOf(tools: readonly Tool[]): number[] {
  const widthOfAll = (some: readonly Tool[]): number =>
    some.reduce((sum, tool) => sum + widthOf(tool), 0);
  return tools.map((tool) => {
    const shown = tools.filter((other) => rankOf(other) <= rankOf(tool));
    const needed = Math.min(widthOfAll(tools), widthOfAll(shown) + ICON_REM);
    // The narrowest toolbar is that of a pad: three icons wide.
    return TIERS.filter((width) => Math.max(width, 3 * ICON_REM) < needed).length;
  });
}
