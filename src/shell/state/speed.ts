import { checkNumber, checkTypes } from '../../core/checks.js';

export function checkRealTime(options: { speed?: number; onScore?: unknown }): void {
  checkNumber('speed', options.speed ?? 1, 0.1, 10);
  checkTypes('function', options, 'onScore');
}
