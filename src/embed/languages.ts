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

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && !!value && !Array.isArray(value);

/** `over` wins label by label, among the words of a rule too. */
function overlaid(under: unknown, over: unknown): unknown {
  if (!isRecord(under) || !isRecord(over)) return over ?? under;
  const laid = Object.entries(over).map(([name, value]) => [name, overlaid(under[name], value)]);
  return { ...under, ...Object.fromEntries(laid) };
}

/** The labels that the nearest `lang` asks for, under the page's own, and the language that they are in. */
export function languageProps(element: Element, own: unknown): { lang?: string; labels?: unknown } {
  const locale = localeOf(nearest(element, 'lang') ?? '');
  if (!locale) return {};
  const [, labels] =
    [...loaded()].find(([tag]) => writingOf(new Intl.Locale(tag)) === writingOf(locale)) ?? [];
  // A screen reader must not pronounce the built-in English as the page's language.
  const isInPagesLanguage = labels || own || locale.language === 'en';
  return { lang: isInPagesLanguage ? locale.toString() : 'en', labels: overlaid(labels, own) };
}

/** The stylesheet looks for `dir`, and cannot see beyond the shadow root. */
export const isRightToLeft = (element: Element): boolean =>
  nearest(element, 'dir')?.toLowerCase() === 'rtl';

/** Calls `listener` whenever either may have changed, and returns the way to stop. */
export function watchLanguage(element: Element, listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  for (const each of withHosts(element))
    observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ['lang', 'dir'] });
  return allOf(listen(window, [ARRIVAL], listener), () => observer.disconnect());
}
