#!/usr/bin/env node
import { text } from 'node:stream/consumers';
import { main } from './main.js';

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await main(process.argv.slice(2), {
  readInput: () => text(process.stdin),
  stdout: process.stdout,
  stderr: process.stderr,
});
