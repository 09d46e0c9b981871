'use client';
import { useId, useImperativeHandle, useRef, useState, type ReactElement } from 'react';
import { hasBridges } from '../core/board.js';
import { MazeError } from '../core/error.js';
import type { Point } from '../core/geometry/geometry.js';
import { geometryOf } from '../core/geometry/index.js';
import type { MazeRule } from '../core/types.js';
import { paintOf } from '../drawing/paint.js';
import { useBeforePaint } from '../shell/hooks.js';
import type { Tool } from '../shell/input/controls.js';
import { useTaps } from '../shell/input/useTaps.js';
import { sentences } from '../shell/labels.js';
import { Sizer } from '../shell/parts/GameBoard.js';
import { rootAttributes, type Rooted } from '../shell/parts/view.js';
import { EditorPicture } from './EditorPicture.js';
import { actionOfKey } from './keys.js';
import type { MazeEditorLabels } from './labels.js';
import { EDIT_ICONS, Palette, PaletteButton } from './Palette.js';
import { ruleButtons } from './RuleButtons.js';
import { useFloor } from './RuleLayers.js';
import { drawsWalls, TOOLS } from './rules/tools.js';
import { sizeButtons, useSteadyStage } from './sizing.js';
import { sizeText, toolHelp } from './speech.js';
import type { MazeEditorProps } from './types.js';
import { useEditor, type Editor } from './useEditor.js';
import type { Edits } from './useHistory.js';
import { useOffer } from './useOffer.js';
import { usePointers } from './usePointers.js';
import { useView } from './useView.js';
import { VerdictLine } from './VerdictLine.js';

/** The tools of all five rules of the kit then take one more row. */
const COLUMNS_WITH_RULES = 6;

interface EditorScreenProps extends Rooted<MazeEditorProps> {
  readonly edits: Edits;
  readonly labels: MazeEditorLabels;
  readonly offered: readonly MazeRule[];
}

/** What the chosen tool is waiting for. */
function helpOf({ maze, tool, firstPress }: Editor, labels: MazeEditorLabels): string {
  if (firstPress) return tool === 'link' ? labels.linkNext : labels.otherEndNext;
  return maze.solid && drawsWalls(tool) ? labels.blocksHelp : toolHelp(tool, labels);
}

export function EditorScreen({
  edits,
  labels,
  offered,
  props,
  rootRef,
}: EditorScreenProps): ReactElement {
  const id = useId();
  const ownRef = useRef<HTMLDivElement>(null);
  const boardRef = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => ownRef.current!, []);
  // Set from script, so that drags work with no stylesheet and a server writes no `style`.
  useBeforePaint(() => boardRef.current!.style.setProperty('touch-action', 'none'), []);

  const offer = useOffer(offered, edits.maze);
  const editor = useEditor(edits, offer, labels, props.defaultTool);
  const { maze, shown, tool } = editor;
  const geometry = geometryOf(shown.lattice);
  const viewer = useView(geometry, boardRef);
  const [hover, setHover] = useState<Point>();
  const [showsRoute, showRoute] = useState(false);
  const [isSizing, setSizing] = useState(false);
  const stageRef = useSteadyStage(isSizing);
  const [isByKeys, setByKeys] = useState(true);
  const focusBoard = (): void => boardRef.current!.focus({ preventScroll: true });
  const pointers = usePointers(viewer, { begin: editor.beginStroke, hover: setHover });
  const taps = useTaps({ rootRef: ownRef });

  // A drag changes no floor but that of a block, which can wait for its end.
  const floor = useFloor(edits.shown.lattice === shown.lattice ? edits.shown : shown);
  const fault = floor instanceof MazeError ? floor : editor.scene.fault;
  const alarm = editor.refusal ?? editor.verdict.fault ?? fault?.message;
  const sizeHelp = sentences(sizeText(maze, labels), labels.sizeHelp);

  const ownTools = TOOLS.map((each, at): Tool => ({
    label: labels.toolName(each),
    icon: EDIT_ICONS[each],
    keys: at < 9 ? String(at + 1) : undefined,
    pressed: each === tool,
    run: () => editor.chooseTool(each),
  }));
  const tools = [...ownTools, ...ruleButtons(editor, offer, labels, props.artwork)];
  const columns = tools.length > TOOLS.length ? COLUMNS_WITH_RULES : undefined;
  const action = (
    name: 'undo' | 'redo' | 'grow' | 'clear' | 'route' | 'zoomIn' | 'zoomOut' | 'size',
    run: () => void,
    more?: Partial<Tool>,
  ): Tool => ({
    label: labels[name],
    icon: EDIT_ICONS[name],
    run,
    ...more,
  });
  const zoom = (steps: number) => () =>
    viewer.zoomBy(steps, geometryOf(maze.lattice).center(editor.cursor));
  const actions = [
    action('undo', () => editor.travel('undo'), { keys: 'U', disabled: !editor.canTravel('undo') }),
    action('redo', () => editor.travel('redo'), { keys: 'Y', disabled: !editor.canTravel('redo') }),
    action('grow', editor.grow),
    action('clear', editor.clear),
    action('route', () => showRoute(!showsRoute), { pressed: showsRoute }),
    action('zoomOut', zoom(-1), { keys: '-', disabled: viewer.zoom === 1 }),
    action('zoomIn', zoom(1), { keys: '+', disabled: !viewer.canZoomIn }),
  ];
  const toggleSizing = (): void => {
    setSizing(!isSizing);
    editor.say(isSizing ? helpOf(editor, labels) : sizeHelp);
  };
  const size = action('size', toggleSizing, { pressed: isSizing });

  return (
    // Keys and presses are heard here on behalf of the board and the buttons within.
    // eslint-disable-next-line jsx-a11y/no-static-element-interactions
    <div
      {...rootAttributes(props, 'rmk-editor')}
      {...taps}
      ref={ownRef}
      data-tool={typeof tool === 'object' ? 'piece' : tool}
      data-tool-rows={columns && Math.min(4, Math.ceil(tools.length / columns))}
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
      <div ref={stageRef} className="rmk-stage">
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
              floor={floor instanceof MazeError ? [] : floor}
              showsRoute={showsRoute}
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
        <div className="rmk-headline">
          <VerdictLine id={`${id}status`} verdict={editor.verdict} labels={labels} />
          <div className="rmk-slots">
            <PaletteButton tool={size} onPointed={focusBoard} />
          </div>
        </div>
        <div className="rmk-message" data-part="message">
          <p className="rmk-notice">
            {alarm ? (
              <strong>{alarm}</strong>
            ) : (
              <span>{editor.remark ?? (isSizing ? sizeHelp : helpOf(editor, labels))}</span>
            )}
          </p>
        </div>
        {isSizing ? (
          <Palette
            key="size"
            name={labels.size}
            tools={sizeButtons(editor, labels)}
            columns={maze.lattice.shape === 'circle' ? 2 : 4}
            onPointed={focusBoard}
          />
        ) : (
          <Palette name={labels.tools} tools={tools} columns={columns} onPointed={focusBoard} />
        )}
        <Palette name={labels.editActions} tools={actions} onPointed={focusBoard} />
        <p id={`${id}keys`} className="rmk-guide rmk-for-keys">
          {sentences(
            labels.editorKeysHelp,
            offer.tools.length > 0 && labels.nextToolHelp,
            maze.lattice.hasDiagonals && labels.diagonalsHelp,
          )}
        </p>
      </div>
      <div className="rmk-live" aria-live="polite" aria-atomic>
        {editor.said}
      </div>
    </div>
  );
}
