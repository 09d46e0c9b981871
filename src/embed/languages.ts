import type { AllLabels } from '../locales/types.js';
import { allOf, listen } from '../shell/listeners.js';

// Each script is a program of its own, and they come in any order, so they meet on the window.
const LOADED = Symbol.for('react-maze-kit.languages');
const ARRIVAL = 'react-maze-kit-language';

const loaded = (): Map<string, AllLabels> =>
  ((globalThis as { [LOADED]?: Map<string, AllLabels> })[LOADED] ??= new Map());

/** All that the script of a language does. */
export function addLanguage(tag: string, labels: AllLabels): void {
  loaded().set(tag, labels);
  // A server may import the script too.
  globalThis.dispatchEvent?.(new Event(ARRIVAL));
}

/** An element, and the hosts of the shadow roots that it stands in, innermost first. */
function withHosts(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  // The root of a removed element may be a link, whose `host` is text.
  return typeof host === 'object' ? [element, ...withHosts(host)] : [element];
}

function nearest(element: Element, attribute: 'lang' | 'dir'): string | undefined {
  const holders = withHosts(element).map((each) => each.closest(`[${attribute}]`));
  return holders.find(Boolean)?.getAttribute(attribute)?.trim();
}

function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

/** The same for de and de-AT, but not for zh-CN and zh-TW, which are written differently. */
function writingOf(locale: Intl.Locale): string {
  const { language, script } = locale.maximize();
  return `${language}-${script}`;
}

export interface Language {
  /** None where the game's own English is shown. */
  readonly labels?: AllLabels;
  /** The page's tag, if it has a good one. */
  readonly tag?: string;
  /** The page asks for a language whose script is not loaded. */
  readonly isMissing: boolean;
  readonly isRightToLeft: boolean;
}

/** What the nearest `lang` and `dir` ask of an element. */
export function languageOf(element: Element): Language {
  const isRightToLeft = nearest(element, 'dir')?.toLowerCase() === 'rtl';
  const locale = localeOf(nearest(element, 'lang') ?? '');
  if (!locale) return { isMissing: false, isRightToLeft };
  const [, labels] =
    [...loaded()].find(([tag]) => writingOf(new Intl.Locale(tag)) === writingOf(locale)) ?? [];
  const isMissing = !labels && locale.language !== 'en';
  return { labels, tag: locale.toString(), isMissing, isRightToLeft };
}

/** Calls `listener` whenever that may have changed, and returns the way to stop. */
export function watchLanguage(element: Element, listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  for (const each of withHosts(element))
    observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ['lang', 'dir'] });
  return allOf(listen(window, [ARRIVAL], listener), () => observer.disconnect());
}
