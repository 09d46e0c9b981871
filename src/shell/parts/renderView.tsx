'use client';
import type { ReactElement, Ref } from 'react';
import { checkChoice, checkTypes } from '../../core/checks.js';
import { MazeError, orRefusal, refuse } from '../../core/error.js';
import { paintOf, type Paint } from '../../drawing/paint.js';
import { readControls, type FullControls } from '../input/controls.js';
import { mergeLabels } from '../labels.js';
import type { GameName } from '../state/definition.js';
import { insideOf } from '../state/useGame.js';
import { Refusal, type Rooted } from './Refusal.js';
import type { ViewProps } from './types.js';

/** A view's props, once checked. */
export interface View<Props, Labels> extends Rooted<Props> {
  readonly labels: Labels;
  readonly controls: FullControls;
  readonly paint: Paint;
}

/** The screen of a game if its hook and its view both took their props; otherwise the reason why not. */
export function renderView<
  Labels extends object,
  Props extends ViewProps<Labels>,
  Played extends object,
>(
  name: GameName,
  GameScreen: (screen: { game: Played; view: View<Props, Labels> }) => ReactElement,
  defaultLabels: Labels,
  check?: (props: Props) => void,
): (game: Played | MazeError, props: Props, rootRef: Ref<HTMLDivElement>) => ReactElement {
  return function render(game, props, rootRef) {
    const view = orRefusal(() => {
      if (game instanceof MazeError) throw game;
      if (insideOf(game)?.store.definition.name !== name)
        refuse('game', `what the ${name}'s own hook returns`, game);
      checkTypes<ViewProps<Labels>>('boolean', props, 'sound', 'autoFocus');
      checkTypes<ViewProps<Labels>>('function', props, 'onExit', 'onError', 'renderResult');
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
