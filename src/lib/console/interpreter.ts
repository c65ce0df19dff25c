import { minesLeft, openedCount, outcomeOf, shownCells } from '#lib/core/board.ts';
import { cellAt, NO_CELL, placeOf } from '#lib/core/grid.ts';
import { ruleSetOf } from '#lib/core/rules.ts';
import { plainText } from '#lib/core/spec.ts';
import type { Language } from '#lib/formats/settings.ts';
import { countRulings } from '#lib/record/record.ts';
import { hintLines } from '#lib/text/coach/hints.ts';
import { verdictLines } from '#lib/text/coach/verdicts.ts';
import { dealingText } from '#lib/text/dealing.ts';
import { rulingLines } from '#lib/text/fairness.ts';
import { playText } from '#lib/text/play.ts';
import { speechText } from '#lib/text/speech.ts';
import { boardLines, partAround, withMinesShown, type Line, type Screen } from './board-text.ts';
import { COMMAND_NAMES, parseCommand, usageOf, type CommandName } from './commands.ts';
import type { ConsoleGame, GameState } from './game.ts';
import { consoleText } from '#lib/text/console.ts';

export interface ConsoleOptions {
  readonly language: Language;
  /** The number of the first row and column. */
  readonly origin: number;
  readonly skipsMenu: boolean;
  /** Asked before each board is printed. A pipe has no size. */
  readonly screen?: () => Screen | undefined;
}

const say = (...texts: readonly string[]): Line[] => texts.map((text) => [{ text }]);

/** Turns typed lines into game events and the game into lines, for the terminal and the page. */
export class Interpreter {
  language: Language;
  hasQuit = false;
  readonly #game: ConsoleGame;
  readonly #origin: number;
  readonly #screen: ConsoleOptions['screen'];
  #isAtMenu: boolean;
  #viewed = 0;

  constructor(game: ConsoleGame, { language, origin, skipsMenu, screen }: ConsoleOptions) {
    this.language = language;
    this.#game = game;
    this.#origin = origin;
    this.#screen = screen;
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
    if (name === 'hint') return this.#hint();
    const move = { type: name, cell };
    const moved = await this.#game.move(move);
    const { board: after, log, time, noDeal } = moved;
    if (countRulings(log, 'punished') > 0) return [...(await this.#proof()), ...this.#show()];
    if (noDeal || outcomeOf(after, rules)) return this.#show(moved);
    const sentence = speechText[this.language].move({ move, before, after, rules, time });
    return [...say(sentence), ...this.#show()];
  }

  async #hint(): Promise<Line[]> {
    if (this.#game.read().noDeal) return this.#show();
    const told = await this.#game.hint();
    if (!told) return say(this.#t.noHint);
    return say(...hintLines(told.hint, told.stage, this.language, (cell) => this.#placeName(cell)));
  }

  async #proof(): Promise<Line[]> {
    const verdict = await this.#game.verdict();
    const at = (cell: number): string => this.#placeName(cell);
    return verdict ? say(...verdictLines(verdict, true, this.language, at)) : [];
  }

  async #play(isNew: boolean): Promise<Line[]> {
    // Under Tuanzi rules the clock runs from the start, and should not count time at the menu.
    if (isNew || this.#game.read().rules.clock === 'atOnce') await this.#game.newGame();
    this.#isAtMenu = false;
    return this.#introduce();
  }

  #introduce(): Line[] {
    this.#viewed = this.#game.read().start ?? 0;
    const isTuanzi = ruleSetOf(this.#game.read().rules) === 'tuanzi';
    const goal = isTuanzi ? [playText[this.language].goals.tuanzi] : [];
    return [...say(...goal, this.#t.howToMove), ...this.#show()];
  }

  #show(state: GameState = this.#game.read()): Line[] {
    const { id, board, rules, log, time, start, isPaused, noDeal } = state;
    if (noDeal) return say(`${dealingText[this.language][noDeal]} ${this.#t.noDeal[noDeal]}`);
    if (isPaused) return [[{ text: this.#t.paused, isPauseNote: true }]];
    const outcome = outcomeOf(board, rules);
    const cells = outcome ? withMinesShown(board, shownCells(board, rules)) : board.cells;
    const part = partAround(board, this.#viewed, this.#screen?.());
    const isWhole = part.rows.length * part.columns.length === cells.length;
    const lines = [
      ...boardLines(board, cells, this.#origin, part),
      ...(board.grid ? say(this.#t.grids[board.grid]) : []),
      ...(isWhole ? [] : say(this.#t.part(board.height, board.width))),
      ...say(speechText[this.language].clock(time, minesLeft(board, rules))),
    ];
    if (start !== null && !outcome && openedCount(board) === 0) {
      lines.push(...say(this.#t.start(this.#placeName(start))));
    }
    if (!outcome) return lines;
    this.#isAtMenu = id === this.#game.read().id;
    const onward = this.#isAtMenu ? this.#t.menu : [this.#t.restarted];
    const rulings = rules.guesses ? rulingLines(log, this.language) : [];
    return [...say(this.#t[outcome], ...rulings), ...lines, ...say('', ...onward)];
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
