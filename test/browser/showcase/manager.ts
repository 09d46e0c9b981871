import { afterAll, beforeAll, inject } from 'vitest';
import { launch } from '../../../scripts/browser.js';

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const SIDEWAYS = phone(844, 390);
export const SMALL_SIDEWAYS = phone(667, 320);
export const UPRIGHT = phone(360, 640);

/** Gives a file of tests its Chromium, and returns the way to open Storybook's own page as a new visitor. */
export function withStorybook() {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser.close());

  /** `address` is a story's id, with any arguments after it. */
  return async function open(address, device = DESKTOP) {
    const context = await browser.newContext(device);
    const page = await context.newPage();
    const story = page.frameLocator('#storybook-preview-iframe');
    const frame = () => page.mainFrame().childFrames()[0];
    async function rendered(id) {
      await story.locator('.page').waitFor();
      await frame().waitForFunction((wanted) => {
        const render = window.__STORYBOOK_PREVIEW__.currentRender;
        return render.id === wanted && render.phase === 'finished';
      }, id);
    }
    const shownId = () => new URL(page.url()).searchParams.get('path').replace('/story/', '');
    // axe-core would run after every story, and has a project of its own.
    await page.goto(`${inject('showcase')}/?globals=a11y.manual:!true&path=/story/${address}`);
    await rendered(shownId());

    return {
      page,
      story,
      frame,
      panel: page.locator('#storybook-panel-root'),
      part: (name) => story.locator(`[data-part=${name}]`),
      button: (name) => story.getByRole('button', { name, exact: true }),
      close: () => context.close(),
      /** Goes to a story as a link between stories does, with no reload. */
      async select(storyId) {
        await frame().evaluate(
          (id) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('selectStory', { storyId: id }),
          storyId,
        );
        await rendered(storyId);
      },
      /** Gives the open story its first args, and these on top. */
      setArgs: (args) =>
        frame().evaluate(async (updatedArgs) => {
          const preview = window.__STORYBOOK_PREVIEW__;
          const render = preview.currentRender;
          // A change during a render is only queued, and a check would see the board before it.
          async function settled() {
            do await new Promise(requestAnimationFrame);
            while (render.phase !== 'finished');
          }
          await preview.onResetArgs({ storyId: render.id });
          await settled();
          await preview.onUpdateArgs({ storyId: render.id, updatedArgs });
          await settled();
        }, args),
      async reload() {
        await page.reload();
        await rendered(shownId());
      },
    };
  };
}
