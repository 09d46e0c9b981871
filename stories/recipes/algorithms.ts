import type { Algorithm } from 'react-maze-kit';

export const ALGORITHMS: Algorithm[] = [
  'backtracker',
  'prim',
  'kruskal',
  'wilson',
  'aldous-broder',
  'hunt-and-kill',
  'growing-tree',
  'eller',
  'sidewinder',
  'binary-tree',
  'division',
];
