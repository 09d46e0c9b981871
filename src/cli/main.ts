import { MazeError } from '../core/error.js';
import { book } from './book.js';
import {
  fail,
  helpOf,
  inTermsOfFlags,
  readArguments,
  type Command,
  type Streams,
} from './command.js';
import { maze } from './maze.js';
import { solve } from './solve.js';

const COMMANDS = new Map<string, Command>(Object.entries({ maze, solve, book }));

const HELP = `Usage: react-maze-kit <command> [flags]

  maze   Makes one maze, as SVG, PDF or text.
  solve  Prints the shortest route through a maze.
  book   Makes a PDF of mazes that rise in difficulty.

Example:
  react-maze-kit book ${book.examples[0]}

For the flags of each, run react-maze-kit <command> --help.
`;

const asksForHelp = (argument: string): boolean => ['--help', '-h'].includes(argument);

/** Runs the command that the arguments name, and gives the status to end with. */
export async function main(
  [name = '--help', ...args]: string[],
  streams: Streams,
): Promise<number> {
  const command = COMMANDS.get(name);
  try {
    if (name === 'help' && COMMANDS.has(args[0])) return await main([args[0], '--help'], streams);
    if (asksForHelp(name) || name === 'help') streams.stdout.write(HELP);
    else if (!command) fail(`There is no command "${name}". Use maze, solve or book.`);
    else if (args.some(asksForHelp)) streams.stdout.write(helpOf(name, command));
    else {
      const { values, operand } = readArguments(name, command, args);
      await command.run(values, streams, operand);
    }
    return 0;
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    // What it quotes from a file may hold line breaks, or codes that would steer the terminal.
    const line = inTermsOfFlags(error.message, command?.flags ?? {}).replace(/\p{Cc}+/gu, ' ');
    streams.stderr.write(`react-maze-kit: ${line}\n`);
    return 1;
  }
}
