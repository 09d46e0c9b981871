import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { TestProject } from 'vitest/node';
import { ROOT, run } from './processes.ts';

declare module 'vitest' {
  interface ProvidedContext {
    release: { folder: string; tarball: string; gitUrl: string; dist: string };
  }
}

/** Commits a copy of the working tree and packs it, so that both routes offer the same source. */
async function pack(folder: string) {
  const copy = join(folder, 'repository');
  const files = await run(
    ROOT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of files.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(copy, file));
  }
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args: string[]) =>
    run(copy, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--message', 'Release candidate');

  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
  await run(copy, 'npm', 'pack', '--pack-destination', folder);
  const tarball = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
  );
  return { folder, tarball, gitUrl: `git+${pathToFileURL(copy)}`, dist: join(copy, 'dist') };
}

export default async function setup(project: TestProject) {
  // Outside the checkout, where a host could not lean on its node_modules.
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'react-maze-kit-')));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  try {
    project.provide('release', await pack(folder));
  } catch (error) {
    remove();
    throw error;
  }
  return remove;
}
