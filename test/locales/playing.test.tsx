import { cleanup, render } from '@testing-library/react';
import { blankMaze, builtInRules, editMaze, Maze, minotaur } from 'react-maze-kit';
import { expect, test } from 'vitest';
import { TAGS, LANGUAGES } from './languages';

const { en, de, fr } = LANGUAGES;

function textOf(rule, labels, part = 'message') {
  const grid = editMaze(blankMaze({ size: 4, walls: 'none' }), { rules: [rule] });
  const { container } = render(<Maze grid={grid} labels={labels} />);
  const { textContent } = container.querySelector(`[data-part=${part}]`);
  cleanup();
  return textContent;
}

const STEPS = [1, 2, 3, 4];

test('en changes nothing that a rule says, whatever its options', () => {
  const rules = [
    ...builtInRules.map((make) => make()),
    ...STEPS.map((steps) => minotaur({ steps })),
  ];
  for (const rule of rules) expect(textOf(rule, en)).toBe(textOf(rule, undefined));
});

test.each(TAGS.filter((tag) => tag !== 'en'))(
  '%s tells how many steps this Minotaur takes',
  (tag) => {
    for (const steps of STEPS) {
      const text = textOf(minotaur({ steps }), LANGUAGES[tag]);
      expect(text).toMatch(new RegExp(`${steps}( Feld| pas|歩|步)`));
    }
  },
);

test('a word with none for the option serves every option', () => {
  const labels = { ...de, rules: { minotaur: { help: 'Lauf!' } } };
  expect(textOf(minotaur({ steps: 3 }), labels)).toContain('Lauf!');
});

test('a French number in the thousands is one figure', () => {
  const labels = { moves: () => fr.moves(12_500) };
  const { container } = render(<Maze seed="a" size={4} labels={labels} />);
  expect(container.querySelector('[data-part=status] b').textContent).toBe('12\u202f500');
});
