import { ice } from './ice.js';
import { minotaur } from './minotaur.js';
import { oneWay } from './one-way.js';
import { portals } from './portals.js';
import { switches } from './switches.js';

export { ice, minotaur, oneWay, portals, switches };

/** The functions that make the five rules of this package, for `decodeMaze`. */
export const builtInRules = [ice, minotaur, oneWay, portals, switches] as const;
