'use client';
import { clsx } from 'clsx';
import {
  useEffect,
  useRef,
  useState,
  type ButtonHTMLAttributes,
  type ReactElement,
  type ReactNode,
  type RefObject,
} from 'react';
import { offers, type Tool } from '../input/controls.js';
import { useEscape } from '../input/keys.js';
import { focusNear, type Focus } from '../input/useFocus.js';
import { listen } from '../listeners.js';
import { Icon, ICONS } from './icons.js';
import { useRoot } from './screen.js';
import type { PartProps } from './types.js';

/** From first to last in the toolbar. */
const PLACES = [
  'archive',
  'give-up',
  'pause',
  'undo',
  'hint',
  'solve',
  'restart',
  'new',
  'peek',
  'zoom',
  'sound',
  'help',
  'exit',
];
/** From the last to fold away to the first. */
const RANKS = [
  'pause',
  'high',
  'give-up',
  'archive',
  'undo',
  'hint',
  'new',
  'restart',
  'help',
  'peek',
  'zoom',
  'solve',
  'sound',
  'exit',
  'low',
];
/** The slots that the choice of difficulty takes: a whole row, beside the board. */
const ROW_SLOTS = 4;
/** Three rows of buttons: a menu gets this much even if it must reach out of the game. */
const LEAST_MENU_PX = 160;

const sortedBy = (
  tools: readonly Tool[],
  list: readonly string[],
  nameOf: (tool: Tool) => string,
): Tool[] => [...tools].sort((a, b) => list.indexOf(nameOf(a)) - list.indexOf(nameOf(b)));

/** What makes any button that of a tool. */
export const toolProps = ({
  pressed,
  disabled,
  run,
}: Tool): ButtonHTMLAttributes<Element> & { type: 'button' } => ({
  type: 'button',
  'aria-pressed': pressed,
  // Not `disabled`, which would drop the focus of a button that has just been used up.
  'aria-disabled': disabled || undefined,
  onClick: () => disabled || run(),
});

/** An icon over a word. Any further props go to the button. */
export function ToolButton({
  tool,
  picture,
  ...more
}: { tool: Tool; picture?: ReactElement } & ButtonHTMLAttributes<Element>): ReactElement {
  const { label, word = label, icon, keys } = tool;
  return (
    <button
      {...toolProps(tool)}
      className="rmk-button rmk-slot"
      data-action={tool.action}
      // A picture may hold a letter, which a label would be expected to repeat. The word names it instead.
      aria-label={picture ? undefined : label}
      title={keys?.trim() ? `${label} (${keys[0].toUpperCase()})` : label}
      {...more}
    >
      {picture ?? (icon && <Icon path={icon} />)}
      <span className="rmk-word">{word}</span>
    </button>
  );
}

interface Menu {
  /** The places of the tools that the bar had no room for when the menu opened. */
  readonly folded: readonly number[];
  readonly opens: 'up' | 'down';
  readonly maxHeight: number;
}

function menuFor(bar: HTMLElement, root: HTMLElement): Menu {
  const [own, whole] = [bar, root].map((element) => element.getBoundingClientRect());
  const [above, below] = [own.top - whole.top, whole.bottom - own.bottom];
  const buttons = [...bar.querySelectorAll('[data-action]')];
  return {
    folded: buttons.flatMap((button, at) => (button.clientWidth ? [] : [at])),
    opens: above > below ? 'up' : 'down',
    maxHeight: Math.max(LEAST_MENU_PX, above, below),
  };
}

/** The menu of what is folded away. Whatever else the player does closes it. */
function useMenu(
  focus: Focus,
  barRef: RefObject<HTMLElement | null>,
): [Menu | null, (isOpen: boolean) => void] {
  const [menu, setMenu] = useState<Menu | null>(null);
  useEffect(() => {
    const bar = barRef.current;
    if (!menu || !bar) return;
    function close(event: Event): void {
      const isInside = event.composedPath().includes(bar!);
      if (!isInside && (event as KeyboardEvent).key !== 'Escape') setMenu(null);
    }
    return listen(
      bar.ownerDocument.defaultView!,
      ['keydown', 'pointerdown', 'resize'],
      close,
      true,
    );
  }, [menu, barRef]);
  function escape(): void {
    const bar = barRef.current!;
    if (bar.contains(focusNear(bar))) bar.querySelector<HTMLElement>('[aria-expanded]')?.focus();
    setMenu(null);
  }
  useEscape(focus, !!menu && escape);
  return [
    menu,
    (isOpen) => setMenu(isOpen ? menuFor(barRef.current!, focus.rootRef.current!) : null),
  ];
}

/**
 * The buttons of the game that it stands in. Every slot has one size, so the stylesheet knows how many
 * fit, and each button says how many it takes for it to be shown. The rest fold into a menu.
 */
export function GameToolbar({ className, style }: PartProps): ReactElement | null {
  const { screen, focus, tools: allTools } = useRoot('GameToolbar');
  const { labels, controls } = screen.view;
  const barRef = useRef<HTMLDivElement>(null);
  const [menu, showMenu] = useMenu(focus, barRef);

  const listed = allTools.filter((tool) => !tool.isUnlisted && offers(controls.toolbar, tool));
  if (!listed.length) return null;
  const segments = listed.filter(({ action }) => action === 'difficulty');
  const slots = sortedBy(
    listed.filter((tool) => !segments.includes(tool)),
    PLACES,
    ({ action }) => action!,
  );
  const ranked = sortedBy(slots, RANKS, ({ action, priority }) => priority ?? action!);
  const slotsForAll = slots.length + (segments.length && ROW_SLOTS);
  // While anything is folded, More takes a slot too.
  const slotsFor = (tool: Tool): number => Math.min(ranked.indexOf(tool) + 2, slotsForAll);

  const closingMenu = (tool: Tool): Tool => ({
    ...tool,
    run() {
      if (menu && tool.action !== 'zoom') {
        showMenu(false);
        focus.focusBoard();
      }
      tool.run();
    },
  });
  const isFolded = (tool: Tool): boolean =>
    !!menu?.folded.includes([...segments, ...slots].indexOf(tool));
  const groups = (inMenu: boolean, more?: ReactNode): ReactElement => (
    <>
      {segments.length > 0 && isFolded(segments[0]) === inMenu && (
        <div className="rmk-segments" data-from-slots={inMenu ? undefined : slotsForAll}>
          {segments.map((tool, at) => (
            <ToolButton key={at} tool={closingMenu(tool)} className="rmk-button" />
          ))}
        </div>
      )}
      <div className="rmk-slots" data-count={inMenu ? undefined : slots.length}>
        {slots.map(
          (tool, at) =>
            isFolded(tool) === inMenu && (
              <ToolButton
                key={at}
                tool={closingMenu(tool)}
                data-from-slots={inMenu ? undefined : slotsFor(tool)}
              />
            ),
        )}
        {more}
      </div>
    </>
  );

  return (
    <div
      className={clsx('rmk-toolbar', className)}
      style={style}
      data-part="toolbar"
      data-rows={Math.ceil(slotsForAll / ROW_SLOTS)}
      role="group"
      aria-label={labels.toolbar}
      {...focus.controlProps}
    >
      <div ref={barRef} className="rmk-bar">
        {groups(
          false,
          slotsForAll > 2 && (
            <ToolButton
              tool={{ label: labels.more, icon: ICONS.more, run: () => showMenu(!menu) }}
              data-below-slots={slotsForAll}
              aria-expanded={!!menu}
            />
          ),
        )}
        {menu && (
          <div className="rmk-menu" data-opens={menu.opens} style={{ maxHeight: menu.maxHeight }}>
            {groups(true)}
          </div>
        )}
      </div>
    </div>
  );
}
