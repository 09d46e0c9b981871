import { readdirSync } from 'node:fs';

/** Each file of src/locales that is named by a language tag, so that a new one joins every test. */
export const TAGS = readdirSync('src/locales')
  .flatMap((file) => file.match(/^([a-z]{2}(?:-[A-Z]{2})?)\.ts$/)?.[1] ?? [])
  .sort();

export const exportNameOf = (tag) => tag.replace('-', '');

export const LANGUAGES = {};
for (const tag of TAGS)
  LANGUAGES[tag] = (await import(`../../src/locales/${tag}.ts`))[exportNameOf(tag)];
