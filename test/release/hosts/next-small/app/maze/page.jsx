import { generateMaze, Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

export default function Page() {
  return <Maze id="played" grid={generateMaze({ seed: 'host', size: 6 })} autoFocus />;
}
