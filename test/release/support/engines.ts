import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { aptInstall, launch } from '../../../scripts/browser.js';
import { startServer } from './processes.ts';
import type { Key } from './route.ts';

/** The little that the tests ask of a browser. */
export interface Engine {
  version: string;
  /** Without a screen, the page has the window as it is. */
  open: (url: string, screen?: { width: number; height: number }) => Promise<void>;
  press: (key: Key) => Promise<unknown>;
  click: (point: number[]) => Promise<unknown>;
  /** One finger, down at the first point and up at the last. WebKit's driver has none. */
  touch?: (...points: number[][]) => Promise<void>;
  evaluate: <T>(script: (input: string) => T, input?: string) => Promise<Awaited<T>>;
  /** A PNG file in base64. */
  screenshot: () => Promise<string>;
  close: () => Promise<void>;
}

/** Finds a program by any of its names, and installs its Debian package if there is none. */
export function need(debianPackage: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const find = () =>
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const found = find() ?? (aptInstall(debianPackage) && find());
  if (found) return found;
  throw new Error(
    `The release checks need ${names[0]} on the PATH, and could not install it. On Debian: apt-get install ${debianPackage}`,
  );
}

export async function chromium(): Promise<Engine> {
  const browser = await launch();
  const page = await browser.newPage();
  return {
    version: `Chromium ${browser.version()}`,
    open: async (url) => void (await page.goto(url)),
    press: (key) => page.keyboard.press(key),
    click: ([x, y]) => page.mouse.click(x, y),
    evaluate: (script, input = '') => page.evaluate(script, input),
    screenshot: async () => (await page.screenshot()).toString('base64'),
    close: () => browser.close(),
  };
}

export async function firefox(folder: string): Promise<Engine> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: need('firefox-esr', 'firefox-esr', 'firefox'),
    userDataDir: join(folder, 'firefox'),
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    async open(url, screen) {
      if (screen) await page.setViewport(screen);
      await page.goto(url);
    },
    press: (key) => page.keyboard.press(key),
    click: ([x, y]) => page.mouse.click(x, y),
    async touch([x, y], ...rest) {
      const finger = await page.touchscreen.touchStart(x, y);
      for (const point of rest) await finger.move(point[0], point[1]);
      await finger.end();
    },
    evaluate: (script, input = '') => page.evaluate(script, input),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = {
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Enter: '\uE007',
  '?': '?',
  p: 'p',
};

export async function webkit(folder: string): Promise<Engine> {
  const driver = need('webkit2gtk-driver', 'WebKitWebDriver');
  const xvfb = need('xvfb', 'xvfb-run');
  need('xauth', 'xauth');
  const server = await startServer(
    folder,
    (port) => [
      xvfb,
      '--auto-servernum',
      '--server-args=-screen 0 1600x1200x24',
      driver,
      '--host=127.0.0.1',
      `--port=${port}`,
    ],
    // What it leaves behind is then removed with the folder.
    { TMPDIR: folder, XDG_CACHE_HOME: folder },
  );

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(server.url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}\n${server.output()}`);
    return value;
  }

  const { sessionId, capabilities } = await send('POST', '/session', { capabilities: {} }).catch(
    async (error) => {
      await server.close();
      throw error;
    },
  );
  const session = `/session/${sessionId}`;
  const execute = (script: string, ...args: unknown[]) =>
    send('POST', `${session}/execute/sync`, { script, args });
  const barsHeight = await execute('return outerHeight - innerHeight');
  let frame: string | undefined;

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    // The window cannot be as narrow as a phone, so the page is shown in a frame.
    async open(url, screen) {
      frame = undefined;
      if (!screen) return send('POST', `${session}/url`, { url });
      const { width, height } = screen;
      // The driver crops a picture of the frame wrongly unless the window is just as high.
      await send('POST', `${session}/window/rect`, { width: 1500, height: height + barsHeight });
      await send('POST', `${session}/url`, { url: new URL('frame.html', url).href });
      const element = await send('POST', `${session}/execute/async`, {
        script: `const [attributes, done] = arguments;
          const frame = Object.assign(document.querySelector('iframe'), attributes);
          frame.onload = () => done(frame);`,
        args: [{ width, height, src: url }],
      });
      [frame] = Object.values<string>(element);
    },
    press(key) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: WEBDRIVER_KEYS[key] }));
      return send('POST', `${session}/actions`, {
        actions: [{ type: 'key', id: 'keys', actions }],
      });
    },
    click([x, y]) {
      const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      return send('POST', `${session}/actions`, {
        actions: [
          { type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', x, y }, ...presses] },
        ],
      });
    },
    evaluate(script, input = '') {
      const call = `(${script})(${JSON.stringify(input)})`;
      return frame
        ? execute('return frames[0].eval(arguments[0])', call)
        : execute(`return ${call}`);
    },
    screenshot: () => send('GET', `${session}${frame ? `/element/${frame}` : ''}/screenshot`),
    close: () => send('DELETE', session).finally(server.close),
  };
}
