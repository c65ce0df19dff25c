#!/usr/bin/env node
import { problemOf } from '#lib/core/problem.ts';
import type { Language } from '#lib/formats/settings.ts';
import { commandText } from './text.ts';
import { describeFileProblem, describeProblem } from '#lib/text/problems.ts';
import { printable } from '#lib/text/problems/excerpt.ts';
import manifest from '../../package.json' with { type: 'json' };
import { EXIT, languageOf, UsageError, type RunCommand } from './command.ts';

interface Command {
  readonly usage: string;
  readonly summary: string;
  readonly load: () => Promise<{ run: RunCommand }>;
}

const COMMANDS: Record<string, Command> = {
  serve: {
    usage: '[serve] [--port N]',
    summary: 'Serve the game on 127.0.0.1 and print its address.',
    load: () => import('./serve.ts'),
  },
  console: {
    usage:
      'console [--size WxH --mines N --grid hex|wrap --seed S --rules classic|tuanzi --no-guess --guesses forgiven|strict --origin 0 --board LINK]',
    summary: 'Play in the terminal. With a board given, skip the menu.',
    load: () => import('./console.ts'),
  },
  deal: {
    usage:
      'deal --size WxH [--mines N --grid hex|wrap --no-guess --first ROW,COL --seed S --count N]',
    summary: 'Print boards. The first cell is an opening; with --no-guess, logic clears the rest.',
    load: () => import('./deal.ts'),
  },
  analyse: {
    usage: 'analyse FILE... [--mines N --open-sides SIDES]',
    summary:
      'Print the result of a replay, the 3BV of a board, or the odds of a position or screenshot.',
    load: () => import('./analyse.ts'),
  },
  review: {
    usage: 'review FILE... [--force]',
    summary: 'Print where the time of each game went, and one piece of advice.',
    load: () => import('./review.ts'),
  },
  advise: {
    usage: 'advise FILE...',
    summary: "Print where faster players gain most on one player's games, and what to practise.",
    load: () => import('./advise.ts'),
  },
  clicks: {
    usage: 'clicks FILE... [--path]',
    summary: "Print the fewest clicks found for a board, and where a replay's clicks went.",
    load: () => import('./clicks.ts'),
  },
  convert: {
    usage: 'convert IN OUT [--force --mines N --open-sides SIDES]',
    summary:
      "Write the format that OUT's extension names: evf, rawvf, mbf, mine, or txt for a link.",
    load: () => import('./convert.ts'),
  },
};

const HELP = `Tuanzi Minesweeper ${manifest.version}

${Object.values(COMMANDS)
  .map(({ usage, summary }) => `tuanzi ${usage}\n    ${summary}`)
  .join('\n')}

In place of a file to read, give a folder, a link, or - for standard input. --mines sets a position's total,
and --open-sides the sides beyond which its board goes on: top,right,bottom,left, all or none.
Every command takes --lang en|zh, and --json to print one JSON object a line.
Rows and columns count from 1; a cell's index in JSON is row * width + column, from 0.
The exit code is 1 when input was refused, and 2 on wrong usage.`;

async function main(args: string[]): Promise<number> {
  if (args.includes('--help') || args.includes('-h') || args[0] === 'help') console.log(HELP);
  else if (args.includes('--version')) console.log(manifest.version);
  else {
    const [name, ...rest] =
      args.length === 0 || args[0].startsWith('-') ? ['serve', ...args] : args;
    if (!Object.hasOwn(COMMANDS, name)) throw new UsageError(`There is no command "${name}".`);
    return (await COMMANDS[name].load()).run(rest);
  }
  return EXIT.done;
}

function report(error: unknown, language: Language): number {
  if (error instanceof UsageError) {
    console.error(`${printable(error.message.replaceAll('\n', ' '))}\nSee "tuanzi --help".`);
    return EXIT.usage;
  }
  console.error(describeProblem(problemOf(error), language));
  return EXIT.refused;
}

const args = process.argv.slice(2);
const language = languageOf(/--lang[ =](en|zh)\b/.exec(args.join(' '))?.[1]);

// A reader such as `head` may close the pipe before all is printed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(EXIT.done);
  const problem = { code: 'unwritable', cause: error.code ?? '' } as const;
  console.error(describeFileProblem(commandText[language].output, problem, language));
  process.exit(EXIT.refused);
});

process.exitCode = await main(args).catch((error: unknown) => report(error, language));
