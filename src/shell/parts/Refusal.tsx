'use client';
import { clsx } from 'clsx';
import { useEffect, useRef, type HTMLAttributes, type ReactElement, type Ref } from 'react';
import type { MazeError } from '../../core/error.js';
import { callHost } from '../state/callHost.js';
import { useLatest } from '../state/effects.js';
import type { RootProps } from './types.js';

/** A component's own props mixed with its root's, and the `ref` that it was given. */
export interface Rooted<Props> {
  readonly props: Props;
  readonly rootRef: Ref<HTMLDivElement>;
}

/** The props that belong on the root. The accessible name does not: it goes to the board. */
export function rootAttributes(
  props: RootProps,
  className?: string,
): HTMLAttributes<HTMLDivElement> {
  const passed = Object.entries(props).filter(([name]) =>
    /^(data-|aria-(?!label)|(id|style|lang)$)/.test(name),
  );
  return { ...Object.fromEntries(passed), className: clsx('rmk', className, props.className) };
}

/** Tells the host of an error once, however often it is rendered. */
export function useErrorReport(error: MazeError | null, props: RootProps): void {
  const latest = useLatest({ error, props });
  const reported = useRef<string>(undefined);
  const message = error?.message;
  useEffect(() => {
    const { error, props } = latest();
    if (error && reported.current !== message) callHost(() => props.onError?.({ error }));
    reported.current = message;
  }, [latest, message]);
}

interface RefusalProps extends Rooted<RootProps> {
  readonly error: MazeError;
  readonly name?: string;
}

/** Shows bad input in the component's own place. */
export function Refusal({ error, name, props, rootRef }: RefusalProps): ReactElement {
  useErrorReport(error, props);
  return (
    <div {...rootAttributes(props)} ref={rootRef} data-game={name}>
      <p className="rmk-error" data-part="error" role="alert">
        {error.message}
      </p>
    </div>
  );
}
