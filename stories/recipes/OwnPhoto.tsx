import { useState } from 'react';
import { SlidingPuzzle } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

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
      style={{ textAlign: 'center' }}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        choose(event.dataTransfer.files[0]);
      }}
    >
      <label>
        Drop a photo here, or choose one{' '}
        <input type="file" accept="image/*" onChange={(event) => choose(event.target.files?.[0])} />
      </label>
      <div role="alert">{problem}</div>
      <SlidingPuzzle
        image={image}
        size={4}
        onError={() => setProblem('That file is not a picture.')}
      />
    </div>
  );
}
