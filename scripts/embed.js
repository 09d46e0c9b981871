// Builds the scripts for a plain page, and their manifest: `node scripts/embed.js [folder]`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, normalizePath } from 'vite';
import postcss from '../postcss.config.js';
import { manifestOf } from './embed-manifest.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const GAMES = ['maze', 'chase', 'snake', 'puzzle'];

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const { name, version } = JSON.parse(read('package.json'));

/** A comment that minifiers keep. All three are under the same terms, which are given once. */
function noticeOf(...licences) {
  const holders = licences.map(
    ([holder, file]) => `${holder}: ${read(file).match(/^Copyright.*/m)[0]}`,
  );
  const terms = read('LICENSE').match(/^Permission.*/ms)[0];
  return `/*! ${name} ${version}, under the MIT licence.\n\n${holders.join('\n')}\n\n${terms}*/\n`;
}
const OWN_LICENCE = [name, 'LICENSE'];
const BUILT_IN_LICENCES = [
  ['Preact', 'node_modules/preact/LICENSE'],
  ['clsx', 'node_modules/clsx/license'],
];

/** A classic script is read in its page's encoding, and many a plain page declares none. */
const asAscii = (code) =>
  code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Bundles a file of src/embed/, or `source` as if it stood there, and gives the one file that comes of it. */
async function bundle(file, { source, define }) {
  const entry = normalizePath(join(ROOT, 'src/embed', file));
  const isStyles = file.endsWith('.css');
  const givenSource = {
    name: 'given-source',
    enforce: 'pre',
    resolveId: (id) => (normalizePath(id) === entry ? entry : null),
    load: (id) => (id === entry ? source : null),
  };
  const [{ output }] = await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    define,
    // Preact's own `h` takes children as arguments, which is shorter than React's way.
    oxc: {
      jsx: { runtime: 'classic', pragma: '_h', pragmaFrag: '_Fragment', development: false },
      // A language has no use for it, and would carry it all the same.
      jsxInject: source ? undefined : "import { h as _h, Fragment as _Fragment } from 'preact'",
    },
    // Without the floor under `rem`, which an element works out by itself.
    css: {
      postcss: { plugins: postcss.plugins.filter((each) => each.postcssPlugin !== 'rem-floor') },
    },
    resolve: { alias: { react: 'preact/compat' } },
    plugins: [source && givenSource],
    build: {
      target: 'es2022',
      write: false,
      cssCodeSplit: isStyles,
      lib: { entry, name: 'unused', formats: [isStyles ? 'es' : 'iife'] },
      rolldownOptions: {
        // 'use client' means nothing here.
        checks: { moduleLevelDirective: false },
        output: { topLevelVar: false },
      },
    },
  });
  return output[0].code ?? output[0].source;
}

/** The package's stylesheet, less the parts for components that are not in this game's script. */
function stylesOf(game) {
  const others = GAMES.filter((each) => each !== game).map((each) => `games/${each}/`);
  const unused = [
    ...others,
    'shell/styles/playback',
    'lab/',
    'editor/',
    'print/book',
    ...(game === 'maze' ? [] : ['daily/']),
  ];
  const imports = [...read('src/styles.css').matchAll(/@import '\.\/(.*)'/g)]
    .filter(([, path]) => !unused.some((part) => path.startsWith(part)))
    .map(([, path]) => `@import '../${path}';`);
  return bundle('all.css', { source: `${imports.join('')} @import './embed.css';` });
}

async function gameScript(game) {
  const STYLES = JSON.stringify(await stylesOf(game));
  const code = await bundle(`${game}.ts`, { define: { STYLES } });
  return noticeOf(OWN_LICENCE, ...BUILT_IN_LICENCES) + code;
}

async function languageScript(tag) {
  const source = `
    import { addLanguage } from './languages.ts';
    import { ${tag.replace('-', '')} as labels } from '../locales/${tag}.ts';
    addLanguage('${tag}', labels);`;
  return noticeOf(OWN_LICENCE) + (await bundle(`${tag}.js`, { source }));
}

/** English is built into each game. */
const languageTags = () =>
  readdirSync(join(ROOT, 'src/locales'))
    .flatMap((file) => /^([a-z]{2}(?:-[A-Z]{2})?)\.ts$/.exec(file)?.[1] ?? [])
    .filter((tag) => tag !== 'en');

const folder = process.argv[2] ?? join(ROOT, 'dist/embed');
const write = (file, text) => writeFileSync(join(folder, file), asAscii(text));
mkdirSync(folder, { recursive: true });
await Promise.all([
  ...GAMES.map(async (game) => write(`${game}.js`, await gameScript(game))),
  ...languageTags().map(async (tag) => {
    write(`${tag}.js`, await languageScript(tag));
    // TypeScript wants types even for an import that names nothing. It writes the games' itself.
    write(`${tag}.d.ts`, 'export {};\n');
  }),
]);
write('custom-elements.json', `${JSON.stringify(manifestOf(GAMES), null, 2)}\n`);
