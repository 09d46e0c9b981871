'use client';
import { forwardRef, memo, type ReactElement, type ReactNode } from 'react';
import { MazeError, orRefusal } from '../core/error.js';
import { printable } from '../core/geometry/ink.js';
import { checkArtwork, checkMazeArtwork, type MazeArtwork } from '../drawing/artwork.js';
import { PrintedDrawing } from '../drawing/MazeDrawing.js';
import { keepsOlder, mergeLabels } from '../shell/labels.js';
import type { RootProps } from '../shell/parts/types.js';
import { Refusal, rootAttributes } from '../shell/parts/view.js';
import { bookOf, type Book, type MazeBookOptions } from './book.js';
import { bookLabels, type MazeBookLabels } from './labels.js';
import type { Note } from './notes.js';
import { arrange, leastCellOf, sheetsOf, THINNEST_LINE, type Room, type Sheet } from './sheets.js';

/** What `MazeBook` takes. */
export interface MazeBookProps extends MazeBookOptions, RootProps {
  /** Artwork for each start, as for `MazeDrawing`. Default: a dot. */
  player?: ReactNode;
  /** The same for each goal. Default: a diamond. */
  goalMarker?: ReactNode;
  /** The same for each coin. Default: a coin. */
  coinMarker?: ReactNode;
  /** Artwork for the floor, blocks, keys, doors and pieces, as for `MazeDrawing`. Default: the kit's own. */
  artwork?: MazeArtwork;
}

/** The browser chooses the paper and sets the text, so these are the least of A4 and Letter, and a guess. */
const UPRIGHT: Room = {
  width: 470,
  height: 520,
  smallestType: 5,
  linesOf: (text, size, width) => Math.ceil((0.55 * size * text.length) / width),
};
const SIDEWAYS: Room = { ...UPRIGHT, width: 660, height: 360 };
/** In cells. A note's sample is at least 12 points wide. */
const FINEST_IN_SAMPLE = { line: THINNEST_LINE / 12, type: 0 };

const Drawing = /* @__PURE__ */ memo(PrintedDrawing);

/** A book that was translated before it had these lines must not gain them in English. */
function labelsOf({ labels }: MazeBookProps): MazeBookLabels {
  const untranslated = Object.entries({
    coinsRule: () => '',
    doorsRule: '',
    bridgesRule: '',
  }).filter(([name]) => keepsOlder(labels, 'mazeNumber', name as keyof MazeBookLabels));
  return mergeLabels({ ...bookLabels, ...Object.fromEntries(untranslated) }, labels);
}

function NoteLine({ note: { text, sample } }: { note: Note }): ReactElement {
  return (
    <li>
      {sample && (
        <svg
          aria-hidden
          viewBox={`${sample.center.map((at) => at - 0.5).join(' ')} 1 1`}
          strokeLinecap="round"
          strokeLinejoin="round"
        >
          {sample.parts.map((part, at) => (
            <path key={at} {...printable(part, FINEST_IN_SAMPLE)} />
          ))}
        </svg>
      )}
      {text}
    </li>
  );
}

interface EntriesProps {
  readonly book: Book;
  readonly sheet: Sheet;
  readonly props: MazeBookProps;
}

function Entries({ book, sheet, props }: EntriesProps): ReactElement {
  const { player, goalMarker, coinMarker, artwork } = props;
  const { places, placed } = sheet;
  const sideways = arrange(
    book,
    placed.map(({ figure }) => figure),
    places,
    SIDEWAYS,
  );
  return (
    <div
      className="rmk-entries"
      data-places={places}
      data-upright={sheet.columns}
      data-sideways={sideways.columns}
    >
      {placed.map(({ figure, cell }, at) => {
        const { index, isAnswer, grid, title, caption, notes } = figure;
        // The lines of a maze that is too fine for any page grow no further, or they would fill it.
        const least = Math.max(
          Math.min(cell, sideways.placed[at].cell),
          0.65 * leastCellOf(figure, UPRIGHT),
        );
        return (
          <figure key={index} className="rmk-entry" data-part={isAnswer ? 'answer' : 'puzzle'}>
            <figcaption>{title}</figcaption>
            <Drawing
              {...book.looks}
              {...{ grid, title, player, goalMarker, coinMarker, artwork }}
              showSolution={isAnswer}
              withoutNumbers
              thinnestLine={THINNEST_LINE / least}
            />
            {caption && <p>{caption}</p>}
            {notes.length > 0 && (
              <ul className="rmk-notes" data-part="how-to-play">
                {notes.map((note, line) => (
                  <NoteLine key={line} note={note} />
                ))}
              </ul>
            )}
          </figure>
        );
      })}
      {Array.from({ length: places - placed.length }, (_, place) => (
        <div key={`empty ${place}`} />
      ))}
    </div>
  );
}

/** Sheets of mazes, shown on screen as they will print. Each sheet is one page of any paper, either way up. */
export const MazeBook = forwardRef<HTMLDivElement, MazeBookProps>(function MazeBook(props, ref) {
  const book = orRefusal(() => {
    checkArtwork('player', props.player);
    checkMazeArtwork(props);
    const own = { start: props.player != null, goal: props.goalMarker != null };
    return bookOf({ ...props, labels: labelsOf(props) }, own);
  });
  if (book instanceof MazeError) return <Refusal error={book} props={props} rootRef={ref} />;
  const sheets = sheetsOf(book, UPRIGHT);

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
          <div key={at} className="rmk-page">
            <div className="rmk-sheet" data-part="sheet">
              <Entries book={book} sheet={sheet} props={props} />
              <div className="rmk-foot">
                {sheet.key && <span className="rmk-answer-key">{sheet.key}</span>}
                <span>{props.title}</span>
                <span>{book.labels.sheet(at + 1, sheets.length)}</span>
                {props.imprint && <span className="rmk-imprint">{props.imprint}</span>}
              </div>
            </div>
          </div>
        ))}
      </div>
    </div>
  );
});
