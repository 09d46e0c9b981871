import { parseMaze, Snake } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

// The head starts on S. With `wrap`, each gap in the border leads to the one across from it.
const grid = parseMaze(`
  #######....#######
  #................#
  #................#
  #..###......###..#
  #..#..........#..#
  ..................
  ......S...........
  ..................
  #..#..........#..#
  #..###......###..#
  #................#
  #................#
  #######....#######
`);

export function SnakeLevel() {
  return (
    <div className="recipe screen">
      <Snake fit="contain" grid={grid} wrap foodCount={2} theme="hedge" storageKey="snake-level" />
    </div>
  );
}
