'use client';
import { useId, useImperativeHandle, useMemo, useRef, useState, type ReactElement } from 'react';
import { hasBridges } from '../core/board.js';
import type { Point } from '../core/geometry/geometry.js';
import { geometryOf } from '../core/geometry/index.js';
import { winningWalk } from '../core/solvers/guide.js';
import { walkerAtStart } from '../core/walk.js';
import { paintOf } from '../drawing/paint.js';
import { useBeforePaint } from '../shell/hooks.js';
import type { Tool } from '../shell/input/controls.js';
import { useTaps } from '../shell/input/useTaps.js';
import { sentences } from '../shell/labels.js';
import { Sizer } from '../shell/parts/GameBoard.js';
import { Figures } from '../shell/parts/GameStats.js';
import { rootAttributes, type Rooted } from '../shell/parts/view.js';
import { EditorPicture } from './EditorPicture.js';
import { actionOfKey } from './keys.js';
import type { MazeEditorLabels } from './labels.js';
import { EDIT_ICONS, Palette } from './Palette.js';
import { cutOffCells } from './rules/reach.js';
import { drawsWalls, TOOLS } from './rules/tools.js';
import { fewestMoves, verdictText } from './speech.js';
import type { MazeEditorProps } from './types.js';
import { useEditor } from './useEditor.js';
import type { Edits } from './useHistory.js';
import { usePointers } from './usePointers.js';
import { useView } from './useView.js';

/** With items, counting the moves takes many searches. On a larger board it waits for the end of a drag. */
const MOST_CELLS_SOLVED_IN_A_DRAG = 1600;

interface EditorScreenProps extends Rooted<MazeEditorProps> {
  readonly edits: Edits;
  readonly labels: MazeEditorLabels;
}

export function EditorScreen({ edits, labels, props, rootRef }: EditorScreenProps): ReactElement {
  const id = useId();
  const ownRef = useRef<HTMLDivElement>(null);
  const boardRef = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => ownRef.current!, []);
  // Set from script, so that drags work with no stylesheet and a server writes no `style`.
  useBeforePaint(() => boardRef.current!.style.setProperty('touch-action', 'none'), []);

  const editor = useEditor(edits, labels);
  const { maze, shown, tool } = editor;
  const geometry = geometryOf(maze.lattice);
  const viewer = useView(geometry, boardRef);
  const [hover, setHover] = useState<Point>();
  const [showsRoute, showRoute] = useState(false);
  const [isByKeys, setByKeys] = useState(true);
  const focusBoard = (): void => boardRef.current!.focus({ preventScroll: true });
  const pointers = usePointers(viewer, { begin: editor.beginStroke, hover: setHover });
  const taps = useTaps({ rootRef: ownRef });

  const solved =
    shown.items?.length && shown.cells.length > MOST_CELLS_SOLVED_IN_A_DRAG ? maze : shown;
  const cutOff = useMemo(() => cutOffCells(shown), [shown]);
  const cutOffCount = useMemo(() => cutOff.reduce((sum, cell) => sum + cell, 0), [cutOff]);
  const isWinnable = fewestMoves(solved) >= 0;
  const route = useMemo(
    () => (showsRoute ? winningWalk(solved, walkerAtStart(solved)) : null),
    [showsRoute, solved],
  );

  const tools = TOOLS.map((each, at): Tool => ({
    label: labels.toolName(each),
    icon: EDIT_ICONS[each],
    keys: at < 9 ? String(at + 1) : undefined,
    pressed: each === tool,
    run: () => editor.chooseTool(each),
  }));
  const action = (
    name: 'undo' | 'redo' | 'grow' | 'clear' | 'route' | 'zoomIn' | 'zoomOut',
    run: () => void,
    more?: Partial<Tool>,
  ): Tool => ({
    label: labels[name],
    icon: EDIT_ICONS[name],
    run,
    ...more,
  });
  const zoom = (steps: number) => () => viewer.zoomBy(steps, geometry.center(editor.cursor));
  const actions = [
    action('undo', () => editor.travel('undo'), { keys: 'U', disabled: !editor.canTravel('undo') }),
    action('redo', () => editor.travel('redo'), { keys: 'Y', disabled: !editor.canTravel('redo') }),
    action('grow', editor.grow),
    action('clear', editor.clear),
    action('route', () => showRoute(!showsRoute), { pressed: showsRoute }),
    action('zoomOut', zoom(-1), { keys: '-', disabled: viewer.zoom === 1 }),
    action('zoomIn', zoom(1), { keys: '+', disabled: !viewer.canZoomIn }),
  ];
  const toolHelp = maze.solid && drawsWalls(tool) ? labels.blocksHelp : labels.toolHelp(tool);

  return (
    // Keys and presses are heard here on behalf of the board and the buttons within.
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions
    <div
      {...rootAttributes(props, 'rmk-editor')}
      {...taps}
      ref={ownRef}
      data-tool={tool}
      data-by-keys={isByKeys ? '' : undefined}
      onPointerDown={() => setByKeys(false)}
      onKeyUp={({ key }) => key === 'Tab' && setByKeys(true)}
      onKeyDown={(event) => {
        const isOnBoard = event.target === boardRef.current;
        const act = actionOfKey(event.nativeEvent, isOnBoard, { editor, viewer, labels });
        if (!act) return;
        event.preventDefault();
        setByKeys(true);
        act();
      }}
    >
      <div className="rmk-stage">
        <div className="rmk-frame">
          <div
            {...pointers}
            ref={boardRef}
            className="rmk-board"
            data-part="board"
            role="application"
            tabIndex={0}
            aria-label={props['aria-label'] ?? labels.editor}
            aria-labelledby={props['aria-labelledby']}
            aria-describedby={sentences(`${id}status`, `${id}keys`, props['aria-describedby'])}
            onPointerDownCapture={focusBoard}
          >
            <EditorPicture
              editor={editor}
              cutOff={cutOff}
              route={route}
              hover={hover}
              viewBox={viewer.viewBox}
              artwork={props.artwork}
              paint={paintOf(props.theme, hasBridges(shown))}
            />
          </div>
          <Sizer viewBox={viewer.viewBox} />
        </div>
      </div>
      <div className="rmk-desk">
        <p id={`${id}status`} className="rmk-verdict" data-part="status" data-winnable={isWinnable}>
          <span>
            <Figures text={verdictText(solved, labels)} />
          </span>{' '}
          {cutOffCount > 0 && <small>{labels.cellsCutOff(cutOffCount)}</small>}
        </p>
        <div className="rmk-message" data-part="message">
          <p className="rmk-notice">
            {editor.refusal ? <strong>{editor.refusal}</strong> : <span>{toolHelp}</span>}
          </p>
        </div>
        <Palette name={labels.tools} tools={tools} onPointed={focusBoard} />
        <Palette name={labels.editActions} tools={actions} onPointed={focusBoard} />
        <p id={`${id}keys`} className="rmk-guide rmk-for-keys">
          {sentences(labels.editorKeysHelp, maze.lattice.hasDiagonals && labels.diagonalsHelp)}
        </p>
      </div>
      <div className="rmk-live" aria-live="polite" aria-atomic>
        {editor.said}
      </div>
    </div>
  );
}
