import type { ButtonHTMLAttributes, ReactElement } from 'react';
import type { Tool } from '../input/tool.js';
import { Icon } from './icons.js';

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
