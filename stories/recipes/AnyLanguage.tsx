import { useState } from 'react';
import {
  builtInRules,
  Chase,
  DailyMaze,
  ice,
  Maze,
  MazeEditor,
  MazeLab,
  portals,
  SlidingPuzzle,
  Snake,
  type AllLabels,
} from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import { LANGUAGES, type Language } from './languages';
import './recipe.css';

type Words = { labels: AllLabels; lang: string };

const rules = [ice(), portals()];
const allRules = builtInRules.map((make) => make());

/** Each by the label that names it. One set of labels serves them all. */
const SHOWN = {
  maze: (words: Words) => <Maze {...words} fit="contain" rules={rules} levels />,
  dailyMaze: (words: Words) => <DailyMaze {...words} fit="contain" storageKey="languages" />,
  chase: (words: Words) => <Chase {...words} fit="contain" mode="arcade" />,
  snake: (words: Words) => <Snake {...words} fit="contain" />,
  puzzle: (words: Words) => <SlidingPuzzle {...words} fit="contain" />,
  editor: (words: Words) => <MazeEditor {...words} rules={allRules} className="under-header" />,
  lab: (words: Words) => <MazeLab {...words} solver="astar" />,
};

type Shown = keyof typeof SHOWN;

export function AnyLanguage() {
  const [lang, setLang] = useState<Language>('de');
  const [shown, setShown] = useState<Shown>('maze');
  const { labels } = LANGUAGES[lang];
  return (
    <div className="recipe">
      <div className="row" style={{ flexWrap: 'nowrap' }}>
        <select
          aria-label="Language"
          value={lang}
          onChange={(event) => setLang(event.target.value as Language)}
        >
          {Object.entries(LANGUAGES).map(([tag, { name }]) => (
            <option key={tag} value={tag} lang={tag}>
              {name}
            </option>
          ))}
        </select>
        <select
          aria-label="Game"
          value={shown}
          onChange={(event) => setShown(event.target.value as Shown)}
          style={{ minWidth: 0 }}
        >
          {(Object.keys(SHOWN) as Shown[]).map((name) => (
            <option key={name} value={name} lang={lang}>
              {labels[name]}
            </option>
          ))}
        </select>
      </div>
      <div className={shown === 'editor' || shown === 'lab' ? undefined : 'stage'}>
        {SHOWN[shown]({ labels, lang })}
      </div>
    </div>
  );
}
