'use client';
import { forwardRef, useState } from 'react';
import { checkChoice, checkTypes } from '../core/checks.js';
import { blankMaze } from '../core/edit.js';
import { MazeError, orRefusal, refuse } from '../core/error.js';
import { mazeOf } from '../core/grid.js';
import { checkMazeArtwork } from '../drawing/artwork.js';
import { paintOf } from '../drawing/paint.js';
import { checkRuleLabels } from '../games/maze/labels.js';
import { mergeLabels } from '../shell/labels.js';
import { Refusal } from '../shell/parts/view.js';
import { EditorScreen } from './EditorScreen.js';
import { editorLabels } from './labels.js';
import { MOST_CELLS } from './rules/resize.js';
import { TOOLS } from './rules/tools.js';
import type { MazeEditorProps } from './types.js';
import { useHistory } from './useHistory.js';
import { checkOffered } from './useOffer.js';

/** Draws and changes a maze by mouse, touch or keyboard, and always shows whether it can be won. */
export const MazeEditor = forwardRef<HTMLDivElement, MazeEditorProps>(
  function MazeEditor(props, ref) {
    const [first] = useState(() => props.defaultGrid ?? blankMaze({ size: 10 }));
    const maze = orRefusal(() => {
      const given = mazeOf(props.grid ?? first);
      if (given.cells.length > MOST_CELLS)
        refuse("The editor's grid", `at most ${MOST_CELLS} cells`, given.cells.length);
      return given;
    });
    // Held here, so that a bad prop costs no work.
    const edits = useHistory(
      maze instanceof MazeError ? undefined : maze,
      !!props.grid,
      props.onChange,
    );
    const checked = orRefusal(() => {
      checkTypes('function', props, 'onChange');
      checkChoice('defaultTool', props.defaultTool ?? 'path', TOOLS);
      paintOf(props.theme);
      checkMazeArtwork(props);
      checkRuleLabels(props.labels?.rules);
      return {
        labels: mergeLabels(editorLabels, props.labels),
        offered: checkOffered(props.rules),
      };
    });
    if (maze instanceof MazeError) return <Refusal error={maze} props={props} rootRef={ref} />;
    if (checked instanceof MazeError)
      return <Refusal error={checked} props={props} rootRef={ref} />;
    return <EditorScreen edits={edits!} {...checked} props={props} rootRef={ref} />;
  },
);
