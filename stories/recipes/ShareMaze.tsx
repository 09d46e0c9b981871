import { useMemo, useState } from 'react';
import { MazeDrawing, mazeToPng, mazeToSvg, type MazeGrid } from 'react-maze-kit';
import { download } from './download';
import type { KeptMaze } from './keptMazes';
import { linkTo, saveLink, textOf, titleOf } from './mazeFiles';
import { SCRIPT_URL, siteCodeOf } from './siteCode';

interface ShareMazeProps {
  maze: KeptMaze;
  grid: MazeGrid;
  /** Undefined if the search was too long to tell. */
  canBeWon: boolean | undefined;
  onRename: (name: string) => void;
  /** Runs the work, and shows what goes wrong. */
  attempt: (work: () => unknown) => void;
}

export function ShareMaze({ maze, grid, canBeWon, onRename, attempt }: ShareMazeProps) {
  const [arrows, setArrows] = useState(true);
  const [wantsSolution, setWantsSolution] = useState(false);
  const [copied, setCopied] = useState('');
  const text = useMemo(() => textOf(grid), [grid]);
  const showSolution = wantsSolution && !!canBeWon;
  const look = { ends: arrows ? 'arrows' : 'marks', showSolution } as const;
  const link = linkTo(maze.code);
  const siteCode = siteCodeOf(maze);
  const title = titleOf(maze);

  async function copy(what: 'link' | 'code', content: string) {
    try {
      await navigator.clipboard.writeText(content);
      setCopied(content);
    } catch {
      throw new Error(`This browser does not let the page copy. Select the ${what}, and copy it.`);
    }
  }
  const savePng = async () =>
    download(await mazeToPng(grid, { ...look, cellSize: 40 }), `${title}.png`);

  return (
    <>
      {!canBeWon && (
        <p role="alert">
          {canBeWon === false
            ? 'This maze cannot be won yet, so whoever gets it cannot finish it.'
            : 'This maze is too much to check, so it may have no way to win.'}
        </p>
      )}
      <div className="columns">
        <MazeDrawing grid={grid} {...look} className="preview" />
        <section className="card">
          <label className="field">
            Name
            <input
              placeholder="Untitled"
              maxLength={80}
              value={maze.name}
              onChange={({ target }) => onRename(target.value)}
            />
          </label>
          <label className="field">
            Link
            <input readOnly value={link} onFocus={({ target }) => target.select()} />
          </label>
          <button className="main" onClick={() => attempt(() => copy('link', link))}>
            {copied === link ? 'Copied' : 'Copy the link'}
          </button>
          <h2>As a file</h2>
          <div className="row">
            <label>
              <input type="checkbox" checked={arrows} onChange={() => setArrows(!arrows)} />
              Entrance and exit
            </label>
            <label>
              <input
                type="checkbox"
                disabled={!canBeWon}
                checked={showSolution}
                onChange={() => setWantsSolution(!wantsSolution)}
              />
              Solution
            </label>
          </div>
          <div className="row">
            <button onClick={() => attempt(() => download(mazeToSvg(grid, look), `${title}.svg`))}>
              Save SVG
            </button>
            <button onClick={() => attempt(savePng)}>Save PNG</button>
            {text ? (
              <button onClick={() => download(text, `${title}.txt`)}>Save text</button>
            ) : (
              <button onClick={() => saveLink(maze)}>Save link</button>
            )}
          </div>
          {!text && (
            <small>
              SVG and PNG are pictures. To open this maze again, use Save link: maze text holds only
              the walls of square cells, and no coins, doors or rules.
            </small>
          )}
          <h2>On your site</h2>
          <button onClick={() => attempt(() => copy('code', siteCode))}>
            {copied === siteCode ? 'Copied' : 'Copy the code for your site'}
          </button>
          <textarea
            readOnly
            aria-label="Code for your site"
            className="site-code"
            rows={2}
            wrap="off"
            value={siteCode}
            onFocus={({ target }) => target.select()}
          />
          <small>
            Paste it into your page’s HTML. Then{' '}
            <a href={SCRIPT_URL} download>
              save maze.js
            </a>
            , and put it in the same folder as the page.
          </small>
        </section>
      </div>
    </>
  );
}
