// Each gives what is wrong with the open story, in words. Those that a browser runs can use nothing outside themselves.

/** The Controls panel has crashed, or does not show this story's controls. */
export async function controlFaults({ panel, frame }) {
  const { disable, include } = await frame().evaluate(
    () => window.__STORYBOOK_PREVIEW__.currentRender.story.parameters.controls,
  );
  if (disable) return [];
  if (await panel.getByText('This addon has errors').count()) return ['Controls has crashed'];
  const names = await panel
    .locator('tbody td:first-child')
    .filter({ visible: true })
    .allInnerTexts();
  const isOwn = (name) => include.includes(name.replace('*', '').trim());
  return names.length && names.every(isOwn) ? [] : [`Controls shows [${names}]`];
}

/** Boards and controls that the visitor would have to scroll to, or that something covers. */
export function viewFaults(isLongPage) {
  const SLACK_PX = 1;
  const SMALLEST_BOARD_PX = 100;
  const CONTROLS = 'button, input, select, textarea, [data-part=status]';
  const isShown = (element) =>
    !element.closest('[inert]') && element.checkVisibility({ visibilityProperty: true });
  const all = (selector, scope) => [...scope.querySelectorAll(selector)].filter(isShown);

  const shown = document.querySelector('dialog[open]') ?? document.querySelector('.page');
  const page = shown.firstElementChild?.shadowRoot?.firstElementChild ?? shown;
  // A lab's board is the picture before its timeline.
  const boards = all('[data-part=board], [role=img]:has(~ [type=range], ~ * [type=range])', page);
  if (!boards.length) return ['There is no board'];
  const scopes = isLongPage ? boards.map((board) => board.closest('[data-game]')) : [page];

  const offset = frameElement.getBoundingClientRect();
  function faultOf(element) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const beyond = Math.max(
      -left,
      -top,
      right - Math.min(innerWidth, parent.innerWidth - offset.left),
      bottom - Math.min(innerHeight, parent.innerHeight - offset.top),
    );
    if (beyond > SLACK_PX) return `is ${Math.round(beyond)} px out of view`;
    const isBoard = boards.includes(element);
    if (isBoard && Math.min(width, height) < SMALLEST_BOARD_PX)
      return `is only ${Math.round(width)} x ${Math.round(height)} px`;
    // What lies on a board, such as the puzzle's Start, belongs to it.
    const owner = isBoard ? (element.closest('[data-game]') ?? element.parentElement) : element;
    for (const share of [0.2, 0.5, 0.8]) {
      const [x, y] = [left + width / 2, top + height * share];
      if (parent.document.elementFromPoint(offset.left + x, offset.top + y) !== frameElement)
        return 'is under Storybook';
      const hit = page.getRootNode().elementFromPoint(x, y);
      if (!owner.contains(hit)) return `is under <${hit?.localName}>`;
    }
  }
  const nameOf = (element) =>
    element.dataset.part ?? element.ariaLabel ?? (element.textContent || element.localName);
  return [...boards, ...scopes.flatMap((scope) => all(CONTROLS, scope))].flatMap((element) => {
    const fault = faultOf(element);
    return fault ? [`"${nameOf(element)}" ${fault}`] : [];
  });
}

/** Pairs of texts that are printed over one another. */
export function textFaults() {
  /** A line's box is higher than its letters, and those of close lines meet. */
  const BLANK_SHARE = 0.2;
  const SLACK_PX = 1;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK_PX && box.bottom - box.top > SLACK_PX;

  const shown = document.querySelector('dialog[open]') ?? document.querySelector('.page');
  const page = shown.firstElementChild?.shadowRoot?.firstElementChild ?? shown;
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  const lines = [];
  for (let node; (node = walker.nextNode());) {
    const text = node.data.trim();
    const seen = { opacityProperty: true, visibilityProperty: true };
    let holder = node.parentElement;
    while (getComputedStyle(holder).display === 'contents') holder = holder.parentElement;
    if (!text || !holder.checkVisibility(seen)) continue;
    const clips = [];
    for (let element = holder; element !== page; element = element.parentElement) {
      const { overflow, clipPath } = getComputedStyle(element);
      // Words for screen readers alone are clipped to nothing.
      if (clipPath === 'inset(50%)') clips.push(new DOMRect());
      else if (overflow !== 'visible') clips.push(element.getBoundingClientRect());
    }
    const range = new Range();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      const blank = height * BLANK_SHARE;
      const box = clips.reduce(common, { left, right, top: top + blank, bottom: bottom - blank });
      if (hasArea(box)) lines.push({ node, text, box });
    }
  }
  return lines.flatMap((line, at) =>
    lines
      .slice(at + 1)
      .filter(({ node, box }) => node !== line.node && hasArea(common(box, line.box)))
      .map(({ text }) => `"${line.text}" overlaps "${text}"`),
  );
}
