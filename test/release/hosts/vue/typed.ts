// Only compiled. The app has no React, and none of its types.
import 'react-maze-kit/embed/snake.js';
import 'react-maze-kit/embed/zh-CN.js';

const maze = document.createElement('maze-game');
maze.size = { cols: 4, rows: 5 };
maze.rules = ['ice', false];
maze.player = '🐭';
maze.code = null;
maze.addEventListener('game-new-game', ({ detail }) => detail.seed.length);
maze.addEventListener('click', ({ clientX }) => clientX);
maze.game?.move('up');
document.querySelector('daily-maze')?.addEventListener('game-win', ({ detail }) => detail.day);
document.querySelector('snake-game')?.addEventListener('game-score', ({ detail }) => detail.length);

// @ts-expect-error -- There is no such theme.
maze.theme = 'plaid';
// @ts-expect-error -- That is Snake's.
maze.wrap = true;
// @ts-expect-error -- A number is no picture.
maze.player = 1;
// @ts-expect-error -- Only the daily maze has a day.
maze.addEventListener('game-win', ({ detail }) => detail.day);
// @ts-expect-error -- It is only read.
maze.game = null;
