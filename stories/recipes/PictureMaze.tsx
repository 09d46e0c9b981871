import { useState } from 'react';
import { maskFromImage, Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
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
  const [mask, setMask] = useState(house);
  const [problem, setProblem] = useState('');
  async function choose(file: File | undefined) {
    try {
      if (file) setMask(await maskFromImage(file, { size: 36 }));
      setProblem('');
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  return (
    <div className="recipe screen">
      <label>
        A logo or a silhouette{' '}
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
      <Maze fit="contain" mask={mask} size={36} seed="outline" />
    </div>
  );
}
