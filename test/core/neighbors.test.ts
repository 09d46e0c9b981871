import { expect, test } from 'vitest';
import { MAX_RINGS } from '../../src/core/checks';
import { neighborTable } from '../../src/core/generators/neighbors';
import { LATTICES } from '../../src/core/shapes';
import { slotToward } from '../../src/core/shapes/lattice';

/** The cells, from `first` on, of which the shared patterns tell something else than the lattice does. */
function wrongCells(lattice, first = 0) {
  const { patterns, offsets, slotsBack, neighborSlots } = neighborTable(lattice);
  const wrong = [];
  for (let cell = first; cell < lattice.count; cell++) {
    let [all, agrees] = [0, true];
    for (let slot = 0; slot < lattice.slots; slot++) {
      const other = lattice.neighbor(cell, slot);
      const [offset, back] =
        other < 0 ? [0, 0] : [other - cell, 1 << slotToward(lattice, other, cell)];
      agrees &&=
        offsets[patterns[cell] + slot] === offset && slotsBack[patterns[cell] + slot] === back;
      if (other >= 0) all |= 1 << slot;
    }
    if (!agrees || neighborSlots[cell] !== all) wrong.push(cell);
  }
  return wrong;
}

test.each(['square', 'hex', 'triangle'])(
  'shared patterns agree with every small %s lattice',
  (shape) => {
    for (let cols = shape === 'triangle' ? 2 : 1; cols <= 12; cols++) {
      for (let rows = 1; rows <= 8; rows++) {
        expect(wrongCells(LATTICES[shape](cols, rows)), `${cols} x ${rows}`).toEqual([]);
      }
    }
  },
);

test('shared patterns agree with circles, wherever their rings double', () => {
  for (let rings = 1; rings <= 50; rings++) {
    expect(wrongCells(LATTICES.circle(0, rings)), `${rings} rings`).toEqual([]);
  }
});

test('the largest circle has the right patterns in its last ring', () => {
  const lattice = LATTICES.circle(0, MAX_RINGS);
  expect(wrongCells(lattice, lattice.count - lattice.cols)).toEqual([]);
});
