import { useState } from 'react';
import { maskFromImage, Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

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
    <div style={{ textAlign: 'center' }}>
      <label>
        A logo or a silhouette{' '}
        <input type="file" accept="image/*" onChange={(event) => choose(event.target.files?.[0])} />
      </label>
      <div role="alert">{problem}</div>
      <Maze mask={mask} size={36} seed="outline" />
    </div>
  );
}
