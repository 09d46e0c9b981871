import { Maze } from 'react-maze-kit';
import { de as german } from 'react-maze-kit/locales/de';
import { Hydrated } from '../hydrated';
import { de, en, es, fr, ja, ptBR } from '../languages';

/** A server component passes on the languages of a client file, and reads one from its own entry. */
export default function Page() {
  return (
    <main>
      <h1>{`${german.maze}: ${german.moves(1200)}`}</h1>
      {Object.entries({ de, en, es, fr, ja, 'pt-BR': ptBR }).map(([lang, labels]) => (
        <Maze key={lang} id={lang} lang={lang} labels={labels} seed="host" size={6} />
      ))}
      <Hydrated />
    </main>
  );
}
