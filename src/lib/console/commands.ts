import { plainText } from '#lib/core/spec.ts';
import type { consoleText } from '#lib/text/console.ts';

export type CommandName = keyof typeof consoleText.en.commands;

interface Command {
  /** The first is the one that the help shows. */
  readonly words: readonly string[];
  readonly place: 'needed' | 'optional' | 'none';
}

/** The one table behind both the parser and the help. */
const COMMANDS: Record<CommandName, Command> = {
  reveal: { words: ['r', 'reveal', 'open', ''], place: 'needed' },
  flag: { words: ['f', 'flag'], place: 'needed' },
  chord: { words: ['c', 'chord'], place: 'needed' },
  hint: { words: ['h', 'hint'], place: 'none' },
  view: { words: ['v', 'view'], place: 'optional' },
  pause: { words: ['p', 'pause', 'resume'], place: 'none' },
  new: { words: ['new', 'n'], place: 'none' },
  help: { words: ['help', '?'], place: 'none' },
  quit: { words: ['quit', 'q', 'exit'], place: 'none' },
};

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];

export function usageOf(name: CommandName, placeWord: string): string {
  const { words, place } = COMMANDS[name];
  return words[0] + { needed: ` ${placeWord}`, optional: ` [${placeWord}]`, none: '' }[place];
}

export interface Parsed {
  readonly name: CommandName;
  readonly place?: readonly [row: number, column: number];
}

export function parseCommand(line: string): Parsed | undefined {
  const text = plainText(line.replace(/[,，、]/g, ' '));
  const match = /^([a-z?]*)(?:\s*(-?\d+)\s+(-?\d+))?$/.exec(text);
  if (!match) return undefined;
  const [, word, row, column] = match;
  const name = COMMAND_NAMES.find((candidate) => COMMANDS[candidate].words.includes(word));
  if (!name || COMMANDS[name].place === (row ? 'none' : 'needed')) return undefined;
  return row ? { name, place: [Number(row), Number(column)] } : { name };
}
