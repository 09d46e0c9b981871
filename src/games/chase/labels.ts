import { sharedLabels, type SharedLabels } from '../../shell/labels.js';

/** All the text of the pellet chase. */
export interface ChaseLabels extends SharedLabels {
  /** The board's name, unless `aria-label` gives one. */
  chase: string;
  chaseHelp: string;
  /** In Help, where there are power pellets. */
  arcadeHelp: string;
  /** In Help, on a `map` with a tunnel. */
  tunnelRule: string;
  tunneled: string;
  pelletsLeft: (count: number) => string;
  lives: (count: number) => string;
  monster: string;
  pellet: string;
  powered: string;
  ateMonster: string;
  caught: string;
}

export const chaseLabels: ChaseLabels = {
  ...sharedLabels,
  chase: 'Pellet chase',
  chaseHelp: 'Eat every pellet, and keep away from the monsters.',
  arcadeHelp: 'After a big pellet the monsters flee, and you can eat them.',
  tunnelRule: 'A gap in the edge is a tunnel to the other side. Monsters use it too.',
  tunneled: 'Through the tunnel.',
  pelletsLeft: (count) => `${count} pellet${count === 1 ? '' : 's'} left`,
  lives: (count) => `${count} ${count === 1 ? 'life' : 'lives'}`,
  monster: 'Monster',
  pellet: 'Pellet',
  powered: 'The monsters flee!',
  ateMonster: 'Monster eaten.',
  caught: 'Caught!',
};
