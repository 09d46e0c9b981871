import { useState } from 'react';
import { SlidingPuzzle } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

export function OwnPhoto() {
  const [image, setImage] = useState<string>();
  const [problem, setProblem] = useState('');
  function choose(file: File | undefined) {
    if (!file) return;
    if (image) URL.revokeObjectURL(image);
    setImage(URL.createObjectURL(file));
    setProblem('');
  }
  return (
    <div
      className="recipe screen"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        choose(event.dataTransfer.files[0]);
      }}
    >
      <label>
        Drop a photo here, or choose one{' '}
        <input
          type="file"
          accept="image/*"
          onChange={({ target }) => {
            choose(target.files?.[0]);
            // So that the same file can be chosen again, once it is corrected.
            target.value = '';
          }}
        />
      </label>
      <div role="alert">{problem}</div>
      <SlidingPuzzle
        // A new photo is a new game.
        key={image}
        fit="contain"
        image={image}
        size={4}
        onError={() => setProblem('That file is not a picture.')}
      />
    </div>
  );
}
