import type { Hint } from '#lib/coach/hint.ts';
import type { Stage } from '#lib/coach/marks.ts';
import {
  minesLeft,
  openedCount,
  outcomeOf,
  shownCells,
  type Board,
  type Move,
} from '#lib/core/board.ts';
import { cellAt, NO_CELL, placeOf } from '#lib/core/grid.ts';
import { ruleSetOf, type Rules } from '#lib/core/rules.ts';
import { plainText } from '#lib/core/spec.ts';
import type { Language } from '#lib/formats/settings.ts';
import { hintLines } from '../coach/hints.ts';
import { dealingText } from '../dealing.ts';
import { playText } from '../play.ts';
import { speechText } from '../speech.ts';
import { boardLines, withMinesShown, type Line } from './board-text.ts';
import { COMMAND_NAMES, parseCommand, usageOf, type CommandName } from './commands.ts';
import { consoleText } from './words.ts';

/** The game as the console drives it. `machine/console-game.ts` makes one of an actor. */
export interface ConsoleGame {
  read(): {
    board: Board;
    rules: Rules;
    time: number;
    start: number | null;
    isPaused: boolean;
    hasNoDeal: boolean;
  };
  move(move: Move): Promise<void>;
  /** Marks the game as assisted. */
  hint(): Promise<Hint>;
  togglePause(): void;
  newGame(): Promise<void>;
}

export interface ConsoleOptions {
  readonly language: Language;
  /** The number of the first row and column. */
  readonly origin: number;
  readonly skipsMenu: boolean;
}

const say = (...texts: readonly string[]): Line[] => texts.map((text) => [{ text }]);

/** Turns typed lines into game events and the game into lines, for the terminal and the page. */
export class Interpreter {
  language: Language;
  hasQuit = false;
  readonly #game: ConsoleGame;
  readonly #origin: number;
  #isAtMenu: boolean;
  #viewed = 0;
  #hinted: { board: Board; stage: Stage } | undefined;

  constructor(game: ConsoleGame, { language, origin, skipsMenu }: ConsoleOptions) {
    this.language = language;
    this.#game = game;
    this.#origin = origin;
    this.#isAtMenu = !skipsMenu;
  }

  get #t(): typeof consoleText.en {
    return consoleText[this.language];
  }

  greet(): Line[] {
    return this.#isAtMenu ? say(...this.#t.menu) : this.#introduce();
  }

  async run(line: string): Promise<Line[]> {
    const choice = this.#isAtMenu ? plainText(line) : '';
    if (choice === '1') return this.#play(this.#game.read().board.moved);
    const command = choice === '0' ? { name: 'quit' as const } : parseCommand(line);
    if (command?.name === 'new') return this.#play(true);
    if (command?.name === 'help') return this.#help();
    if (command?.name === 'quit') {
      this.hasQuit = true;
      return [];
    }
    if (this.#isAtMenu) return say(this.#t.menuChoices);
    if (!command) {
      return say(this.#t.notUnderstood(COMMAND_NAMES.map((name) => usageOf(name, this.#t.place))));
    }
    const { board } = this.#game.read();
    const origin = this.#origin;
    const cell = command.place
      ? cellAt(board, command.place[0] - origin, command.place[1] - origin)
      : this.#viewed;
    if (cell === NO_CELL) {
      return say(this.#t.offBoard(origin, board.height - 1 + origin, board.width - 1 + origin));
    }
    return this.#act(command.name, cell);
  }

  async #act(name: Exclude<CommandName, 'new' | 'help' | 'quit'>, cell: number): Promise<Line[]> {
    if (name === 'pause') this.#game.togglePause();
    const { board: before, rules, isPaused } = this.#game.read();
    this.#viewed = cell;
    if (name === 'pause' || name === 'view' || isPaused || outcomeOf(before, rules))
      return this.#show();
    if (name === 'hint') return this.#hint(before);
    const move = { type: name, cell };
    await this.#game.move(move);
    const { board: after, time, hasNoDeal } = this.#game.read();
    if (hasNoDeal || outcomeOf(after, rules)) return this.#show();
    const sentence = speechText[this.language].move({ move, before, after, rules, time });
    return [...say(sentence), ...this.#show()];
  }

  async #hint(board: Board): Promise<Line[]> {
    const stage =
      this.#hinted?.board === board ? (Math.min(3, this.#hinted.stage + 1) as Stage) : 1;
    this.#hinted = { board, stage };
    return say(
      ...hintLines(await this.#game.hint(), stage, this.language, (cell) => this.#placeName(cell)),
    );
  }

  async #play(isNew: boolean): Promise<Line[]> {
    // Under Tuanzi rules the clock runs from the start, and should not count time at the menu.
    if (isNew || this.#game.read().rules.clock === 'atOnce') await this.#game.newGame();
    this.#isAtMenu = false;
    this.#viewed = 0;
    return this.#introduce();
  }

  #introduce(): Line[] {
    const isTuanzi = ruleSetOf(this.#game.read().rules) === 'tuanzi';
    const goal = isTuanzi ? [playText[this.language].goals.tuanzi] : [];
    return [...say(...goal, this.#t.howToMove), ...this.#show()];
  }

  #show(): Line[] {
    const { board, rules, time, start, isPaused, hasNoDeal } = this.#game.read();
    if (hasNoDeal) return say(`${dealingText[this.language].failed} ${this.#t.noDeal}`);
    if (isPaused) return say(this.#t.paused);
    const outcome = outcomeOf(board, rules);
    const cells = outcome ? withMinesShown(board, shownCells(board, rules)) : board.cells;
    const lines = [
      ...boardLines(board, cells, this.#origin, this.#viewed),
      ...say(speechText[this.language].clock(time, minesLeft(board, rules))),
    ];
    if (start !== null && !outcome && openedCount(board) === 0) {
      lines.push(...say(this.#t.start(this.#placeName(start))));
    }
    if (!outcome) return lines;
    this.#isAtMenu = true;
    return [...say(this.#t[outcome]), ...lines, ...say('', ...this.#t.menu)];
  }

  #placeName(cell: number): string {
    const [row, column] = placeOf(this.#game.read().board, cell);
    return `(${row - 1 + this.#origin},${column - 1 + this.#origin})`;
  }

  #help(): Line[] {
    const { commands, place, legend } = this.#t;
    const usages = COMMAND_NAMES.map((name) => usageOf(name, place));
    // A Chinese character takes two columns of a terminal.
    const wide = (text: string): number => text.match(/\p{Script=Han}/gu)?.length ?? 0;
    const rows = usages.map(
      (usage, i) => usage.padEnd(13 - wide(usage)) + commands[COMMAND_NAMES[i]],
    );
    return say(...rows, legend);
  }
}
