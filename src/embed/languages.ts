import { localeOf, tagFor } from '../locales/tags.js';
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

function nearestLang(element: Element): string {
  const holders = withHosts(element).map((each) => each.closest('[lang]'));
  return holders.find(Boolean)?.getAttribute('lang') ?? '';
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
  const locale = localeOf(nearestLang(element));
  if (!locale) return {};
  const tag = tagFor(locale, [...loaded().keys()]);
  const labels = tag && loaded().get(tag);
  // A screen reader must not pronounce the built-in English as the page's language.
  const isInPagesLanguage = labels || own || locale.language === 'en';
  return { lang: isInPagesLanguage ? locale.toString() : 'en', labels: overlaid(labels, own) };
}

/** Calls `listener` whenever the language or its direction may have changed, and returns the way to stop. */
export function watchLanguage(element: Element, listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  for (const each of withHosts(element))
    observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ['lang', 'dir'] });
  return allOf(listen(window, [ARRIVAL], listener), () => observer.disconnect());
}
