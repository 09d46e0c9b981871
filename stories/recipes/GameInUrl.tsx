import { useEffect, useState } from 'react';
import { MazeView, useMaze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

const saveInUrl = () => new URLSearchParams(location.hash.slice(1)).get('game');

export function GameInUrl() {
  const [page] = useState(location.pathname + location.search);
  const [save, setSave] = useState(saveInUrl);
  const [problem, setProblem] = useState('');
  const game = useMaze({
    size: 10,
    levels: true,
    initialSave: save,
    // Bests are no part of a save. A game in the address wins over the one stored here.
    storageKey: 'game-in-url',
    onSaveError: ({ error }) => setProblem(error.message),
    onSave({ save }) {
      // It is called on leaving too, when the address may be another page's.
      if (location.pathname + location.search !== page) return;
      history.replaceState(history.state, '', `${page}#game=${save}`);
      setSave(save);
      setProblem('');
    },
  });

  // A second link, opened in the same tab.
  const { load } = game;
  useEffect(() => {
    function open() {
      try {
        const linked = saveInUrl();
        if (linked === null) return;
        load(linked);
        setSave(linked);
        setProblem('');
      } catch (error) {
        setProblem((error as Error).message);
      }
    }
    addEventListener('hashchange', open);
    return () => removeEventListener('hashchange', open);
  }, [load]);

  return (
    <div className="recipe screen">
      <p role="status">
        {problem ||
          (save ? (
            <a href={`${page}#game=${save}`} target="_blank">
              This link goes on from here
            </a>
          ) : (
            'Make a move, and the address holds your game.'
          ))}
      </p>
      <MazeView game={game} fit="contain" />
    </div>
  );
}
