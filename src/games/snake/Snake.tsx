'use client';
import { forwardRef } from 'react';
import { renderSnake } from './SnakeView.js';
import type { SnakeProps } from './types.js';
import { useSnakeOrRefusal } from './useSnake.js';

/** The classic: eat, grow, and do not crash. It needs no props. */
export const Snake = forwardRef<HTMLDivElement, SnakeProps>(function Snake(props, ref) {
  return renderSnake(useSnakeOrRefusal(props), props, ref);
});
