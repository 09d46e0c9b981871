import type { ReactNode } from 'react';
import {
  blankMaze,
  Chase,
  editMaze,
  generateMaze,
  Maze,
  MazeDrawing,
  SlidingPuzzle,
  Snake,
  solveMaze,
  type MazeDrawingProps,
  type MazeOptions,
} from 'react-maze-kit';
import { cheese, mouse } from '../recipes/endArtwork';

export const drawing = (options: Partial<MazeOptions>, look?: Partial<MazeDrawingProps>) => (
  <MazeDrawing grid={generateMaze({ seed: 'front', ...options })} {...look} />
);
const bare = { controls: false, seed: 'front', fit: 'contain' } as const;
const HEART = ['.XX.XX.', 'XXXXXXX', 'XXXXXXX', '.XXXXX.', '..XXX..', '...X...'];

const way = solveMaze(generateMaze({ seed: 'front', size: 7 }))!;
const drawnWay = editMaze(blankMaze({ size: 7 }), {
  open: way.slice(1).map((to, at) => ({ from: way[at], to })),
});

/** What else the package does, each with a picture and the id of a story that shows it. */
export const TOUR: { story: string; title: string; text: string; picture: ReactNode }[] = [
  {
    story: 'play-a-maze--a-whole-game',
    title: 'Coins, keys and a clock',
    text: 'Every board can be won, and the solver knows the rules.',
    picture: drawing({ size: 7, coins: 3, doors: 2 }, { theme: 'hedge' }),
  },
  {
    story: 'play-a-maze--shapes',
    title: 'Shapes and bridges',
    text: 'Squares that cross over and under, hexagons, triangles and rings.',
    picture: drawing({ shape: 'circle', size: 6 }, { theme: 'neon', showSolution: true }),
  },
  {
    story: 'draw-a-maze--from-text',
    title: 'Any outline',
    text: 'From a word, a picture or rows of text.',
    picture: drawing({ shape: 'hex', mask: HEART, size: 14 }),
  },
  {
    story: 'draw-a-maze--studio',
    title: 'An editor',
    text: 'Draw the way, and grow a maze round it.',
    picture: <MazeDrawing grid={drawnWay} showSolution />,
  },
  {
    story: 'more-games--pellet-chase',
    title: 'Pellet chase',
    text: 'Classic or arcade, with monsters that each hunt their own way.',
    picture: <Chase {...bare} size={9} mode="arcade" layout="maze" theme="neon" />,
  },
  {
    story: 'more-games--snake-game',
    title: 'Snake',
    text: 'With walls or wrapping, and an autopilot.',
    picture: <Snake {...bare} size={10} foodCount={3} />,
  },
  {
    story: 'more-games--sliding',
    title: 'Sliding puzzle',
    text: 'Numbers or any photo, with a solver.',
    picture: <SlidingPuzzle {...bare} autoStart />,
  },
  {
    story: 'make-it-your-own--your-own-buttons',
    title: 'Your own game',
    text: 'Hooks and parts, for dialogs, lessons, races and 404 pages.',
    picture: <Maze {...bare} size={6} player={mouse} goalMarker={cheese} />,
  },
  {
    story: 'play-a-maze--a-million-cells',
    title: 'Fog, and a million cells',
    text: 'Only what is in view is drawn.',
    picture: <Maze {...bare} size={9} start={{ x: 4, y: 4 }} fog theme="hedge" />,
  },
  {
    story: 'how-mazes-are-made--step-by-step',
    title: 'A lab',
    text: 'Watch each generator and solver work, step by step.',
    picture: drawing({ size: 14, algorithm: 'division' }, { showSolution: true }),
  },
];

export const MORE = [
  { story: 'play-a-maze--without-sight', title: 'Play by screen reader' },
  { story: 'put-it-on-your-site--in-seven-languages', title: 'Play in seven languages' },
  { story: 'draw-a-maze--play-a-file', title: 'Open a maze file' },
  { story: 'put-it-on-your-site--share-a-link', title: 'Share a link' },
  { story: 'play-a-maze--playground', title: 'Try every prop' },
];
