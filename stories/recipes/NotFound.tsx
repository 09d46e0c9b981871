import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const mask = [
  'XXX..XXX..XXXXXXXX..XXX..XXX',
  'XXX..XXX..XXXXXXXX..XXX..XXX',
  'XXX..XXX..XXX..XXX..XXX..XXX',
  'XXX..XXX..XXX..XXX..XXX..XXX',
  'XXX..XXX..XXX..XXX..XXX..XXX',
  'XXXXXXXX..XXX..XXX..XXXXXXXX',
  'XXXXXXXX..XXX..XXX..XXXXXXXX',
  'XXXXXXXX..XXX..XXX..XXXXXXXX',
  '.....XXX..XXX..XXX.......XXX',
  '.....XXX..XXX..XXX.......XXX',
  '.....XXX..XXXXXXXX.......XXX',
  '.....XXX..XXXXXXXX.......XXX',
];

export function NotFound() {
  return (
    <main style={{ maxWidth: 760, margin: 'auto', textAlign: 'center' }}>
      <h1>This page got lost</h1>
      <p>
        Find your way out, or{' '}
        <a href="/" style={{ color: 'inherit' }}>
          go home
        </a>
        .
      </p>
      <Maze
        mask={mask}
        aria-label="A maze in the shape of 404"
        controls={{ keyboard: 'global', pad: 'touch', toolbar: false, status: false }}
        labels={{ won: 'You found the way out' }}
        style={{ '--maze-background': 'transparent' }}
      />
    </main>
  );
}
