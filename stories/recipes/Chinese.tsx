import { Maze, zhCN } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

export function Chinese() {
  return <Maze labels={zhCN} lang="zh-CN" difficulty="easy" levels storageKey="maze-zh" />;
}
