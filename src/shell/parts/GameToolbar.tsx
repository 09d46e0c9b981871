'use client';
import { clsx } from 'clsx';
import {
  useEffect,
  useRef,
  useState,
  type ButtonHTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Tool } from '../input/controls.js';
import { useEscape } from '../input/keys.js';
import { focusNear } from '../input/useFocus.js';
import { listen } from '../listeners.js';
import { Icon, ICONS } from './icons.js';
import { useRoot } from './screen.js';
import type { PartProps } from './types.js';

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

interface ToolButtonProps {
  readonly tool: Tool;
  /** The narrowest class of toolbar that has room for it. */
  readonly tier?: number;
}

export function ToolButton({ tool, tier }: ToolButtonProps): ReactElement {
  const { label, icon, keys } = tool;
  return (
    <button
      {...toolProps(tool)}
      className="rmk-button"
      data-action={tool.action}
      data-tier={tier}
      aria-label={label}
      title={keys?.trim() ? `${label} (${keys[0].toUpperCase()})` : label}
    >
      {icon && <Icon path={icon} />}
      <span className="rmk-word">{label}</span>
    </button>
  );
}

interface Menu {
  /** The places of the tools that the row had no room for when the menu opened. */
  readonly folded: readonly number[];
  readonly opens: 'up' | 'down';
  readonly maxHeight: number;
}

/** Three rows of buttons: a menu gets this much even if it must reach out of the game. */
const LEAST_MENU_PX = 150;

function menuFor(bar: HTMLElement, buttons: readonly Element[], root: HTMLElement): Menu {
  const [own, whole] = [bar, root].map((element) => element.getBoundingClientRect());
  const [above, below] = [own.top - whole.top, whole.bottom - own.bottom];
  return {
    folded: buttons.flatMap((button, at) => (button.clientWidth ? [] : [at])),
    opens: above > below ? 'up' : 'down',
    maxHeight: Math.max(LEAST_MENU_PX, above, below),
  };
}

/** The buttons of the game that it stands in. What does not fit folds into a menu. */
export function GameToolbar({ className, style }: PartProps): ReactElement | null {
  const { screen, focus, tools: allTools } = useRoot('GameToolbar');
  const { labels, controls } = screen.view;
  const tools = allTools.filter(
    ({ action, isUnlisted }) => !isUnlisted && controls.toolbar.includes(action!),
  );
  const [menu, setMenu] = useState<Menu | null>(null);
  const barRef = useRef<HTMLDivElement>(null);
  const moreRef = useRef<HTMLButtonElement>(null);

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
  }, [menu]);
  useEscape(
    focus,
    !!menu &&
      (() => {
        if (barRef.current!.contains(focusNear(barRef.current!))) moreRef.current?.focus();
        setMenu(null);
      }),
  );

  if (!tools.length) return null;
  const tiers = tiersOf(tools);
  const closing = (tool: Tool): Tool => ({
    ...tool,
    run() {
      if (menu && tool.action !== 'zoom') {
        setMenu(null);
        focus.focusBoard();
      }
      tool.run();
    },
  });
  const buttons = (inMenu: boolean): ReactNode[] =>
    tools.map(
      (tool, at) =>
        !!menu?.folded.includes(at) === inMenu && (
          <ToolButton key={at} tool={closing(tool)} tier={inMenu ? undefined : tiers[at]} />
        ),
    );

  return (
    <div
      className={clsx('rmk-toolbar', className)}
      style={style}
      data-part="toolbar"
      role="group"
      aria-label={labels.toolbar}
      {...focus.controlProps}
    >
      <div ref={barRef} className="rmk-bar">
        <div className="rmk-tools" data-rows={Math.ceil(tools.length / 4)}>
          {buttons(false)}
          {Math.max(...tiers) > 0 && (
            <button
              ref={moreRef}
              type="button"
              className="rmk-button rmk-more"
              data-below-tier={Math.max(...tiers)}
              aria-label={labels.more}
              aria-expanded={!!menu}
              onClick={({ currentTarget: { parentElement: row } }) =>
                setMenu(
                  menu
                    ? null
                    : menuFor(barRef.current!, [...row!.children], focus.rootRef.current!),
                )
              }
            >
              <Icon path={ICONS.more} />
            </button>
          )}
        </div>
        {menu && (
          <div className="rmk-menu" data-opens={menu.opens} style={{ maxHeight: menu.maxHeight }}>
            {buttons(true)}
          </div>
        )}
      </div>
    </div>
  );
}
