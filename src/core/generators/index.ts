import type { Algorithm } from '../types.js';
import { aldousBroder } from './aldous-broder.js';
import { backtracker } from './backtracker.js';
import { binaryTree } from './binary-tree.js';
import { division } from './division.js';
import { eller } from './eller.js';
import { growingTree } from './growing-tree.js';
import { huntAndKill } from './hunt-and-kill.js';
import { kruskal } from './kruskal.js';
import { prim } from './prim.js';
import { sidewinder } from './sidewinder.js';
import type { Generator } from './carving.js';
import { wilson } from './wilson.js';

/** The generators that run on every shape and mask. */
export const ANY_SHAPE = {
  backtracker,
  prim,
  kruskal,
  wilson,
  'aldous-broder': aldousBroder,
  'hunt-and-kill': huntAndKill,
  'growing-tree': growingTree,
};

export const GENERATORS: Record<Algorithm, Generator> = {
  ...ANY_SHAPE,
  eller,
  sidewinder,
  'binary-tree': binaryTree,
  division,
};
