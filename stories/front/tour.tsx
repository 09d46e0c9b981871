import type { ReactNode } from 'react';
import {
  blankMaze,
  Chase,
  editMaze,
  generateMaze,
  ice,
  minotaur,
  portals,
  Maze,
  MazeDrawing,
  SlidingPuzzle,
  Snake,
  solveMaze,
  type MazeDrawingProps,
  type MazeOptions,
} from 'react-maze-kit';
import { cheese, mouse } from '../recipes/endArtwork';

const drawing = (options: Partial<MazeOptions>, look?: Partial<MazeDrawingProps>) => (
  <MazeDrawing grid={generateMaze({ seed: 'front', ...options })} {...look} />
);
const bare = { controls: false, seed: 'front', fit: 'contain' } as const;
const HEART = ['.XX.XX.', 'XXXXXXX', 'XXXXXXX', '.XXXXX.', '..XXX..', '...X...'];

const way = solveMaze(generateMaze({ seed: 'front', size: 7 }))!;
const drawnWay = editMaze(blankMaze({ size: 7 }), {
  open: way.slice(1).map((to, at) => ({ from: way[at], to })),
});

/** What the package does, each with a picture and the id of a story that shows it. */
export const TOUR: { story: string; title: string; text: string; picture: ReactNode }[] = [
  {
    story: 'mazes-with-rules--a-whole-game',
    title: 'Coins, keys and a clock',
    text: 'Every board can be won, and the solver knows the rules.',
    picture: drawing({ size: 7, coins: 3, doors: 2 }, { theme: 'hedge' }),
  },
  {
    story: 'puzzles--mixed',
    title: 'Ice, portals and a Minotaur',
    text: 'Mix any rules, or write one, and get its puzzles.',
    picture: drawing({ size: 6, rules: [ice(), portals(), minotaur()] }),
  },
  {
    story: 'contests--daily-maze',
    title: 'A daily maze',
    text: 'One line gives one attempt a day, a streak and an archive.',
    picture: drawing({ shape: 'triangle', size: { cols: 13, rows: 8 } }, { showSolution: true }),
  },
  {
    story: 'kinds-of-maze--shapes',
    title: 'Four shapes',
    text: 'Squares, hexagons, triangles and rings, by eleven algorithms.',
    picture: drawing({ shape: 'circle', size: 6 }, { theme: 'neon', showSolution: true }),
  },
  {
    story: 'kinds-of-maze--from-text',
    title: 'Any outline',
    text: 'From a word, a picture or rows of text.',
    picture: drawing({ shape: 'hex', mask: HEART, size: 14 }),
  },
  {
    story: 'mazes-with-rules--bridges',
    title: 'Bridges',
    text: 'Passages that cross over and under.',
    picture: drawing({ size: 8, weave: 1 }, { theme: 'paper' }),
  },
  {
    story: 'editor--studio',
    title: 'An editor',
    text: 'Draw the way, and grow a maze round it.',
    picture: <MazeDrawing grid={drawnWay} showSolution />,
  },
  {
    story: 'printing--puzzle-book',
    title: 'Puzzle books',
    text: 'Pages with answers, as a PDF or in print.',
    picture: drawing(
      { size: { cols: 12, rows: 7 } },
      { ends: 'arrows', player: mouse, goalMarker: cheese },
    ),
  },
  {
    story: 'chase--arcade',
    title: 'Pellet chase',
    text: 'Classic or arcade, with monsters that each hunt their own way.',
    picture: <Chase {...bare} size={9} mode="arcade" layout="maze" theme="neon" />,
  },
  {
    story: 'snake--classic',
    title: 'Snake',
    text: 'With walls or wrapping, and an autopilot.',
    picture: <Snake {...bare} size={10} foodCount={3} />,
  },
  {
    story: 'sliding-puzzle--classic',
    title: 'Sliding puzzle',
    text: 'Numbers or any photo, with a solver.',
    picture: <SlidingPuzzle {...bare} autoStart />,
  },
  {
    story: 'recipes--your-own-buttons',
    title: 'Your own game',
    text: 'Hooks and parts, for dialogs, lessons, races and 404 pages.',
    picture: <Maze {...bare} size={6} player={mouse} goalMarker={cheese} />,
  },
  {
    story: 'maze--a-million-cells',
    title: 'Fog, and a million cells',
    text: 'Only what is in view is drawn.',
    picture: <Maze {...bare} size={9} start={{ x: 4, y: 4 }} fog theme="hedge" />,
  },
  {
    story: 'lab--carving',
    title: 'A lab',
    text: 'Watch each generator and solver work, step by step.',
    picture: drawing({ size: 14, algorithm: 'division' }, { showSolution: true }),
  },
];

export const MORE = [
  { story: 'a-plain-page--two-lines', title: 'Use it without React' },
  { story: 'maze--without-sight', title: 'Play by screen reader' },
  { story: 'in-and-out--play-a-file', title: 'Open a maze file' },
  { story: 'in-and-out--share-a-link', title: 'Share a link' },
  { story: 'contests--a-promotion', title: 'Run a contest for a prize' },
  { story: 'recipes--in-seven-languages', title: 'Play in seven languages' },
  { story: 'maze--playground', title: 'Try every prop' },
];
