// When each of the player's own mistakes comes back. FSRS sets the days, from the log alone.
import { createEmptyCard, fsrs, Rating, type Card as Memory, type Grade } from 'ts-fsrs';
import { THEME_LEVELS, type PuzzleTheme } from './puzzles/themes.ts';
import { entriesOf, type EntryOf, type Mistake, type TrainingEntry } from './log.ts';

export interface Card extends Mistake {
  readonly id: string;
  /** The entry of the game that it comes from. */
  readonly game: string;
  /** How often it has been asked. */
  readonly repeats: number;
  /** Infinity once it is known. */
  readonly due: number;
}

/** It is known after this many quick answers running. */
const QUICK_RUN = 3;
/** So that an imported history does not become a pile of homework. */
const MOST_NEW_A_DAY = 10;

const scheduler = fsrs({ enable_short_term: false, enable_fuzz: false });

/** From 4 s for one number to 13.5 s for three, the search of the board included. */
const quickTimeOf = (theme: PuzzleTheme): number => THEME_LEVELS[theme] * 10;

function gradeOf({ isRight, time }: EntryOf<'repeat'>, theme: PuzzleTheme): Grade {
  if (!isRight) return Rating.Again;
  return time <= quickTimeOf(theme) ? Rating.Good : Rating.Hard;
}

/** ts-fsrs counts days in UTC, so it is given each local date as that date in UTC. */
function utcDateOf(time: number): number {
  const local = new Date(time);
  return Date.UTC(local.getFullYear(), local.getMonth(), local.getDate());
}

function dueOf(repeats: readonly EntryOf<'repeat'>[], theme: PuzzleTheme): number {
  if (repeats.length === 0) return 0;
  const latest = repeats
    .slice(-QUICK_RUN)
    .filter((repeat) => gradeOf(repeat, theme) === Rating.Good);
  if (latest.length === QUICK_RUN) return Infinity;
  const { due } = repeats.reduce<Memory>(
    (card, repeat) => scheduler.next(card, utcDateOf(repeat.date), gradeOf(repeat, theme)).card,
    createEmptyCard(),
  );
  // From the start of its day, so that an evening's card is there on the morning that it is due.
  return new Date(due.getUTCFullYear(), due.getUTCMonth(), due.getUTCDate()).getTime();
}

/** Those of the latest game first. An imported game's count while its name is claimed. */
export function cardsOf(log: readonly TrainingEntry[], claimedNames: readonly string[]): Card[] {
  const repeats = new Map<string, EntryOf<'repeat'>[]>();
  for (const repeat of entriesOf(log, 'repeat'))
    repeats.set(repeat.card, [...(repeats.get(repeat.card) ?? []), repeat]);
  return entriesOf(log, 'game')
    .filter(({ player }) => player === undefined || claimedNames.includes(player))
    .reverse()
    .flatMap(({ id: game, mistakes }) =>
      mistakes.map((mistake, index) => {
        const id = `${game} ${index}`;
        const own = repeats.get(id) ?? [];
        return { ...mistake, id, game, repeats: own.length, due: dueOf(own, mistake.theme) };
      }),
    );
}

/** The longest overdue first, then the day's share of new ones. */
export function dueCards(
  cards: readonly Card[],
  log: readonly TrainingEntry[],
  now: number,
): Card[] {
  const firstAsked = new Map(
    entriesOf(log, 'repeat')
      .reverse()
      .map(({ card, date }) => [card, date]),
  );
  const begunToday = [...firstAsked.values()].filter(
    (date) => utcDateOf(date) === utcDateOf(now),
  ).length;
  return [
    ...cards.filter(({ repeats, due }) => repeats > 0 && due <= now).sort((a, b) => a.due - b.due),
    ...cards
      .filter(({ repeats }) => repeats === 0)
      .slice(0, Math.max(0, MOST_NEW_A_DAY - begunToday)),
  ];
}

/** A right answer before it is due says nothing of whether it has been kept. A miss does. */
export const countsAsRepeat = ({ due }: Card, isRight: boolean, now: number): boolean =>
  !isRight || due <= now;

export const gameEntryId = (gameId: string): string => `game ${gameId}`;
