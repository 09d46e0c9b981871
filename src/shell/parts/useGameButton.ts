'use client';
import type { ButtonHTMLAttributes } from 'react';
import { checkChoice } from '../../core/checks.js';
import { DIRECTIONS } from '../../core/direction.js';
import type { Turn } from '../../core/types.js';
import { ACTIONS, type ToolbarAction } from '../input/controls.js';
import { toolProps } from './GameToolbar.js';
import { useRoot } from './screen.js';

/** The labels that are not named as their action is. */
const LABEL_NAMES: Partial<Record<string, string>> = { new: 'newGame', 'give-up': 'giveUp' };

/** What `useGameButton` returns. */
export interface GameButton {
  /** The button's name, from `labels`. It changes with the game, as from Solve to Stop. */
  label: string;
  /** To spread on a button, or on a component that passes them to one. */
  props: Pick<
    ButtonHTMLAttributes<Element>,
    | 'aria-disabled'
    | 'aria-pressed'
    | 'onClick'
    | 'onContextMenu'
    | 'onKeyDown'
    | 'onMouseDown'
    | 'onPointerCancel'
    | 'onPointerDown'
    | 'onPointerDownCapture'
    | 'onPointerLeave'
    | 'onPointerUp'
    | 'onTouchEnd'
  > & { type: 'button' };
}

/**
 * Makes a button of your own play the game that it stands in, whatever `controls` says. A direction
 * repeats while it is held. An action that this game lacks is disabled.
 */
export function useGameButton(
  name: Turn | 'give-up' | 'archive' | Exclude<ToolbarAction, 'difficulty' | 'zoom'>,
): GameButton {
  const { screen, focus, tools, input } = useRoot('useGameButton');
  const { labels } = screen.view;
  checkChoice('The name for useGameButton', name, [
    ...DIRECTIONS,
    'wait',
    'give-up',
    'archive',
    ...ACTIONS.filter((action) => action !== 'difficulty' && action !== 'zoom'),
  ]);
  const direction = DIRECTIONS.find((each) => each === name);
  if (direction)
    return {
      label: labels.move(direction),
      props: { type: 'button', ...focus.controlProps, ...input.arrowProps(direction) },
    };

  if (name === 'wait' && input.wait)
    return {
      label: input.wait.label,
      props: { type: 'button', ...focus.controlProps, ...input.arrowProps(name) },
    };

  const tool = tools.find(({ action }) => action === name) ?? {
    label:
      (labels as unknown as Partial<Record<string, string>>)[LABEL_NAMES[name] ?? name] ?? name,
    disabled: true,
    run: () => undefined,
  };
  return { label: tool.label, props: { ...focus.controlProps, ...toolProps(tool) } };
}
