import { useMemo, useState } from 'react';
import { Maze, parseMaze, solveMaze, type MazeGrid, type MazeLegend } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { FilePicker } from './FilePicker';
import './recipe.css';

const SAMPLE = `###########
#S  #     #
### # ### #
#   # #   #
# ### # ###
#     #  G#
###########`;

const ROLES = [
  { role: 'wall', label: 'Walls', usual: '# 1' },
  { role: 'open', label: 'Open', usual: '. 0 space' },
  { role: 'start', label: 'Start', usual: 'S A' },
  { role: 'goal', label: 'Goal', usual: 'G E B F' },
  { role: 'coin', label: 'Coins', usual: 'none' },
] as const;

/** A maze that can be won, or what is wrong. */
function read(text: string, legend: MazeLegend): MazeGrid | string {
  try {
    const grid = parseMaze(text, { legend });
    return solveMaze(grid)
      ? grid
      : 'This maze has no route from the start to the goal. Are its walls and open cells the right way round?';
  } catch (error) {
    return (error as Error).message;
  }
}

export function FromFile() {
  const [text, setText] = useState(SAMPLE);
  const [fileName, setFileName] = useState<string>();
  const [legend, setLegend] = useState<MazeLegend>({});
  const result = useMemo(() => read(text, legend), [text, legend]);

  async function choose(file: File) {
    setText(await file.text());
    setFileName(file.name);
  }

  return (
    <div className="recipe">
      <div className="columns">
        <div className="recipe">
          <FilePicker label="Choose a maze file" chosen={fileName} onChoose={choose} />
          <textarea
            aria-label="Maze text"
            rows={8}
            wrap="off"
            spellCheck={false}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <fieldset className="row">
            <legend>What the characters mean</legend>
            {ROLES.map(({ role, label, usual }) => (
              <label key={role}>
                {label}{' '}
                <input
                  size={8}
                  placeholder={usual}
                  autoCapitalize="off"
                  spellCheck={false}
                  value={legend[role] ?? ''}
                  onChange={({ target }) =>
                    setLegend({ ...legend, [role]: target.value || undefined })
                  }
                />
              </label>
            ))}
          </fieldset>
        </div>
        {typeof result === 'string' ? (
          <p role="alert">{result}</p>
        ) : (
          <Maze grid={result} fit="contain" className="stage" storageKey="maze-file" />
        )}
      </div>
    </div>
  );
}
