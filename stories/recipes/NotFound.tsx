import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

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
    <main className="recipe" style={{ maxWidth: 760, margin: 'auto' }}>
      <h1>This page got lost</h1>
      <p>
        Find your way out, or <a href="/">go home</a>.
      </p>
      <Maze
        mask={mask}
        aria-label="A maze in the shape of 404"
        // No letter acts from elsewhere on the page, as WCAG 2.1.4 asks.
        controls={{
          keyboard: 'global',
          keys: 'arrows',
          shortcuts: false,
          pad: 'touch',
          toolbar: false,
          status: false,
        }}
        labels={{ won: 'You found the way out' }}
        style={{ '--maze-background': 'transparent' }}
      />
    </main>
  );
}
