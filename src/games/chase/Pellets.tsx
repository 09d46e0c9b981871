import { memo, type ReactElement } from 'react';
import type { ChaseState } from './rules/index.js';
import { PELLET, POWER } from './rules/map.js';

const BAND_ROWS = 10;

interface RowsProps {
  readonly pellets: Uint8Array;
  readonly cols: number;
  readonly top: number;
  readonly bottom: number;
}

function areSameRows(a: RowsProps, b: RowsProps): boolean {
  if (a.cols !== b.cols || a.bottom !== b.bottom) return false;
  for (let cell = a.top * a.cols; a.pellets !== b.pellets && cell < a.bottom * a.cols; cell++)
    if (a.pellets[cell] !== b.pellets[cell]) return false;
  return true;
}

const Row = memo(function Row({ pellets, cols, top }: RowsProps): ReactElement {
  // Steps are relative, so that a row is one short piece of text said many times.
  let path = `M-.5 ${top + 0.5}`;
  for (let x = 0, last = -1; x < cols; x++) {
    if (pellets[top * cols + x] !== PELLET) continue;
    path += `m${x - last} 0h0`;
    last = x;
  }
  return <path d={path} />;
}, areSameRows);

const Band = memo(function Band(props: RowsProps): ReactElement[] {
  const { top, bottom } = props;
  return Array.from({ length: bottom - top }, (_, at) => (
    <Row key={at} {...props} top={top + at} bottom={top + at + 1} />
  ));
}, areSameRows);

/** A path for each row, in bands, so that eating redraws one row and renders few. */
export function Pellets({
  state: { pellets, powers, maze },
  color,
}: {
  state: ChaseState;
  color: string;
}): ReactElement {
  const { cols, rows } = maze.lattice;
  const bands = [];
  for (let top = 0; top < rows; top += BAND_ROWS) {
    const bottom = Math.min(rows, top + BAND_ROWS);
    bands.push(<Band key={top} pellets={pellets} cols={cols} top={top} bottom={bottom} />);
  }
  const big = powers.filter((cell) => pellets[cell] === POWER).map(maze.lattice.cellAt);
  return (
    <g
      className="rmk-pellets"
      data-part="food"
      stroke={color}
      strokeWidth={0.16}
      pointerEvents="none"
    >
      {bands}
      <path d={big.map(({ x, y }) => `M${x + 0.5} ${y + 0.5}h0`).join('')} strokeWidth={0.5} />
    </g>
  );
}
