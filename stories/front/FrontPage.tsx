import { useState } from 'react';
import { Maze, type Theme } from 'react-maze-kit';
import '../recipes/recipe.css';
import { FEATURES } from './features';
import './front.css';
import { MORE, TOUR } from './tour';

const linesFor = (theme?: Theme) => `import { Maze } from 'react-maze-kit';
import 'react-maze-kit/styles.css';
export default () => <Maze size={10} coins={3}${theme ? ` theme="${theme}"` : ''} />;`;

export const THREE_LINES = linesFor('hedge');

export function FrontPage({ isDark }: { isDark: boolean }) {
  const linkTo = (story: string) => ({
    href: `./?path=/story/${story}${isDark ? '&globals=theme:dark' : ''}`,
    target: '_top',
  });
  const [theme, setTheme] = useState<Theme | undefined>('hedge');
  return (
    <main className="front">
      <div className="hero">
        <header>
          <h1>react-maze-kit</h1>
          <p>Mazes for any site or for print, played by keys, touch and screen reader.</p>
        </header>
        <Maze
          size={10}
          coins={3}
          theme={theme}
          storageKey="welcome"
          fit="contain"
          controls={{ pad: 'touch' }}
        />
        <div className="recipe">
          <pre>{linesFor(theme)}</pre>
          <div className="tabs" role="group" aria-label="Theme">
            {([undefined, 'hedge', 'neon', 'paper'] as const).map((name) => (
              <button key={name ?? ''} aria-pressed={name === theme} onClick={() => setTheme(name)}>
                {name ?? 'none'}
              </button>
            ))}
          </div>
        </div>
      </div>
      <ul className="features">
        {FEATURES.map(({ title, text, code, picture, links }) => (
          <li key={title}>
            <h2>{title}</h2>
            <div className="stand">
              <div className="picture" inert>
                {picture}
              </div>
              <a {...linkTo(links[0].story)} title={links[0].title} tabIndex={-1} aria-hidden />
            </div>
            <p>{text}</p>
            <pre>{code}</pre>
            <div className="links">
              {links.map((link) => (
                <a key={link.story} {...linkTo(link.story)}>
                  {link.title}
                </a>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <ul className="tour">
        {TOUR.map(({ story, title, text, picture }) => (
          <li key={story}>
            <div className="picture" inert>
              {picture}
            </div>
            <h2>
              <a {...linkTo(story)}>{title}</a>
            </h2>
            <p>{text}</p>
          </li>
        ))}
      </ul>
      <ul className="more">
        {MORE.map(({ story, title }) => (
          <li key={story}>
            <a {...linkTo(story)}>{title}</a>
          </li>
        ))}
      </ul>
    </main>
  );
}
