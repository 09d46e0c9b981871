import { useState } from 'react';
import { SlidingPuzzle } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { FilePicker } from './FilePicker';
import './recipe.css';

export function OwnPhoto() {
  const [photo, setPhoto] = useState<{ name: string; url: string }>();
  const [problem, setProblem] = useState('');
  async function choose(file: File) {
    const url = URL.createObjectURL(file);
    try {
      // It is read first, so that a broken file leaves the photo and its game as they are.
      await Object.assign(new Image(), { src: url }).decode();
    } catch {
      URL.revokeObjectURL(url);
      return setProblem(`"${file.name}" could not be read as a picture.`);
    }
    if (photo) URL.revokeObjectURL(photo.url);
    setPhoto({ name: file.name, url });
    setProblem('');
  }
  return (
    <div
      className="recipe screen"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        const [file] = event.dataTransfer.files;
        if (file) void choose(file);
      }}
    >
      <FilePicker
        label="Choose or drop a photo"
        accept="image/*"
        chosen={photo?.name}
        onChoose={choose}
      />
      {problem && <p role="alert">{problem}</p>}
      <SlidingPuzzle
        // Each photo has a game and a best of its own.
        key={photo?.name}
        storageKey={`photo-puzzle-${photo?.name ?? ''}`}
        fit="contain"
        image={photo?.url}
        size={4}
      />
    </div>
  );
}
