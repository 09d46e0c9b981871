'use client';
import { clsx } from 'clsx';
import {
  useContext,
  useEffect,
  useRef,
  type HTMLAttributes,
  type ReactElement,
  type Ref,
} from 'react';
import { checkChoice, checkTypes } from '../../core/checks.js';
import { MazeError, orRefusal, refuse } from '../../core/error.js';
import { paintOf, type Paint } from '../../drawing/paint.js';
import { useBeforePaint, useLatest } from '../hooks.js';
import { readControls, type FullControls } from '../input/controls.js';
import { mergeLabels } from '../labels.js';
import { callHost } from '../listeners.js';
import type { GameName } from '../state/definition.js';
import { internalsOf } from '../state/useGame.js';
import { WrapperContext } from '../wrapper.js';
import type { RootProps, ViewProps } from './types.js';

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
export function Refusal({ error: refusal, name, props, rootRef }: RefusalProps): ReactElement {
  const wrapper = useContext(WrapperContext);
  const error = wrapper?.reword(refusal) ?? refusal;
  useBeforePaint(() => wrapper?.showsGame(null));
  useErrorReport(error, props);
  return (
    <div {...rootAttributes(props)} ref={rootRef} data-game={name}>
      <p className="rmk-error" data-part="error" role="alert">
        {error.message}
      </p>
    </div>
  );
}

/** A view's props, once checked. */
export interface View<Props, Labels> extends Rooted<Props> {
  readonly labels: Labels;
  readonly controls: FullControls;
  readonly paint: Paint;
}

/** A component that shows a game's screen if its hook and its view both took their props, and otherwise the reason why not. */
export function checkedView<
  Labels extends object,
  Props extends ViewProps<Labels>,
  Played extends object,
>(
  name: GameName,
  GameScreen: (screen: { game: Played; view: View<Props, Labels> }) => ReactElement,
  defaultLabels: Labels,
  check?: (props: Props) => void,
): (given: Rooted<Props> & { game: Played | MazeError }) => ReactElement {
  return function CheckedView({ game, props, rootRef }) {
    const view = orRefusal(() => {
      if (game instanceof MazeError) throw game;
      if (internalsOf(game)?.store.definition.name !== name)
        refuse('game', `what the ${name}'s own hook returns`, game);
      checkTypes<ViewProps<Labels>>('boolean', props, 'sound', 'autoFocus');
      checkTypes<ViewProps<Labels>>(
        'function',
        props,
        'onExit',
        'onError',
        'renderResult',
        'renderActions',
      );
      checkChoice('fit', props.fit ?? 'width', ['width', 'contain']);
      check?.(props);
      const labels = mergeLabels(defaultLabels, props.labels);
      return {
        props,
        rootRef,
        labels,
        controls: readControls(props.controls),
        paint: paintOf(props.theme),
      };
    });
    return view instanceof MazeError ? (
      <Refusal error={view} name={name} props={props} rootRef={rootRef} />
    ) : (
      <GameScreen game={game as Played} view={view} />
    );
  };
}
