'use client';
import { useState } from 'react';
import type { Point } from '../core/geometry/geometry.js';
import type { Maze } from '../core/grid.js';
import { useLatest } from '../shell/hooks.js';
import { sentences } from '../shell/labels.js';
import type { MazeEditorLabels } from './labels.js';
import { cellNear, edgeNear, isEditable } from './rules/aim.js';
import { dragTo, type Drag } from './rules/drag.js';
import { grow } from './rules/grow.js';
import { isSameMaze, type Travel } from './rules/history.js';
import type { Edge, Outcome } from './rules/outcome.js';
import { keyTaken, press, type EditTool, type Press } from './rules/tools.js';
import { cleared } from './rules/walls.js';
import { cellText, verdictText } from './speech.js';
import type { Edits } from './useHistory.js';
import type { Stroke } from './usePointers.js';

/** What pointers, keys and buttons all act on. */
export interface Editor {
  readonly maze: Maze;
  /** The maze as a drag under way would leave it. */
  readonly shown: Maze;
  readonly tool: EditTool;
  /** The door whose key the key tool moves. */
  readonly key: number;
  readonly cursor: number;
  /** Why the last edit was not made. */
  readonly refusal?: string;
  readonly said: string;
  say(text: string): void;
  chooseTool(tool: EditTool): void;
  moveCursor(cell: number): void;
  /** Makes an edit, or tells why not. The cursor goes to `cell`, which is then described. */
  apply(outcome: Outcome, cell?: number): void;
  pressAt(cell: number, edge?: Edge, tool?: EditTool): void;
  beginStroke(point: Point): Stroke | undefined;
  canTravel(travel: Travel): boolean;
  travel(travel: Travel): void;
  grow(): void;
  clear(): void;
}

export function useEditor(edits: Edits, labels: MazeEditorLabels): Editor {
  const { maze } = edits;
  const [tool, setTool] = useState<EditTool>('path');
  const [chosenKey, chooseKey] = useState(0);
  const [lastCursor, setCursor] = useState(-1);
  const [draft, setDraft] = useState<{ of: Maze; maze: Maze }>();
  const [message, setMessage] = useState<{ said: string; refusal?: string }>({ said: '' });
  const key = Math.min(chosenKey, (maze.doors?.length ?? 0) - 1);
  const isOnBoard = lastCursor < maze.cells.length && isEditable(maze, lastCursor);

  // A live region stays silent unless its text differs.
  const say = (text: string, refusal?: string): void =>
    setMessage(({ said }) => ({ said: said === text ? `${text}\u00A0` : text, refusal }));

  function apply(outcome: Outcome, cell?: number, travel?: Travel): void {
    if (cell !== undefined) setCursor(cell);
    if (typeof outcome === 'string') return say(labels[outcome], labels[outcome]);
    say(
      sentences(
        cell !== undefined && cellText(outcome, cell, labels),
        verdictText(outcome, labels),
      ),
    );
    edits.change(outcome, travel);
  }

  function pressAt(cell: number, edge?: Edge, using = tool): void {
    const given: Press = { tool: using, key, cell, edge };
    const outcome = press(maze, given);
    apply(outcome, cell);
    const taken = typeof outcome === 'string' ? undefined : keyTaken(maze, outcome, given);
    if (taken === undefined) return;
    chooseKey(taken);
    if (outcome === maze) say(labels.keyInHand(labels.key(taken)));
  }

  const latest = useLatest({ maze, apply, pressAt });

  function beginStroke(from: Point): Stroke | undefined {
    if (tool === 'pan') return;
    const first = cellNear(maze, from);
    // A key is dragged as well as pressed.
    const held =
      first === undefined ? key : (keyTaken(maze, maze, { tool, key, cell: first }) ?? key);
    let drag: Drag | undefined;
    const cancel = (): void => setDraft(undefined);
    return {
      cancel,
      move(path) {
        if (tool === 'path' || tool === 'wall') {
          drag ??= { maze, point: from };
          for (const point of path) drag = dragTo(drag, point, tool);
          return setDraft({ of: maze, maze: drag.maze });
        }
        const point = path.at(-1)!;
        chooseKey(held);
        const cell = cellNear(maze, point);
        const outcome =
          cell === undefined
            ? maze
            : press(maze, { tool, key: held, cell, edge: edgeNear(maze, point, tool) });
        setDraft({ of: maze, maze: typeof outcome === 'string' ? maze : outcome });
      },
      end(point) {
        cancel();
        const now = latest();
        // The other thumb, or the host, has changed the maze meanwhile.
        if (now.maze !== maze) return;
        const cell = cellNear(maze, point);
        if (drag) now.apply(drag.maze, cell);
        else if (cell !== undefined) now.pressAt(cell, edgeNear(maze, point, tool), tool);
      },
    };
  }

  return {
    maze,
    shown: draft?.of === maze ? draft.maze : maze,
    tool,
    key,
    cursor: isOnBoard ? lastCursor : maze.start,
    ...message,
    say,
    apply,
    pressAt,
    beginStroke,
    chooseTool(next) {
      setTool(next);
      say(sentences(labels.reached(labels.toolName(next)), labels.toolHelp(next)));
    },
    moveCursor(cell) {
      setCursor(cell);
      say(cellText(maze, cell, labels));
    },
    canTravel: (travel) => !!edits.destination(travel),
    travel(travel) {
      const destination = edits.destination(travel);
      if (destination) apply(destination, undefined, travel);
    },
    grow() {
      const grown = grow(maze, String(Math.random()));
      if (isSameMaze(grown, maze)) say(labels.nothingToGrow, labels.nothingToGrow);
      else apply(grown);
    },
    clear: () => apply(cleared(maze)),
  };
}
