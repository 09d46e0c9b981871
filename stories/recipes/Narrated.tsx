import { useEffect, useRef, useState } from 'react';
import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

export function Narrated() {
  const root = useRef<HTMLDivElement>(null);
  const [heard, setHeard] = useState('Focus the board, then use the arrow keys.');
  useEffect(() => {
    const region = root.current!.querySelector('[aria-live]')!;
    const observer = new MutationObserver(() => setHeard(region.textContent));
    observer.observe(region, { childList: true });
    return () => observer.disconnect();
  }, []);
  return (
    <div className="recipe screen">
      <p style={{ height: '4.5em' }}>{heard}</p>
      <Maze
        ref={root}
        fit="contain"
        size={5}
        seed="listen"
        storageKey="listen"
        fog
        controls={{ pad: 'touch' }}
      />
    </div>
  );
}
