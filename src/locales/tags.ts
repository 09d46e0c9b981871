// How the command and the elements find the language that a tag asks for.

/** Undefined if the text is no language tag. Some write one with an underscore. */
export function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.trim().replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

function writingOf(locale: Intl.Locale): string {
  const { language, script } = locale.maximize();
  return `${language}-${script}`;
}

/** The one of `tags` that serves a locale. So de serves de-AT, but zh-CN does not serve zh-TW, which is written differently. */
export const tagFor = (locale: Intl.Locale, tags: readonly string[]): string | undefined =>
  tags.find((tag) => writingOf(new Intl.Locale(tag)) === writingOf(locale));
