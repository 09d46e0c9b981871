// Writes one book in a process of its own, so that the peak of its memory can be read.
import { generateMaze } from 'react-maze-kit/core';
import { mazeBookToPdf } from 'react-maze-kit/pdf';

/** 500 of these come close to the most cells that a book may have. */
const size = { cols: 38, rows: 52 };
const mazes = Array.from({ length: Number(process.argv[2]) }, (_, seed) => ({
  grid: generateMaze({ seed, size }),
}));
const options = { answers: true, ends: 'arrows', paper: { widthIn: 7, heightIn: 10 } };

// Loading pdfkit and warming up would flatter the longer book.
await mazeBookToPdf({ ...options, mazes: mazes.slice(0, 8) });
const start = performance.now();
await mazeBookToPdf({ ...options, mazes, bound: true });
const ms = performance.now() - start;
console.log(JSON.stringify({ ms, peakMb: process.resourceUsage().maxRSS / 1024 }));
