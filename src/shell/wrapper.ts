'use client';
import { createContext } from 'react';
import type { MazeError } from '../core/error.js';

/** What a custom element needs of the component that it wraps, beyond its props. */
export interface Wrapper {
  /** Stops the game as a bad option does: it is kept, and nothing of it runs. */
  readonly refusal: MazeError | undefined;
  /** Words a refusal for someone who wrote attributes, and not props. */
  readonly reword: (error: MazeError) => MazeError;
  /** Is given the hook's result after each render, or null while a refusal is shown. */
  readonly showsGame: (game: object | null) => void;
}

export const WrapperContext = /* @__PURE__ */ createContext<Wrapper | null>(null);
