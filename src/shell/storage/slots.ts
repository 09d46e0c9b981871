import { checksum } from '../../core/checksum.js';

const VERSION = 1;
const MAX_SLOTS = 9;

/** The text of each key, or null where it is free. */
export type Texts = readonly (string | null)[];

/**
 * Checked JSON under a `localStorage` key. A text that cannot be read stays where it is, for whoever
 * can, and ours goes under the next free key. That one may come free again, so every key is read.
 * Blocked or full storage throws.
 */
export interface Slots<Contents> {
  read(): Texts;
  /** All that is ours among those texts, for the caller to merge. */
  contentsOf(texts: Texts): Contents[];
  textOf(contents: Contents): string;
  /** Puts one text in place of all that is ours, given what that is now. */
  replace(textFor: (found: Contents[]) => string): void;
}

/** `field` names the contents in the JSON, and so tells one kind of record from another. */
export function slotsFor<Contents>(key: string, field: string): Slots<Contents> {
  const keys = Array.from({ length: MAX_SLOTS }, (_, slot) => (slot ? `${key}~${slot}` : key));

  function contentsIn(text: string | null): Contents | undefined {
    if (!text) return;
    try {
      const { version, check, [field]: contents } = JSON.parse(text) as Record<string, unknown>;
      if (version === VERSION && check === checksum(JSON.stringify(contents)))
        return contents as Contents;
    } catch {
      // Rubbish is as unreadable as a newer version.
    }
  }

  const read = (): Texts => keys.map((name) => localStorage.getItem(name));

  return {
    read,
    contentsOf: (texts) => texts.map(contentsIn).filter((contents) => contents !== undefined),
    textOf: (contents) =>
      JSON.stringify({
        version: VERSION,
        check: checksum(JSON.stringify(contents)),
        [field]: contents,
      }),
    replace(textFor) {
      const texts = read();
      const found = texts.map(contentsIn);
      const [home = keys[texts.indexOf(null)], ...spares] = keys.filter((_, slot) => found[slot]);
      if (!home) throw new RangeError(`"${key}" and its spare keys all hold other data.`);
      localStorage.setItem(home, textFor(found.filter((contents) => contents !== undefined)));
      for (const spare of spares) localStorage.removeItem(spare);
    },
  };
}
