import { memo, type ReactElement } from 'react';
import { themed } from '../../drawing/paint.js';
import { PELLET, POWER, type ChaseState } from './rules/index.js';

const BAND_ROWS = 10;

/** The buffers change in place, so `left` is what tells a part that it must be drawn again. */
interface PartProps extends Pick<ChaseState, 'pellets' | 'rowCounts'> {
  readonly top: number;
  readonly left: number;
}

const Row = memo(function Row({ pellets, rowCounts, top }: PartProps): ReactElement {
  const cols = pellets.length / rowCounts.length;
  // Steps are relative, so that a row is one short piece of text said many times.
  let path = `M-.5 ${top + 0.5}`;
  for (let x = 0, last = -1; x < cols; x++) {
    if (pellets[top * cols + x] !== PELLET) continue;
    path += x - last > 1 ? `m${x - last} 0h0` : 'm1 0h0';
    last = x;
  }
  return <path d={path} />;
});

const Band = memo(function Band(props: PartProps): ReactElement[] {
  const { rowCounts, top } = props;
  return Array.from(rowCounts.subarray(top, top + BAND_ROWS), (left, at) => (
    <Row key={at} {...props} top={top + at} left={left} />
  ));
});

/** A path for each row, in bands, so that eating redraws one row and compares few. */
export function Pellets({
  state: { pellets, rowCounts, powers, maze },
}: {
  state: ChaseState;
}): ReactElement {
  const bands = [];
  for (let top = 0; top < rowCounts.length; top += BAND_ROWS) {
    const left = rowCounts.subarray(top, top + BAND_ROWS).reduce((sum, count) => sum + count);
    bands.push(<Band key={top} pellets={pellets} rowCounts={rowCounts} top={top} left={left} />);
  }
  const big = powers.filter((cell) => pellets[cell] === POWER).map(maze.lattice.cellAt);
  return (
    <g
      className="rmk-pellets"
      data-part="food"
      stroke={themed('pellet', '#e39a1b')}
      strokeWidth={0.19}
      pointerEvents="none"
    >
      {bands}
      <path d={big.map(({ x, y }) => `M${x + 0.5} ${y + 0.5}h0`).join('')} strokeWidth={0.5} />
    </g>
  );
}
