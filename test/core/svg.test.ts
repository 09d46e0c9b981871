import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { generateMaze, mazeToSvg, parseMaze, type SvgOptions } from 'react-maze-kit/core';
import { expect, it } from 'vitest';
import { SHAPES } from '../support/invariants';
import { forAll } from './arbitraries';

const parser: DOMParser = new new JSDOM().window.DOMParser();
const blocks = parseMaze('S.#\n#.G');

/** The root of the file, which must be well-formed XML. */
function draw(options?: SvgOptions, grid = blocks): Element {
  const root = parser.parseFromString(mazeToSvg(grid, options), 'image/svg+xml').documentElement;
  expect([root.namespaceURI, root.tagName]).toEqual(['http://www.w3.org/2000/svg', 'svg']);
  return root;
}

const attributeOf = (root: Element, part: string, name: string) =>
  root.querySelector(`[data-part=${part}]`)?.getAttribute(name);

const outlineOf = (root: Element): string[] =>
  [root, ...root.querySelectorAll('*')].map((element) =>
    [element.tagName, ...element.getAttributeNames()].join(' '),
  );

it.each(SHAPES)('draws a %s maze as a well-formed file with sound numbers', (shape) => {
  const root = draw({ showSolution: true }, generateMaze({ seed: 1, shape, size: 6 }));
  expect(root.querySelector('title')!.textContent).toBe('Maze');
  expect(root.querySelectorAll('path')).toHaveLength(5);
  for (const path of root.querySelectorAll('path'))
    expect(path.getAttribute('d')).toMatch(/^M[MLAahlvmz\d .-]+$/);
});

it('draws the solution through the centres of its cells, when asked and when there is one', () => {
  expect(attributeOf(draw({ showSolution: true }), 'solution', 'd')).toBe(
    'M0.5 0.5L1.5 0.5L1.5 1.5L2.5 1.5',
  );
  expect(attributeOf(draw(), 'solution', 'd')).toBeUndefined();
  expect(
    attributeOf(draw({ showSolution: true }, parseMaze('S#G')), 'solution', 'd'),
  ).toBeUndefined();
});

it('fills blocks, but not the outside of a mask', () => {
  const filled = (root: Element) => root.querySelector('[fill=teal]')?.getAttribute('d');
  expect(filled(draw({ wallColor: 'teal' }))).toBe('M2 0h1v1h-1zM0 1h1v1h-1z');
  expect(
    filled(draw({ wallColor: 'teal' }, generateMaze({ seed: 1, mask: ['XX.', '.XX'] }))),
  ).toBeUndefined();
});

it('takes colours, wall thickness and cell size', () => {
  const root = draw({ wallColor: 'teal', goalColor: 'gold', wallWidth: 0.3, cellSize: 10 });
  expect(attributeOf(root, 'walls', 'stroke')).toBe('teal');
  expect(attributeOf(root, 'walls', 'stroke-width')).toBe('0.3');
  expect(attributeOf(root, 'goal', 'fill')).toBe('gold');
  expect([root.getAttribute('width'), root.getAttribute('height')]).toEqual(['40', '30']);
});

it('keeps the text of a title and a colour as it was given', () => {
  const text = `Tom & Jerry's <b>"迷宫"</b> 🐭 &amp; ]]>`;
  const root = draw({ title: text, wallColor: text });
  expect(root.querySelector('title')!.textContent).toBe(text);
  expect(attributeOf(root, 'walls', 'stroke')).toBe(text);
});

it('lets no text add an element or an attribute, or break the file', () => {
  const plain = outlineOf(draw({ showSolution: true }));
  const unit = fc.constantFrom(
    '</title>',
    '<g/>',
    '" id="a',
    "'",
    '&',
    '<!--',
    '\0',
    '\x1B',
    '\uD83D',
    '\uFFFF',
    '$&',
    'a',
  );
  forAll(
    fc.string({ unit }),
    (text) => {
      const names = [
        'title',
        'wallColor',
        'background',
        'startColor',
        'goalColor',
        'solutionColor',
      ];
      const options = Object.fromEntries(names.map((name) => [name, text]));
      expect(outlineOf(draw({ ...options, showSolution: true }))).toEqual(plain);
    },
    60,
  );
});
