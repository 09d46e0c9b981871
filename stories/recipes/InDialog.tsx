import { useRef, useState } from 'react';
import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

export function InDialog() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  function open() {
    setOpen(true);
    dialog.current!.showModal();
  }
  return (
    <div className="recipe">
      <div className="row">
        <button className="main" onClick={open}>
          Play for a discount
        </button>
      </div>
      <dialog
        ref={dialog}
        aria-label="Find your discount"
        style={{ width: 480, height: 560 }}
        onClose={() => setOpen(false)}
      >
        <div className="recipe" style={{ height: '100%' }}>
          <h2>Find your discount</h2>
          <Maze
            fit="contain"
            size={8}
            seed="discount"
            theme="hedge"
            autoFocus
            paused={!isOpen}
            controls={{ toolbar: ['restart', 'exit'] }}
            onExit={() => dialog.current!.close()}
            // A loss and a win with help come here too, and earn nothing.
            renderResult={({ cause, assisted, moves }) =>
              cause || assisted ? (
                <p>Find the way by yourself to get your code.</p>
              ) : (
                <p>
                  Out in {moves} moves. Your code is <b>AMAZED10</b>.
                </p>
              )
            }
          />
        </div>
      </dialog>
    </div>
  );
}
