import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { refuse } from '../core/error.js';
import { fail } from './command.js';

/** More than any maze text or font takes. */
const MOST_BYTES = 256 * 1024 * 1024;

/** Turns what the system refuses into one line, such as "Cannot read a.txt: permission denied." */
function trying<T>(action: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (!cause) throw error;
    return fail(`Cannot ${action}: ${cause}.`);
  }
}

export const readBytes = (path: string): Uint8Array =>
  trying(`read "${path}"`, () =>
    statSync(path).size > MOST_BYTES
      ? fail(`"${path}" is larger than the limit of 256 MB.`)
      : readFileSync(path),
  );

/** UTF-16, as Windows may save or pipe it, has a zero byte in every other place. */
export const checkUtf8 = (text: string, source: string): string =>
  text.includes('\0')
    ? fail(`${source} is not UTF-8 text. If it is text, save it as UTF-8.`)
    : text;

export const readText = (path: string): string =>
  checkUtf8(new TextDecoder().decode(readBytes(path)), `"${path}"`);

/** The kind of file that a name asks for. It is checked before the work starts, as is its folder. */
export function checkOutput<Kind extends string>(path: string, kinds: readonly Kind[]): Kind {
  const kind = kinds.find((each) => extname(path).toLowerCase() === `.${each}`);
  if (!kind)
    refuse('--out', `a name that ends in ${kinds.map((each) => `.${each}`).join(' or ')}`, path);
  trying(`write "${path}"`, () => {
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      fail(`Cannot write "${path}": it is a folder.`);
  });
  return kind;
}

/** Writes beside the file and then renames, so that the name never stands for half a file. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  // A link stays a link, and a private file stays private.
  const older = existsSync(path) ? realpathSync(path) : undefined;
  const draft = `${older ?? path}.${process.pid}.tmp`;
  try {
    trying(`write "${path}"`, () => {
      writeFileSync(draft, content, { mode: older && statSync(older).mode });
      renameSync(draft, older ?? path);
    });
  } finally {
    rmSync(draft, { force: true });
  }
}
