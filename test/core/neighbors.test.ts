import { expect, test } from 'vitest';
import { MAX_RINGS } from '../../src/core/checks';
import { neighborRows, ONWARD, rowOf } from '../../src/core/generators/neighbors';
import { LATTICES } from '../../src/core/shapes';
import { slotToward } from '../../src/core/shapes/lattice';

/** The cells, from `first` on, of which the shared rows tell something else than the lattice does. */
function wrongCells(lattice, first = 0) {
  const { nodes, links } = neighborRows(lattice);
  const wrong = [];
  for (let cell = first; cell < lattice.count; cell++) {
    const row = rowOf(nodes[cell]);
    let [all, onward, agrees] = [0, 0, true];
    for (let slot = 0; slot < lattice.slots; slot++) {
      const other = lattice.neighbor(cell, slot);
      const link = other < 0 ? 0 : ((other - cell) << 8) | (1 << slotToward(lattice, other, cell));
      agrees &&= links[row + slot] === link;
      if (other >= 0) all |= 1 << slot;
      if (other > cell) onward |= 1 << slot;
    }
    if (!agrees || (nodes[cell] & 0xffff) !== all || links[row + ONWARD] !== onward)
      wrong.push(cell);
  }
  return wrong;
}

test.each(['square', 'hex', 'triangle'])(
  'shared rows agree with every small %s lattice',
  (shape) => {
    for (let cols = shape === 'triangle' ? 2 : 1; cols <= 12; cols++) {
      for (let rows = 1; rows <= 8; rows++) {
        expect(wrongCells(LATTICES[shape](cols, rows)), `${cols} x ${rows}`).toEqual([]);
      }
    }
  },
);

test('shared rows agree with circles, wherever their rings double', () => {
  for (let rings = 1; rings <= 50; rings++) {
    expect(wrongCells(LATTICES.circle(0, rings)), `${rings} rings`).toEqual([]);
  }
});

test('the largest circle has rows left for its last ring', () => {
  const lattice = LATTICES.circle(0, MAX_RINGS);
  expect(wrongCells(lattice, lattice.count - lattice.cols)).toEqual([]);
});
