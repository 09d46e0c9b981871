'use client';
import { useState } from 'react';
import { geometryOf } from '../../core/geometry/index.js';
import type { Lattice } from '../../core/shapes/lattice.js';
import type { Tool } from '../../shell/input/controls.js';
import { ICONS } from '../../shell/parts/icons.js';
import type { MazeLabels } from './labels.js';

const WHOLE_UP_TO = 40;
const FOLLOWING_SPAN = 21;
const ZOOM_FACTOR = 1.5;
/** Zooming stops at these spans: cells would be too small to see, or too few to play. */
const WIDEST_SPAN = 110;
const NARROWEST_SPAN = 7;

/** The longer side of a board, as it is drawn and in cells. */
function sidesOf(lattice: Lattice): [whole: number, across: number] {
  const { width, height } = geometryOf(lattice);
  const whole = Math.max(width, height);
  return [whole, lattice.shape === 'circle' ? whole : Math.max(lattice.cols, lattice.rows)];
}

/** How many cells the view spans before any zoom. */
export function spanOf(lattice: Lattice, visibleCells: number | 'all' | undefined): number {
  const [whole, across] = sidesOf(lattice);
  const wanted =
    visibleCells === 'all'
      ? across
      : (visibleCells ?? (across > WHOLE_UP_TO ? FOLLOWING_SPAN : across));
  return wanted >= across ? whole : wanted;
}

/** How many cells the view spans, and the buttons that change it. */
export function useZoom(
  lattice: Lattice,
  visibleCells: number | 'all' | undefined,
  labels: MazeLabels,
): [span: number, tools: Tool[]] {
  const [whole, across] = sidesOf(lattice);
  const base = spanOf(lattice, visibleCells);
  const [zoom, setZoom] = useState({ base, steps: 0 });
  const steps = zoom.base === base ? zoom.steps : 0;
  const span = Math.min(whole, base * ZOOM_FACTOR ** steps);
  const tool = (
    by: number,
    label: string,
    icon: string,
    keys: string,
    disabled: boolean,
  ): Tool => ({
    action: 'zoom',
    label,
    icon,
    keys,
    disabled,
    run: () => setZoom({ base, steps: steps + by }),
  });
  const tools = [
    tool(-1, labels.zoomIn, ICONS.zoomIn, '+=', steps <= 0 && span <= NARROWEST_SPAN),
    tool(
      1,
      labels.zoomOut,
      ICONS.zoomOut,
      '-',
      span >= whole || (steps >= 0 && span * ZOOM_FACTOR > WIDEST_SPAN),
    ),
  ];
  return [span, base < whole || across >= WHOLE_UP_TO ? tools : []];
}
