import type { MazePiece, MazeRule } from '../core/types.js';
import type { DailyMazeProps } from '../daily/types.js';
import type { MazeArtwork, MazeMarker } from '../drawing/artwork.js';
import type { ChaseGame, ChaseProps } from '../games/chase/types.js';
import type { MazeGame, MazeProps } from '../games/maze/types.js';
import type { SlidingPuzzleGame, SlidingPuzzleProps } from '../games/puzzle/types.js';
import type { SnakeGame, SnakeProps } from '../games/snake/types.js';
import type { DomProp } from './forms.js';

// Everything here is worked out from the components' props, and so is custom-elements.json from this.

/** A short text such as an emoji, or an SVG node that is centred on 0,0 in a cell 1 wide. */
type Picture = string | Node;

type ResultOf<Props> = Props extends { onWin?: (result: infer Result) => void } ? Result : never;

/** The props that a plain page gives in another form, since it has no JSX and may have no imports. */
interface PageForms<Result> {
  rules: string | readonly (string | MazeRule | false | null | undefined)[];
  player: Picture;
  goalMarker: Picture;
  coinMarker: Picture;
  foodMarker: Picture;
  monsterMarkers: readonly Picture[];
  markers: readonly (Omit<MazeMarker, 'node'> & { node: Picture })[];
  artwork: { [Name in Exclude<keyof MazeArtwork, 'pieces'>]?: Picture } & {
    pieces?: Record<string, Picture | ((piece: MazePiece) => Picture)>;
  };
  renderResult: (result: Result) => string | Node | null;
  renderActions: (result: Result) => string | Node | null;
}

type Properties<Props, Forms = PageForms<ResultOf<Props>>> = {
  -readonly [Name in keyof Props as Exclude<Name, DomProp>]?:
    (Name extends keyof Forms ? Forms[Name] : Props[Name]) | null;
};

type Dashed<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : '';

/** Each callback as an event: `onNewGame` is `game-new-game`, and its argument is the `detail`. */
type Events<Props> = {
  [
    Name in keyof Props as Name extends `on${infer What extends Capitalize<string>}`
      ? `game${Dashed<What>}`
      : never
  ]-?: NonNullable<Props[Name]> extends (detail: infer Detail) => void
    ? CustomEvent<Detail>
    : never;
};

interface GameElement<Game, EventMap> extends HTMLElement {
  /** What the game's hook returns. It is null while the element shows an error, or is not in a page. */
  readonly game: Game | null;
  addEventListener<Type extends keyof EventMap>(
    type: Type,
    listener: (this: this, event: EventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<HTMLElement['addEventListener']>): void;
  removeEventListener<Type extends keyof EventMap>(
    type: Type,
    listener: (this: this, event: EventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...given: Parameters<HTMLElement['removeEventListener']>): void;
}

interface WithCode {
  /** A share code, in place of `grid`. Default: none. */
  code?: string;
}

/** The events of `<maze-game>`, by their type. */
export type MazeGameEvents = Events<MazeProps>;
/** A maze to play by keys, on-screen arrows, swipes and drags. */
export interface MazeGameElement
  extends
    GameElement<MazeGame, HTMLElementEventMap & MazeGameEvents>,
    Properties<MazeProps & WithCode> {}

/** The events of `<daily-maze>`, by their type. */
export type DailyMazeEvents = Events<DailyMazeProps>;
/** The day's contest, with a streak, an archive and a way to share the result. */
export interface DailyMazeElement
  extends
    GameElement<MazeGame, HTMLElementEventMap & DailyMazeEvents>,
    Properties<DailyMazeProps> {}

/** The events of `<chase-game>`, by their type. */
export type ChaseGameEvents = Events<ChaseProps>;
/** Eat every pellet, and keep away from the monsters. */
export interface ChaseGameElement
  extends
    GameElement<ChaseGame, HTMLElementEventMap & ChaseGameEvents>,
    Properties<ChaseProps & WithCode> {}

/** The events of `<snake-game>`, by their type. */
export type SnakeGameEvents = Events<SnakeProps>;
/** Eat, grow, and do not crash. */
export interface SnakeGameElement
  extends
    GameElement<SnakeGame, HTMLElementEventMap & SnakeGameEvents>,
    Properties<SnakeProps & WithCode> {}

/** The events of `<puzzle-game>`, by their type. */
export type PuzzleGameEvents = Events<SlidingPuzzleProps>;
/** A picture cut into tiles, to slide back into order. */
export interface PuzzleGameElement
  extends
    GameElement<SlidingPuzzleGame, HTMLElementEventMap & PuzzleGameEvents>,
    Properties<SlidingPuzzleProps> {}

declare global {
  interface HTMLElementTagNameMap {
    'maze-game': MazeGameElement;
    'daily-maze': DailyMazeElement;
    'chase-game': ChaseGameElement;
    'snake-game': SnakeGameElement;
    'puzzle-game': PuzzleGameElement;
  }
}
