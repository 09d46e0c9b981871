'use client';
import { forwardRef, memo, type ReactElement, type ReactNode } from 'react';
import { checkChoice, checkTypes, pickGiven } from '../core/checks.js';
import { MazeError, orRefusal, refuse } from '../core/error.js';
import { checkPictureOptions, type PictureOptions } from '../core/geometry/picture.js';
import { mazeOf } from '../core/grid.js';
import type { MazeGrid } from '../core/types.js';
import { checkArtwork, checkMazeArtwork, type MazeArtwork } from '../drawing/artwork.js';
import { MazeDrawing } from '../drawing/MazeDrawing.js';
import { mergeLabels } from '../shell/labels.js';
import type { RootProps } from '../shell/parts/types.js';
import { Refusal, rootAttributes } from '../shell/parts/view.js';
import { bookLabels, type MazeBookLabels } from './labels.js';
import { sheetsOf } from './sheets.js';

const MAX_MAZES = 500;
const MAX_CELLS = 1_000_000;
const LOOKS = [
  'player',
  'goalMarker',
  'coinMarker',
  'artwork',
  'openings',
  'ends',
  'solutionStyle',
  'wallWidth',
  'wallColor',
  'background',
  'startColor',
  'goalColor',
  'solutionColor',
] as const;

/** One puzzle of a book. */
export interface MazeBookEntry {
  grid: MazeGrid;
  /** Stands above it. Default: "Maze 1", and so on. */
  title?: string;
  /** Stands under the puzzle, and not under its answer. Default: none. */
  caption?: string;
}

/** What `MazeBook` takes. */
export interface MazeBookProps extends Omit<PictureOptions, 'showSolution' | 'title'>, RootProps {
  /** At most 500, with at most 1,000,000 cells in all. */
  mazes: readonly MazeBookEntry[];
  /** The book's name, at the foot of every sheet. Default: none. */
  title?: string;
  /** Puzzles on a sheet. Default: 1. */
  perPage?: 1 | 2 | 4 | 6;
  /** Adds the answers after the puzzles, 4, 6, 9 or 12 to a sheet. Default: `false`. */
  answers?: boolean;
  /** Artwork for each start, as for `MazeDrawing`. Default: a dot. */
  player?: ReactNode;
  /** The same for each goal. Default: a diamond. */
  goalMarker?: ReactNode;
  /** The same for each coin. Default: a coin. */
  coinMarker?: ReactNode;
  /** Artwork for the floor, blocks, keys, doors and pieces, as for `MazeDrawing`. Default: the kit's own. */
  artwork?: MazeArtwork;
  /** Replaces any text that is shown. Default: English. */
  labels?: Partial<MazeBookLabels>;
}

function checkProps(props: MazeBookProps): void {
  const { mazes } = props;
  const isList = Array.isArray(mazes) && mazes.length <= MAX_MAZES;
  if (!isList || ![...mazes].every((entry?: MazeBookEntry) => entry?.grid))
    refuse('mazes', `an array of at most ${MAX_MAZES} { grid, title, caption }`, mazes);
  let cells = 0;
  for (const entry of mazes) {
    checkTypes('string', entry, 'title', 'caption');
    cells += mazeOf(entry.grid).cells.length;
  }
  if (cells > MAX_CELLS) refuse('mazes', `at most ${MAX_CELLS} cells in all`, cells);
  checkChoice('perPage', props.perPage ?? 1, [1, 2, 4, 6]);
  checkTypes('boolean', props, 'answers');
  checkPictureOptions(props);
  checkArtwork('player', props.player);
  checkMazeArtwork(props);
}

const Drawing = /* @__PURE__ */ memo(MazeDrawing);

/** Sheets of mazes, shown on screen as they will print. Each sheet is one page of any paper, either way up. */
export const MazeBook = forwardRef<HTMLDivElement, MazeBookProps>(function MazeBook(props, ref) {
  const labels = orRefusal(() => {
    checkProps(props);
    return mergeLabels(bookLabels, props.labels);
  });
  if (labels instanceof MazeError) return <Refusal error={labels} props={props} rootRef={ref} />;

  const { mazes } = props;
  const grids = mazes.map(({ grid }) => grid);
  const sheets = sheetsOf(grids, props.perPage ?? 1, !!props.answers);
  const looks = pickGiven<PictureOptions>(props, LOOKS);

  const figure = (index: number, isAnswer: boolean): ReactElement => {
    const { grid, caption } = mazes[index];
    const name = mazes[index].title ?? labels.mazeNumber(index + 1);
    const title = isAnswer ? labels.answerTo(name) : name;
    return (
      <figure key={index} className="rmk-entry" data-part={isAnswer ? 'answer' : 'puzzle'}>
        <figcaption>{title}</figcaption>
        <Drawing {...looks} grid={grid} title={title} showSolution={isAnswer} />
        {caption && !isAnswer && <p>{caption}</p>}
      </figure>
    );
  };

  return (
    <div
      {...rootAttributes(props, 'rmk-book')}
      ref={ref}
      role="group"
      aria-label={props['aria-label'] ?? props.title}
      aria-labelledby={props['aria-labelledby']}
    >
      <div className="rmk-sheets">
        {sheets.map((sheet, at) => (
          <div key={at} className="rmk-sheet" data-part="sheet">
            <div
              className="rmk-entries"
              data-places={sheet.places}
              data-upright={sheet.columnsUpright}
              data-sideways={sheet.columnsSideways}
            >
              {Array.from({ length: sheet.places }, (_, place) =>
                place < sheet.mazes.length ? (
                  figure(sheet.mazes[place], sheet.isAnswers)
                ) : (
                  <div key={`empty ${place}`} />
                ),
              )}
            </div>
            <div className="rmk-foot">
              <span>{props.title}</span>
              <span>{labels.sheet(at + 1, sheets.length)}</span>
            </div>
          </div>
        ))}
      </div>
    </div>
  );
});
