import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '../../../scripts/serve.js';

function build(folder) {
  // Without Vitest's own variables, this is the build that visitors get.
  const env = Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV$)/.test(name));
  execFileSync('npm', ['run', 'build:storybook', '--', '--output-dir', folder], {
    env: Object.fromEntries(env),
  });
}

/** Serves the built Storybook that `SHOWCASE_DIR` names, or else a fresh one, since one that lies about may be stale. */
export default async function setup({ provide }) {
  const given = process.env.SHOWCASE_DIR;
  const folder = given || mkdtempSync(join(tmpdir(), 'maze-showcase-'));
  if (!given) build(folder);
  const { entries } = JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8'));
  const site = await serve(folder);
  provide('showcase', site.url);
  provide(
    'storyIds',
    Object.keys(entries).filter((id) => entries[id].type === 'story'),
  );
  return async () => {
    await site.close();
    if (!given) rmSync(folder, { recursive: true });
  };
}
