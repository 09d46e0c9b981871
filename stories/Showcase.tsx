import { useState, type ComponentType } from 'react';
import * as kit from 'react-maze-kit';
import { propsOf, type Args } from './props';
import './recipes/recipe.css';

/** One of the package's components, as a story's args ask for it. */
export function Showcase({ tag, args }: { tag: string; args: Args }) {
  const Component = kit[tag as 'Maze'] as ComponentType<Args>;
  const { props, notes } = propsOf(tag, args);
  const onExit = props.onExit as ((event: object) => void) | undefined;
  const [hasLeft, setLeft] = useState(false);
  function leave(event: object) {
    setLeft(true);
    onExit!(event);
  }
  return (
    <div className={props.fit === 'contain' ? 'recipe screen' : undefined}>
      {notes.map((note) => (
        <p
          key={note}
          role="status"
          style={{ margin: '0 0 8px', fontSize: 13, textAlign: 'center' }}
        >
          {note}
        </p>
      ))}
      {hasLeft ? (
        <div className="recipe">
          <p role="status">
            You left the game, and <code>onExit</code> was called.
          </p>
          <div className="row">
            <button className="main" onClick={() => setLeft(false)}>
              Come back
            </button>
          </div>
        </div>
      ) : (
        <Component {...props} onExit={onExit && leave} />
      )}
    </div>
  );
}
