import { useEffect, useMemo, useState } from 'react';
import { Chase, Maze, Snake } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { FilePicker } from './FilePicker';
import { codeIn, GAMES, readLevel, ROLES, RULES, type Form, type Level } from './readLevel';
import './recipe.css';
import './from-file.css';

const PLAIN: Form = {
  game: 'Maze',
  rules: [],
  legend: {},
  text: `#############
#S    #     #
# ### # ### #
#   #     # #
### # ### # #
#     #     #
# ### # ### #
#       #  G#
#############`,
};

const EXAMPLES: Record<string, Form> = {
  Walls: PLAIN,
  'Ice and portals': {
    ...PLAIN,
    rules: ['Ice', 'Portals'],
    text: `#########
#S..*#..#
#....#.x#
#.x..#..#
#....#G.#
#..#.#..#
#########`,
  },
  'A chase map': {
    ...PLAIN,
    game: 'Chase',
    text: `%%%%%%%%%%%
%o...G...o%
%.%%%.%%%.%
...........
%.%%%.%%%.%
%....P....%
%%%%%%%%%%%`,
  },
};

/** The longest text that `parseMaze` reads. */
const MOST_MIB = 64;
const FORM_KEY = 'maze-file-form';

function keptForm(): Form {
  try {
    return { ...PLAIN, ...(JSON.parse(sessionStorage.getItem(FORM_KEY) ?? '{}') as Partial<Form>) };
  } catch {
    return PLAIN;
  }
}

async function textOf(file: File): Promise<string> {
  if (file.size > MOST_MIB * 2 ** 20) throw new Error(`It is over ${MOST_MIB} MiB.`);
  const text = await file.text();
  if (text.includes('\0')) throw new Error('It is not plain text in UTF-8.');
  if (!text.trim()) throw new Error('It is empty.');
  return text;
}

function Game({ game, level }: { game: Form['game']; level: Level }) {
  if ('error' in level) return <p role="alert">{level.error}</p>;
  const shared = { fit: 'contain', className: 'stage', storageKey: 'maze-file' } as const;
  if ('map' in level) return <Chase {...shared} map={level.map} />;
  const Chosen = { Maze, Chase, Snake }[game];
  return <Chosen {...shared} grid={level.grid} />;
}

export function FromFile() {
  const [form, setForm] = useState(keptForm);
  // What files and examples have replaced, latest last.
  const [earlier, setEarlier] = useState<Form[]>([]);
  const [fileError, setFileError] = useState<string>();
  const level = useMemo(() => readLevel(form), [form]);
  useEffect(() => {
    try {
      sessionStorage.setItem(FORM_KEY, JSON.stringify(form));
    } catch {
      // The text is too long to keep, or storage is blocked. It plays all the same.
    }
  }, [form]);

  function change(changes: Partial<Form>) {
    setForm((now) => ({ ...now, ...changes }));
    setFileError(undefined);
  }

  function replace(changes: Partial<Form>) {
    if (changes.text !== form.text) setEarlier((forms) => [...forms, form]);
    change({ fileName: undefined, ...changes });
  }

  function putBack() {
    change({ fileName: undefined, ...earlier.at(-1) });
    setEarlier(earlier.slice(0, -1));
  }

  // A text that cannot be played is still shown, since a legend or an edit may mend it.
  const choose = (file: File) =>
    textOf(file).then(
      (text) => replace({ text, fileName: file.name }),
      (error: Error) => setFileError(`${file.name} was not opened. ${error.message}`),
    );

  const field = (name: string, label: string, usual: string, disabled = false) => (
    <label key={name}>
      {label}{' '}
      <input
        size={6}
        placeholder={usual}
        disabled={disabled}
        autoCapitalize="off"
        spellCheck={false}
        value={form.legend[name] ?? ''}
        onChange={({ target }) => change({ legend: { ...form.legend, [name]: target.value } })}
      />
    </label>
  );

  return (
    <div className="recipe from-file">
      <div className="columns">
        <div className="recipe">
          <div className="tabs" role="group" aria-label="Game">
            {GAMES.map((game) => (
              <button key={game} aria-pressed={game === form.game} onClick={() => change({ game })}>
                {game}
              </button>
            ))}
          </div>
          <div className="row">
            <FilePicker label="Choose a maze file" chosen={form.fileName} onChoose={choose} />
            <button disabled={!earlier.length} onClick={putBack}>
              Previous text
            </button>
          </div>
          {fileError && <p role="alert">{fileError}</p>}
          <textarea
            aria-label="Maze text, link or code"
            placeholder="Paste maze text, a chase map, a link or a code."
            rows={9}
            wrap="off"
            autoCapitalize="off"
            spellCheck={false}
            value={form.text}
            onChange={({ target }) => change({ text: target.value, fileName: undefined })}
          />
          {'note' in level && <p className="note">{level.note}</p>}
          <div className="row" role="group" aria-label="Examples">
            {Object.entries(EXAMPLES).map(([name, example]) => (
              <button key={name} onClick={() => replace(example)}>
                {name}
              </button>
            ))}
          </div>
          {/* A code and a chase map say for themselves what they hold. */}
          <div hidden={'map' in level || codeIn(form.text) !== undefined}>
            <details>
              <summary>Rules: {form.rules.join(', ') || 'none'}</summary>
              <div className="fields">
                {RULES.flatMap(({ label, kind, piece, usual }) => {
                  const isOn = form.rules.includes(label);
                  const others = form.rules.filter((other) => other !== label);
                  return [
                    <label key={label} className="check">
                      <input
                        type="checkbox"
                        checked={isOn}
                        onChange={() => change({ rules: isOn ? others : [...others, label] })}
                      />
                      {label}
                    </label>,
                    field(kind, piece, usual, !isOn),
                  ];
                })}
              </div>
              <p className="note">
                Text cannot show arrows and gates. Draw them in the Studio, and paste its link.
              </p>
            </details>
            <details>
              <summary>What the characters mean</summary>
              <div className="fields">
                {ROLES.map(({ role, label, usual }) => field(role, label, usual))}
              </div>
              <p className="note">Put whole numbers or words in brackets: [10, 11].</p>
            </details>
          </div>
        </div>
        <Game game={form.game} level={level} />
      </div>
    </div>
  );
}
