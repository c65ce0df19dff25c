// What came of each day's board, from the summaries of all games.
import { endOfGrace } from '#lib/record/days.ts';
import { endOf, type Summary } from '#lib/record/summary.ts';

export interface DailyWin {
  readonly day: string;
  readonly game: Summary;
  /** Which try it was, from 1. */
  readonly tries: number;
  /** Whether it or any earlier game on its board had hints, practice included. */
  readonly isHelped: boolean;
  /** The first game on its board, and without hints. */
  readonly isClean: boolean;
  /** The streak that it made, or 0 where it came too late for one. */
  readonly streak: number;
}

export type DayMark = 'won' | 'wonLate' | 'underWay' | 'lost' | 'unplayed';

export interface DailyDay {
  readonly mark: DayMark;
  readonly tries: number;
  readonly win?: DailyWin;
  /** The latest try that can be continued. */
  readonly underWay?: Summary;
}

export const UNPLAYED: DailyDay = { mark: 'unplayed', tries: 0 };

/** `games` must hold the daily games, and all others on the board of `game`. */
export function dailyWin(games: readonly Summary[], game: Summary, day: string): DailyWin {
  const earlier = games.filter(
    (other) =>
      other.id !== game.id &&
      other.date <= endOf(game) &&
      (other.day === day || (other.board !== undefined && other.board === game.board)),
  );
  return {
    day,
    game,
    tries: earlier.filter((other) => other.day === day).length + 1,
    isHelped: [game, ...earlier].some(({ hinted }) => hinted),
    isClean: earlier.length === 0 && !game.hinted,
    streak: extendsStreak(game) ? dailyStreak(games, day) : 0,
  };
}

function dayOf(games: readonly Summary[], day: string): DailyDay {
  const tries = games.filter((game) => game.day === day);
  const won = tries.find(extendsStreak) ?? tries.find(({ result }) => result === 'won');
  const underWay = tries.findLast(({ result }) => result === 'unfinished');
  return {
    mark: won ? (won.isLate ? 'wonLate' : 'won') : underWay ? 'underWay' : 'lost',
    tries: tries.length,
    win: won && dailyWin(games, won, day),
    underWay,
  };
}

/** Every day that has a try. A day's result is its first win, so playing it again changes nothing. */
export function dailyDays(all: readonly Summary[]): Map<string, DailyDay> {
  const dailies = all.filter(({ day }) => day);
  const boards = new Set(dailies.flatMap(({ board }) => board ?? []));
  const games = all
    .filter(({ day, board }) => day ?? (board !== undefined && boards.has(board)))
    .sort((a, b) => endOf(a) - endOf(b));
  const days = new Set(dailies.flatMap(({ day }) => day ?? []));
  return new Map([...days].map((day) => [day, dayOf(games, day)]));
}

/** The wins that compete for the daily best, fastest first. Of two equal times the earlier stands. */
export const cleanWins = (days: ReadonlyMap<string, DailyDay>): DailyWin[] =>
  [...days.values()]
    .flatMap(({ win }) => (win?.isClean ? win : []))
    .sort((a, b) => a.game.time - b.game.time || endOf(a.game) - endOf(b.game));

type Try = Pick<Summary, 'day' | 'result' | 'isLate'>;

/** Counted in UTC, where every day has 24 hours. */
export function addDays(day: string, days: number): string {
  const [year, month, date] = day.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1, date + days)).toISOString().slice(0, 10);
}

const extendsStreak = ({ result, isLate }: Try): boolean => result === 'won' && !isLate;

const streakDays = (games: readonly Try[]): Set<string> =>
  new Set(games.filter(extendsStreak).flatMap(({ day }) => day ?? []));

/** Days in a row whose board was won on that day. Today's may still be to come. */
export function dailyStreak(games: readonly Try[], today: string): number {
  const won = streakDays(games);
  const last = won.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (won.has(addDays(last, -streak))) streak++;
  return streak;
}

/** Just after midnight: a try at yesterday's board that can still be won in time. */
export function tryInGrace<Game extends Try>(
  games: readonly Game[],
  today: string,
  now: number,
): Game | undefined {
  const day = addDays(today, -1);
  if (now >= endOfGrace(day) || streakDays(games).has(day)) return undefined;
  return games.findLast((game) => game.day === day && game.result === 'unfinished' && !game.isLate);
}

/** The streak to show. A day that can still be saved adds nothing to it, and does not end it. */
export function currentStreak(games: readonly Try[], today: string, now: number): number {
  const isInGrace = tryInGrace(games, today, now) !== undefined;
  return dailyStreak(games, today) + (isInGrace ? dailyStreak(games, addDays(today, -1)) : 0);
}

export interface StreakCut {
  readonly streak: 'current' | 'longest';
  readonly from: number;
  readonly to: number;
}

/** What deleting a game would do to the daily streaks. */
export function streakCuts(
  games: readonly Summary[],
  id: string,
  today: string,
  now: number,
): StreakCut[] {
  const rest = games.filter((game) => game.id !== id);
  const cuts: StreakCut[] = [
    {
      streak: 'current',
      from: currentStreak(games, today, now),
      to: currentStreak(rest, today, now),
    },
    { streak: 'longest', from: longestStreak(games), to: longestStreak(rest) },
  ];
  return cuts.filter(({ from, to }) => from !== to);
}

export function longestStreak(games: readonly Try[]): number {
  const runs = new Map<string, number>();
  for (const day of [...streakDays(games)].sort()) {
    runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  }
  return Math.max(0, ...runs.values());
}
