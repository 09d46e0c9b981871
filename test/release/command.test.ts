import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { pageCountOf, textsOf } from './print/poppler.ts';
import { ROOT, run } from './support/processes.ts';

const { folder, tarball, gitUrl } = inject('release');
const { pdfkit } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).devDependencies;
const BOOK =
  'book --count 60 --seed spring --paper 6x9 --bound --title "Spring mazes" --out book.pdf';

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('the command, installed from %s', (name, source) => {
  const home = join(folder, `command from ${name}`);
  /** A line for the shell, in which `kit` is the command. */
  const shell = (line: string) =>
    run(home, 'sh', '-c', `kit() { node_modules/.bin/react-maze-kit "$@"; }; ${line}`);

  beforeAll(async () => {
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "private": true }');
    await run(home, 'npm', 'install', source);
  });

  test('makes and solves mazes with neither React nor pdfkit, and says what a PDF needs', async () => {
    expect(
      ['react', 'pdfkit'].filter((each) => existsSync(join(home, 'node_modules', each))),
    ).toEqual([]);
    expect(await shell('kit maze --size 2 --seed 1 | kit solve -')).toMatch(/^2 moves\n\w+ \w+\n$/);
    await shell('kit maze --size 20 --seed 7 --rules ice --out maze.svg');
    expect(readFileSync(join(home, 'maze.svg'), 'utf8')).toContain('data-part="floor"');
    expect(await shell('(kit maze --size 500 --seed 1 | head -c 5) 2>&1')).toBe('+---+');
    expect(await shell(`kit ${BOOK} 2>&1 >/dev/null; echo $?`)).toMatch(
      /^react-maze-kit: .*npm install pdfkit.*\n1\n$/,
    );
  });

  test('stands beside an older pdfkit, and says that it is too old for a PDF', async () => {
    await run(home, 'npm', 'install', 'pdfkit@0.17');
    expect(await shell(`kit ${BOOK} 2>&1 >/dev/null; echo $?`)).toMatch(/too old.*\n1\n$/);
  });

  test('makes the book of the docs, the same each time, and leaves it whole when the disk refuses another', async () => {
    await run(home, 'npm', 'install', `pdfkit@${pdfkit}`);
    await shell(`kit ${BOOK}`);
    const file = join(home, 'book.pdf');
    expect(pageCountOf(file)).toBe(78);
    expect(textsOf(file)[0]).toContain('Spring mazes');
    const [first, names] = [readFileSync(file), readdirSync(home)];

    await shell(`TZ=Asia/Tokyo LANG=de_DE.UTF-8 kit ${BOOK}`);
    expect(readFileSync(file).equals(first)).toBe(true);

    const failed = await shell('ulimit -f 4; kit book --count 2 --out book.pdf 2>&1; echo $?');
    expect(failed).toBe('react-maze-kit: Cannot write "book.pdf": file too large.\n1\n');
    expect([readFileSync(file).equals(first), readdirSync(home)]).toEqual([true, names]);
  });
});
