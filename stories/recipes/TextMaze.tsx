import { useMemo, useState } from 'react';
import { maskFromText, Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

export function TextMaze() {
  const [text, setText] = useState('Hi!');
  const mask = useMemo(() => {
    try {
      return maskFromText(text);
    } catch {
      return maskFromText('?');
    }
  }, [text]);
  return (
    <>
      <label style={{ display: 'block', textAlign: 'center' }}>
        Your text{' '}
        <input value={text} maxLength={12} onChange={(event) => setText(event.target.value)} />
      </label>
      <Maze mask={mask} seed="letters" visibleCells="all" />
    </>
  );
}
