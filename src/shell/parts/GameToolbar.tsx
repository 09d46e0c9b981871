'use client';
import { clsx } from 'clsx';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Tool } from '../input/tool.js';
import { listen } from '../state/listeners.js';
import { useRoot } from './context.js';
import { Icon, ICONS } from './icons.js';
import { tiersOf } from './toolbarTiers.js';
import { ToolButton } from './ToolButton.js';
import type { PartProps } from './types.js';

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
      const escapes = (event as KeyboardEvent).key === 'Escape';
      const inside = event.composedPath().includes(bar!);
      if (escapes) event.preventDefault();
      if (escapes && inside) moreRef.current?.focus();
      if (escapes || !inside) setMenu(null);
    }
    return listen(
      bar.ownerDocument.defaultView!,
      ['keydown', 'pointerdown', 'resize'],
      close,
      true,
    );
  }, [menu]);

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
