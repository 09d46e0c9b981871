import { useMemo, useState } from 'react';
import { maskFromText, Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

const MOST_LETTERS = 30;
const CELLS_A_LETTER = 11;

/** A line for each word. On a narrow screen a long word is broken, so that its letters stay large. */
function linesOf(text: string): string[][] {
  const widest = innerWidth < 600 ? 5 : 12;
  return text
    .trim()
    .split(/\s+/)
    .flatMap((word) => {
      const letters = [...word];
      const count = Math.ceil(letters.length / widest);
      const each = Math.ceil(letters.length / count);
      return Array.from({ length: count }, (_, line) =>
        letters.slice(line * each, (line + 1) * each),
      );
    });
}

function maskOf(text: string): string[] | Error {
  if ([...text].length > MOST_LETTERS) return new Error(`That is over ${MOST_LETTERS} letters.`);
  if (!text.trim()) return new Error('Type a word or two.');
  const lines = linesOf(text);
  const size = CELLS_A_LETTER * Math.max(3, 2 * lines.length, ...lines.map(({ length }) => length));
  try {
    return maskFromText(lines.map((line) => line.join('')).join('\n'), { size });
  } catch (error) {
    return error as Error;
  }
}

export function TextMaze() {
  const [text, setText] = useState('Hi!');
  const mask = useMemo(() => maskOf(text), [text]);
  return (
    <div className="recipe screen">
      <label>
        Your text <input value={text} onChange={(event) => setText(event.target.value)} />
      </label>
      {mask instanceof Error ? (
        <p role="alert">{mask.message}</p>
      ) : (
        <Maze fit="contain" mask={mask} seed="letters" storageKey="letters" visibleCells="all" />
      )}
    </div>
  );
}
