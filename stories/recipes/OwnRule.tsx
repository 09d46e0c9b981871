import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { cracks } from './cracks';
import code from './cracks?raw';
import './ownRule.css';

export function OwnRule() {
  return (
    <div className="own-rule">
      <Maze rules={[cracks]} size={7} seed="thaw" storageKey="own-rule" />
      <figure>
        <figcaption>The whole rule. Its puzzles, hints and answers come from the kit.</figcaption>
        <pre>{code}</pre>
      </figure>
    </div>
  );
}
