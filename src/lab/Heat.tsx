import { memo, type ReactElement } from 'react';
import { areaPath } from '../core/geometry/paths.js';
import { searchFrom } from '../core/solvers/search.js';
import type { MazeLabLabels } from './labels.js';
import type { Snapshot } from './replay.js';

/** From near to far. Lightness falls steadily, so the order shows without colour too. */
const HEAT = [
  '#fff1a8',
  '#ffdc7c',
  '#ffc163',
  '#fda458',
  '#f6865a',
  '#e86a66',
  '#d25475',
  '#b54683',
  '#933f8d',
  '#6e3b8e',
];

const carvedSteps = ({ place, replay }: Snapshot): number => Math.min(place, replay.carvingSteps);

/** Colours the cells that can be reached from the start, through the passages that are open so far. */
export const Heat = memo(
  function Heat({ snapshot: { board, replay } }: { snapshot: Snapshot }): ReactElement {
    const { depths, order } = searchFrom(board, [replay.maze.start]);
    const bandOf = (cell: number): number =>
      Math.floor(((depths[cell] - 1) * HEAT.length) / depths[order.at(-1)!]);
    // Only the patches that hold a band are searched for its cells.
    const patches = HEAT.map(() => new Set<number>());
    for (const cell of order) patches[bandOf(cell)].add(replay.patchOf(cell));
    const pathOf = (band: number): string =>
      Array.from(patches[band], (patch) =>
        areaPath(board.lattice, replay.patches[patch], (cell) => bandOf(cell) === band),
      ).join('');
    return (
      <g data-part="heat" opacity={0.8}>
        {HEAT.map((color, band) => (
          <path key={color} d={pathOf(band)} fill={color} />
        ))}
      </g>
    );
  },
  ({ snapshot: a }, { snapshot: b }) => a.replay === b.replay && carvedSteps(a) === carvedSteps(b),
);

/** Marks cells on the heat map, where a tint would change their colour. Dark in a white rim shows on every band. */
export const HeatDots = ({ d }: { d: string }): ReactElement => (
  <g strokeLinecap="round">
    <path d={d} stroke="#fff" strokeWidth={0.46} />
    <path d={d} stroke="#1e3a8a" strokeWidth={0.32} />
  </g>
);

interface HeatLegendProps {
  readonly labels: MazeLabLabels;
  readonly hasSearch: boolean;
}

export const HeatLegend = ({ labels, hasSearch }: HeatLegendProps): ReactElement => (
  <p className="rmk-lab-line" dir="ltr">
    {labels.near}{' '}
    <svg aria-hidden width="100" height="10" viewBox={`0 0 ${HEAT.length} 1`} opacity={0.8}>
      {HEAT.map((color, band) => (
        <rect key={color} x={band} width={1} height={1} fill={color} />
      ))}
    </svg>{' '}
    {labels.far}
    {hasSearch && (
      <>
        {' '}
        <svg aria-hidden width="24" height="10" viewBox="-.95 -.25 1.2 .5">
          <HeatDots d="M0 0h0" />
        </svg>{' '}
        {labels.searched}
      </>
    )}
  </p>
);
