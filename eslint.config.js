import js from '@eslint/js';
import jsxA11y from 'eslint-plugin-jsx-a11y';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const GAMES = ['maze', 'chase', 'snake', 'puzzle'];
const REACT = '^react($|/|-dom)';

const forbid = (files, ...patterns) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: patterns.map((regex) => ({
          regex,
          message: 'See the layout in docs/architecture.md.',
        })),
      },
    ],
  },
});
const folders = (...names) => `(^|/)(${names.join('|')})/`;
const TOP = ['lab', 'editor', 'daily', 'print', 'locales', 'pdf', 'cli', 'embed'];
const otherGames = (game) => folders(...TOP, ...GAMES.filter((name) => name !== game));
const RULES = 'src/games/*/rules/**';
const EDITOR_RULES = 'src/editor/rules/**';
const aboveShell = folders('games', ...TOP);
/** Of the browser's globals, these two only turn bytes into text, and Node has them too. */
const impure = Object.keys(globals.browser).filter((name) => !['atob', 'btoa'].includes(name));

export default tseslint.config(
  { ignores: ['dist', 'storybook-static'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { ...reactHooks.configs.flat.recommended, files: ['{src,stories}/**/*.{ts,tsx}'] },
  {
    ...jsxA11y.flatConfigs.recommended,
    files: ['**/*.{jsx,tsx}'],
    rules: {
      ...jsxA11y.flatConfigs.recommended.rules,
      'jsx-a11y/no-noninteractive-tabindex': ['error', { roles: ['application'] }],
      'jsx-a11y/no-autofocus': ['error', { ignoreNonDOM: true }],
    },
  },
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
    },
  },

  // Imports point one way: games, lab, editor and book, then shell and drawing, then core.
  forbid(['src/core/**'], REACT, folders('shell', 'drawing', 'games', ...TOP)),
  // The built-in rules use only what a host's own rule can.
  forbid(['src/core/rules/**'], '^(?!\\./[\\w-]+\\.js$|\\.\\./for-rules\\.js$)'),
  forbid(['src/drawing/**'], folders('shell', 'games', ...TOP)),
  forbid(['src/shell/**'], aboveShell),
  forbid(['src/shell/{storage,input,feedback}/**'], aboveShell, folders('parts')),
  forbid(['src/shell/state/**'], aboveShell, folders('storage', 'input', 'feedback', 'parts')),
  forbid(['src/{lab,print}/**'], aboveShell),
  // The PDF and the command share the book's layout, and run without React.
  forbid(
    ['src/{pdf,cli}/**'],
    REACT,
    folders('drawing', 'games', 'lab', 'editor'),
    'MazeBook\\.js$',
  ),
  // The editor shows the maze's own pieces and words.
  forbid(['src/editor/**'], otherGames('maze')),
  forbid(['src/daily/**'], otherGames('maze')),
  forbid([EDITOR_RULES], '^(?!\\./|(\\.\\./){2}core/)'),
  ...GAMES.map((game) => forbid([`src/games/${game}/**`], otherGames(game))),
  // Rules see their own folder and the core, and nothing else.
  forbid([RULES], '^(?!\\./|(\\.\\./){3}core/)'),
  forbid(['stories/**'], folders('src')),
  {
    files: ['src/locales/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./', allowTypeImports: true }] },
      ],
    },
  },

  // The core and the rules give the same result everywhere: no DOM, no clock, no chance.
  {
    files: ['src/core/**', RULES, EDITOR_RULES],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'globalThis', ...impure],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
