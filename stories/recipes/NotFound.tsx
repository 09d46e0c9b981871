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

const home = (
  <a href="/" target="_top">
    go home
  </a>
);

export function NotFound() {
  return (
    <main className="recipe screen" style={{ maxWidth: 760, margin: 'auto' }}>
      <h1>This page got lost</h1>
      <p>Find your way out, or {home}.</p>
      <Maze
        fit="contain"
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
        renderResult={() => <p>Now you can {home}.</p>}
        style={{ '--maze-background': 'transparent' }}
      />
    </main>
  );
}
