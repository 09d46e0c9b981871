import type { ReactNode } from 'react';
import {
  DailyMaze,
  dailyOptions,
  generateMaze,
  ice,
  MazeBook,
  minotaur,
  portals,
} from 'react-maze-kit';
import { PlainPage } from '../PlainPage';
import { cracks } from '../recipes/cracks';
import { drawing } from './tour';

/** Long past, since today's maze stays covered until Start. */
const DAYS = {
  Monday: '2024-01-08',
  Tuesday: '2024-01-02',
  Thursday: '2024-01-04',
  Saturday: '2024-01-06',
};

const pages = (['square', 'circle', 'hex', 'triangle'] as const).map((shape) => ({
  grid: generateMaze({
    seed: 'front',
    shape,
    size: { square: 9, circle: 5, hex: 8, triangle: { cols: 13, rows: 8 } }[shape],
  }),
}));

const captioned = (caption: string, picture: ReactNode) => (
  <figure key={caption}>
    {picture}
    <figcaption>{caption}</figcaption>
  </figure>
);

interface Feature {
  title: string;
  text: string;
  code: string;
  picture: ReactNode;
  /** The picture leads where the first does. */
  links: { story: string; title: string }[];
}

/** What the front page shows large. Each picture is the package's own output. */
export const FEATURES: Feature[] = [
  {
    title: 'Puzzles from rules',
    text: 'Mix ice, portals, arrows, switches and a Minotaur. Or write a rule of your own, and get its puzzles, hints and answers for nothing.',
    code: '<Maze rules={[ice(), yourRule]} />',
    picture: (
      <div className="two">
        {captioned(
          'Three rules, mixed',
          drawing({ size: 6, rules: [ice(), portals(), minotaur()] }),
        )}
        {captioned('Your own: a cracking floor', drawing({ size: 6, rules: [cracks] }))}
      </div>
    ),
    links: [
      { story: 'puzzles-from-rules--five-rules', title: 'Mix the rules' },
      { story: 'puzzles-from-rules--your-own-rule', title: 'Write your own' },
    ],
  },
  {
    title: 'A daily maze',
    text: 'One attempt a day, with a streak, an archive and a result to share. It needs no server. In a contest for a prize, a server can check each run.',
    code: '<DailyMaze storageKey="daily" />',
    picture: (
      <div className="two">
        <DailyMaze
          storageKey="welcome-daily"
          fit="contain"
          controls={{ pad: false, toolbar: false, status: false }}
        />
        <div className="two">
          {Object.entries(DAYS).map(([name, day]) => captioned(name, drawing(dailyOptions(day))))}
        </div>
      </div>
    ),
    links: [
      { story: 'daily-maze-and-contests--daily-maze', title: 'Play today’s maze' },
      { story: 'daily-maze-and-contests--a-promotion', title: 'Run a contest' },
    ],
  },
  {
    title: 'On any page, with one script tag',
    text: 'A blog, a school site or a shop needs no React, no bundler and no stylesheet. All four games and the daily maze have a tag.',
    code: '<script src="maze.js"></script>\n<maze-game theme="neon"></maze-game>',
    picture: (
      <div className="window">
        <span>your-site.example</span>
        <PlainPage
          tag="maze-game"
          size="15x8"
          coins={3}
          theme="neon"
          seed="front"
          fit="contain"
          controls="false"
        />
      </div>
    ),
    links: [{ story: 'put-it-on-your-site--one-script-tag', title: 'Try the tag' }],
  },
  {
    title: 'A book to print or sell',
    text: 'Mazes that rise in difficulty, with their answers: worksheets for a class, or a PDF for a print shop.',
    code: '# With the package and pdfkit installed\nnpx react-maze-kit book --count 60 \\\n  --paper 6x9 --bound --out book.pdf',
    picture: <MazeBook mazes={pages} title="Spring mazes" perPage={4} ends="arrows" answers />,
    links: [
      { story: 'print-a-book--puzzle-book', title: 'Make a book' },
      { story: 'print-a-book--sheets', title: 'See worksheets' },
    ],
  },
];
