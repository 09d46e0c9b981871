'use client';
import type { ReactElement } from 'react';
import type { Tool } from '../shell/input/controls.js';
import { ToolButton } from '../shell/parts/GameToolbar.js';
import { ICONS } from '../shell/parts/icons.js';
import type { EditTool } from './rules/tools.js';

export const EDIT_ICONS: Record<
  | EditTool
  | 'undo'
  | 'redo'
  | 'grow'
  | 'clear'
  | 'route'
  | 'zoomIn'
  | 'zoomOut'
  | 'size'
  | 'link'
  | 'rule',
  string
> = {
  path: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  wall: 'M4 6h16v12H4zM4 12h16M12 6v6M8 12v6M16 12v6',
  start: 'M12 4a8 8 0 1 0 .01 0M9.5 10v1.5M14.5 10v1.5',
  goal: 'M7 20V4l11 4.5L7 13',
  extraGoal: 'M5 20V4l10 4-10 4M17 14v6M14 17h6',
  coin: 'M12 5a7 7 0 1 0 .01 0M12 9.5v5',
  door: 'M6 20V4h12v16M4 20h16M14.5 12v1',
  key: 'M7.5 8.5a3.5 3.5 0 1 0 .01 0M11 12h9v3.5M16.5 12v2.5',
  erase: 'M9 19l-5-5L14 4l6 6-9 9zM9 9l6 6M11 19h9',
  pan: 'M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5',
  undo: ICONS.undo,
  redo: 'M15 5l5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  grow: 'M12 21v-9M12 14c-5 0-7-3-7-7 5 0 7 3 7 7M12 11c0-5 3-7 7-7 0 4-2 7-7 7',
  clear: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13',
  route: 'M5 5v7h7v7h7v-6',
  zoomIn: ICONS.zoomIn,
  zoomOut: ICONS.zoomOut,
  size: 'M4 4h10v10H4zM20 13v7h-7M20 20l-3.5-3.5',
  link: 'M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11',
  rule: 'M12 4l8 8-8 8-8-8z',
};

export interface Button extends Tool {
  /** Stands in place of an icon. */
  readonly picture?: ReactElement;
  /** It is on or off by itself, whichever tool is chosen. */
  readonly isSwitch?: boolean;
}

interface PaletteProps {
  readonly name: string;
  readonly tools: readonly Button[];
  /** How many stand in a row, where that is not five. */
  readonly columns?: number;
  /** Called after a press by pointer, to give the board the keys. */
  onPointed(): void;
}

export function PaletteButton({
  tool,
  onPointed,
}: {
  tool: Button;
  onPointed(): void;
}): ReactElement {
  return (
    <ToolButton
      tool={tool}
      picture={tool.picture}
      data-switch={tool.isSwitch ? '' : undefined}
      onClick={(event) => {
        if (!tool.disabled) tool.run();
        // A click by keyboard or screen reader has no `detail`.
        if (event.detail) onPointed();
      }}
    />
  );
}

/** A group of buttons, each with an icon above its name. */
export function Palette({ name, tools, columns, onPointed }: PaletteProps): ReactElement {
  return (
    <div
      className="rmk-slots rmk-palette"
      data-part="toolbar"
      data-columns={columns}
      role="group"
      aria-label={name}
    >
      {tools.map((tool, at) => (
        <PaletteButton key={at} tool={tool} onPointed={onPointed} />
      ))}
    </div>
  );
}
