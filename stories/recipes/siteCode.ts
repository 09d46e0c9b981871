import type { KeptMaze } from './keptMazes';

/** Where this site keeps its copy of the package's `embed/maze.js`. */
export const SCRIPT_URL = 'embed/maze.js';

/** A name may hold quotes and brackets, and the page that it goes into may declare no encoding. */
const asAttribute = (text: string) =>
  text.replace(/["&<>]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);

/** The lines that put a maze on any page. Its code holds its rules and their pieces, but not its name. */
export function siteCodeOf({ name, code }: KeptMaze): string {
  const label = name.trim() && ` aria-label="${asAttribute(name.trim())}"`;
  return `<script src="maze.js"></script>\n<maze-game${label} code="${code}"></maze-game>`;
}
