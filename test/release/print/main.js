import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { generateMaze, MazeBook } from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const rule = new URLSearchParams(location.search).get('rule');
document.head.append(Object.assign(document.createElement('style'), { textContent: rule }));
const mazes = [1, 2, 3, 4, 5, 6].map((seed) => ({
  grid: generateMaze({ seed, size: { cols: 12, rows: 16 } }),
}));
const book = createElement(MazeBook, { mazes, perPage: 2, answers: true, title: 'A set' });
flushSync(() => createRoot(document.getElementById('root')).render(book));
document.title = 'ready';
