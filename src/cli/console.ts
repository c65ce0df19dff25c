import { createInterface } from 'node:readline';
import { createActor, fromPromise } from 'xstate';
import { hintFor } from '#lib/coach/hint.ts';
import { ruleOn, type RulingRequest } from '#lib/coach/referee.ts';
import { verdictOf } from '#lib/coach/verdict.ts';
import type { View } from '#lib/coach/view.ts';
import { refuse } from '#lib/core/problem.ts';
import { startsWithOpening } from '#lib/core/rules.ts';
import { mostMines, specOf } from '#lib/core/spec.ts';
import { makeBoardLink } from '#lib/formats/board-link.ts';
import { gameQuery, parsePlayLink } from '#lib/formats/play-link.ts';
import type { Language } from '#lib/formats/settings.ts';
import { beginNow } from '#lib/machine/game-events.ts';
import { consoleGame, settled } from '#lib/console/game.ts';
import { dealerOf } from '#lib/machine/dealer.ts';
import { gameMachine } from '#lib/machine/game.ts';
import { hintMachine } from '#lib/machine/hint.ts';
import type { Setup } from '#lib/record/record.ts';
import { dealNoGuess } from '#lib/solver/deal.ts';
import { playText } from '#lib/text/play.ts';
import type { Line, Screen } from '#lib/console/board-text.ts';
import { Interpreter } from '#lib/console/interpreter.ts';
import {
  EXIT,
  languageOf,
  parseWhole,
  printWarning,
  readArgs,
  type RunCommand,
} from './command.ts';

/** ANSI colours, by what a cell shows. */
const COLOURS = '2 94 32 31 35 33 36 1 90 33 1;95 1 1 1;97;41 1;31'.split(' ');

function render(line: Line, hasColour: boolean): string {
  const spans = line.map(({ text, shown }) =>
    hasColour && shown !== undefined ? `\x1b[${COLOURS[shown]}m${text}\x1b[0m` : text,
  );
  return spans.join('');
}

/** The play link that `--board` amounts to. It is found as in a pasted message. */
async function linkOf(text: string, language: Language): Promise<URLSearchParams> {
  const { hasGameLink, parseMessage } = await import('#lib/formats/files/message.ts');
  const content = hasGameLink(text) ? parseMessage(text) : undefined;
  if (
    !content ||
    content.kind === 'position' ||
    (content.kind === 'link' && content.link.startsWith('#'))
  )
    refuse({ code: 'noBoardInLink', text });
  printWarning(content.warning, language);
  if (content.kind === 'link') return new URLSearchParams(content.link);
  const { board, ruleSet = 'classic' } = content;
  return new URLSearchParams(`${makeBoardLink(board, board.layout)}&rules=${ruleSet}`);
}

/** The options are a play link's parameters, so both are read and refused alike. */
function setupOf(params: URLSearchParams, options: Record<string, string | undefined>): Setup {
  for (const [name, value] of Object.entries(options))
    if (value !== undefined) params.set(name, value);
  return parsePlayLink(gameQuery(params), {});
}

export const run: RunCommand = async (args) => {
  const text = { type: 'string' } as const;
  const options = {
    size: text,
    mines: text,
    seed: text,
    rules: text,
    guesses: text,
    grid: text,
    origin: text,
    board: text,
  };
  const { size, mines, seed, rules, guesses, grid, board, ...values } = readArgs(args, {
    ...options,
    'no-guess': { type: 'boolean' },
  }).values;
  const language = languageOf(values.lang);
  const origin = parseWhole('--origin', values.origin ?? '1', 0, 1);
  const link = board === undefined ? new URLSearchParams() : await linkOf(board, language);
  const first = setupOf(link, {
    size,
    mines,
    seed,
    rules,
    guesses,
    grid,
    noguess: values['no-guess'] ? '1' : undefined,
  });
  const skipsMenu = [size, mines, seed, grid, board].some((value) => value !== undefined);

  const dealer = dealerOf(async (request) => dealNoGuess(request));
  const referee = fromPromise(async ({ input }: { input: RulingRequest }) => ruleOn(input));
  const actor = createActor(gameMachine.provide({ actors: { dealer, referee } })).start();
  actor.send({ type: 'new', setup: first, ...beginNow() });
  await settled(actor);
  const startNewGame = (): void => {
    const most = mostMines(first, startsWithOpening(first.rules));
    if (first.mines > most) console.error(playText[language].minesCut(first.mines, most));
    const spec = { ...specOf(first), mines: Math.min(first.mines, most) };
    const setup: Setup = { ...spec, rules: first.rules, origin: { kind: 'random' } };
    actor.send({ type: 'new', setup, ...beginNow() });
  };
  const findHint = fromPromise(async ({ input: view }: { input: View }) => hintFor(view));
  const hint = createActor(hintMachine.provide({ actors: { findHint } }), {
    input: { game: actor },
  }).start();
  const game = consoleGame(actor, hint, startNewGame, async (record) => verdictOf(record));
  const screen = (): Screen | undefined =>
    process.stdout.columns && !values.json ? process.stdout : undefined;
  const interpreter = new Interpreter(game, { language, origin, skipsMenu, screen });

  const { stdin: input, stdout: output, env } = process;
  const hasColour = output.isTTY && !env.NO_COLOR && env.TERM !== 'dumb' && !values.json;
  const isTerminal = input.isTTY && output.isTTY && !values.json;
  const reader = createInterface({
    input,
    output: isTerminal ? output : undefined,
    crlfDelay: Infinity,
  });
  const print = (lines: readonly Line[]): void => {
    const texts = lines.map((line) => render(line, hasColour));
    if (texts.length > 0)
      console.log(values.json ? JSON.stringify({ lines: texts }) : texts.join('\n'));
    if (isTerminal && !interpreter.hasQuit) reader.prompt();
  };
  print(interpreter.greet());
  for await (const line of reader) {
    print(await interpreter.run(line));
    if (interpreter.hasQuit) break;
  }
  reader.close();
  input.destroy();
  actor.stop();
  return EXIT.done;
};
