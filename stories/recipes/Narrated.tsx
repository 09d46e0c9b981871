import { useEffect, useRef, useState } from 'react';
import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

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
    <>
      <p style={{ minHeight: '3em', margin: 0, textAlign: 'center' }}>{heard}</p>
      <Maze ref={root} size={5} seed="listen" fog controls={{ pad: 'touch' }} />
    </>
  );
}
