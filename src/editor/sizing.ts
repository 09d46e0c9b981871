'use client';
import { useRef, type RefObject } from 'react';
import { useBeforePaint } from '../shell/hooks.js';
import type { MazeEditorLabels } from './labels.js';
import type { Button } from './Palette.js';
import { bordersOf, type Border } from './rules/resize.js';
import type { Editor } from './useEditor.js';

/** A bar at that side, and the middle of the sign that stands beside it. */
const MARKS: Record<Border, [outline: string, x: number, y: number]> = {
  top: ['M4 3h16v5H4z', 12, 16],
  bottom: ['M4 16h16v5H4z', 12, 8],
  left: ['M3 4h5v16H3z', 16, 12],
  right: ['M16 4h5v16h-5z', 8, 12],
  ring: ['M12 3a9 9 0 1 0 .01 0', 12, 12],
};

function iconOf(border: Border, gains: boolean): string {
  const [outline, x, y] = MARKS[border];
  return `${outline}M${x - 4} ${y}h8${gains ? `M${x} ${y - 4}v8` : ''}`;
}

/** A row of buttons that add cells, and under it those that remove them. */
export const sizeButtons = (editor: Editor, labels: MazeEditorLabels): Button[] =>
  [true, false].flatMap((gains) =>
    bordersOf(editor.maze.lattice).map((border) => ({
      label: labels.resize(border, gains),
      icon: iconOf(border, gains),
      run: () => editor.resize(border, gains),
    })),
  );

/** Holds the board's room at the size that it has, so that no button moves from under a finger while the maze changes its shape. */
export function useSteadyStage(isHeld: boolean): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useBeforePaint(() => {
    if (!isHeld) return;
    const { style, offsetWidth, offsetHeight } = ref.current!;
    const held = Object.entries({
      flex: `0 1 ${offsetWidth}px`,
      'max-width': 'none',
      height: `${offsetHeight}px`,
      '--rmk-board-height': `${offsetHeight}px`,
    });
    for (const [name, value] of held) style.setProperty(name, value);
    return () => held.forEach(([name]) => style.removeProperty(name));
  }, [isHeld]);
  return ref;
}
