import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exportNameOf, LANGUAGES, TAGS } from './languages';
import { argumentsFor } from './samples';

const { en, de, es, fr, ja, 'pt-BR': ptBR } = LANGUAGES;

/** What the components show when they are given no labels. */
const DEFAULTS = Object.values(import.meta.glob('../../src/**/labels.ts', { eager: true }))
  .flatMap((module) => Object.entries(module))
  .filter(([, value]) => typeof value === 'object');

const typesOf = (labels) =>
  Object.fromEntries(
    Object.entries(labels).map(([name, label]) => [
      name,
      // A component leaves `rules` empty, since each rule brings its own words.
      typeof label === 'object' && name !== 'rules' ? typesOf(label) : typeof label,
    ]),
  );

/** All that a label says for the sample arguments. */
function textsOf(labels, name) {
  const label = labels[name];
  if (typeof label === 'string') return [label];
  if (typeof label === 'object') return Object.keys(label).flatMap((key) => textsOf(label, key));
  return argumentsFor(name, en[name]).map((values) => label(...values));
}

const NAMES = Object.keys(en);

test('there are seven languages', () => {
  expect(TAGS).toEqual(['de', 'en', 'es', 'fr', 'ja', 'pt-BR', 'zh-CN']);
});

test.each(DEFAULTS)('en says what %s says', (_, defaults) => {
  for (const name of Object.keys(defaults).filter((each) => each !== 'rules'))
    expect(textsOf(en, name), name).toEqual(textsOf(defaults, name));
});

describe.each(TAGS)('%s', (tag) => {
  const labels = LANGUAGES[tag];

  test('has every label of every component, and no other', () => {
    expect(typesOf(labels)).toEqual(typesOf(Object.assign({}, ...DEFAULTS.map(([, it]) => it))));
    expect(labels.dateLanguage).toBe(tag);
  });

  test('gives whole text for every argument', () => {
    for (const name of NAMES) {
      for (const text of textsOf(labels, name))
        expect(text, name).not.toMatch(/^$|undefined|null|NaN|\[object|^\s|\s$| {2}|\.\./);
    }
  });

  test('tells apart whatever English tells apart', () => {
    for (const name of NAMES.filter((each) => typeof en[each] === 'function'))
      expect(new Set(textsOf(labels, name)).size, name).toBe(new Set(textsOf(en, name)).size);
  });

  test('words its figures so that the result can set them apart', () => {
    expect(labels.movesOfFewest(12, 9).startsWith(labels.moves(12))).toBe(true);
    for (const text of [labels.coins(1, 3), labels.keys(1, 2), labels.lives(3)])
      expect(text.match(/[\d/]+/g), text).toHaveLength(1);
  });
});

describe.each(TAGS)('the entry %s', (tag) => {
  test('is in package.json, and exports its language alone', async () => {
    const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(exports[`./locales/${tag}`]).toEqual({
      types: `./dist/locales/${tag}.d.ts`,
      default: `./dist/locales/${tag}.js`,
    });
    expect(Object.keys(await import(`../../src/locales/${tag}.ts`))).toEqual([exportNameOf(tag)]);
  });

  test('has every word and piece of the five rules', () => {
    expect(typesOf(LANGUAGES[tag].rules)).toEqual(typesOf(en.rules));
  });
});

test.each(TAGS.filter((tag) => tag !== 'en'))('%s leaves no sentence in English', (tag) => {
  const sentences = NAMES.flatMap((name) => textsOf(en, name)).filter((text) =>
    /[a-z]{2} [a-z]{2}/.test(text),
  );
  const translated = NAMES.flatMap((name) => textsOf(LANGUAGES[tag], name));
  expect(sentences.length).toBeGreaterThan(200);
  expect(translated.filter((text) => sentences.includes(text))).toEqual([]);
});

test('plurals follow the language', () => {
  const moves = (labels) => [0, 1, 2].map((count) => labels.moves(count)).join(', ');
  expect([de, es, fr, ja, ptBR].map(moves)).toEqual([
    '0 Züge, 1 Zug, 2 Züge',
    '0 jugadas, 1 jugada, 2 jugadas',
    '0 coup, 1 coup, 2 coups',
    '0手, 1手, 2手',
    '0 jogadas, 1 jogada, 2 jogadas',
  ]);
  expect([es.timeLeft(1), es.timeLeft(10)]).toEqual(['Queda 1 segundo.', 'Quedan 10 segundos.']);
  expect(de.winnable(12)).toBe('In 12 Zügen lösbar.');
});

test('numbers follow the language', () => {
  expect([de, es, fr, ja, ptBR].map((labels) => labels.score(12_500))).toEqual([
    'Punkte 12.500',
    'Puntos 12.500',
    'Score 12\u202f500',
    'スコア 12,500',
    'Pontos 12.500',
  ]);
  expect([de.times(0.5), ja.times(0.5)]).toEqual(['0,5×', '0.5倍']);
});

test('lists follow the language', () => {
  const standing = (labels) => labels.standing(labels.place(1, 2), ['up', 'down', 'left']);
  expect([de, es, fr, ja, ptBR].map(standing)).toEqual([
    'Zeile 1, Spalte 2. Frei: oben, unten und links.',
    'Fila 1, columna 2. Puedes ir arriba, abajo y a la izquierda.',
    'Ligne 1, colonne 2. Voie libre en haut, en bas et à gauche.',
    '1行2列。上、下、左に進めます。',
    'Linha 1, coluna 2. Caminho livre para cima, para baixo e para a esquerda.',
  ]);
});

test('a time limit is told as its countdown begins', () => {
  expect([90_000, 59_001, 1].map(de.clockRule)).toEqual([
    'Ab dem ersten Zug hast du 1 Minute und 30 Sekunden.',
    'Ab dem ersten Zug hast du 1 Minute.',
    'Ab dem ersten Zug hast du 1 Sekunde.',
  ]);
  expect(ja.clockRule(90_000)).toBe('制限時間は最初の1手から1分30秒です。');
});

test('a whole hour until the next maze is told without minutes', () => {
  for (const labels of [de, es, fr, ja, ptBR]) expect(labels.nextMaze(5, 0)).toMatch(/5\D+$/);
});

test('the name of a key fits the sentence that it is put into', () => {
  expect([de, es, fr, ja, ptBR].map((labels) => labels.locked('left', labels.key(0)))).toEqual([
    'Die Tür links ist zu. Runder lila Schlüssel fehlt.',
    'Puerta cerrada a la izquierda. Falta la llave redonda morada.',
    'Porte fermée à gauche. Il faut la clé ronde violette.',
    '左のドアには紫の丸いカギが必要です。',
    'Porta trancada à esquerda. Falta a chave redonda roxa.',
  ]);
});

test('no line of French can begin with its punctuation', () => {
  const texts = NAMES.flatMap((name) => textsOf(fr, name));
  expect(texts.filter((text) => /[^\u00a0\d][:;!?»]|«[^\u00a0]/.test(text))).toEqual([]);
});
