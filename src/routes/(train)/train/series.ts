import type { Puzzle } from '#lib/training/puzzles/puzzle.ts';
import { difficultyOf } from '#lib/training/puzzles/difficulty.ts';
import { themeOf } from '#lib/training/puzzles/question.ts';
import { TURNS } from '#lib/training/puzzles/reshape.ts';
import type { PuzzleTheme } from '#lib/training/puzzles/themes.ts';
import { Refusal } from '#lib/core/problem.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makePuzzleCode, parsePuzzleCode } from '#lib/training/puzzles/link.ts';
import type { TrainLink } from '#lib/training/link.ts';
import { entriesOf } from '#lib/training/log.ts';
import type { PuzzleResult } from '#lib/machine/puzzle.ts';
import { ask } from '#lib/platform/worker/client.ts';
import {
  cardsOf,
  countsAsRepeat,
  dueCards,
  gameEntryId,
  type Card,
} from '#lib/training/schedule.ts';
import { isSeen, nextRated } from '#lib/training/series.ts';
import { SET_SIZE } from '#lib/training/set-run.ts';
import { notices } from '#lib/app/notices.svelte.ts';
import { preferences } from '#lib/app/preferences.svelte.ts';
import { training } from '#lib/app/training.svelte.ts';

/** A puzzle of the Train page, and where it comes from. */
export interface Asked {
  readonly puzzle: Puzzle;
  /** `seen`: it was asked as rated, and then answered through its link first. */
  readonly source: 'rated' | 'link' | 'seen' | Card;
  readonly theme: PuzzleTheme;
  readonly difficulty: number;
  readonly code: string;
  /** The id of its answer. Two tabs ask the same puzzle under one id, and the first answer counts. */
  readonly id: string;
}

const describePuzzle = (puzzle: Puzzle, source: Asked['source'], id = ''): Asked => ({
  id,
  puzzle,
  source,
  theme: themeOf(puzzle),
  difficulty: difficultyOf(puzzle),
  code: makePuzzleCode(puzzle),
});

async function puzzleOf({ puzzle, id, repeats }: Card): Promise<Puzzle | null> {
  const round = seededRandom(id)(TURNS) + repeats;
  try {
    return await ask('turned', { position: parsePuzzleCode(puzzle), round });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The puzzles that an address of the Train page asks for, and the log of their answers. */
export class TrainSeries {
  readonly #link: TrainLink;
  readonly #seenCards = new Set<string>();
  /** The link's own puzzle, until it has been asked. */
  #given: TrainLink['puzzle'];
  #ahead: Promise<Asked> | undefined;

  constructor(link: TrainLink) {
    this.#link = link;
    this.#given = link.puzzle;
  }

  /** A set of the player's own mistakes is as long as they last. */
  nextSize(): number {
    return Math.min(SET_SIZE, this.#cards().length || SET_SIZE);
  }

  async find(): Promise<Asked> {
    const position = this.#given;
    const linked = position && (await ask('given', { position }));
    this.#given = undefined;
    if (linked) return describePuzzle(linked, 'link');
    if (position) notices.report(new Refusal({ code: 'notPuzzle' }), 'link');
    const found = this.#ahead ?? this.#next();
    this.#ahead = undefined;
    return found;
  }

  /** Returns what it counted as. The next puzzle is made while the player reads about this one. */
  record(asked: Asked, { isRight, time }: PuzzleResult): Asked {
    const { theme, difficulty, code, id } = asked;
    const isSpoilt = asked.source === 'rated' && isSeen(training.log ?? [], code);
    const source = isSpoilt ? 'seen' : asked.source;
    if (source === 'rated') training.add({ kind: 'answer', theme, difficulty, isRight, time }, id);
    else if (source === 'link') training.add({ kind: 'seen', puzzle: code }, `seen ${code}`);
    else if (source !== 'seen') {
      this.#seenCards.add(source.id);
      if (countsAsRepeat(source, isRight, Date.now()))
        training.add({ kind: 'repeat', card: source.id, isRight, time }, id);
    }
    this.#ahead = this.#next();
    this.#ahead.catch(() => (this.#ahead = undefined));
    return { ...asked, source };
  }

  #cards(): Card[] {
    const { mode, game } = this.#link;
    if (mode !== 'practise') return [];
    const log = training.log ?? [];
    const cards = cardsOf(log, preferences.settings.claimedNames);
    const wanted = cards.filter((card) => game !== undefined && card.game === gameEntryId(game));
    return [...wanted, ...dueCards(cards, log, Date.now())].filter(
      ({ id }) => !this.#seenCards.has(id),
    );
  }

  async #next(): Promise<Asked> {
    for (const card of this.#cards()) {
      const puzzle = await puzzleOf(card);
      if (puzzle) return describePuzzle(puzzle, card, `repeat ${card.repeats} ${card.id}`);
    }
    const request = nextRated(training.log ?? [], this.#link, new Date().toDateString());
    const answers = entriesOf(training.log ?? [], 'answer').length;
    for (let { seed } = request; ; seed += '+') {
      const asked = describePuzzle(await ask('rated', { ...request, seed }), 'rated');
      if (!isSeen(training.log ?? [], asked.code))
        return { ...asked, id: `answer ${answers} ${asked.code}` };
    }
  }
}
