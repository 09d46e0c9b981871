'use client';
import { useMemo, useState } from 'react';
import type { Point } from '../core/geometry/geometry.js';
import type { Maze } from '../core/grid.js';
import type { Cell, MazeRule } from '../core/types.js';
import { useLatest } from '../shell/hooks.js';
import { sentences } from '../shell/labels.js';
import type { MazeEditorLabels } from './labels.js';
import { isEditable } from './rules/aim.js';
import { orSame } from './rules/drag.js';
import { gestureFrom, type Intent } from './rules/gestures.js';
import { grow } from './rules/grow.js';
import { isSameMaze, type Travel } from './rules/history.js';
import type { Edge, Outcome, Target } from './rules/outcome.js';
import { resized, type Border } from './rules/resize.js';
import { flipRule, hasRule } from './rules/rule-pieces.js';
import { objectionTo, sceneOf, type Scene } from './rules/scene.js';
import { isSameTool, keyTaken, press, takesTwoPresses, TOOLS } from './rules/tools.js';
import type { AnyTool, Press } from './rules/tools.js';
import { cleared } from './rules/walls.js';
import {
  cellText,
  ruleHelp,
  ruleName,
  sizeText,
  toolHelp,
  toolName,
  verdictText,
} from './speech.js';
import type { Edits } from './useHistory.js';
import type { Offer } from './useOffer.js';
import type { PointerStroke } from './usePointers.js';
import { answerOf, plainVerdict, useVerdict, type Verdict } from './useVerdict.js';

/** What pointers, keys and buttons all act on. */
export interface Editor {
  readonly maze: Maze;
  /** The maze as a drag under way would leave it. */
  readonly shown: Maze;
  readonly scene: Scene;
  readonly verdict: Verdict;
  readonly tools: readonly AnyTool[];
  readonly tool: AnyTool;
  /** The door whose key the key tool moves. */
  readonly key: number;
  /** The first of two presses: one end of a pair, or the piece to link another with. */
  readonly firstPress?: Target;
  readonly cursor: number;
  /** Why the last edit was not made. */
  readonly refusal?: string;
  /** What the last action has done, where the board does not show it all. */
  readonly remark?: string;
  readonly said: string;
  say(text: string): void;
  /** Says a cell and then the verdict, as soon as there is one. */
  describe(cell: number): void;
  chooseTool(tool: AnyTool): void;
  moveCursor(cell: number): void;
  /** Makes an edit, or tells why not. The cursor goes to `cell`, which is then described. */
  apply(outcome: Outcome, cell?: number): void;
  pressAt(cell: number, edge?: Edge, tool?: AnyTool): void;
  beginStroke(point: Point, erases: boolean): PointerStroke | undefined;
  canTravel(travel: Travel): boolean;
  travel(travel: Travel): void;
  flipRule(rule: MazeRule): void;
  resize(border: Border, gains: boolean): void;
  grow(): void;
  clear(): void;
}

interface Message extends Pick<Editor, 'said' | 'refusal' | 'remark'> {
  /** The verdict on a maze with rules follows the words, once its search has ended. */
  readonly awaitsVerdict?: boolean;
}

export function useEditor(
  edits: Edits,
  offer: Offer,
  labels: MazeEditorLabels,
  firstTool: AnyTool = 'path',
): Editor {
  const { maze } = edits;
  const [chosenTool, setTool] = useState(firstTool);
  const [chosenKey, chooseKey] = useState(0);
  const [lastCursor, setCursor] = useState<Cell>();
  const [draft, setDraft] = useState<{ of: Maze; maze: Maze }>();
  const [begun, setBegun] = useState<{ of: Maze; target: Target }>();
  const [message, setMessage] = useState<Message>({ said: '' });
  const tools = [...TOOLS, ...offer.tools];
  const tool = tools.find((each) => isSameTool(each, chosenTool)) ?? 'path';
  const key = Math.min(chosenKey, (maze.doors?.length ?? 0) - 1);
  const firstPress = begun?.of === maze ? begun.target : undefined;
  const cursor = lastCursor ? maze.lattice.indexOf(lastCursor.x, lastCursor.y) : -1;
  const shown = draft?.of === maze ? draft.maze : edits.shown;
  const scene = useMemo(() => sceneOf(shown), [shown]);
  const verdict = useVerdict(shown, edits.shown);
  const known = verdict.maze === maze && !verdict.isChecking ? verdict : undefined;
  /** Without rules a verdict needs no waiting. */
  function verdictOn(about: Maze): Verdict | undefined {
    if (about === maze && known) return known;
    return about.rules ? undefined : plainVerdict(about);
  }

  // A live region stays silent unless its text differs.
  const say = (text: string, more?: Omit<Message, 'said'>): void =>
    setMessage(({ said }) => ({ said: said === text ? `${text}\u00A0` : text, ...more }));
  const refuse = (refusal: string): void => say(refusal, { refusal });
  const placeCursor = (cell: number): void => setCursor(maze.lattice.cellAt(cell));

  function tell(about: Maze, cell?: number, remark?: string): void {
    const judged = verdictOn(about);
    const words = sentences(
      remark,
      cell !== undefined && cellText(about, cell, labels, judged),
      judged && verdictText(judged, labels),
    );
    say(words, { remark, awaitsVerdict: !judged });
  }

  function apply(outcome: Outcome, cell?: number, remark?: (next: Maze) => string): void {
    if (cell !== undefined) placeCursor(cell);
    if (typeof outcome === 'string') return refuse(labels[outcome]);
    const objection = objectionTo(outcome, maze);
    if (objection) return refuse(labels.ruleRefuses(objection));
    tell(outcome, cell, remark?.(outcome));
    edits.change(outcome);
  }

  /** A press with the first of its two, if it has one. A second press on the same target lets go. */
  const completed = (given: Press): Press =>
    given.from || given.tool !== tool ? given : { ...given, from: firstPress };

  function makePress(alone: Press): void {
    const given = completed(alone);
    const { cell, edge, from } = given;
    const outcome = press(maze, given);
    // A second press that misses can be made again.
    if (typeof outcome !== 'string') setBegun(undefined);
    if (outcome === maze && takesTwoPresses(given.tool) && !from) {
      setBegun({ of: maze, target: { cell, edge } });
      placeCursor(cell);
      return say(given.tool === 'link' ? labels.linkNext : labels.otherEndNext);
    }
    apply(outcome, cell);
    const taken = typeof outcome === 'string' ? undefined : keyTaken(maze, outcome, given);
    if (taken === undefined) return;
    chooseKey(taken);
    if (outcome === maze) say(labels.keyInHand(labels.key(taken)));
  }

  function draftOf(intent: Intent): Maze {
    if (!intent) return maze;
    if ('maze' in intent) return intent.maze;
    const next = orSame(maze, press(maze, completed(intent)));
    return objectionTo(next, maze) ? maze : next;
  }

  const latest = useLatest({ maze, apply, makePress });

  function beginStroke(first: Point, erases: boolean): PointerStroke | undefined {
    if (tool === 'pan' && !erases) return;
    const gesture = gestureFrom(maze, { tool, key, erases }, first);
    const cancel = (): void => setDraft(undefined);
    return {
      cancel,
      move(path) {
        gesture.move(path);
        const intent = gesture.intentAt(path.at(-1)!);
        if (intent && 'key' in intent && tool === 'key') chooseKey(intent.key);
        const next = draftOf(intent);
        // An equal draft would begin its search again.
        setDraft((last) =>
          last?.of === maze && isSameMaze(last.maze, next) ? last : { of: maze, maze: next },
        );
      },
      end(point) {
        cancel();
        const now = latest();
        const intent = gesture.intentAt(point);
        // The other thumb, or the host, has changed the maze meanwhile.
        if (now.maze !== maze || !intent) return;
        if ('maze' in intent) now.apply(intent.maze, intent.cell);
        else now.makePress(intent);
      },
    };
  }

  const { said, awaitsVerdict, refusal, remark } = message;
  const isDragging = draft?.of === maze;
  return {
    maze,
    shown,
    scene,
    verdict,
    tools,
    tool,
    key,
    firstPress,
    cursor: isEditable(maze, cursor) ? cursor : maze.start,
    refusal,
    remark,
    // Said twice otherwise: with the verdict, and again without it when a drag takes that away.
    said: !awaitsVerdict
      ? said
      : isDragging
        ? ''
        : sentences(said, known && verdictText(known, labels)),
    say,
    describe: (cell) => tell(maze, cell),
    apply,
    pressAt: (cell, edge, using = tool) => makePress({ tool: using, key, cell, edge }),
    beginStroke,
    chooseTool(next) {
      setTool(next);
      setBegun(undefined);
      say(sentences(labels.reached(toolName(next, labels)), toolHelp(next, labels)));
    },
    moveCursor(cell) {
      placeCursor(cell);
      say(cellText(maze, cell, labels, verdictOn(maze)));
    },
    canTravel: edits.canTravel,
    travel(travel) {
      const destination = edits.destination(travel);
      if (!destination) return;
      tell(destination);
      edits.change(destination, travel);
    },
    flipRule: (rule) =>
      apply(flipRule(maze, rule), undefined, (next) => {
        const isOn = hasRule(next, rule);
        const switched = labels.ruleSwitched(ruleName(rule, labels), isOn);
        return sentences(switched, isOn && ruleHelp(rule, labels));
      }),
    resize: (border, gains) =>
      apply(resized(maze, border, gains), undefined, (next) => sizeText(next, labels)),
    grow() {
      const grown = grow(maze, String(Math.random()), answerOf(maze, verdict));
      if (isSameMaze(grown, maze)) refuse(labels.nothingToGrow);
      else apply(grown);
    },
    clear: () => apply(cleared(maze)),
  };
}
