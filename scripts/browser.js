import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Launcher } from 'chrome-launcher';
import { chromium } from 'playwright';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

export function run(command, ...args) {
  try {
    execFileSync(command, args, {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    return true;
  } catch {
    return false;
  }
}

/** Installs Debian packages, where that is possible: as root, with apt-get. */
export function aptInstall(...packages) {
  if (process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return false;
  console.log(`Installing ${packages.join(', ')} with apt-get.`);
  return run('apt-get', 'update', '-qq') && run('apt-get', 'install', '-y', '-qq', ...packages);
}

function installed() {
  try {
    const [found] = Launcher.getInstallations();
    if (found) return found;
  } catch {
    // It throws when it finds none.
  }
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  let found = chosen || installed();
  if (found) return found;
  console.log('No Chrome or Chromium is installed, and the tests need one.');
  if (aptInstall('chromium') && (found = installed())) return found;
  console.log("Downloading Playwright's Chromium.");
  if (run('npx', 'playwright', 'install', 'chromium') && (found = installed())) return found;
  throw new Error(
    'No browser could be found or installed. Install Chrome or Chromium, or set CHROME_PATH to one.',
  );
}

/** Playwright's options for a browser that is found or, failing that, installed. */
export const launchOptions = () => ({ executablePath: findBrowser(), args: QUIET });

/** Playwright switches the back/forward cache off, but visitors have it. */
export const launch = () =>
  chromium.launch({ ...launchOptions(), ignoreDefaultArgs: ['--disable-back-forward-cache'] });
