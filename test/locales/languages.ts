import { readdirSync } from 'node:fs';
import { zhCN } from 'react-maze-kit';

/** Each file of src/locales that is named by a language tag, so that a new one joins every test. */
export const TAGS = readdirSync('src/locales')
  .flatMap((file) => file.match(/^([a-z]{2}(?:-[A-Z]{2})?)\.ts$/)?.[1] ?? [])
  .sort();

/** Those with an entry of their own. Chinese comes from the main entry, as it was released. */
export const ENTRY_TAGS = TAGS.filter((tag) => tag !== 'zh-CN');

export const exportNameOf = (tag) => tag.replace('-', '');

export const LANGUAGES = { 'zh-CN': zhCN };
for (const tag of ENTRY_TAGS)
  LANGUAGES[tag] = (await import(`../../src/locales/${tag}.ts`))[exportNameOf(tag)];
