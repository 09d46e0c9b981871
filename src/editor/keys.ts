import { geometryOf } from '../core/geometry/index.js';
import type { Direction } from '../core/types.js';
import { directionOfKey, shortcutOfKey } from '../shell/input/keys.js';
import type { MazeEditorLabels } from './labels.js';
import { cursorAfter, slotFor } from './rules/cursor.js';
import { aimsAtEdges, aimsAtThings, TOOLS } from './rules/tools.js';
import { setBlock, setWall } from './rules/walls.js';
import type { Editor } from './useEditor.js';
import type { Viewer } from './useView.js';

export interface KeyContext {
  readonly editor: Editor;
  readonly viewer: Viewer;
  readonly labels: MazeEditorLabels;
}

/** Shift with a direction. A path is carved as the cursor goes; other tools stay, and act on that side. */
function actTowards({ editor, viewer }: KeyContext, direction: Direction, repeats: boolean): void {
  const { maze, cursor, tool } = editor;
  const slot = slotFor(maze, cursor, direction);
  if (slot === undefined) return editor.apply('outerWall');
  const next = maze.lattice.neighbor(cursor, slot);
  if (tool === 'path' || (maze.solid && tool === 'wall')) {
    const outcome = maze.solid
      ? setBlock(maze, next, tool === 'wall')
      : setWall(maze, [cursor, slot], false);
    if (typeof outcome === 'string') return editor.apply(outcome);
    editor.apply(outcome, next);
    viewer.show(geometryOf(maze.lattice).center(next));
  } else if (!repeats) {
    const using = aimsAtEdges(maze, tool) || aimsAtThings(tool) || maze.solid ? tool : 'wall';
    editor.pressAt(cursor, [cursor, slot], using);
  }
}

/** What a key does, if anything. Only the board takes the keys that would press a button. */
export function actionOfKey(
  event: KeyboardEvent,
  isOnBoard: boolean,
  context: KeyContext,
): (() => void) | undefined {
  const { editor, viewer, labels } = context;
  const { maze, cursor, tool, tools } = editor;
  const { center } = geometryOf(maze.lattice);
  const shortcut = shortcutOfKey(event);
  const undo = (): void => editor.travel('undo');
  const redo = (): void => editor.travel('redo');
  if (event.defaultPrevented || event.isComposing || event.altKey) return;
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[shortcut];

  const direction = directionOfKey(event, { keys: 'both', diagonals: maze.lattice.hasDiagonals });
  if (direction && event.shiftKey) return () => actTowards(context, direction, event.repeat);
  if (direction) {
    return () => {
      const next = cursorAfter(maze, cursor, direction);
      editor.moveCursor(next);
      viewer.show(center(next));
    };
  }
  const digit = /^Digit([1-9])$/.exec(event.code)?.[1];
  const once = (act: () => void) => () => void (event.repeat || act());
  const pressHere = once(() =>
    aimsAtEdges(maze, tool) ? editor.say(labels.sideHelp) : editor.pressAt(cursor),
  );
  const erase = once(() => editor.pressAt(cursor, undefined, 'erase'));
  const zoom = (steps: number) => () => viewer.zoomBy(steps, center(cursor));
  const actions: Partial<Record<string, () => void>> = {
    u: undo,
    y: redo,
    l: () => editor.describe(cursor),
    t: () =>
      editor.chooseTool(
        tools.at((tools.indexOf(tool) + (event.shiftKey ? -1 : 1)) % tools.length)!,
      ),
    escape: editor.firstPress && (() => editor.chooseTool(tool)),
    '+': zoom(1),
    '=': zoom(1),
    '-': zoom(-1),
    ...(isOnBoard && { enter: pressHere, ' ': pressHere, delete: erase, backspace: erase }),
  };
  return actions[shortcut] ?? (digit ? () => editor.chooseTool(TOOLS[+digit - 1]) : undefined);
}
