// What a cause took in real games before it was practised, and since.
// It shows no cause: what was picked as the worst tends to look better later anyway.
import { meanOf } from '#lib/core/numbers.ts';
import { endOf } from '#lib/record/summary.ts';
import type { TrainingEntry } from '#lib/training/log.ts';
import type { PuzzleTheme } from '#lib/training/puzzles/themes.ts';
import { LEAST_ANSWERS } from '#lib/training/rating.ts';
import { FIRST_READING, isReading, type Focus } from './gaps.ts';
import { costsIn } from './norms.ts';
import { winsOf, type ReviewedGame } from './reviewed.ts';
import { RECENT_GAMES } from './samples.ts';

export type Practised = Focus | 'mistakes';

export interface Period {
  readonly games: number;
  /** Milliseconds a game. */
  readonly time: number;
}

export interface Effect {
  readonly practised: Practised;
  /** When the first sprint, or the first few puzzles, had been done. */
  readonly start: number;
  readonly before: Period;
  readonly since: Period;
  readonly verdict: 'early' | 'same' | 'better' | 'worse';
}

/** With fewer games since, it is too early to tell. */
export const LEAST_SINCE = 5;
/** Less would read as 0.0 s. */
const LEAST_MS = 50;

const TRAINS: Partial<Record<PuzzleTheme, Focus>> = {
  single: 'single',
  chords: 'empty',
  '1-1': '1-1',
  '1-2': '1-2',
  '1-2-1': '1-2-1',
  '1-2-2-1': '1-2-2-1',
  pair: 'pair',
  three: 'set',
  counting: 'count',
  guessing: 'guessing',
};

function practisedIn(entry: TrainingEntry): Practised | undefined {
  if (entry.kind === 'sprint') return entry.focus;
  if (entry.kind === 'repeat' && entry.isRight) return 'mistakes';
  return entry.kind === 'answer' && entry.isRight ? TRAINS[entry.theme] : undefined;
}

/** When the practice of each thing began, for the most lately practised first. */
function startsIn(log: readonly TrainingEntry[]): [Practised, number][] {
  const things = new Set(log.flatMap((entry) => practisedIn(entry) ?? []).reverse());
  return [...things].flatMap((thing): [Practised, number][] => {
    const first = log
      .filter((entry) => practisedIn(entry) === thing)
      .find(({ kind }, done) => kind === 'sprint' || done + 1 >= LEAST_ANSWERS);
    return first ? [[thing, first.date]] : [];
  });
}

/** On a board of this 3BV, so that easier boards are not taken for a gain. */
function timeIn(one: ReviewedGame, practised: Practised, bv3: number): number {
  const { game, insight } = one;
  if (practised === 'mistakes')
    return insight.loss === 'mistake' || insight.loss === 'needless' ? game.time : 0;
  const time = isReading(practised)
    ? (insight.readings[practised]?.[1] ?? 0)
    : costsIn(one)[practised];
  return (time * bv3) / game.bv3;
}

function sample(times: readonly number[]): Period & { squaredError: number } {
  const time = times.length > 0 ? meanOf(times, (one) => one) : 0;
  const squaredError = meanOf(times, (one) => (one - time) ** 2) / (times.length - 1);
  return { games: times.length, time, squaredError };
}

/** `games` are of one kind, in order of play. With too few from before, there is nothing to show. */
export function practiceEffects(
  games: readonly ReviewedGame[],
  log: readonly TrainingEntry[],
): Effect[] {
  const wins = winsOf(games).filter(({ game }) => game.bv3 > 0);
  const bv3 = meanOf(wins.slice(-RECENT_GAMES), ({ game }) => game.bv3);
  return startsIn(log).flatMap(([practised, start]) => {
    const pool = practised === 'mistakes' ? games : wins;
    const [before, since] = [
      pool.filter(({ game }) => endOf(game) <= start),
      pool.filter(({ game }) => game.date > start && !game.isUndated),
    ].map((some) => sample(some.slice(-RECENT_GAMES).map((one) => timeIn(one, practised, bv3))));
    if (before.games < FIRST_READING || before.time < LEAST_MS) return [];
    // A little above Student's t at 95%, which asks more of few games.
    const errors = 2 + 4.6 / (Math.min(before.games, since.games) - 1);
    const chance = errors * Math.sqrt(before.squaredError + since.squaredError);
    const gain = before.time - since.time;
    const change =
      Math.abs(gain) <= Math.max(chance, LEAST_MS) ? 'same' : gain > 0 ? 'better' : 'worse';
    return {
      practised,
      start,
      before,
      since,
      verdict: since.games < LEAST_SINCE ? 'early' : change,
    };
  });
}
