// What the translations share. Each holds its words, and leaves numbers, plurals and lists to `Intl`.

export interface Grammar {
  /** With the language's separators: "1.200" and "0,5" in German. */
  readonly number: (value: number) => string;
  /** The form of a word that goes with a number. */
  readonly plural: (value: number, one: string, other: string) => string;
  /** A number followed by that form: "3 Züge". */
  readonly counted: (value: number, one: string, other: string) => string;
  /** "a, b und c". */
  readonly list: (items: readonly string[]) => string;
  /** A time limit in words, rounded up as the countdown is: "1 Minute und 30 Sekunden". */
  readonly duration: (limitMs: number) => string;
}

export function grammarOf(language: string, pluralLanguage = language): Grammar {
  const numbers = new Intl.NumberFormat(language);
  const plurals = new Intl.PluralRules(pluralLanguage);
  const lists = new Intl.ListFormat(language);
  const plural: Grammar['plural'] = (value, one, other) =>
    plurals.select(value) === 'one' ? one : other;
  return {
    number: numbers.format,
    plural,
    counted: (value, one, other) => `${numbers.format(value)} ${plural(value, one, other)}`,
    list: (items) => lists.format(items),
    duration: (limitMs) =>
      lists.format(
        unitsOf(limitMs).map(([unit, value]) =>
          value.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' }),
        ),
      ),
  };
}

/** The minutes and the seconds of a time limit, without the one that is 0. */
export function unitsOf(limitMs: number): [unit: 'minute' | 'second', value: number][] {
  const seconds = Math.ceil(limitMs / 1000);
  const units: ReturnType<typeof unitsOf> = [
    ['minute', Math.floor(seconds / 60)],
    ['second', seconds % 60],
  ];
  return units.filter(([, value]) => value > 0);
}

/** A stopwatch, which reads the same in all these languages: "1:05", or "2:01:05". */
export function clock(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** For a name or a place, which also stand alone, where it comes in the middle of a sentence. */
export const midSentence = (text: string): string =>
  text.replace(/^./u, (first) => first.toLowerCase());

/** For a rule's own words, which may or may not end in a full stop. */
export const withFullStop = (text: string): string => text.replace(/\.?$/, '.');
