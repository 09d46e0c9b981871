/** Runs in the page: each word on show that is cut, broken over two lines, or lies on another. */
export function faultsOfWords() {
  const SLACK_PX = 0.75;
  const root = document.querySelector('.rmk');
  const faults = [];
  const words = [];

  /** The boxes that a word must stay in. A panel scrolls, so only its sides bind. */
  function boundsOf(element) {
    const bounds = [{ left: 0, right: innerWidth, top: -Infinity, bottom: Infinity }];
    let scrolls = false;
    for (let box = element; box !== root.parentElement; box = box.parentElement) {
      const { overflowY } = getComputedStyle(box);
      // This line ends in an ellipsis on purpose, beside a button that opens the rest.
      scrolls ||= overflowY === 'auto' || box.matches('.rmk-said:not(:last-child) > *');
      if (overflowY !== 'visible' || box.matches('.rmk, .rmk-button, [data-part]')) {
        const { left, right, top, bottom } = box.getBoundingClientRect();
        bounds.push(scrolls ? { ...bounds[0], left, right } : { left, right, top, bottom });
      }
      if (box.matches('.rmk-menu')) break;
    }
    return bounds;
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    const isHidden = !element.checkVisibility({ visibilityProperty: true });
    if (isHidden || element.closest('svg, .rmk-live, select, textarea, [data-part=board]'))
      continue;
    const bounds = boundsOf(element);
    const layer = element.closest('.rmk-choices, .rmk-panel, .rmk-menu, .rmk-said');
    const fontSize = parseFloat(getComputedStyle(element).fontSize);
    // Chinese and Japanese may break after any letter, so each is a word here.
    for (const { 0: word, index } of node.data.matchAll(/[\u3000-\uffef]|[^\s\u3000-\uffef-]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width);
      const complain = (fault) => faults.push(`"${word}" of "${node.data.trim()}" ${fault}`);
      if (new Set(pieces.map(({ top }) => Math.round(top))).size > 1) complain('is broken');
      for (const { left, right, top, bottom } of pieces) {
        // A font's box is higher than its letters, and than a tight line.
        const middle = (top + bottom) / 2;
        const box = {
          left,
          right,
          top: middle - 0.45 * fontSize,
          bottom: middle + 0.45 * fontSize,
        };
        const sticksOut = (bound) =>
          Math.max(
            bound.left - box.left,
            box.right - bound.right,
            bound.top - box.top,
            box.bottom - bound.bottom,
          ) > SLACK_PX;
        const overlaps = (other) =>
          Math.min(box.right, other.right) - Math.max(box.left, other.left) > SLACK_PX &&
          Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > SLACK_PX;
        if (bounds.some(sticksOut)) complain('is cut');
        const under = words.find(
          (other) => other.range !== range && other.layer === layer && overlaps(other.box),
        );
        if (under) complain(`lies on "${under.word}"`);
        words.push({ word, range, layer, box });
      }
    }
  }
  if (!words.length) faults.push('there are no words');
  if (root.matches('[data-part=error]') || root.querySelector('[data-part=error]'))
    faults.push(root.textContent);
  if (document.documentElement.scrollWidth > innerWidth) faults.push('the page scrolls sideways');
  return faults;
}
