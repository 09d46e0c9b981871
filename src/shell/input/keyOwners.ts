const ROLES = [
  'textbox',
  'searchbox',
  'combobox',
  'listbox',
  'menu',
  'menubar',
  'slider',
  'spinbutton',
  'tablist',
  'radiogroup',
  'tree',
  'grid',
];
const WIDGETS = [
  'input,textarea,select,audio,video,dialog,[contenteditable]:not([contenteditable=false])',
  '[role=dialog]:not([data-part=dialog])',
  ...ROLES.map((role) => `[role=${role}]`),
].join();

/** Marks the parts and buttons that play a game. Its value is that game's id. */
export const CONTROL = 'data-controls-game';

/** The path reaches into shadow roots, where `target` would name only their host. */
const elementsOn = (event: Event): Element[] =>
  (event.composedPath() as Element[]).filter(({ matches }) => matches);

/** Whether an element inside a game's root is a field, a link or a widget of the host's, or another game. */
export function isHostsOwn(target: Element, root: Element, gameId: string): boolean {
  const owner = target.closest(`${WIDGETS},a[href],[data-game],[${CONTROL}]`);
  return !!owner && owner !== root && owner.getAttribute(CONTROL) !== gameId;
}

/** Like `contains`, but it goes on past shadow roots, and through slots. */
function isShownIn(owner: Element, node: Node | null | undefined): boolean {
  while (node && node !== owner)
    node = (node as Element).assignedSlot ?? node.parentNode ?? (node as ShadowRoot).host;
  return !!node;
}

/** Whether a key pressed anywhere on the page is left for the game at `root`, whose keys are global. */
export function isLeftOver(event: KeyboardEvent, root: Element, sharesKeyboard: boolean): boolean {
  const owners = sharesKeyboard ? WIDGETS : `${WIDGETS},[data-game]`;
  const owner = elementsOn(event).find((element) => element.matches(owners));
  return !owner || isShownIn(owner, root);
}

export const targetOf = (event: Event): Element => event.composedPath()[0] as Element;
