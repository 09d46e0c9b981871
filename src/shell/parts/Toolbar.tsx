'use client';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { ToolbarAction } from '../input/controls.js';
import type { Tool } from '../input/tool.js';
import type { SharedLabels } from '../labels.js';
import { Icon, ICONS } from './icons.js';

/** These fold into a menu where the row is too narrow for everything. */
const FOLDING: (ToolbarAction | undefined)[] = ['difficulty', 'zoom', 'peek', 'sound', 'exit'];

export function ToolButton({ tool }: { tool: Tool }): ReactElement {
  const { label, icon, keys, pressed, disabled, run } = tool;
  return (
    <button
      type="button"
      className={icon ? 'rmk-button' : 'rmk-button rmk-worded'}
      aria-label={label}
      aria-pressed={pressed}
      // Not `disabled`, which would drop the focus of a button that has just been used up.
      aria-disabled={disabled || undefined}
      title={keys ? `${label} (${keys[0].toUpperCase()})` : label}
      onClick={() => disabled || run()}
    >
      {icon ? <Icon path={icon} /> : label}
    </button>
  );
}

interface ToolbarProps {
  readonly tools: readonly Tool[];
  readonly labels: SharedLabels;
  readonly focusBoard: () => void;
}

export function Toolbar({ tools, labels, focusBoard }: ToolbarProps): ReactElement {
  const [open, setOpen] = useState(false);
  const barRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!open) return;
    const bar = barRef.current!;
    const close = (event: Event): void => {
      const escapes = (event as KeyboardEvent).key === 'Escape';
      const inside = event.composedPath().includes(bar);
      if (escapes) event.preventDefault();
      if (escapes && inside) bar.querySelector<HTMLElement>('.rmk-more')?.focus();
      if (escapes || !inside) setOpen(false);
    };
    const types = ['keydown', 'pointerdown'];
    types.forEach((type) => bar.ownerDocument.addEventListener(type, close, true));
    return () => types.forEach((type) => bar.ownerDocument.removeEventListener(type, close, true));
  }, [open]);
  // The stylesheet folds by this width, in buttons, so that nothing has to be measured.
  const width = tools.length + +tools.some((tool) => !tool.icon);
  const fold = width > 11 ? 'wide' : width > 9 ? 'medium' : width > 7 ? 'narrow' : undefined;
  const buttons = (folding: boolean): ReactElement[] =>
    tools
      .filter((tool) => FOLDING.includes(tool.action) === folding)
      .map((tool, at) => {
        const run = (): void => {
          if (open && tool.action !== 'zoom') {
            setOpen(false);
            focusBoard();
          }
          tool.run();
        };
        return <ToolButton key={at} tool={{ ...tool, run }} />;
      });

  return (
    <div
      ref={barRef}
      className="rmk-toolbar"
      data-part="toolbar"
      data-fold={fold}
      role="group"
      aria-label={labels.toolbar}
    >
      {buttons(false)}
      {fold && (
        <button
          type="button"
          className="rmk-button rmk-more"
          aria-label={labels.more}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Icon path={ICONS.more} />
        </button>
      )}
      <span className="rmk-rest">{buttons(true)}</span>
    </div>
  );
}
