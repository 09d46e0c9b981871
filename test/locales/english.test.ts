import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { writeEnglish } from './english';

test("en.ts is the components' own English; after a change to that, run this with --update", async () => {
  const path = resolve('src/locales/en.ts');
  await expect(await writeEnglish(path)).toMatchFileSnapshot(path);
});
