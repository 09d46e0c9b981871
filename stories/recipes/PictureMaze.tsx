import { useState } from 'react';
import { maskFromImage, Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { FilePicker } from './FilePicker';
import './recipe.css';

const house = [
  '....X....',
  '...XXX...',
  '..XXXXX..',
  '.XXXXXXX.',
  'XXXXXXXXX',
  '.XXXXXXX.',
  '.XXX.XXX.',
  '.XXX.XXX.',
];

export function PictureMaze() {
  const [picture, setPicture] = useState<{ file: File; invert: boolean; mask: string[] }>();
  const [problem, setProblem] = useState('');
  async function read(file: File, invert = false) {
    try {
      const mask = await maskFromImage(file, { size: 36, detectGround: true, invert });
      setPicture({ file, invert, mask });
      setProblem('');
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  return (
    <div className="recipe screen">
      <div className="row">
        <FilePicker
          label="Choose a logo or a silhouette"
          accept="image/*"
          chosen={picture?.file.name}
          onChoose={read}
        />
        {picture && (
          <label>
            <input
              type="checkbox"
              checked={picture.invert}
              onChange={() => read(picture.file, !picture.invert)}
            />
            Invert
          </label>
        )}
      </div>
      {problem && <p role="alert">{problem}</p>}
      <Maze
        fit="contain"
        mask={picture?.mask ?? house}
        size={36}
        seed="outline"
        storageKey="outline"
      />
    </div>
  );
}
