import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import * as kit from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { computeFingerprints } from '../../golden/compute.js';
import { computePuzzles } from '../../golden/compute-puzzles.js';
import { computeRuleFingerprints } from '../../golden/compute-rules.js';
import { openStored } from '../../golden/open-stored.js';

// Plain WebDriver cannot read the console, so the page keeps its own list.
const complaints = [];
addEventListener('error', (event) => complaints.push(event.message));
addEventListener('unhandledrejection', (event) => complaints.push(String(event.reason)));
console.error = console.warn = (...parts) => complaints.push(parts.join(' '));
Object.assign(window, {
  kit,
  complaints,
  computeFingerprints,
  computeRuleFingerprints,
  computePuzzles,
  openStored,
});

const GAMES = {
  maze: kit.Maze,
  chase: kit.Chase,
  snake: kit.Snake,
  puzzle: kit.SlidingPuzzle,
  editor: kit.MazeEditor,
};
const query = new URLSearchParams(location.search);
document.body.className = query.get('scheme');
createRoot(document.getElementById('root')).render(
  createElement(GAMES[query.get('game')], { ...JSON.parse(query.get('props')), autoFocus: true }),
);
