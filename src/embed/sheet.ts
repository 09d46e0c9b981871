import { remembering } from '../core/remembering.js';

/** The build puts in the styles of the script's own games. */
declare const STYLES: string;

const LEAST_REM_PX = 16;

/** The size of type that the visitor has chosen, whatever the page has made of it. */
function visitorsRemPx(page: Document): number {
  const probe = page.createElement('span');
  probe.style.cssText = 'all: initial !important';
  page.documentElement.append(probe);
  const pixels = parseFloat(page.defaultView!.getComputedStyle(probe).fontSize);
  probe.remove();
  return pixels > LEAST_REM_PX ? pixels : LEAST_REM_PX;
}

/**
 * The styles of the elements in one document. A sheet that is made by script is allowed under
 * `default-src 'self'`, unlike a `<style>`. Even in a shadow root `rem` follows the page, so it is worked out here.
 */
export const sheetFor = remembering((page: Document): CSSStyleSheet => {
  const remPx = visitorsRemPx(page);
  const sheet = new page.defaultView!.CSSStyleSheet();
  sheet.replaceSync(STYLES.replace(/([\d.]+)rem\b/g, (_, rems: string) => `${+rems * remPx}px`));
  return sheet;
});
